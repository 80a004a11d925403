package phpjvm.stdlib.filter;

import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_EMPTY_STRING_NULL;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_ENCODE_AMP;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_ENCODE_HIGH;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_ENCODE_LOW;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_NO_ENCODE_QUOTES;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_STRIP_BACKTICK;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_STRIP_HIGH;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_FLAG_STRIP_LOW;

import java.util.HexFormat;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.standard.html.HtmlFunctions;
import phpjvm.stdlib.standard.string.TagStripper;

/** The filters that remove or encode bytes. */
final class Sanitizing {
    static final String URL_SYMBOLS = "$-_.+!*'(),{}|\\^~[]`<>#%\";/?:@&=";

    private Sanitizing() {}

    /**
     * Returns true if {@code character} is a digit, is in {@code symbols}, or is an ASCII letter and {@code letters} is
     * set.
     */
    static boolean isAllowed(char character, boolean letters, String symbols) {
        return Ascii.isDigit(character) || (letters && Ascii.isLetter(character)) || symbols.indexOf(character) >= 0;
    }

    static String keepAllowed(String text, boolean letters, String symbols) {
        StringBuilder kept = new StringBuilder();
        for (int i = 0; i < text.length(); i++)
            if (isAllowed(text.charAt(i), letters, symbols)) kept.append(text.charAt(i));
        return kept.toString();
    }

    /** Returns true if {@code text} consists only of letters, digits and {@code symbols}. */
    static boolean containsOnly(String text, String symbols) {
        return keepAllowed(text, true, symbols).length() == text.length();
    }

    static Object sanitizeRaw(String text, FilterRequest request) {
        return text.isEmpty() && request.hasFlag(FILTER_FLAG_EMPTY_STRING_NULL)
                ? Null.NULL
                : encodeCharacters(text, request, "", false);
    }

    static Object stripTags(String text, FilterRequest request) {
        String encoded =
                encodeCharacters(text, request, request.hasFlag(FILTER_FLAG_NO_ENCODE_QUOTES) ? "" : "'\"", false);
        // Unlike in strip_tags(), a "<" followed by a space also opens a tag.
        String stripped = TagStripper.stripTags(
                encoded.replace("<", "<_").replace("<_!", "<!").replace("<_?", "<?"), Null.NULL);
        return stripped.isEmpty() && request.hasFlag(FILTER_FLAG_EMPTY_STRING_NULL) ? Null.NULL : stripped;
    }

    static String encodeSpecialCharacters(String text, FilterRequest request) {
        return encodeCharacters(text, request, "'\"<>&", true);
    }

    static Object encodeEntities(String text, FilterRequest request) {
        long quotes =
                request.hasFlag(FILTER_FLAG_NO_ENCODE_QUOTES) ? HtmlFunctions.ENT_NOQUOTES : HtmlFunctions.ENT_QUOTES;
        return request.caller()
                .context()
                .functions
                .requireFunction("htmlentities")
                .getBody()
                .invoke(null, text, quotes, Null.NULL, false);
    }

    static String percentEncode(String text, FilterRequest request) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (isStripped(character, request)) continue;
            if (isAllowed(character, true, "-._")) out.append(character);
            else out.append('%').append(HexFormat.of().withUpperCase().toHexDigits((byte) character));
        }
        return out.toString();
    }

    private static boolean isStripped(char character, FilterRequest request) {
        return request.hasFlag(
                character < ' '
                        ? FILTER_FLAG_STRIP_LOW
                        : character >= 0x7F
                                ? FILTER_FLAG_STRIP_HIGH
                                : character == '`' ? FILTER_FLAG_STRIP_BACKTICK : 0);
    }

    private static String encodeCharacters(String text, FilterRequest request, String symbols, boolean encodesLow) {
        StringBuilder out = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (isStripped(character, request)) continue;
            long flag = character < ' '
                    ? FILTER_FLAG_ENCODE_LOW
                    : character >= 0x7F ? FILTER_FLAG_ENCODE_HIGH : character == '&' ? FILTER_FLAG_ENCODE_AMP : 0;
            if (request.hasFlag(flag) || symbols.indexOf(character) >= 0 || (encodesLow && character < ' '))
                out.append("&#").append((int) character).append(';');
            else out.append(character);
        }
        return out.toString();
    }
}
