package phpjvm.regex.charset;

import java.util.List;

/** A character set: a bitmap for code points below 256, and a predicate for the others, used only in UTF-8 mode. */
public record CharClass(ByteSet low, CodePointPredicate high) {
    static final CharClass NONE = new CharClass(ByteSet.NONE, CodePointPredicate.NONE);
    public static final CharClass ALL = new CharClass(ByteSet.BYTES, CodePointPredicate.ALL);

    public static CharClass of(int c) {
        return ofRange(c, c);
    }

    public static CharClass ofRange(int first, int last) {
        return new CharClass(
                ByteSet.ofRange(first, Math.min(last, 0xFF)),
                last > 0xFF ? new CodePointPredicate.Range(first, last) : CodePointPredicate.NONE);
    }

    /** Returns the union of ranges; {@code bounds} contains consecutive (first, last) pairs. */
    public static CharClass ofRanges(String bounds) {
        CharClass result = NONE;
        for (int i = 0; i < bounds.length(); i += 2)
            result = result.union(ofRange(bounds.charAt(i), bounds.charAt(i + 1)));
        return result;
    }

    public static CharClass ofPredicate(CodePointPredicate predicate) {
        return new CharClass(ByteSet.ofPredicate(predicate), predicate);
    }

    /** Builds a balanced union, so that the predicate's depth is logarithmic in the size of {@code parts}. */
    public static CharClass ofUnion(List<CharClass> parts) {
        if (parts.size() <= 1) return parts.isEmpty() ? NONE : parts.get(0);
        int half = parts.size() / 2;
        return ofUnion(parts.subList(0, half)).union(ofUnion(parts.subList(half, parts.size())));
    }

    public boolean contains(int c) {
        return c <= 0xFF ? low.contains(c) : high.contains(c);
    }

    public CharClass union(CharClass other) {
        CodePointPredicate merged;
        if (high == CodePointPredicate.ALL || other.high == CodePointPredicate.NONE) merged = high;
        else if (high == CodePointPredicate.NONE || other.high == CodePointPredicate.ALL) merged = other.high;
        else merged = new CodePointPredicate.Union(high, other.high);
        return new CharClass(low.union(other.low), merged);
    }

    public CharClass complement() {
        CodePointPredicate complement;
        if (high == CodePointPredicate.ALL) complement = CodePointPredicate.NONE;
        else if (high == CodePointPredicate.NONE) complement = CodePointPredicate.ALL;
        else complement = new CodePointPredicate.Complement(high);
        return new CharClass(ByteSet.BYTES.subtract(low), complement);
    }

    public CharClass subtract(CharClass other) {
        return complement().union(other).complement();
    }

    public boolean isAscii() {
        return high == CodePointPredicate.NONE && !low.intersects(ByteSet.NON_ASCII);
    }

    public boolean hasAllNonAscii() {
        return high == CodePointPredicate.ALL && ByteSet.NON_ASCII.subtract(low).size() == 0;
    }

    /** Returns a superset of the UTF-8 lead bytes of the members. */
    public ByteSet getLeadBytes() {
        ByteSet leads = low.subtract(ByteSet.NON_ASCII);
        if (low.intersects(ByteSet.NON_ASCII)) leads = leads.union(ByteSet.ofRange(0xC2, 0xC3));
        return high == CodePointPredicate.NONE ? leads : leads.union(ByteSet.ofRange(0xC4, 0xF4));
    }
}
