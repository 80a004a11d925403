/**
 * The hash extension. Cryptographic digests come from the JDK; the checksums that the JDK lacks or cannot copy are
 * implemented here.
 */
package phpjvm.stdlib.hash;
