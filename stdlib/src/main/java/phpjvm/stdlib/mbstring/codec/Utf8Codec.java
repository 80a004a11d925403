package phpjvm.stdlib.mbstring.codec;

import phpjvm.runtime.text.Utf8;
import phpjvm.stdlib.standard.string.ByteBuilder;

/** The UTF-8 codec. */
public final class Utf8Codec extends Codec {
    public static final Utf8Codec INSTANCE = new Utf8Codec();

    private Utf8Codec() {}

    @Override
    public boolean isValid(String bytes) {
        return Utf8.isValid(bytes, 0);
    }

    @Override
    public int[] decode(String bytes) {
        CodePointList text = new CodePointList(bytes.length());
        for (int index = 0, length; index < bytes.length(); index += Math.abs(length)) {
            length = Utf8.measureSequence(bytes, index);
            if (length > 0) text.add(Utf8.decodeCodePoint(bytes, index, length));
            else
                text.add(
                        index - length == bytes.length() && Utf8.getSequenceLength(bytes.charAt(index)) > 1
                                ? TRUNCATED
                                : INVALID);
        }
        return text.toArray();
    }

    @Override
    public boolean canEncode(int codePoint) {
        return Character.isValidCodePoint(codePoint);
    }

    /** Encodes a negative code point as 0xFF, which never occurs in UTF-8. */
    @Override
    public String encode(int[] text) {
        ByteBuilder out = new ByteBuilder(text.length + 16);
        for (int c : text) out.appendCodePoint(Math.max(c, INVALID));
        return out.toString();
    }

    @Override
    public boolean isAsciiCompatible() {
        return true;
    }
}
