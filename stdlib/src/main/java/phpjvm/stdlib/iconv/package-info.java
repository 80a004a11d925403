/** PHP's iconv extension, built on the codecs of mbstring. */
package phpjvm.stdlib.iconv;
