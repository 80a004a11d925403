/** Encoding and decoding of HTML and XML entities. */
package phpjvm.stdlib.standard.html;
