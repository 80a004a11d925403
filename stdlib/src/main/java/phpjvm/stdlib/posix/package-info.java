/**
 * The posix extension, on the C library. User ids, process groups and resource limits belong to the whole JVM, so the
 * functions that change them fail with EPERM unless the script has the process to itself.
 */
package phpjvm.stdlib.posix;
