/** PHP's xmlwriter extension, with libxml2's layout and its tolerance for unbalanced calls. */
package phpjvm.stdlib.xmlwriter;
