/**
 * The file, directory, CSV and ini functions. They access files only through the stream layer, so wrappers and bundled
 * files apply.
 */
package phpjvm.stdlib.standard.file;
