/**
 * PHP's mbstring extension. Functions decode to code points through an Encoding, with fast paths that work directly on
 * ASCII and UTF-8 bytes.
 */
package phpjvm.stdlib.mbstring;
