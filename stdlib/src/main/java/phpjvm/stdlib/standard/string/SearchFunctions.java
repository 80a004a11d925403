package phpjvm.stdlib.standard.string;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;

/** The substring search functions. */
public final class SearchFunctions {
    /** The minimum number of bytes for which a vectorized search is faster. */
    private static final int MIN_VECTOR_LENGTH = 256;

    private SearchFunctions() {}

    static int findSubstring(String haystack, String needle, int from) {
        if (needle.length() == 1) return haystack.indexOf(needle.charAt(0), from);
        if (needle.isEmpty() || haystack.length() - from < MIN_VECTOR_LENGTH) return haystack.indexOf(needle, from);
        // The single-byte indexOf intrinsic is much faster, so it is used while the needle's first byte is rare.
        for (int index = from; ; ) {
            int candidate = haystack.indexOf(needle.charAt(0), index);
            if (candidate < 0 || haystack.startsWith(needle, candidate)) return candidate;
            if (candidate - index < MIN_VECTOR_LENGTH) return haystack.indexOf(needle, candidate + 1);
            index = candidate + 1;
        }
    }

    /**
     * Returns the first index of {@code one} or {@code other}, or {@code end}. It scans in blocks to bound the
     * read-ahead.
     */
    private static int findEither(String haystack, char one, char other, int from, int end) {
        int index = from;
        for (int near = index + Math.min(end - index, 16); index < near; index++) {
            if (haystack.charAt(index) == one || haystack.charAt(index) == other) return index;
        }
        while (index < end) {
            int stop = index + Math.min(end - index, MIN_VECTOR_LENGTH);
            int first = haystack.indexOf(one, index, stop);
            int earlier = haystack.indexOf(other, index, first < 0 ? stop : first);
            if (earlier >= 0 || first >= 0) return earlier >= 0 ? earlier : first;
            index = stop;
        }
        return end;
    }

    /** Counts the non-overlapping occurrences of a non-empty {@code needle}. */
    public static long countOccurrences(String haystack, String needle) {
        long count = 0;
        for (int index = findSubstring(haystack, needle, 0);
                index >= 0;
                index = findSubstring(haystack, needle, index + needle.length())) count++;
        return count;
    }

    /** Returns the end of the run of bytes whose membership in {@code mask} equals {@code inside}. */
    static int skipRun(String string, int start, int end, ByteMask mask, boolean inside) {
        int index = start;
        while (index < end && mask.contains(string.charAt(index)) == inside) index++;
        return index;
    }

    public static ThrownException createOffsetError(int argument) {
        return BuiltinErrors.newArgumentValueError(argument, "must be contained in argument #1 ($haystack)");
    }

    /** Validates {@code offset} (argument 3) and returns its index. A negative offset is relative to the end. */
    public static int resolveOffset(int size, long offset) {
        if (offset > size || offset < -size) throw createOffsetError(3);
        return (int) (offset < 0 ? size + offset : offset);
    }

    public static Object toIntOrFalse(int index) {
        return index < 0 ? (Object) false : (Object) (long) index;
    }

    @Builtin("strpos")
    public static @PhpType("int|false") Object strpos(String haystack, String needle, @Default("0") long offset) {
        return toIntOrFalse(findSubstring(haystack, needle, resolveOffset(haystack.length(), offset)));
    }

    @Builtin("stripos")
    public static @PhpType("int|false") Object stripos(String haystack, String needle, @Default("0") long offset) {
        return toIntOrFalse(findIgnoringCase(haystack, needle, resolveOffset(haystack.length(), offset)));
    }

    /** Folds case while scanning instead of copying {@code haystack}, so that a loop over all matches is linear. */
    static int findIgnoringCase(String haystack, String needle, int from) {
        int length = needle.length();
        if (length == 0) return from;
        char first = Ascii.toLowerCase(needle.charAt(0));
        char capital = Ascii.toUpperCase(first);
        int last = haystack.length() - length;
        for (int index = from; index <= last; index++) {
            index = findEither(haystack, first, capital, index, last);
            if (Ascii.toLowerCase(haystack.charAt(index)) != first) continue;
            int same = 1;
            while (same < length
                    && Ascii.toLowerCase(haystack.charAt(index + same)) == Ascii.toLowerCase(needle.charAt(same)))
                same++;
            if (same == length) return index;
        }
        return -1;
    }

