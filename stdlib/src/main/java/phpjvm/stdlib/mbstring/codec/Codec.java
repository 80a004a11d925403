package phpjvm.stdlib.mbstring.codec;

/** Converts between bytes and code points. Codecs are stateless and shared by all contexts. */
public abstract class Codec {
    /** The decoder's output for an ill-formed byte sequence. */
    public static final int INVALID = -1;

    /** The decoder's output for an incomplete sequence at the end of the input. */
    public static final int TRUNCATED = -2;

    public static final int BYTE_ORDER_MARK = 0xFEFF;

    public abstract int[] decode(String bytes);

    public abstract boolean canEncode(int codePoint);

    /** Encodes {@code text}. Every code point must satisfy {@link #canEncode}. */
    public abstract String encode(int[] text);

    /** Returns the number of bytes per character, or 0 if it varies. */
    public int getFixedWidth() {
        return 0;
    }

    /** Returns true if ASCII text encodes to the same bytes. */
    public boolean isAsciiCompatible() {
        return false;
    }

    /** Returns true if the encoding has shift states. */
    public boolean isStateful() {
        return false;
    }

    public boolean isValid(String bytes) {
        for (int c : decode(bytes)) if (c < 0) return false;
        return true;
    }

    /** Returns true if {@code c} is a Unicode scalar value. */
    public static boolean isScalar(long c) {
        return c >= 0 && c <= Character.MAX_CODE_POINT && (c < Character.MIN_SURROGATE || c > Character.MAX_SURROGATE);
    }
}
