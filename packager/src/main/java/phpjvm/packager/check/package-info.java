/** Collects the compile errors of a set of files, and their uses of built-ins that phpjvm does not implement. */
package phpjvm.packager.check;
