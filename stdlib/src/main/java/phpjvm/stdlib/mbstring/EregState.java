package phpjvm.stdlib.mbstring;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.regex.Matcher;
import phpjvm.regex.Regex;
import phpjvm.regex.syntax.Flags;
import phpjvm.regex.syntax.RegexSyntaxException;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.builtin.BuiltinErrors;

/**
 * The per-context settings, pattern cache and search cursor of the mb_ereg functions. Matching is always done in
 * UTF-8, so text in another encoding is converted first.
 */
public final class EregState implements RequestSnapshot.Restorable {
    private static final int MAX_CACHED_PATTERNS = 1024;

    /** Oniguruma's messages for the most common syntax errors, by the start of PCRE2's. */
    private static final Map<String, String> ERROR_MESSAGES = Map.of(
            "missing closing parenthesis", "end pattern with unmatched parenthesis",
            "missing terminating ]", "premature end of char-class",
            "unmatched closing parenthesis", "unmatched close parenthesis",
            "quantifier does not follow", "target of repeat operator is not specified",
            "\\ at end of pattern", "end pattern at escape");

    private record CacheKey(String pattern, EregOptions options) {}

    private final Map<CacheKey, Regex> compiledPatterns = new HashMap<>();
    private final Matcher matcher = new Matcher();

    EregOptions defaultOptions = EregOptions.DEFAULT;

    /** Set by mb_regex_encoding(); null selects the configured internal encoding. */
    @Nullable
    Encoding explicitEncoding;

    /** The UTF-8 form of the subject of mb_ereg_search_init(). */
    @Nullable
    String searchSubject;

    @Nullable
    Regex searchRegex;

    @Nullable
    EregMatch searchMatch;

    /** The offset in {@link #searchSubject} at which the next search starts. */
    int searchOffset;

    /** True if the last {@link #findMatch} ended at the backtracking limit. */
    boolean hasExceededLimit;

    public EregState(Context context) {}

    static EregState getCurrent() {
        return Context.getCurrent().getState(EregState.class);
    }

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        EregOptions options = defaultOptions;
        Encoding encoding = explicitEncoding;
        return () -> {
            defaultOptions = options;
            explicitEncoding = encoding;
            searchSubject = null;
            searchRegex = null;
            searchMatch = null;
            searchOffset = 0;
        };
    }

    Encoding getEncoding() {
        return explicitEncoding != null
                ? explicitEncoding
                : MbSettings.getCurrent().getCoreEncoding("internal_encoding");
    }

    /** Returns null if {@code text} is invalid in the regex encoding. */
    @Nullable
    String toUtf8(String text) {
        Encoding encoding = getEncoding();
        if (!encoding.codec().isValid(text)) return null;
        return encoding.isUtf8() ? text : Conversion.convertString(text, encoding, Encoding.UTF_8);
    }

    String fromUtf8(String text) {
        return getEncoding().isUtf8() ? text : Conversion.convertString(text, Encoding.UTF_8, getEncoding());
    }

    EregOptions resolveOptions(@Nullable String letters) {
        return letters == null ? defaultOptions : EregOptions.parse(letters);
    }

    /** Returns null after a warning if {@code pattern} is invalid. */
    @Nullable
    Regex compilePattern(String pattern, EregOptions options) {
        String utf8 = toUtf8(pattern);
        if (utf8 == null) {
            BuiltinErrors.raiseWarning(
                    "Pattern is not valid under " + getEncoding().name() + " encoding");
            return null;
        }
        CacheKey key = new CacheKey(utf8, options);
        Regex regex = compiledPatterns.get(key);
        if (regex != null) return regex;
        String source = options.syntax() == 'r' ? RubySyntax.translatePattern(utf8) : utf8;
        int flags = options.flags() | Flags.UTF | Flags.UCP | Flags.DUPLICATE_NAMES;
        try {
            regex = Regex.compile(source, flags);
            // Once a pattern names a group, its unnamed groups do not capture.
            if (regex.hasNamedGroups()) regex = Regex.compile(source, flags | Flags.NO_AUTO_CAPTURE);
        } catch (RegexSyntaxException e) {
            BuiltinErrors.raiseWarning("mbregex compile err: " + translateMessage(String.valueOf(e.getMessage())));
            return null;
        }
        if (compiledPatterns.size() == MAX_CACHED_PATTERNS) compiledPatterns.clear();
        compiledPatterns.put(key, regex);
        return regex;
    }

    private static String translateMessage(String message) {
        for (Map.Entry<String, String> entry : ERROR_MESSAGES.entrySet())
            if (message.startsWith(entry.getKey())) return entry.getValue();
        return message;
    }

    /**
     * Returns the first match at or after {@code offset}, or null.
     *
     * @param matchOptions 0 or {@link Matcher#ANCHORED}
     */
    @Nullable
    EregMatch findMatch(Regex regex, String subject, int offset, int matchOptions) {
        Watchdog.pollCurrent();
        int result = matcher.find(regex, subject, offset, matchOptions);
        hasExceededLimit = result < Matcher.NO_MATCH;
        return result < 0 ? null : new EregMatch(regex, subject, matcher, result);
    }
}
