/** The types and dimensions of images, read from their headers. */
package phpjvm.stdlib.standard.image;
