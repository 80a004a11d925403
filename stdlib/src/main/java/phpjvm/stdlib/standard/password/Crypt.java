package phpjvm.stdlib.standard.password;

import java.util.Arrays;
import org.apache.commons.codec.digest.UnixCrypt;
import org.jspecify.annotations.Nullable;
import org.springframework.security.crypto.bcrypt.BCrypt;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.string.SearchFunctions;

/** crypt(). The libraries accept invalid settings that PHP rejects, so each setting is validated first. */
public final class Crypt {
    @BuiltinConstant
    public static final long CRYPT_SALT_LENGTH = 123;

    @BuiltinConstant
    public static final long CRYPT_STD_DES = 1;

    @BuiltinConstant
    public static final long CRYPT_EXT_DES = 0;

    @BuiltinConstant
    public static final long CRYPT_MD5 = 1;

    @BuiltinConstant
    public static final long CRYPT_BLOWFISH = 1;

    @BuiltinConstant
    public static final long CRYPT_SHA256 = 1;

    @BuiltinConstant
    public static final long CRYPT_SHA512 = 1;

    /** Bcrypt ignores the bytes of a password after this length. */
    private static final int BCRYPT_MAX_KEY_LENGTH = 72;

    private static final int BCRYPT_SETTING_LENGTH = 29;
    private static final int DEFAULT_SHA_ROUNDS = 5000;
    private static final String DIGIT = "[./0-9A-Za-z]";

    private Crypt() {}

    @Builtin("crypt")
    public static String crypt(@Sensitive String string, String salt) {
        String hash = computeHash(string, salt);
        return hash != null ? hash : salt.startsWith("*0") ? "*1" : "*0";
    }

    /** Hashes {@code password}. Returns null if {@code setting}, which may be a complete hash, is invalid. */
    static @Nullable String computeHash(String password, String setting) {
        byte[] key = Bytes.toArray(Ascii.truncateAtNul(password));
        if (setting.matches("(?s)\\$2[abxy]\\$(0[4-9]|[12]\\d|3[01])\\$" + DIGIT + "{22}.*")) {
            return BCrypt.hashpw(
                    Arrays.copyOf(key, Math.min(key.length, BCRYPT_MAX_KEY_LENGTH)),
                    setting.substring(0, BCRYPT_SETTING_LENGTH));
        }
        if (setting.startsWith("$1$")) {
            String salt = extractSalt(setting, 3, 8);
            return "$1$" + salt + "$" + DigestCrypt.computeMd5(key, Bytes.toArray(salt));
        }
        if (setting.startsWith("$5$") || setting.startsWith("$6$")) return computeShaCrypt(key, setting);
        if (setting.matches("(?s)_" + DIGIT + "{8}.*"))
            throw Errors.newError(BuiltinErrors.getFunctionName() + "(): Extended DES is not supported");
        return setting.matches("(?s)" + DIGIT + "{2}.*") ? UnixCrypt.crypt(key, setting.substring(0, 2)) : null;
    }

    private static @Nullable String computeShaCrypt(byte[] key, String setting) {
        boolean hasRounds = setting.matches("(?s)...rounds=\\d*\\$.*");
        if (hasRounds && !setting.matches("(?s)...rounds=[1-9]\\d{3,8}\\$.*")) return null;
        int saltStart = hasRounds ? setting.indexOf('$', 3) + 1 : 3;
        int rounds =
                hasRounds ? Integer.parseInt(setting, setting.indexOf('=') + 1, saltStart - 1, 10) : DEFAULT_SHA_ROUNDS;
        String salt = extractSalt(setting, saltStart, 16);
        return setting.substring(0, saltStart) + salt + "$"
                + DigestCrypt.computeSha(
                        setting.startsWith("$5$") ? "SHA-256" : "SHA-512", key, Bytes.toArray(salt), rounds);
    }

    private static String extractSalt(String setting, int start, int maxLength) {
        return setting.substring(start, start + (int) SearchFunctions.strcspn(setting, "$\0", start, (long) maxLength));
    }
}
