/**
 * Compiles a script in memory and runs it, with an on-disk cache of compiled classes. The cache is disposable: any
 * cache error is treated as a miss.
 */
package phpjvm.cli.run;
