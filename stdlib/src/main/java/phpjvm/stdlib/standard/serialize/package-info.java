/**
 * PHP's serialization format. Output is byte-compatible with PHP's, and malformed input is reported at the same offset.
 */
package phpjvm.stdlib.standard.serialize;
