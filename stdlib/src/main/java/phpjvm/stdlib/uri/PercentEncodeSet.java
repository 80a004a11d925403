package phpjvm.stdlib.uri;

import phpjvm.runtime.text.Ascii;

/** The percent-encode sets of the WHATWG URL Standard. Each also contains the C0 controls and all bytes above "~". */
enum PercentEncodeSet {
    C0_CONTROL(""),
    FRAGMENT(" \"<>`"),
    QUERY(" \"#<>"),
    SPECIAL_QUERY(" \"#<>'"),
    PATH(" \"#<>?^`{}"),
    USERINFO(" \"#<>?^`{}/:;=@[\\]|");

    private static final String URL_SYMBOLS = "!$&'()*+,-./:;=?@_~";

    private final String symbols;

    PercentEncodeSet(String symbols) {
        this.symbols = symbols;
    }

    String encodeText(String text) {
        StringBuilder encoded = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c < ' ' || c > '~' || symbols.indexOf(c) >= 0) Ascii.appendHex(encoded.append('%'), c);
            else encoded.append(c);
        }
        return encoded.toString();
    }

    /** Encodes {@code input} from {@code start} to {@code end}, and logs each byte that is not a valid URL unit. */
    String validateAndEncode(String input, int start, int end, UrlErrorLog log) {
        for (int i = start; i < end; i++) {
            char c = input.charAt(i);
            boolean isValid = c == '%'
                    ? Ascii.parseHexByte(input, i + 1) >= 0
                    : c >= 0x80 || Ascii.isLetterOrDigit(c) || URL_SYMBOLS.indexOf(c) >= 0;
            if (!isValid) log.recordError("InvalidUrlUnit", input, i);
        }
        return encodeText(input.substring(start, end));
    }
}
