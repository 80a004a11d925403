/** Stateless converters between bytes and code points, shared by mbstring and iconv and by all contexts. */
package phpjvm.stdlib.mbstring.codec;
