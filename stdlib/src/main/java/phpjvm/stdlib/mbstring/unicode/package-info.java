/**
 * The part of PHP's intl extension that the JDK covers. It is not an extension of its own, because libraries that find
 * intl loaded go on to use the rest of it.
 */
package phpjvm.stdlib.mbstring.unicode;
