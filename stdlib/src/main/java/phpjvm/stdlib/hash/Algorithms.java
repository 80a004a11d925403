package phpjvm.stdlib.hash;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.string.DigestFunctions;

/** The hash algorithms by name. */
final class Algorithms {
    static final List<String> NAMES = List.of("""
            md2 md4 md5 sha1 sha224 sha256 sha384 sha512/224 sha512/256 sha512 sha3-224 sha3-256 sha3-384
            sha3-512 ripemd128 ripemd160 ripemd256 ripemd320 whirlpool tiger128,3 tiger160,3 tiger192,3
            tiger128,4 tiger160,4 tiger192,4 snefru snefru256 gost gost-crypto adler32 crc32 crc32b crc32c
            fnv132 fnv1a32 fnv164 fnv1a64 joaat murmur3a murmur3c murmur3f xxh32 xxh64 xxh3 xxh128 haval128,3
            haval160,3 haval192,3 haval224,3 haval256,3 haval128,4 haval160,4 haval192,4 haval224,4 haval256,4
            haval128,5 haval160,5 haval192,5 haval224,5 haval256,5""".replace('\n', ' ').split(" ", 0));

    private Algorithms() {}

    /** Returns a new hasher for the algorithm {@code name}, or throws a ValueError for argument 1. */
    static Hasher createHasher(String name, PhpArray options) {
        Hasher hasher = findHasher(Bytes.toLowerCase(name), options);
        if (hasher == null) throw BuiltinErrors.newArgumentValueError(1, "must be a valid hashing algorithm");
        return hasher;
    }

    static Hasher createCryptographicHasher(String name) {
        Hasher hasher = findHasher(Bytes.toLowerCase(name), PhpArray.EMPTY);
        if (hasher != null && hasher.getHmacBlockSize() > 0) return hasher;
        throw BuiltinErrors.newArgumentValueError(1, "must be a valid cryptographic hashing algorithm");
    }

    private static @Nullable Hasher findHasher(String name, PhpArray options) {
        return switch (name) {
            case "md2" -> createJdkHasher("MD2", 16);
            case "md5" -> createJdkHasher("MD5", 64);
            case "sha1", "sha224", "sha256" -> createJdkHasher("SHA-".concat(name.substring(3)), 64);
            case "sha384", "sha512", "sha512/224", "sha512/256" ->
                createJdkHasher("SHA-".concat(name.substring(3)), 128);
            case "sha3-224", "sha3-256", "sha3-384", "sha3-512" ->
                createJdkHasher(name, 200 - Integer.parseInt(name.substring(5)) / 4);
            case "md4", "ripemd128", "ripemd160", "ripemd256", "ripemd320", "whirlpool", "gost", "gost-crypto" ->
                BouncyCastleHasher.of(name);
            case "snefru", "snefru256" -> new Snefru();
            case "adler32" -> new WordHasher(WordHasher.Kind.ADLER32);
            case "crc32" -> new WordHasher(WordHasher.Kind.CRC32_BZIP2);
            case "crc32b" -> new WordHasher(WordHasher.Kind.CRC32);
            case "crc32c" -> new WordHasher(WordHasher.Kind.CRC32C);
            case "fnv132" -> new WordHasher(WordHasher.Kind.FNV1_32);
            case "fnv1a32" -> new WordHasher(WordHasher.Kind.FNV1A_32);
            case "fnv164" -> new WordHasher(WordHasher.Kind.FNV1_64);
            case "fnv1a64" -> new WordHasher(WordHasher.Kind.FNV1A_64);
            case "joaat" -> new WordHasher(WordHasher.Kind.ONE_AT_A_TIME);
            case "murmur3a" -> new Murmur3.A((int) getSeed(options));
            case "murmur3c" -> new Murmur3.C((int) getSeed(options));
            case "murmur3f" -> new Murmur3.F(getSeed(options));
            case "xxh32" -> new Xxh32(getSeed(options));
            case "xxh64" -> new Xxh64(getSeed(options));
            case "xxh3", "xxh128" -> createXxh3(name, options);
            default -> NAMES.contains(name) ? createMultiPassHasher(name) : null;
        };
    }

    /** Parses a name such as "tiger192,3" or "haval256,5". */
    private static Hasher createMultiPassHasher(String name) {
        int bits = Integer.parseInt(name, 5, 8, 10);
        int passCount = name.charAt(9) - '0';
        return name.startsWith("tiger") ? new Tiger(bits, passCount) : new Haval(bits, passCount);
    }

    private static Hasher createJdkHasher(String name, int blockSize) {
        return new JdkHasher(DigestFunctions.createDigest(name), blockSize);
    }

    private static long getSeed(PhpArray options) {
        Object seed = options.get("seed");
        if (seed instanceof Long number) return number;
        if (seed != null) {
            BuiltinErrors.raiseDeprecation(
                    "Passing a seed of a type other than int is deprecated because it is the same as setting the seed to 0");
        }
        return 0;
    }

    private static Hasher createXxh3(String name, PhpArray options) {
        boolean is128Bit = name.equals("xxh128");
        Object secretOption = options.get("secret");
        if (secretOption == null) {
            Object seed = Objects.requireNonNullElse(options.get("seed"), 0L);
            if (seed instanceof Long number) return new Xxh3(is128Bit, number);
            BuiltinErrors.raiseDeprecation(
                    "Passing a seed of a type other than int is deprecated because it is ignored");
            return new Xxh3(is128Bit, 0);
        }
        if (options.containsKey("seed"))
            throw Errors.newError(name + ": Only one of seed or secret is to be passed for initialization");
        if (!(secretOption instanceof String))
            BuiltinErrors.raiseDeprecation(
                    "Passing a secret of a type other than string is deprecated because it implicitly converts to a string, potentially hiding bugs");
        String secret = Values.toStr(secretOption);
        if (secret.length() < Xxh3.MIN_SECRET_LENGTH) {
            throw Errors.newError(name + ": Secret length must be >= " + Xxh3.MIN_SECRET_LENGTH + " bytes, "
                    + secret.length() + " bytes passed");
        }
        if (secret.length() > Xxh3.MAX_SECRET_LENGTH) {
            BuiltinErrors.raiseWarning(
                    name + ": Secret content exceeding " + Xxh3.MAX_SECRET_LENGTH + " bytes discarded");
            secret = secret.substring(0, Xxh3.MAX_SECRET_LENGTH);
        }
        return new Xxh3(is128Bit, 0, Bytes.toArray(secret));
    }
}
