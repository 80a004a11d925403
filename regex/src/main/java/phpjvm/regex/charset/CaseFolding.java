package phpjvm.regex.charset;

import java.util.ArrayList;
import java.util.List;
import phpjvm.runtime.text.Ascii;

/** The case-equivalence modes. */
public enum CaseFolding {
    EXACT,
    ASCII,
    UNICODE,
    /** Unicode folding in which no ASCII letter is equivalent to a non-ASCII letter (the r modifier). */
    RESTRICTED;

    /** Characters that are not the lower, upper or title case of their own folding, such as the Kelvin sign. */
    private static final String IRREGULAR = "\u00b5\u017f\u0345\u03c2\u03d0\u03d1\u03d5\u03d6\u03f0\u03f1\u03f4\u03f5"
            + "\u1c80\u1c81\u1c82\u1c83\u1c84\u1c85\u1c86\u1c87\u1c88\u1e9b\u1e9e\u1fbe\u2126\u212a\u212b";

    private static final int KELVIN_SIGN = 0x212A;
    private static final int LONG_S = 0x17F;
    private static final int MAX_ENUMERATED_RANGE = 128;

    /** Returns the canonical member of the case-equivalence class of {@code c}. */
    public int foldCase(int c) {
        if (this == EXACT) return c;
        if (c < 0x80) return Ascii.toLowerCase((char) c);
        // The dotted and dotless i fold to ASCII letters only in the Turkish locale.
        if (this == ASCII || c == 0x130 || c == 0x131) return c;
        int folded = Character.toLowerCase(Character.toUpperCase(c));
        return this == RESTRICTED && folded < 0x80 ? c : folded;
    }

    /** Returns the characters from {@code first} to {@code last} with all their case variants. */
    public CharClass expandRange(int first, int last) {
        CharClass range = CharClass.ofRange(first, last);
        if (this == EXACT) return range;
        ByteSet otherCases = getOtherCaseRange(first, last, 'A').union(getOtherCaseRange(first, last, 'a'));
        CharClass ascii = new CharClass(range.low().union(otherCases), range.high());
        if (this == ASCII) return ascii;
        List<CharClass> parts = new ArrayList<>();
        parts.add(ascii);
        if (this == UNICODE && ascii.contains('k')) parts.add(CharClass.of(KELVIN_SIGN));
        if (this == UNICODE && ascii.contains('s')) parts.add(CharClass.of(LONG_S));
        if (last - first < MAX_ENUMERATED_RANGE) {
            for (int c = Math.max(first, 0x80); c <= last; c++) addOtherCases(c, parts);
        } else {
            parts.add(CharClass.ofPredicate(new RegularCases(this, range)));
            for (int i = 0; i < IRREGULAR.length(); i++) {
                if (range.contains(IRREGULAR.charAt(i))) addOtherCases(IRREGULAR.charAt(i), parts);
            }
        }
        return CharClass.ofUnion(parts);
    }

    /**
     * Returns the opposite case of the letters in the range that belong to the ASCII alphabet starting at {@code a}.
     */
    private static ByteSet getOtherCaseRange(int first, int last, char a) {
        int from = Math.max(first, a);
        int to = Math.min(last, a + 25);
        return from > to ? ByteSet.NONE : ByteSet.ofRange(from ^ 32, to ^ 32);
    }

    private void addOtherCases(int c, List<CharClass> parts) {
        int folded = foldCase(c);
        int upper = Character.toUpperCase(folded);
        addIfOtherCase(folded, c, parts);
        addIfOtherCase(upper, c, parts);
        if (Character.toTitleCase(folded) != upper) addIfOtherCase(Character.toTitleCase(folded), c, parts);
        for (int i = 0; i < IRREGULAR.length(); i++) addIfOtherCase(IRREGULAR.charAt(i), c, parts);
    }

    private void addIfOtherCase(int candidate, int c, List<CharClass> parts) {
        if (candidate != c && foldCase(candidate) == foldCase(c)) parts.add(CharClass.of(candidate));
    }

    private record RegularCases(CaseFolding folding, CharClass range) implements CodePointPredicate {
        @Override
        public boolean contains(int c) {
            int folded = folding.foldCase(c);
            int upper = Character.toUpperCase(folded);
            return range.contains(folded) || (range.contains(upper) && folding.foldCase(upper) == folded);
        }
    }
}
