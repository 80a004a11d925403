package phpjvm.stdlib.mbstring;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.standard.url.Base64Functions;

/** Implements mb_encode_mimeheader(): leading ASCII words are copied, and the rest becomes RFC 2047 encoded words. */
public final class HeaderEncoder {
    private static final int MAX_LINE_LENGTH = 74;
    private static final int MAX_NEWLINE_LENGTH = 8;

    /** An encoded word starts on a new line if fewer columns than this remain. */
    private static final int MIN_REMAINING_COLUMNS = 19;

    private final int[] text;
    private final Encoding charset;
    private final boolean base64;
    private final String newline;
    private final StringBuilder out = new StringBuilder();
    private int lineStart;

    private HeaderEncoder(int[] text, Encoding charset, boolean base64, String newline, long indent) {
        this.text = text;
        this.charset = charset;
        this.base64 = base64;
        this.newline = Ascii.truncateAtNul(newline.substring(0, Math.min(newline.length(), MAX_NEWLINE_LENGTH)));
        lineStart = indent < 0 || indent >= MAX_LINE_LENGTH ? 0 : (int) -indent;
    }

    @Builtin("mb_encode_mimeheader")
    public static String encodeMimeheader(
            String string,
            @Default("null") @Nullable String charset,
            @Default("null") @Nullable String transferEncoding,
            @Default("\"\\r\\n\"") String newline,
            @Default("0") long indent) {
        MbSettings settings = MbSettings.getCurrent();
        Language language = settings.getLanguage();
        Encoding target = MbSettings.resolveEncoding(charset == null ? language.mailCharset() : charset, 2);
        if (target.mimeName().isEmpty() || target.codec() instanceof TransferCodec) {
            throw BuiltinErrors.newArgumentValueError(2, "\"" + charset + "\" cannot be used for MIME header encoding");
        }
        char letter = transferEncoding == null ? 0 : Ascii.toUpperCase(Ascii.getCharOrNul(transferEncoding, 0));
        boolean base64 = letter == 'B' || (letter != 'Q' && (charset != null || language.base64Headers()));
        HeaderEncoder encoder =
                new HeaderEncoder(settings.getInternalEncoding().decode(string), target, base64, newline, indent);
        return encoder.isSingleUnencodedWord() ? string : encoder.encodeHeader();
    }

    private static boolean isUnencodedCharacter(int c) {
        return c > ' ' && c <= '~' && c != '=' && c != '?' && c != '_';
    }

    private int skipSpaces(int start) {
        int index = start;
        while (index < text.length && text[index] == ' ') index++;
        return index;
    }

    private int findWordEnd(int start) {
        int index = skipSpaces(start);
        while (index < text.length && isUnencodedCharacter(text[index])) index++;
        return index;
    }

    private boolean isSingleUnencodedWord() {
        return findWordEnd(0) == text.length;
    }

    private int getColumn() {
        return out.length() - lineStart;
    }

    private void appendSeparator(boolean folds) {
        if (folds) lineStart = out.append(newline).append(' ').length();
        else if (out.length() > 0) out.append(' ');
    }

    private String encodeHeader() {
        for (int start = 0, end; start < text.length; start = end + 1) {
            end = findWordEnd(start);
            if (end < text.length && (text[end] != ' ' || end - start >= MAX_LINE_LENGTH)) {
                appendSeparator(getColumn() + charset.mimeName().length() > MAX_LINE_LENGTH - MIN_REMAINING_COLUMNS);
                encodeFrom(start);
                break;
            }
            appendSeparator(getColumn() + end - start > MAX_LINE_LENGTH && (end < text.length || out.length() > 0));
            out.append(new String(text, start, end - start));
        }
        return out.toString();
    }

    private void encodeFrom(int first) {
        for (int start = first, end; start < text.length; start = end) {
            if (start > first) appendSeparator(true);
            out.append("=?").append(charset.mimeName()).append(base64 ? "?B?" : "?Q?");
            end = start + 1;
            while (end < text.length
                    && getColumn() + encodeRange(start, end + 1).length() < MAX_LINE_LENGTH) end++;
            out.append(encodeRange(start, end)).append("?=");
        }
    }

    private String encodeRange(int start, int end) {
        String bytes = charset.encode(text, start, end);
        if (base64) return Base64Functions.base64Encode(bytes);
        StringBuilder quoted = new StringBuilder();
        for (int i = 0; i < bytes.length(); i++) {
            char c = bytes.charAt(i);
            if (Ascii.isLetter(c) || "!*+-/".indexOf(c) >= 0) quoted.append(c);
            else Ascii.appendHex(quoted.append('='), c);
        }
        return quoted.toString();
    }
}
