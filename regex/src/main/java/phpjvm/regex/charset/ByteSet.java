package phpjvm.regex.charset;

import java.util.Arrays;

/** An immutable set over the 256 byte values and the end-of-subject marker {@link #END}. */
public final class ByteSet {
    public static final int END = 256;
    public static final ByteSet NONE = new ByteSet(new long[5]);
    public static final ByteSet BYTES = ofRange(0, 0xFF);
    public static final ByteSet ALL = ofRange(0, END);
    public static final ByteSet NON_ASCII = ofRange(0x80, 0xFF);
    public static final ByteSet CONTINUATIONS = ofRange(0x80, 0xBF);

    private final long[] words;

    private ByteSet(long[] words) {
        this.words = words;
    }

    public static ByteSet of(int member) {
        long[] words = new long[5];
        words[member >> 6] = 1L << member;
        return new ByteSet(words);
    }

    static ByteSet ofRange(int first, int last) {
        long[] words = new long[5];
        for (int word = first >> 6; first <= last && word <= last >> 6; word++) {
            long from = word == first >> 6 ? -1L << first : -1L;
            words[word] = word == last >> 6 ? from & -1L >>> (63 - (last & 63)) : from;
        }
        return new ByteSet(words);
    }

    static ByteSet ofPredicate(CodePointPredicate predicate) {
        long[] words = new long[5];
        for (int c = 0; c < END; c++) {
            if (predicate.contains(c)) words[c >> 6] |= 1L << c;
        }
        return new ByteSet(words);
    }

    public boolean contains(int member) {
        return (words[member >> 6] >>> member & 1) != 0;
    }

    /** Returns true if this set contains the byte at {@code pos}, or {@link #END} if {@code pos >= end}. */
    public boolean containsByteAt(byte[] subjectBytes, int pos, int end) {
        return contains(pos < end ? subjectBytes[pos] & 0xFF : END);
    }

    // The set operations are unrolled because they usually run once, in the JVM's interpreter.

    public ByteSet union(ByteSet other) {
        if (other == NONE || other == this || this == ALL) return this;
        if (this == NONE || other == ALL) return other;
        long[] a = words;
        long[] b = other.words;
        return new ByteSet(new long[] {a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3], a[4] | b[4]});
    }

    public ByteSet intersect(ByteSet other) {
        if (other == ALL) return this;
        long[] a = words;
        long[] b = other.words;
        return new ByteSet(new long[] {a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3], a[4] & b[4]});
    }

    public ByteSet subtract(ByteSet other) {
        if (other == NONE) return this;
        long[] a = words;
        long[] b = other.words;
        return new ByteSet(new long[] {a[0] & ~b[0], a[1] & ~b[1], a[2] & ~b[2], a[3] & ~b[3], a[4] & ~b[4]});
    }

    public boolean intersects(ByteSet other) {
        long[] a = words;
        long[] b = other.words;
        return ((a[0] & b[0]) | (a[1] & b[1]) | (a[2] & b[2]) | (a[3] & b[3]) | (a[4] & b[4])) != 0;
    }

    public int size() {
        int size = 0;
        for (long word : words) size += word == 0 ? 0 : Long.bitCount(word);
        return size;
    }

    /** Returns the smallest member, or -1 if the set is empty. */
    public int findFirst() {
        for (int i = 0; i < 5; i++) {
            if (words[i] != 0) return i * 64 + Long.numberOfTrailingZeros(words[i]);
        }
        return -1;
    }

    /** Returns a 256-entry table that contains 1 for each member byte and 0 otherwise. */
    public byte[] toLookupTable() {
        byte[] table = new byte[END];
        for (int i = 0; i < 4; i++) {
            int b = i * 64;
            for (long remainingBits = words[i]; remainingBits != 0; remainingBits >>>= 1)
                table[b++] = (byte) (remainingBits & 1);
        }
        return table;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ByteSet set && Arrays.equals(words, set.words);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(words);
    }
}
