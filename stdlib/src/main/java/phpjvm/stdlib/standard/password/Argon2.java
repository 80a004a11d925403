package phpjvm.stdlib.standard.password;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Base64;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;

/**
 * The parameters of an Argon2 hash (RFC 9106), and their encoding in a hash string. Bouncy Castle computes the hash.
 *
 * @param variant "argon2i" or "argon2id"
 * @param memoryCost the memory in KiB
 */
record Argon2(String variant, int version, long memoryCost, long timeCost, long threads) {
    private static final Pattern ENCODED = Pattern.compile(
            "\\$(argon2id?)(?:\\$v=(16|19))?\\$m=(\\d{1,9}),t=(\\d{1,9}),p=(\\d{1,7})\\$([A-Za-z0-9+/]{11,})\\$([A-Za-z0-9+/]{6,})");
    private static final int SALT_LENGTH = 16;
    private static final int HASH_LENGTH = 32;

    /** The largest memory cost that Bouncy Castle accepts by default. */
    private static final int MAX_MEMORY_COST = 1 << 24;

    static Argon2 ofOptions(String variant, PhpArray options) {
        return new Argon2(
                variant,
                Argon2Parameters.ARGON2_VERSION_13,
                getOption(options, "memory_cost", PasswordFunctions.PASSWORD_ARGON2_DEFAULT_MEMORY_COST),
                getOption(options, "time_cost", PasswordFunctions.PASSWORD_ARGON2_DEFAULT_TIME_COST),
                getOption(options, "threads", PasswordFunctions.PASSWORD_ARGON2_DEFAULT_THREADS));
    }

    private static long getOption(PhpArray options, String name, long defaultValue) {
        return Values.toInt(Objects.requireNonNullElse(options.get(name), defaultValue));
    }

    /** Returns null if {@code hash} is not an Argon2 hash. */
    static @Nullable Argon2 parse(String hash) {
        Matcher parts = ENCODED.matcher(hash);
        if (!parts.matches()) return null;
        return new Argon2(
                parts.group(1),
                "19".equals(parts.group(2)) ? Argon2Parameters.ARGON2_VERSION_13 : Argon2Parameters.ARGON2_VERSION_10,
                Long.parseLong(parts.group(3)),
                Long.parseLong(parts.group(4)),
                Long.parseLong(parts.group(5)));
    }

    /** Returns the message for the first parameter that is out of range, or null. */
    private @Nullable String findRangeError() {
        if (memoryCost < 8 || memoryCost > MAX_MEMORY_COST) return "Memory cost is outside of allowed memory range";
        if (timeCost < 1 || timeCost > Integer.MAX_VALUE) return "Time cost is outside of allowed time range";
        if (threads < 1 || threads > memoryCost / 8) return "Invalid number of threads";
        return null;
    }

    String hashPassword(String password) {
        String error = findRangeError();
        if (error != null) throw Errors.newValueError(error);
        byte[] salt = new byte[SALT_LENGTH];
        new SecureRandom().nextBytes(salt);
        Base64.Encoder base64 = Base64.getEncoder().withoutPadding();
        return "$" + variant + "$v=" + version + "$m=" + memoryCost + ",t=" + timeCost + ",p=" + threads + "$"
                + base64.encodeToString(salt) + "$" + base64.encodeToString(deriveBytes(password, salt, HASH_LENGTH));
    }

    /** {@code hash} must be the string that these parameters were parsed from. */
    boolean verifyPassword(String password, String hash) {
        String[] fields = hash.split("\\$", 0);
        String salt = fields[fields.length - 2];
        String digest = fields[fields.length - 1];
        if (findRangeError() != null || salt.length() % 4 == 1 || digest.length() % 4 == 1) return false;
        byte[] expected = Base64.getDecoder().decode(digest);
        return MessageDigest.isEqual(
                expected, deriveBytes(password, Base64.getDecoder().decode(salt), expected.length));
    }

    private byte[] deriveBytes(String password, byte[] salt, int length) {
        Argon2BytesGenerator generator = new Argon2BytesGenerator();
        generator.init(new Argon2Parameters.Builder(
                        variant.equals("argon2i") ? Argon2Parameters.ARGON2_i : Argon2Parameters.ARGON2_id)
                .withVersion(version)
                .withMemoryAsKB((int) memoryCost)
                .withIterations((int) timeCost)
                .withParallelism((int) threads)
                .withSalt(salt)
                .build());
        byte[] result = new byte[length];
        generator.generateBytes(Bytes.toArray(password), result);
        return result;
    }
}
