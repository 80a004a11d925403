/** SPL's file and directory classes, implemented on the stream layer. */
package phpjvm.stdlib.spl.file;
