/** PHP's gmp extension, on BigInteger. */
package phpjvm.stdlib.gmp;
