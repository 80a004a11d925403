package phpjvm.stdlib.mbstring;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.mbstring.codec.CodePointList;
import phpjvm.stdlib.mbstring.codec.Codec;
import phpjvm.stdlib.standard.string.MailEncodings;
import phpjvm.stdlib.standard.url.Base64Functions;

/** Implements mb_decode_mimeheader(). An instance decodes one header. */
public final class HeaderDecoder {
    private final MbSettings settings = MbSettings.getCurrent();
    private final String header;
    private final CodePointList text;
    private int index;

    private HeaderDecoder(String header) {
        this.header = header;
        text = new CodePointList(header.length());
    }

    @Builtin("mb_decode_mimeheader")
    public static String decodeMimeheader(String string) {
        return new HeaderDecoder(string).decodeHeader();
    }

    private String decodeHeader() {
        boolean spacePending = false;
        while (index < header.length()) {
            if (readEncodedWord()) {
                // RFC 2047 ignores whitespace between two encoded words.
                spacePending = skipWhitespace();
                continue;
            }
            if (spacePending) text.add(' ');
            char c = header.charAt(index);
            spacePending = (c == '\r' || c == '\n') && skipWhitespace();
            if (spacePending) {
                if (index < header.length()) text.add(' ');
                spacePending = false;
            } else {
                text.add(c < 0x80 ? c : Codec.INVALID);
                index++;
            }
        }
        return settings.getInternalEncoding().encode(text.toArray());
    }

    private boolean skipWhitespace() {
        int start = index;
        while (" \t\r\n".indexOf(Ascii.getCharOrNul(header, index)) >= 0) index++;
        return index > start;
    }

    private boolean readEncodedWord() {
        int nameEnd = header.startsWith("=?", index) ? header.indexOf('?', index + 2) : -1;
        if (nameEnd < 0 || Ascii.getCharOrNul(header, nameEnd + 2) != '?') return false;
        char letter = Ascii.toUpperCase(header.charAt(nameEnd + 1));
        Encoding charset = settings.findEncoding(header.substring(index + 2, nameEnd));
        if (charset == null || (letter != 'B' && letter != 'Q')) return false;
        int end = header.indexOf("?=", nameEnd + 3);
        if (end < 0) end = Math.max(nameEnd + 3, header.length() - (header.endsWith("?") ? 1 : 0));
        String payload = header.substring(nameEnd + 3, end);
        String bytes = letter == 'B'
                ? (String) Base64Functions.base64Decode(payload, false)
                : MailEncodings.quotedPrintableDecode(payload.replace('_', ' '));
        for (int c : charset.decode(bytes)) text.add(c);
        index = end + 2;
        return true;
    }
}
