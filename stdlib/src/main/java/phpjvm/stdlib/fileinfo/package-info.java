/** PHP's fileinfo extension: the MIME type and encoding of a file, detected from its content. */
package phpjvm.stdlib.fileinfo;
