package phpjvm.stdlib.dom.css;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.dom.DomError;

/** Reads the tokens of a selector from a UTF-8 byte string. */
final class SelectorScanner {
    private static final String ESCAPE = "\\\\(?:\\p{XDigit}{1,6}\\s?|[^\\n])";
    private static final Pattern IDENTIFIER =
            Pattern.compile("(?:--|-?(?:[A-Za-z_\\x80-\\xff]|" + ESCAPE + "))(?:[\\w\\x80-\\xff-]++|" + ESCAPE + ")*+");
    private static final Pattern STRING = Pattern.compile("(?s)\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'");
    private static final Pattern ESCAPE_SEQUENCE = Pattern.compile("(?s)\\\\(?:(\\p{XDigit}{1,6})\\s?|(.))");
    private static final Pattern WHITESPACE = Pattern.compile("(?s)(?:[ \t\n\f\r]++|/\\*.*?\\*/)++");
    private static final Pattern ANY_TOKEN = Pattern.compile("(?s)[@#]?[\\w-]+|.");

    private final String source;
    private int offset;

    SelectorScanner(String source) {
        this.source = source;
    }

    boolean isAtEnd() {
        return offset == source.length();
    }

    /** Returns true if the next character is one of {@code characters}. */
    boolean isAtAnyOf(String characters) {
        return !isAtEnd() && characters.indexOf(source.charAt(offset)) >= 0;
    }

    /** Consumes {@code text} if it is next, ignoring case. */
    boolean acceptText(String text) {
        boolean found = source.regionMatches(true, offset, text, 0, text.length());
        if (found) offset += text.length();
        return found;
    }

    void expectText(String text) {
        if (!acceptText(text)) throw createUnexpectedTokenError();
    }

    /** Consumes and returns a match of {@code pattern}, or returns null. */
    @Nullable
    MatchResult acceptPattern(Pattern pattern) {
        Matcher matcher = pattern.matcher(source).region(offset, source.length());
        if (!matcher.lookingAt()) return null;
        offset = matcher.end();
        return matcher.toMatchResult();
    }

    /** Consumes whitespace and comments, and returns true if there were any. */
    boolean skipWhitespace() {
        return acceptPattern(WHITESPACE) != null;
    }

    @Nullable
    String acceptIdentifier() {
        MatchResult match = acceptPattern(IDENTIFIER);
        return match == null ? null : unescape(match.group());
    }

    String expectIdentifier() {
        String identifier = acceptIdentifier();
        if (identifier == null) throw createUnexpectedTokenError();
        return identifier;
    }

    /** Consumes a string or an identifier, and returns its value. */
    String expectValue() {
        MatchResult match = acceptPattern(STRING);
        return match == null
                ? expectIdentifier()
                : unescape(match.group().substring(1, match.group().length() - 1));
    }

    private static String unescape(String text) {
        return ESCAPE_SEQUENCE.matcher(text).replaceAll(escape -> {
            if (escape.group(1) == null)
                return escape.group(2).equals("\n") ? "" : Matcher.quoteReplacement(escape.group(2));
            int codePoint = Integer.parseInt(escape.group(1), 16);
            return Matcher.quoteReplacement(Bytes.fromJava(
                    Character.toString(codePoint > 0 && Character.isValidCodePoint(codePoint) ? codePoint : 0xFFFD)));
        });
    }

    ThrownException createUnexpectedTokenError() {
        MatchResult token = acceptPattern(ANY_TOKEN);
        return DomError.SYNTAX.toException("Invalid selector (Selectors. Unexpected token: "
                + (token == null ? "END-OF-FILE" : token.group()) + ")");
    }
}
