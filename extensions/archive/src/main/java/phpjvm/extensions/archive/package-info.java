/** The entries that the zip and phar extensions share, with their extraction. This package declares no built-ins. */
package phpjvm.extensions.archive;
