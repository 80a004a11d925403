/**
 * The functions that exist only in a server. The compiler does not index them, so their calls are resolved at run time.
 */
package phpjvm.stdlib.server;
