package phpjvm.stdlib.openssl.codec;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.hash.KeyDerivation;
import phpjvm.stdlib.standard.string.DigestFunctions;

/** The message digests, with OpenSSL's names. */
public enum Digest {
    MD5("MD5", 2),
    SHA1("SHA-1", 1),
    SHA224("SHA-224", 6),
    SHA256("SHA-256", 7),
    SHA3_224("SHA3-224", -1),
    SHA3_256("SHA3-256", -1),
    SHA3_384("SHA3-384", -1),
    SHA3_512("SHA3-512", -1),
    SHA384("SHA-384", 8),
    SHA512("SHA-512", 9),
    SHA512_224("SHA-512/224", -1),
    SHA512_256("SHA-512/256", -1);

    public final String jdkName;
    private final long phpConstant;

    Digest(String jdkName, long phpConstant) {
        this.jdkName = jdkName;
        this.phpConstant = phpConstant;
    }

    public String getOpenSslName() {
        return Bytes.toLowerCase(name()).replace('_', '-');
    }

    /** Returns the name in the JDK's signature and MAC algorithms, such as SHA256 or SHA3-256. */
    public String getCompoundName() {
        return jdkName.replace("SHA-", "SHA");
    }

    /** Accepts aliases such as SHA2-256, RSA-SHA256 and sha256WithRSAEncryption. */
    public static @Nullable Digest findByName(String name) {
        String normalized = Bytes.toLowerCase(name)
                .replaceAll("^rsa-|withrsaencryption$", "")
                .replaceAll("^sha2?-", "sha")
                .replace('/', '-');
        for (Digest digest : values()) if (digest.getOpenSslName().equals(normalized)) return digest;
        return null;
    }

    /** Finds the digest of an OPENSSL_ALGO_* constant. */
    public static @Nullable Digest findByConstant(long constant) {
        for (Digest digest : values()) if (constant > 0 && digest.phpConstant == constant) return digest;
        return null;
    }

    public byte[] computeDigest(byte[] data) {
        return DigestFunctions.createDigest(jdkName).digest(data);
    }

    /** Derives {@code length} bytes with PBKDF2. The JDK's implementation accepts only text passwords. */
    public byte[] deriveKey(String password, String salt, long iterations, long length) {
        String algorithm = Bytes.toLowerCase(getCompoundName());
        return Bytes.toArray(
                KeyDerivation.hashPbkdf2(algorithm, password, salt, iterations, length, true, PhpArray.EMPTY));
    }
}
