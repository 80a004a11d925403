/**
 * Child processes: proc_open() and the shell functions. A child inherits the context's working directory, environment
 * and umask, not the JVM's.
 */
package phpjvm.stdlib.standard.process;
