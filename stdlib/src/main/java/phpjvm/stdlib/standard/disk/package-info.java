/**
 * File system primitives below the stream layer: path resolution over bundled files, file status, globs, locks and the
 * umask. Failures are exceptions; this package raises no PHP warnings.
 */
package phpjvm.stdlib.standard.disk;
