package phpjvm.stdlib.mbstring.codec;

import java.nio.charset.Charset;
import phpjvm.runtime.value.Bytes;

/** A single-byte superset of ASCII. */
final class SingleByteCodec extends Codec {
    private static final char UNASSIGNED = '\uFFFD';

    /** The characters of the bytes 0x80 to 0xFF. */
    private final String upperHalf;

    /** True if some ASCII characters encode to the upper half, as the punctuation of ArmSCII-8 does. */
    private final boolean remapsAscii;

    /** If {@code fillsGaps}, an unassigned byte decodes to the C1 control with the same value, as in browsers. */
    SingleByteCodec(Charset charset, boolean fillsGaps) {
        byte[] bytes = new byte[0x80];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (0x80 + i);
        char[] chars = new String(bytes, charset).toCharArray();
        for (int i = 0; i < chars.length; i++) if (fillsGaps && chars[i] == UNASSIGNED) chars[i] = (char) (0x80 + i);
        upperHalf = new String(chars);
        remapsAscii = false;
    }

    /** @param graphicCharacters the characters of the bytes 0xA0 to 0xFF, which follow the C1 controls */
    SingleByteCodec(String graphicCharacters) {
        StringBuilder controls = new StringBuilder();
        for (char c = 0x80; c < 0xA0; c++) controls.append(c);
        upperHalf = controls + graphicCharacters;
        remapsAscii = graphicCharacters.indexOf('(') >= 0;
    }

    @Override
    public int[] decode(String bytes) {
        int[] text = new int[bytes.length()];
        for (int i = 0; i < text.length; i++) {
            char b = bytes.charAt(i);
            char c = b < 0x80 ? b : upperHalf.charAt(b - 0x80);
            text[i] = c == UNASSIGNED ? INVALID : c;
        }
        return text;
    }

    @Override
    public boolean canEncode(int codePoint) {
        return codePoint >= 0 && (codePoint < 0x80 || (codePoint < UNASSIGNED && upperHalf.indexOf(codePoint) >= 0));
    }

    @Override
    public String encode(int[] text) {
        byte[] bytes = new byte[text.length];
        for (int i = 0; i < text.length; i++)
            bytes[i] = (byte)
                    (text[i] < 0x80 && !(remapsAscii && upperHalf.indexOf(text[i]) >= 0)
                            ? text[i]
                            : 0x80 + upperHalf.indexOf(text[i]));
        return Bytes.of(bytes);
    }

    @Override
    public int getFixedWidth() {
        return 1;
    }

    @Override
    public boolean isAsciiCompatible() {
        return !remapsAscii;
    }
}
