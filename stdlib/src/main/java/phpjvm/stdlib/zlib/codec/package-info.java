/** Incremental deflate and inflate with raw, zlib and gzip framing, on java.util.zip. */
package phpjvm.stdlib.zlib.codec;
