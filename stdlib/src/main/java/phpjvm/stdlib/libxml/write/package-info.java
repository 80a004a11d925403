/** Serializes trees as XML, byte for byte as PHP does: libxml2's format, the DOM standard's, and Canonical XML. */
package phpjvm.stdlib.libxml.write;
