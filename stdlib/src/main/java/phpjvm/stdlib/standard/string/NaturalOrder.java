package phpjvm.stdlib.standard.string;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.text.Ascii;

/**
 * Natural order comparison, after Martin Pool's strnatcmp: "img2" precedes "img10". An instance performs one
 * comparison.
 */
public final class NaturalOrder {
    private final String left;
    private final String right;
    private int leftIndex;
    private int rightIndex;

    private NaturalOrder(String left, String right) {
        this.left = left;
        this.right = right;
        leftIndex = skipLeadingZeros(left);
        rightIndex = skipLeadingZeros(right);
    }

    @Builtin("strnatcmp")
    public static long strnatcmp(String string1, String string2) {
        return compare(string1, string2, false);
    }

    @Builtin("strnatcasecmp")
    public static long strnatcasecmp(String string1, String string2) {
        return compare(string1, string2, true);
    }

    /** Returns -1, 0 or 1. */
    public static int compare(String left, String right, boolean ignoreCase) {
        if (left.isEmpty() || right.isEmpty()) return Integer.compare(left.length(), right.length());
        return Integer.signum(new NaturalOrder(left, right).compareStrings(ignoreCase));
    }

    private static int skipLeadingZeros(String string) {
        int index = 0;
        while (string.charAt(index) == '0' && Ascii.isDigit(Ascii.getCharOrNul(string, index + 1))) index++;
        return index;
    }

    private int compareStrings(boolean ignoreCase) {
        do {
            while (Ascii.isSpace(Ascii.getCharOrNul(left, leftIndex))) leftIndex++;
            while (Ascii.isSpace(Ascii.getCharOrNul(right, rightIndex))) rightIndex++;
            if (Ascii.isDigit(Ascii.getCharOrNul(left, leftIndex))
                    && Ascii.isDigit(Ascii.getCharOrNul(right, rightIndex))) {
                int order = compareNumbers();
                if (order != 0) return order;
                if (isEitherAtEnd()) break;
            }
            char a = Ascii.getCharOrNul(left, leftIndex++);
            char b = Ascii.getCharOrNul(right, rightIndex++);
            int order = ignoreCase ? Ascii.toUpperCase(a) - Ascii.toUpperCase(b) : a - b;
            if (order != 0) return order;
        } while (!isEitherAtEnd());
        return Boolean.compare(leftIndex < left.length(), rightIndex < right.length());
    }

    private boolean isEitherAtEnd() {
        return leftIndex >= left.length() || rightIndex >= right.length();
    }

    /** Compares two digit runs as integers, or as fractions if either starts with a zero. */
    private int compareNumbers() {
        boolean fractions = left.charAt(leftIndex) == '0' || right.charAt(rightIndex) == '0';
        for (int order = 0; ; leftIndex++, rightIndex++) {
            boolean leftIsDigit = Ascii.isDigit(Ascii.getCharOrNul(left, leftIndex));
            if (leftIsDigit != Ascii.isDigit(Ascii.getCharOrNul(right, rightIndex))) return leftIsDigit ? 1 : -1;
            if (!leftIsDigit) return order;
            if (order == 0) order = left.charAt(leftIndex) - right.charAt(rightIndex);
            if (fractions && order != 0) return order;
        }
    }
}
