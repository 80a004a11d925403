package phpjvm.stdlib.iconv;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.mbstring.codec.CodePointList;
import phpjvm.stdlib.mbstring.codec.Codec;
import phpjvm.stdlib.standard.string.MailEncodings;
import phpjvm.stdlib.standard.string.SliceFunctions;
import phpjvm.stdlib.standard.url.Base64Functions;

/** Decodes the encoded words (RFC 2047) in mail headers. An instance reads the headers of one string. */
public final class MimeDecoder {
    @BuiltinConstant
    public static final long ICONV_MIME_DECODE_STRICT = 1;

    @BuiltinConstant
    public static final long ICONV_MIME_DECODE_CONTINUE_ON_ERROR = 2;

    private static final String MALFORMED = "Malformed string";

    private final String source;
    private final String targetCharset;
    private final Codec target;
    private final boolean isStrict;
    private final boolean ignoresErrors;
    private CodePointList text = new CodePointList(0);
    private int index;

    /** The end of the encoded word that {@link #decodeWord} last scanned, even if it was invalid. */
    private int wordEnd;

    private MimeDecoder(String source, long mode, String targetCharset, Codec target) {
        this.source = source;
        this.targetCharset = targetCharset;
        this.target = target;
        isStrict = (mode & ICONV_MIME_DECODE_STRICT) != 0;
        ignoresErrors = (mode & ICONV_MIME_DECODE_CONTINUE_ON_ERROR) != 0;
    }

    private static @Nullable MimeDecoder create(String source, long mode, @Nullable String encoding) {
        String charset = IconvFunctions.resolveCharset(encoding);
        Codec target = IconvFunctions.findCodec(charset);
        if (target == null) reportUnknownCharset(charset);
        return target == null ? null : new MimeDecoder(source, mode, charset, target);
    }

    private static void reportUnknownCharset(String targetCharset) {
        BuiltinErrors.raiseWarning(
                "Wrong encoding, conversion from \"???\" to \"" + targetCharset + "\" is not allowed");
    }

    @Builtin("iconv_mime_decode")
    public static @PhpType("string|false") Object mimeDecode(
            String string, @Default("0") long mode, @Default("null") @Nullable String encoding) {
        MimeDecoder decoder = create(string, mode, encoding);
        return Objects.requireNonNullElse(decoder == null ? null : decoder.decodeHeader(), false);
    }

    @Builtin("iconv_mime_decode_headers")
    public static @PhpType("array|false") Object mimeDecodeHeaders(
            String headers, @Default("0") long mode, @Default("null") @Nullable String encoding) {
        MimeDecoder decoder = create(headers, mode, encoding);
        if (decoder == null) return false;
        Map<String, List<String>> valuesByName = new LinkedHashMap<>();
        for (String header = decoder.decodeHeader(); !"".equals(header); header = decoder.decodeHeader()) {
            if (header == null) return false;
            int colon = header.indexOf(':');
            if (colon >= 0)
                valuesByName
                        .computeIfAbsent(header.substring(0, colon), _ -> new ArrayList<>())
                        .add(SliceFunctions.ltrim(header.substring(colon + 1), " \t"));
        }
        PhpArray fields = new PhpArray();
        valuesByName.forEach(
                (name, values) -> fields.put(name, values.size() == 1 ? values.get(0) : PhpArray.of(values.toArray())));
        return fields;
    }

    /** Decodes and unfolds the next header, up to a line break without indentation. Returns null after an error. */
    private @Nullable String decodeHeader() {
        text = new CodePointList(64);
        boolean followsWord = false;
        while (true) {
            String whitespace = readWhitespace(followsWord);
            if (whitespace == null || index == source.length()) return target.encode(text.toArray());
            boolean mayStartWord = !isStrict || index == 0 || Ascii.isSpace(source.charAt(index - 1));
            Object word = mayStartWord && source.startsWith("=?", index) ? decodeWord() : null;
            if (word instanceof int[] codePoints) {
                if (!followsWord) text.add(whitespace);
                for (int c : codePoints) text.add(c);
                index = wordEnd;
            } else if (word instanceof Runnable reportError) {
                if (!ignoresErrors) {
                    reportError.run();
                    return null;
                }
                String literal = wordEnd < 0 ? "" : source.substring(index, wordEnd);
                if (Ascii.isAscii(literal))
                    text.add(followsWord ? "" : whitespace).add(literal);
                index = wordEnd < 0 ? source.length() : wordEnd;
            } else if (!copyCharacter(whitespace, mayStartWord)) {
                return null;
            }
            followsWord = word instanceof int[];
        }
    }

