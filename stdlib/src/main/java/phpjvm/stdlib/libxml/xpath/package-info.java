/** XPath 1.0 over the node tree, on Jaxen. Strings are Java strings inside Jaxen, and UTF-8 byte strings outside. */
package phpjvm.stdlib.libxml.xpath;
