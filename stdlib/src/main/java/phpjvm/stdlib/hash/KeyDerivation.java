package phpjvm.stdlib.hash;

import phpjvm.runtime.Watchdog;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.string.DigestFunctions;
import phpjvm.stdlib.standard.string.Sizes;

/**
 * PBKDF2 (RFC 8018) and HKDF (RFC 5869). Unlike the JDK's implementations, these accept byte passwords and any hash.
 */
public final class KeyDerivation {
    private static final int MAX_HKDF_BLOCKS = 255;

    private KeyDerivation() {}

    @Builtin("hash_pbkdf2")
    public static String hashPbkdf2(
            String algo,
            @Sensitive String password,
            String salt,
            long iterations,
            @Default("0") long length,
            @Default("false") boolean binary,
            @Default("[]") PhpArray options) {
        Hasher mac = Hmac.of(Algorithms.createCryptographicHasher(algo), Bytes.toArray(password));
        if (iterations <= 0) throw BuiltinErrors.newArgumentValueError(4, "must be greater than 0");
        if (length < 0) throw BuiltinErrors.newArgumentValueError(5, "must be greater than or equal to 0");
        StringBuilder key = new StringBuilder(Sizes.checkLength(length));
        for (int block = 1; block == 1 || key.length() < length; block++) {
            byte[] previousBlock = mac.computeDigest(Bytes.toArray(salt + Bytes.of(Hasher.toBigEndian(4, block))));
            byte[] sum = previousBlock.clone();
            for (long round = 1; round < iterations; round++) {
                Watchdog.pollCurrent();
                previousBlock = mac.computeDigest(previousBlock);
                for (int i = 0; i < sum.length; i++) sum[i] ^= previousBlock[i];
            }
            key.append(DigestFunctions.formatDigest(sum, binary));
        }
        return key.substring(0, length == 0 ? key.length() : (int) length);
    }

    @Builtin("hash_hkdf")
    public static String hashHkdf(
            String algo,
            @Sensitive String key,
            @Default("0") long length,
            @Default("\"\"") String info,
            @Default("\"\"") String salt) {
        Hasher initialHasher = Algorithms.createCryptographicHasher(algo);
        if (key.isEmpty()) throw BuiltinErrors.newArgumentValueError(2, "must not be empty");
        if (length < 0) throw BuiltinErrors.newArgumentValueError(3, "must be greater than or equal to 0");
        byte[] extracted = Hmac.of(initialHasher, Bytes.toArray(salt)).computeDigest(Bytes.toArray(key));
        int maxLength = MAX_HKDF_BLOCKS * extracted.length;
        if (length > maxLength)
            throw BuiltinErrors.newArgumentValueError(3, "must be less than or equal to " + maxLength);
        int outputLength = length == 0 ? extracted.length : (int) length;
        Hasher mac = Hmac.of(initialHasher, extracted);
        StringBuilder derived = new StringBuilder();
        String previousBlock = "";
        for (char block = 1; derived.length() < outputLength; block++) {
            previousBlock = Bytes.of(mac.computeDigest(Bytes.toArray(previousBlock + info + block)));
            derived.append(previousBlock);
        }
        return derived.substring(0, outputLength);
    }
}
