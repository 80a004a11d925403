package phpjvm.stdlib.standard.url;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.standard.string.ByteBuilder;

/** Percent-encoding. The form variants encode a space as "+"; the raw variants follow RFC 3986. */
public final class PercentEncoding {
    private PercentEncoding() {}

    @Builtin("urlencode")
    public static String urlencode(String string) {
        return percentEncode(string, false);
    }

    @Builtin("rawurlencode")
    public static String rawurlencode(String string) {
        return percentEncode(string, true);
    }

    static String percentEncode(String string, boolean raw) {
        StringBuilder out = new StringBuilder(string.length() + 16);
        for (int i = 0; i < string.length(); i++) {
            char c = string.charAt(i);
            if (Ascii.isLetterOrDigit(c) || c == '-' || c == '_' || c == '.' || (raw && c == '~')) out.append(c);
            else if (c == ' ' && !raw) out.append('+');
            else Ascii.appendHex(out.append('%'), c);
        }
        return out.toString();
    }

    @Builtin("urldecode")
    public static String urldecode(String string) {
        return rawurldecode(string.replace('+', ' '));
    }

    @Builtin("rawurldecode")
    public static String rawurldecode(String string) {
        if (string.indexOf('%') < 0) return string;
        ByteBuilder out = new ByteBuilder(string.length());
        for (int position = 0; position < string.length(); ) {
            int decoded = string.charAt(position) == '%' ? Ascii.parseHexByte(string, position + 1) : -1;
            out.append(decoded < 0 ? string.charAt(position) : decoded);
            position += decoded < 0 ? 1 : 3;
        }
        return out.toString();
    }
}
