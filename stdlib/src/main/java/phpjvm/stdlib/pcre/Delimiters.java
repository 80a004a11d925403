package phpjvm.stdlib.pcre;

import org.jspecify.annotations.Nullable;
import phpjvm.regex.Regex;
import phpjvm.regex.syntax.Flags;
import phpjvm.regex.syntax.RegexSyntaxException;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;

/** Parses PHP's pattern syntax: a delimited regex followed by modifiers. */
public final class Delimiters {
    private Delimiters() {}

    /** Raises a warning and returns null if {@code pattern} is invalid. */
    static @Nullable Regex compilePattern(String pattern) {
        Object outcome = parsePattern(pattern);
        if (outcome instanceof Regex regex) return regex;
        BuiltinErrors.raiseWarning((String) outcome);
        return null;
    }

    /** Returns the error message for {@code pattern}, or null if it is valid. */
    public static @Nullable String findError(String pattern) {
        return parsePattern(pattern) instanceof String errorMessage ? errorMessage : null;
    }

    /** Returns the compiled Regex, or an error message. */
    private static Object parsePattern(String pattern) {
        int start = 0;
        while (Ascii.isSpace(Ascii.getCharOrNul(pattern, start))) start++;
        if (start == pattern.length()) return "Empty regular expression";
        char opener = pattern.charAt(start);
        if (Ascii.isLetterOrDigit(opener) || opener == '\\' || opener == 0) {
            return "Delimiter must not be alphanumeric, backslash, or NUL byte";
        }
        int bracket = "([{<".indexOf(opener);
        char closer = bracket < 0 ? opener : ")]}>".charAt(bracket);
        int end = findClosingDelimiter(pattern, start + 1, opener, closer);
        if (end < 0) return "No ending " + (bracket < 0 ? "" : "matching ") + "delimiter '" + closer + "' found";
        int flags = 0;
        for (int position = end + 1; position < pattern.length(); position++) {
            char modifier = pattern.charAt(position);
            if (modifier == 0) return "NUL byte is not a valid modifier";
            int bits = Flags.ofModifier(modifier);
            if (bits < 0) return "Unknown modifier '" + modifier + "'";
            flags |= bits;
        }
        try {
            return Regex.compile(pattern.substring(start + 1, end), flags);
        } catch (RegexSyntaxException e) {
            return "Compilation failed: " + e.getMessage();
        }
    }

    private static int findClosingDelimiter(String pattern, int from, char opener, char closer) {
        int depth = 0;
        for (int position = from; position < pattern.length(); position++) {
            char c = pattern.charAt(position);
            if (c == '\\') position++;
            else if (c == closer && depth-- == 0) return position;
            else if (c == opener) depth++;
        }
        return -1;
    }
}