    /** Returns the whitespace at the current index after unfolding, or null if it ends the header. */
    private @Nullable String readWhitespace(boolean followsWord) {
        int start = index;
        boolean isFolded = false;
        while (true) {
            while (isBlankAt(index)) index++;
            int breakLength = source.startsWith("\r\n", index) ? 2 : source.startsWith("\n", index) ? 1 : 0;
            if (breakLength == 0) return !isFolded ? source.substring(start, index) : followsWord ? "" : " ";
            index += breakLength;
            if (!isBlankAt(index)) return null;
            isFolded = true;
        }
    }

    private boolean isBlankAt(int position) {
        return source.startsWith(" ", position) || source.startsWith("\t", position);
    }

    /** Copies one unencoded character and the {@code whitespace} before it. Returns false after an error. */
    private boolean copyCharacter(String whitespace, boolean mayStartWord) {
        char c = source.charAt(index++);
        text.add(whitespace);
        if (c < 0x80) text.add(c);
        if (ignoresErrors || (c < 0x80 && (c != '=' || !mayStartWord || index < source.length()))) return true;
        if (c == '=') BuiltinErrors.raiseWarning(MALFORMED);
        else IconvFunctions.reportInvalidCharacter(Codec.INVALID);
        return false;
    }

    /**
     * Scans {@code =?charset?scheme?payload?=} at the current index. Returns its code points, a Runnable that reports
     * why it is invalid, or null if it is ordinary text. An unterminated word sets {@link #wordEnd} to -1.
     */
    private @Nullable Object decodeWord() {
        Runnable reportMalformed = () -> BuiltinErrors.raiseWarning(MALFORMED);
        int charsetEnd = source.indexOf('?', index + 2);
        // A word cannot span lines.
        int lineEnd = source.indexOf('\n', index, charsetEnd < 0 ? source.length() : charsetEnd);
        if (lineEnd >= 0) return null;
        int payloadStart = charsetEnd + 3;
        char scheme = Ascii.toUpperCase(Ascii.getCharOrNul(source, charsetEnd + 1));
        wordEnd = charsetEnd < 0 || payloadStart > source.length() ? -1 : charsetEnd + 2;
        if (wordEnd < 0 || (scheme != 'B' && scheme != 'Q') || source.charAt(charsetEnd + 2) != '?')
            return reportMalformed;
        int payloadEnd = source.indexOf('?', payloadStart);
        wordEnd = payloadEnd < 0 || payloadEnd + 1 == source.length() ? -1 : payloadEnd + 2;
        if (wordEnd < 0 || source.charAt(payloadEnd + 1) != '=') return reportMalformed;
        if (isStrict && wordEnd < source.length() && !Ascii.isSpace(source.charAt(wordEnd))) return null;

        // RFC 2231 allows a language after the charset.
        Codec codec =
                IconvFunctions.findCodec(source.substring(index + 2, charsetEnd).split("\\*", -1)[0]);
        if (codec == null) return (Runnable) () -> reportUnknownCharset(targetCharset);
        String payload = source.substring(payloadStart, payloadEnd);
        String bytes = scheme == 'B' ? (String) Base64Functions.base64Decode(payload, false) : decodeQuoted(payload);
        if (bytes == null) return reportMalformed;
        int[] codePoints = codec.decode(bytes);
        for (int c : codePoints)
            if (!Codec.isScalar(c) || !target.canEncode(c))
                return (Runnable) () -> IconvFunctions.reportInvalidCharacter(c);
        return codePoints;
    }

    /** Returns null if an "=" is not followed by two hexadecimal digits. */
    private static @Nullable String decodeQuoted(String payload) {
        for (int equals = payload.indexOf('='); equals >= 0; equals = payload.indexOf('=', equals + 1))
            if (Ascii.parseHexByte(payload, equals + 1) < 0) return null;
        return MailEncodings.quotedPrintableDecode(payload.replace('_', ' '));
    }
}
