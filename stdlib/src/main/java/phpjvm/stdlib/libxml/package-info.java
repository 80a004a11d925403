/**
 * PHP's libxml extension, and what the XML extensions share: error reporting, resource loading and character encodings.
 * An external entity or DTD is loaded only if the program passes an option that requests it.
 */
package phpjvm.stdlib.libxml;
