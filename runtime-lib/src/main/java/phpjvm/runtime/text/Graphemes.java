package phpjvm.runtime.text;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the boundaries of extended grapheme clusters (Unicode Standard Annex 29), using the JDK's tables. */
public final class Graphemes {
    private static final int ZERO_WIDTH_JOINER = 0x200D;

    private Graphemes() {}

    /** Initialized only for non-ASCII text. */
    private static final class PatternHolder {
        static final Pattern CLUSTER = Pattern.compile("\\X");
    }

    /**
     * Returns the end of the cluster at {@code start}, which must be less than {@code end}, in UTF-8 text.
     *
     * @param joinsConjuncts true to keep Indic conjuncts together (rule GB9c), as ICU does and PCRE2 does not
     */
    public static int findClusterEnd(byte[] bytes, int start, int end, boolean joinsConjuncts) {
        if (start + 1 == end) return end;
        if (bytes[start] == '\r' && bytes[start + 1] == '\n') return start + 2;
        if (bytes[start] >= 0 && bytes[start + 1] >= 0) return start + 1;
        StringBuilder window = new StringBuilder();
        int decodedEnd = start;
        for (int size = 8; ; size *= 2) {
            for (; decodedEnd < end && window.length() < size; decodedEnd = skipCharacter(bytes, decodedEnd, end))
                window.appendCodePoint(Utf8.decodeCodePoint(bytes, decodedEnd));
            Matcher cluster = PatternHolder.CLUSTER.matcher(window);
            int length = cluster.lookingAt() ? cluster.end() : window.length();
            if (!joinsConjuncts) length = findConjunctBoundary(window, length);
            if (length == window.length() && decodedEnd < end) continue;
            int clusterEnd = start;
            for (int count = window.codePointCount(0, length); count > 0; count--)
                clusterEnd = skipCharacter(bytes, clusterEnd, end);
            return clusterEnd;
        }
    }

    private static int skipCharacter(byte[] bytes, int index, int end) {
        return Math.min(index + Utf8.getSequenceLength(bytes[index] & 0xFF), end);
    }

    /** Returns the index of the first Indic consonant that follows a mark or joiner, or {@code length}. */
    private static int findConjunctBoundary(CharSequence cluster, int length) {
        for (int i = 1; i < length; i++) {
            char c = cluster.charAt(i);
            if (c < 0x900 || c > 0xD7F || !Character.isLetter(c)) continue;
            int previous = Character.codePointBefore(cluster, i);
            if (previous == ZERO_WIDTH_JOINER || Character.getType(previous) == Character.NON_SPACING_MARK) return i;
        }
        return length;
    }
}
