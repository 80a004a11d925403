/**
 * The encodings that OpenSSL reads and the JDK does not: PEM, traditional and encrypted private keys, and the DER of names
 * and extensions. All cryptography is the JDK's. Malformed input raises GeneralSecurityException.
 */
package phpjvm.stdlib.openssl.codec;
