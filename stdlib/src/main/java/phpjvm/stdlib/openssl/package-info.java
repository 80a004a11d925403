/** The openssl extension, implemented on the JDK's cryptography providers. */
package phpjvm.stdlib.openssl;
