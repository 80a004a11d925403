package phpjvm.stdlib.mbstring.codec;

import phpjvm.stdlib.standard.string.ByteBuilder;

/** UTF-16, UTF-32, UCS-2 and UCS-4. The JDK lacks UCS, and its decoders drop the character after a lone surrogate. */
final class WideCodec extends Codec {

    private final int width;
    private final boolean unicode;
    private final boolean littleEndian;
    private final boolean detectsByteOrderMark;

    /** @param name an encoding name such as "UTF-16LE" or "UCS-4" */
    WideCodec(String name) {
        width = name.startsWith("UTF-16") || name.startsWith("UCS-2") ? 2 : 4;
        unicode = name.startsWith("UTF");
        littleEndian = name.endsWith("LE");
        detectsByteOrderMark = !name.endsWith("E");
    }

    private int readUnit(String bytes, int index, boolean little) {
        int unit = 0;
        for (int i = 0; i < width; i++) unit = unit << 8 | bytes.charAt(index + (little ? width - 1 - i : i));
        return unit;
    }

    @Override
    public int[] decode(String bytes) {
        boolean mayHaveByteOrderMark = detectsByteOrderMark && bytes.length() >= width;
        boolean little = littleEndian || (mayHaveByteOrderMark && readUnit(bytes, 0, true) == BYTE_ORDER_MARK);
        int index = mayHaveByteOrderMark && readUnit(bytes, 0, little) == BYTE_ORDER_MARK ? width : 0;
        CodePointList text = new CodePointList(bytes.length() / width);
        for (; index + width <= bytes.length(); index += width) {
            int c = readUnit(bytes, index, little);
            if (getFixedWidth() == 0 && Character.isHighSurrogate((char) c) && index + 2 * width <= bytes.length()) {
                char low = (char) readUnit(bytes, index + width, little);
                if (Character.isLowSurrogate(low)) {
                    c = Character.toCodePoint((char) c, low);
                    index += width;
                }
            }
            text.add(c >= 0 && (!unicode || isScalar(c)) ? c : INVALID);
        }
        return (index < bytes.length() ? text.add(TRUNCATED) : text).toArray();
    }

    @Override
    public boolean canEncode(int codePoint) {
        return codePoint >= 0 && (unicode ? codePoint <= Character.MAX_CODE_POINT : width == 4 || codePoint <= 0xFFFF);
    }

    @Override
    public String encode(int[] text) {
        ByteBuilder out = new ByteBuilder(text.length * width);
        for (int c : text) {
            boolean paired = width == 2 && c > 0xFFFF;
            if (paired) writeUnit(Character.highSurrogate(c), out);
            writeUnit(paired ? Character.lowSurrogate(c) : c, out);
        }
        return out.toString();
    }

    private void writeUnit(int unit, ByteBuilder out) {
        for (int i = 0; i < width; i++) out.append(unit >> (8 * (littleEndian ? i : width - 1 - i)));
    }

    @Override
    public int getFixedWidth() {
        return unicode && width == 2 ? 0 : width;
    }
}
