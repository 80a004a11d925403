/**
 * Builds trees from XML with Woodstox, and reports errors with libxml2's codes and messages. Woodstox never opens a
 * resource itself, and entity expansion is limited in depth and in total size.
 */
package phpjvm.stdlib.libxml.parse;
