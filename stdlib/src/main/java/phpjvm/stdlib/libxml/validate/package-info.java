/** Validates trees against a DTD, an XML Schema or a RELAX NG grammar. Schemas are loaded only through PHP's streams. */
package phpjvm.stdlib.libxml.validate;
