package phpjvm.stdlib.hash;

import java.security.MessageDigest;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.string.DigestFunctions;

/** One-shot and incremental hashing of strings. */
public final class HashFunctions {
    @BuiltinConstant
    public static final long HASH_HMAC = 1;

    private HashFunctions() {}

    private static String digestString(Hasher hasher, String data, boolean binary) {
        hasher.update(Bytes.toArray(data));
        return DigestFunctions.formatDigest(hasher.finishDigest(), binary);
    }

    @Builtin("hash")
    public static String hash(
            String algo, String data, @Default("false") boolean binary, @Default("[]") PhpArray options) {
        // The JDK's CRC32 is a hardware-accelerated intrinsic.
        if (algo.equals("crc32b"))
            return DigestFunctions.formatDigest(Hasher.toBigEndian(4, DigestFunctions.crc32(data)), binary);
        return digestString(Algorithms.createHasher(algo, options), data, binary);
    }

    @Builtin("hash_hmac")
    public static String hashHmac(String algo, String data, @Sensitive String key, @Default("false") boolean binary) {
        return digestString(Hmac.of(Algorithms.createCryptographicHasher(algo), Bytes.toArray(key)), data, binary);
    }

    @Builtin("hash_init")
    public static HashContext hashInit(
            Context context,
            String algo,
            @Default("0") long flags,
            @Default("\"\"") @Sensitive String key,
            @Default("[]") PhpArray options) {
        Hasher hasher = Algorithms.createHasher(algo, options);
        if ((flags & HASH_HMAC) != 0) {
            if (hasher.getHmacBlockSize() == 0) {
                throw BuiltinErrors.newArgumentValueError(
                        1, "must be a cryptographic hashing algorithm if HMAC is requested");
            }
            if (key.isEmpty()) throw BuiltinErrors.newArgumentValueError(3, "must not be empty when HMAC is requested");
            hasher = Hmac.of(hasher, Bytes.toArray(key));
        }
        return HashContext.of(context, Bytes.toLowerCase(algo), hasher);
    }

    @Builtin("hash_update")
    public static @PhpType("true") boolean hashUpdate(HashContext context, String data) {
        context.getHasher().update(Bytes.toArray(data));
        return true;
    }

    @Builtin("hash_final")
    public static String hashFinal(HashContext context, @Default("false") boolean binary) {
        return DigestFunctions.formatDigest(context.finishDigest(), binary);
    }

    @Builtin("hash_copy")
    public static HashContext hashCopy(HashContext context) {
        return context.copyContext();
    }

    @Builtin("hash_algos")
    public static PhpArray hashAlgos() {
        return PhpArray.of(Algorithms.NAMES.toArray());
    }

    @Builtin("hash_hmac_algos")
    public static PhpArray hashHmacAlgos() {
        PhpArray names = new PhpArray();
        for (String name : Algorithms.NAMES)
            if (Algorithms.createHasher(name, PhpArray.EMPTY).getHmacBlockSize() > 0) names.append(name);
        return names;
    }

    @Builtin("hash_equals")
    public static boolean hashEquals(@Sensitive Object knownString, @Sensitive Object userString) {
        if (!(knownString instanceof String known)) throw BuiltinErrors.newArgumentTypeError(1, "string", knownString);
        if (!(userString instanceof String user)) throw BuiltinErrors.newArgumentTypeError(2, "string", userString);
        return MessageDigest.isEqual(Bytes.toArray(user), Bytes.toArray(known));
    }
}
