package phpjvm.stdlib.session;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.stdlib.random.RandomFunctions;

/** Generates and validates session ids, and finds the id that a request carries. */
final class SessionIds {
    static final int MAX_LENGTH = 256;
    static final String ALLOWED_CHARACTERS = "Only the A-Z, a-z, 0-9, \"-\", and \",\" characters are allowed";

    private static final String ALPHABET = "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ,-";
    private static final String UNSAFE_IN_HTML = "\r\n\t <>'\"\\";

    private SessionIds() {}

    /** An out-of-range setting from the command line is clamped, so that an id is never short enough to guess. */
    static String generateId(Context context) {
        int length = Math.clamp(context.ini.getInt("session.sid_length"), SessionSettings.MIN_ID_LENGTH, MAX_LENGTH);
        int mask = (1 << Math.clamp(context.ini.getInt("session.sid_bits_per_character"), 4, 6)) - 1;
        char[] id = RandomFunctions.randomBytes(context, length).toCharArray();
        for (int i = 0; i < length; i++) id[i] = ALPHABET.charAt(id[i] & mask);
        return new String(id);
    }

    static boolean isValid(String id) {
        return !id.isEmpty() && id.length() <= MAX_LENGTH && id.chars().allMatch(c -> ALPHABET.indexOf(c) >= 0);
    }

    static boolean isSafeInHtml(String id) {
        return id.chars().noneMatch(c -> UNSAFE_IN_HTML.indexOf(c) >= 0);
    }

    /** Returns the string element {@code key} of the superglobal {@code variable}, or null. */
    static @Nullable String findInput(Context context, String variable, String key) {
        return context.globals.get(variable) instanceof PhpArray input && input.get(key) instanceof String value
                ? value
                : null;
    }

    /** Returns the id in $_GET or $_POST, unless session.referer_check rejects the request's referrer. */
    static @Nullable String findInQueryOrForm(Context context, String sessionName) {
        String referrer = findInput(context, "_SERVER", "HTTP_REFERER");
        if (referrer != null
                && !referrer.isEmpty()
                && !referrer.contains(context.ini.getString("session.referer_check"))) return null;
        String id = findInput(context, "_GET", sessionName);
        return id != null ? id : findInput(context, "_POST", sessionName);
    }
}
