package phpjvm.stdlib.mbstring.codec;

import java.util.Arrays;
import java.util.Base64;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.string.ByteBuilder;
import phpjvm.stdlib.standard.url.Base64Functions;

/** UTF-7 (RFC 2152), and its variant for IMAP mailbox names (RFC 3501). The JDK has neither. */
final class Utf7Codec extends Codec {
    private static final Codec UTF_16 = new WideCodec("UTF-16BE");

    private final boolean imap;
    private final char shift;
    private final char lastDigit;

    Utf7Codec(boolean imap) {
        this.imap = imap;
        shift = imap ? '&' : '+';
        lastDigit = imap ? ',' : '/';
    }

    private boolean isDigit(int c) {
        return Ascii.isLetterOrDigit(c) || c == '+' || c == lastDigit;
    }

    private boolean isDirect(int c) {
        return imap ? c >= ' ' && c <= '~' : Ascii.isLetterOrDigit(c) || "'(),-./:? \t\r\n\0".indexOf(c) >= 0;
    }

    @Override
    public int[] decode(String bytes) {
        CodePointList text = new CodePointList(bytes.length());
        for (int index = 0; index < bytes.length(); ) {
            char c = bytes.charAt(index++);
            if (c != shift) {
                text.add(isDirect(c) || (c > ' ' && c < '~' && c != '\\') ? c : INVALID);
                continue;
            }
            int start = index;
            while (isDigit(Ascii.getCharOrNul(bytes, index))) index++;
            boolean closed = Ascii.getCharOrNul(bytes, index) == '-';
            if (index == start && closed) text.add(shift);
            else decodeRun(bytes.substring(start, index).replace(lastDigit, '/'), text);
            if (closed) index++;
            else if (imap) text.add(INVALID);
        }
        return text.toArray();
    }

    private static void decodeRun(String digits, CodePointList text) {
        String units = (String) Base64Functions.base64Decode(digits, false);
        String completeUnits = units.substring(0, units.length() & ~1);
        for (int c : UTF_16.decode(completeUnits)) text.add(c);
        if (!digits.equals(encodeBase64(completeUnits))) text.add(INVALID);
    }

    private static String encodeBase64(String bytes) {
        return Base64.getEncoder().withoutPadding().encodeToString(Bytes.toArray(bytes));
    }

    @Override
    public boolean canEncode(int codePoint) {
        return Character.isValidCodePoint(codePoint);
    }

    @Override
    public String encode(int[] text) {
        ByteBuilder out = new ByteBuilder(text.length);
        for (int index = 0; index < text.length; ) {
            if (isDirect(text[index])) {
                out.append(text[index]);
                if (text[index++] == shift) out.append('-');
                continue;
            }
            int start = index;
            while (index < text.length && !isDirect(text[index])) index++;
            out.append(shift)
                    .append(encodeBase64(UTF_16.encode(Arrays.copyOfRange(text, start, index)))
                            .replace('/', lastDigit));
            if (imap || index == text.length || isDigit(text[index]) || text[index] == '-' || text[index] == 0)
                out.append('-');
        }
        return out.toString();
    }

    @Override
    public boolean isStateful() {
        return true;
    }
}