    @Builtin("strrpos")
    public static @PhpType("int|false") Object strrpos(String haystack, String needle, @Default("0") long offset) {
        int position = resolveOffset(haystack.length(), offset);
        if (offset < 0) return toIntOrFalse(haystack.lastIndexOf(needle, position));
        int found = needle.length() == 1 ? haystack.lastIndexOf(needle.charAt(0)) : haystack.lastIndexOf(needle);
        return toIntOrFalse(found < position ? -1 : found);
    }

    @Builtin("strripos")
    public static @PhpType("int|false") Object strripos(String haystack, String needle, @Default("0") long offset) {
        return strrpos(Bytes.toLowerCase(haystack), Bytes.toLowerCase(needle), offset);
    }

    @Builtin({"strstr", "strchr"})
    public static @PhpType("string|false") Object strstr(
            String haystack, String needle, @Default("false") boolean beforeNeedle) {
        return splitAtMatch(haystack, findSubstring(haystack, needle, 0), beforeNeedle);
    }

    @Builtin("stristr")
    public static @PhpType("string|false") Object stristr(
            String haystack, String needle, @Default("false") boolean beforeNeedle) {
        return splitAtMatch(haystack, findIgnoringCase(haystack, needle, 0), beforeNeedle);
    }

    @Builtin("strrchr")
    public static @PhpType("string|false") Object strrchr(
            String haystack, String needle, @Default("false") boolean beforeNeedle) {
        return splitAtMatch(haystack, haystack.lastIndexOf(Ascii.getCharOrNul(needle, 0)), beforeNeedle);
    }

    private static Object splitAtMatch(String haystack, int found, boolean before) {
        if (found < 0) return false;
        return before ? haystack.substring(0, found) : haystack.substring(found);
    }

    @Builtin("strpbrk")
    public static @PhpType("string|false") Object strpbrk(String string, String characters) {
        if (characters.isEmpty()) throw BuiltinErrors.newArgumentValueError(2, "must be a non-empty string");
        int found = skipRun(string, 0, string.length(), ByteMask.of(characters), false);
        return splitAtMatch(string, found < string.length() ? found : -1, false);
    }

    @Builtin("str_contains")
    public static boolean strContains(String haystack, String needle) {
        return findSubstring(haystack, needle, 0) >= 0;
    }

    @Builtin("str_starts_with")
    public static boolean strStartsWith(String haystack, String needle) {
        return haystack.startsWith(needle);
    }

    @Builtin("str_ends_with")
    public static boolean strEndsWith(CharSequence haystack, String needle) {
        if (haystack instanceof String flat) return flat.endsWith(needle);
        int start = haystack.length() - needle.length();
        return start >= 0 && needle.contentEquals(haystack.subSequence(start, haystack.length()));
    }

    @Builtin("substr_count")
    public static long substrCount(
            String haystack, String needle, @Default("0") long offset, @Default("null") @Nullable Long length) {
        if (needle.isEmpty()) throw BuiltinErrors.newArgumentValueError(2, "must not be empty");
        int start = resolveOffset(haystack.length(), offset);
        int rest = haystack.length() - start;
        if (length != null && (length > rest || length < -rest)) throw createOffsetError(4);
        return countOccurrences(
                haystack.substring(start, SliceFunctions.resolveEnd(haystack.length(), start, length)), needle);
    }

    @Builtin("strspn")
    public static long strspn(
            String string, String characters, @Default("0") long offset, @Default("null") @Nullable Long length) {
        return measureSpan(string, characters, offset, length, true);
    }

    @Builtin("strcspn")
    public static long strcspn(
            String string, String characters, @Default("0") long offset, @Default("null") @Nullable Long length) {
        return measureSpan(string, characters, offset, length, false);
    }

    private static int measureSpan(
            String string, String characters, long offset, @Nullable Long length, boolean inside) {
        int start = SliceFunctions.resolveStart(string.length(), offset);
        int end = SliceFunctions.resolveEnd(string.length(), start, length);
        return skipRun(string, start, end, ByteMask.of(characters), inside) - start;
    }
}
