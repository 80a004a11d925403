/**
 * Discovers the files of a program by static analysis of its includes and file reads. All file system access is
 * recorded, so a later run can validate a cached result.
 */
package phpjvm.packager.discovery;
