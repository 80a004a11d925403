package phpjvm.stdlib.standard.password;

import java.security.MessageDigest;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.bcrypt.BCrypt;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** The functions that hash and verify passwords. */
public final class PasswordFunctions {
    @BuiltinConstant
    public static final String PASSWORD_BCRYPT = "2y";

    @BuiltinConstant
    public static final String PASSWORD_DEFAULT = PASSWORD_BCRYPT;

    @BuiltinConstant
    public static final long PASSWORD_BCRYPT_DEFAULT_COST = 12;

    @BuiltinConstant
    public static final String PASSWORD_ARGON2I = "argon2i";

    @BuiltinConstant
    public static final String PASSWORD_ARGON2ID = "argon2id";

    @BuiltinConstant
    public static final long PASSWORD_ARGON2_DEFAULT_MEMORY_COST = 65_536;

    @BuiltinConstant
    public static final long PASSWORD_ARGON2_DEFAULT_TIME_COST = 4;

    @BuiltinConstant
    public static final long PASSWORD_ARGON2_DEFAULT_THREADS = 1;

    @BuiltinConstant
    public static final String PASSWORD_ARGON2_PROVIDER = "standard";

    private static final int MIN_COST = 4;
    private static final int MAX_COST = 31;

    private PasswordFunctions() {}

    /** Returns true if {@code algo} selects bcrypt, including the int constants of PHP before 7.4. */
    private static boolean isBcrypt(Object algo) {
        return algo == Null.NULL || algo.equals(PASSWORD_BCRYPT) || algo.equals(0L) || algo.equals(1L);
    }

    /** Returns the Argon2 variant that {@code algo} names, or null. */
    private static @Nullable String findArgon2Variant(Object algo) {
        if (algo.equals(PASSWORD_ARGON2I) || algo.equals(2L)) return PASSWORD_ARGON2I;
        return algo.equals(PASSWORD_ARGON2ID) || algo.equals(3L) ? PASSWORD_ARGON2ID : null;
    }

    private static long getRequestedCost(PhpArray options) {
        return Values.toInt(Objects.requireNonNullElse(options.get("cost"), PASSWORD_BCRYPT_DEFAULT_COST));
    }

    /** Returns the cost of a bcrypt hash, or null for any other {@code hash}. */
    private static @Nullable Long parseCost(String hash) {
        return hash.matches("(?s)\\$2y\\$.{56}") ? Values.toInt(hash.substring(4)) : null;
    }

    @Builtin("password_hash")
    public static String passwordHash(
            @Sensitive String password, @PhpType("string|int|null") Object algo, @Default("[]") PhpArray options) {
        String variant = findArgon2Variant(algo);
        if (variant != null) return Argon2.ofOptions(variant, options).hashPassword(password);
        if (!isBcrypt(algo)) throw BuiltinErrors.newArgumentValueError(2, "must be a valid password hashing algorithm");
        if (password.indexOf(0) >= 0) throw Errors.newValueError("Bcrypt password must not contain null character");
        long cost = getRequestedCost(options);
        if (cost < MIN_COST || cost > MAX_COST)
            throw Errors.newValueError("Invalid bcrypt cost parameter specified: " + cost);
        if (options.containsKey("salt")) {
            BuiltinErrors.raiseWarning(
                    "The \"salt\" option has been ignored, since providing a custom salt is no longer supported");
        }
        return Objects.requireNonNull(Crypt.computeHash(password, BCrypt.gensalt("$2y", (int) cost)));
    }

    @Builtin("password_verify")
    public static boolean passwordVerify(@Sensitive String password, String hash) {
        Argon2 argon2 = Argon2.parse(hash);
        if (argon2 != null) return argon2.verifyPassword(password, hash);
        String computed = Crypt.computeHash(password, hash);
        return computed != null && MessageDigest.isEqual(Bytes.toArray(computed), Bytes.toArray(hash));
    }

    @Builtin("password_needs_rehash")
    public static boolean needsRehash(
            String hash, @PhpType("string|int|null") Object algo, @Default("[]") PhpArray options) {
        String variant = findArgon2Variant(algo);
        if (variant != null) return !Argon2.ofOptions(variant, options).equals(Argon2.parse(hash));
        Long cost = parseCost(hash);
        return isBcrypt(algo) && (cost == null || cost != getRequestedCost(options));
    }

    @Builtin("password_get_info")
    public static PhpArray getInfo(String hash) {
        Long cost = parseCost(hash);
        PhpArray options = new PhpArray();
        if (cost != null) options.put("cost", cost);
        Argon2 argon2 = Argon2.parse(hash);
        if (argon2 != null) {
            options.put("memory_cost", argon2.memoryCost());
            options.put("time_cost", argon2.timeCost());
            options.put("threads", argon2.threads());
        }
        PhpArray info = new PhpArray();
        info.put("algo", argon2 != null ? argon2.variant() : cost == null ? Null.NULL : PASSWORD_BCRYPT);
        info.put("algoName", argon2 != null ? argon2.variant() : cost == null ? "unknown" : "bcrypt");
        info.put("options", options);
        return info;
    }

    @Builtin("password_algos")
    public static PhpArray passwordAlgos() {
        return PhpArray.of(PASSWORD_BCRYPT, PASSWORD_ARGON2I, PASSWORD_ARGON2ID);
    }
}
