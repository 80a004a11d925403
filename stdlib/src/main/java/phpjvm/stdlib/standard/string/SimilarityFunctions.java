package phpjvm.stdlib.standard.string;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Ref;

/** Levenshtein distance (the Wagner-Fischer algorithm), Ian Oliver's similarity measure, Russell and Odell's Soundex, and
 * {@link Metaphone}. */
public final class SimilarityFunctions {
    /** The Soundex digit of each letter. A 0 separates equal digits; in PHP this includes H and W. */
    private static final String SOUNDEX_DIGITS = "01230120022455012623010202";

    private SimilarityFunctions() {}

    @Builtin("levenshtein")
    public static long levenshtein(
            String string1,
            String string2,
            @Default("1") long insertionCost,
            @Default("1") long replacementCost,
            @Default("1") long deletionCost) {
        long[] costs = new long[string2.length() + 1];
        for (int j = 0; j < costs.length; j++) costs[j] = j * insertionCost;
        for (int i = 0; i < string1.length(); i++) {
            Watchdog.pollCurrent();
            char c = string1.charAt(i);
            long diagonal = costs[0];
            costs[0] += deletionCost;
            for (int j = 1; j < costs.length; j++) {
                long replacing = diagonal + (c == string2.charAt(j - 1) ? 0 : replacementCost);
                diagonal = costs[j];
                costs[j] = Math.min(replacing, Math.min(diagonal + deletionCost, costs[j - 1] + insertionCost));
            }
        }
        return costs[string2.length()];
    }

    @Builtin("similar_text")
    public static long similarText(String string1, String string2, @Default("null") @Nullable Ref percent) {
        long common = countCommonBytes(string1, 0, string1.length(), string2, 0, string2.length());
        if (percent != null) percent.set(common == 0 ? 0.0 : common * 200.0 / (string1.length() + string2.length()));
        return common;
    }

    /**
     * Returns the length of the first longest common substring plus, recursively, the results for the parts before and
     * after it.
     */
    private static long countCommonBytes(String a, int startA, int endA, String b, int startB, int endB) {
        int maxLength = 0;
        int foundA = 0;
        int foundB = 0;
        for (int i = startA; i + maxLength < endA; i++) {
            Watchdog.pollCurrent();
            for (int j = startB; j + maxLength < endB; j++) {
                int length = 0;
                while (i + length < endA && j + length < endB && a.charAt(i + length) == b.charAt(j + length)) length++;
                if (length > maxLength) {
                    maxLength = length;
                    foundA = i;
                    foundB = j;
                }
            }
        }
        if (maxLength == 0) return 0;
        return maxLength
                + countCommonBytes(a, startA, foundA, b, startB, foundB)
                + countCommonBytes(a, foundA + maxLength, endA, b, foundB + maxLength, endB);
    }

    @Builtin("soundex")
    public static String soundex(String string) {

        StringBuilder code = new StringBuilder();
        char last = '0';
        for (int i = 0; i < string.length() && code.length() < 4; i++) {
            char letter = Ascii.toUpperCase(string.charAt(i));
            if (!Ascii.isUpper(letter)) continue;
            char digit = SOUNDEX_DIGITS.charAt(letter - 'A');
            if (code.length() == 0) code.append(letter);
            else if (digit > '0' && digit != last) code.append(digit);
            last = digit;
        }
        return code.append("0000").substring(0, 4);
    }

    @Builtin("metaphone")
    public static String metaphone(String string, @Default("0") long maxPhonemes) {
        if (maxPhonemes < 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 0");
        return new Metaphone(string).computeKey(maxPhonemes == 0 ? Long.MAX_VALUE : maxPhonemes);
    }
}
