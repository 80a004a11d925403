package phpjvm.stdlib.mbstring.codec;

import java.nio.charset.Charset;
import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.standard.string.ByteBuilder;

/** HZ (RFC 1843): GB 2312 in seven bits, between "~{" and "~}". */
final class HzCodec extends Codec {
    private final Codec gb2312 = new JdkCodec(Charset.forName("GB2312"));

    @Override
    public int[] decode(String bytes) {
        CodePointList text = new CodePointList(bytes.length());
        boolean isShifted = false;
        for (int index = 0; index < bytes.length(); ) {
            char c = bytes.charAt(index++);
            if (c != '~' && (!isShifted || c <= ' ' || c >= 0x7F)) {
                text.add(c < 0x80 ? c : INVALID);
                continue;
            }
            char next = Ascii.getCharOrNul(bytes, index++);
            if (c != '~')
                text.add(
                        next > ' ' && next < 0x7F
                                ? gb2312.decode("" + (char) (c | 0x80) + (char) (next | 0x80))[0]
                                : INVALID);
            else if (next == '{' || next == '}') isShifted = next == '{';
            else if (next != '\n') text.add(next == '~' ? '~' : INVALID);
        }
        return text.toArray();
    }

    @Override
    public boolean canEncode(int codePoint) {
        return gb2312.canEncode(codePoint);
    }

    @Override
    public String encode(int[] text) {
        ByteBuilder out = new ByteBuilder(text.length);
        boolean isShifted = false;
        for (int c : text) {
            if (isShifted != (c >= 0x80)) out.append(isShifted ? "~}" : "~{");
            isShifted = c >= 0x80;
            if (c == '~') out.append('~');
            String bytes = gb2312.encode(new int[] {c});
            for (int i = 0; i < bytes.length(); i++) out.append(bytes.charAt(i) & 0x7F);
        }
        return (isShifted ? out.append("~}") : out).toString();
    }

    @Override
    public boolean isStateful() {
        return true;
    }
}
