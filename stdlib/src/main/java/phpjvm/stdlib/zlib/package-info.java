/** The zlib extension's functions. */
package phpjvm.stdlib.zlib;
