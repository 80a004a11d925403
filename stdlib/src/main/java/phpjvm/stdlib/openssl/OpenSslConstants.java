package phpjvm.stdlib.openssl;

import java.util.Map;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.stdlib.standard.os.ConstantTables;

/** The constants of the openssl extension. */
public final class OpenSslConstants {
    static final long RAW_DATA = 1;
    static final long ZERO_PADDING = 2;
    static final long DONT_ZERO_PAD_KEY = 4;
    static final long PKCS1_PADDING = 1;
    static final long NO_PADDING = 3;
    static final long OAEP_PADDING = 4;
    static final long PSS_PADDING = 6;

    /** The OpenSSL release whose behaviour the functions follow. Libraries parse this text. */
    @BuiltinConstant
    public static final String OPENSSL_VERSION_TEXT = "OpenSSL 3.0.0 (emulated on the JDK)";

    @BuiltinConstant
    public static final Map<String, Long> CONSTANTS = ConstantTables.parseIntegers("OPENSSL_", """
            VERSION_NUMBER=805306368 ALGO_SHA1=1 ALGO_MD5=2 ALGO_MD4=3 ALGO_SHA224=6 ALGO_SHA256=7 ALGO_SHA384=8
            ALGO_SHA512=9 ALGO_RMD160=10 PKCS1_PADDING=1 NO_PADDING=3 PKCS1_OAEP_PADDING=4 PKCS1_PSS_PADDING=6
            CIPHER_3DES=4 CIPHER_AES_128_CBC=5 CIPHER_AES_192_CBC=6 CIPHER_AES_256_CBC=7 KEYTYPE_RSA=0 KEYTYPE_DSA=1
            KEYTYPE_DH=2 KEYTYPE_EC=3 KEYTYPE_X25519=4 KEYTYPE_ED25519=5 KEYTYPE_X448=6 KEYTYPE_ED448=7 RAW_DATA=1
            ZERO_PADDING=2 DONT_ZERO_PAD_KEY=4 TLSEXT_SERVER_NAME=1
            """);

    @BuiltinConstant
    public static final Map<String, Long> PURPOSES = ConstantTables.parseIntegers("X509_PURPOSE_", """
            SSL_CLIENT=1 SSL_SERVER=2 NS_SSL_SERVER=3 SMIME_SIGN=4 SMIME_ENCRYPT=5 CRL_SIGN=6 ANY=7 OCSP_HELPER=8
            TIMESTAMP_SIGN=9
            """);

    private OpenSslConstants() {}
}
