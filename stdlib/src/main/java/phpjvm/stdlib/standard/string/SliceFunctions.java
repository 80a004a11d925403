package phpjvm.stdlib.standard.string;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** The substring and trim functions. */
public final class SliceFunctions {
    private static final String DEFAULT_TRIM_CHARACTERS = "\" \\n\\r\\t\\v\\x00\"";
    private static final long DEFAULT_TRIM_MASK = 1L << ' ' | 1L << '\n' | 1L << '\r' | 1L << '\t' | 1L << 11 | 1L;

    private SliceFunctions() {}

    /** Returns a substring, using the shared instance for a single byte. */
    public static String getSubstring(String string, int start, int end) {
        return end - start == 1 ? BufferedString.of(string.charAt(start)) : string.substring(start, end);
    }

    /** Clamps {@code offset} to 0..{@code size}. A negative offset is relative to the end. */
    public static int resolveStart(int size, long offset) {
        return (int) (offset < 0 ? Math.max(size + offset, 0) : Math.min(offset, size));
    }

    /**
     * Returns the end index of a slice. A negative {@code length} is relative to the end, and null selects the rest.
     */
    public static int resolveEnd(int size, int start, @Nullable Long length) {
        if (length == null) return size;
        return (int) (length < 0 ? Math.max(size + length, start) : start + Math.min(length, size - start));
    }

    @Builtin("substr")
    public static String substr(CharSequence string, long offset, @Default("null") @Nullable Long length) {
        int start = resolveStart(string.length(), offset);
        int end = resolveEnd(string.length(), start, length);
        return string instanceof String flat
                ? getSubstring(flat, start, end)
                : string.subSequence(start, end).toString();
    }

    @Builtin("trim")
    public static String trim(String string, @Default(DEFAULT_TRIM_CHARACTERS) String characters) {
        return trimBytes(string, characters, true, true);
    }

    @Builtin("ltrim")
    public static String ltrim(String string, @Default(DEFAULT_TRIM_CHARACTERS) String characters) {
        return trimBytes(string, characters, true, false);
    }

    @Builtin("rtrim")
    public static String rtrim(String string, @Default(DEFAULT_TRIM_CHARACTERS) String characters) {
        return trimBytes(string, characters, false, true);
    }

    @Builtin("chop")
    public static String chop(String string, @Default(DEFAULT_TRIM_CHARACTERS) String characters) {
        return rtrim(string, characters);
    }

    private static String trimBytes(String string, String characters, boolean left, boolean right) {
        ByteMask mask = characters.equals(" \n\r\t\013\0") ? null : ByteMask.parseWithRanges(characters);
        int start = 0;
        int end = string.length();
        while (left && start < end && isStripped(string.charAt(start), mask)) start++;
        while (right && start < end && isStripped(string.charAt(end - 1), mask)) end--;
        return string.substring(start, end);
    }

    private static boolean isStripped(char c, @Nullable ByteMask mask) {
        return mask != null ? mask.contains(c) : c <= ' ' && (DEFAULT_TRIM_MASK >>> c & 1) != 0;
    }

    @Builtin("substr_compare")
    public static long substrCompare(
            String haystack,
            String needle,
            long offset,
            @Default("null") @Nullable Long length,
            @Default("false") boolean caseInsensitive) {
        if (length != null && length == 0) return 0;
        if (length != null && length < 0)
            throw BuiltinErrors.newArgumentValueError(4, "must be greater than or equal to 0");
        if (offset > haystack.length()) throw SearchFunctions.createOffsetError(3);
        int start = resolveStart(haystack.length(), offset);
        int leftLength = resolveEnd(haystack.length(), start, length) - start;
        int rightLength = resolveEnd(needle.length(), 0, length);
        for (int i = 0; i < Math.min(leftLength, rightLength); i++) {
            char left = haystack.charAt(start + i);
            char right = needle.charAt(i);
            int difference = caseInsensitive ? Ascii.toLowerCase(left) - Ascii.toLowerCase(right) : left - right;
            if (difference != 0) return difference;
        }
        return Integer.compare(leftLength, rightLength);
    }

    @Builtin("substr_replace")
    public static @PhpType("array|string") Object substrReplace(
            @PhpType("array|string") Object string,
            @PhpType("array|string") Object replace,
            @PhpType("array|int") Object offset,
            @Default("null") @PhpType("array|int|null") Object length) {
        BroadcastArgument replacements = new BroadcastArgument(replace, "");
        if (string instanceof String single) {
            String errorMessage = "cannot be an array when working on a single string";
            if (offset instanceof PhpArray) throw BuiltinErrors.newArgumentTypeError(3, errorMessage);
            if (length instanceof PhpArray) throw BuiltinErrors.newArgumentTypeError(4, errorMessage);
            return replaceRange(
                    single, (Long) offset, length instanceof Long intLength ? intLength : Long.MAX_VALUE, replacements);
        }
        PhpArray strings = (PhpArray) string;
        BroadcastArgument offsets = new BroadcastArgument(offset, 0L);
        BroadcastArgument lengths =
                new BroadcastArgument(length == Null.NULL ? Long.valueOf(Long.MAX_VALUE) : length, Long.MAX_VALUE);
        PhpArray results = new PhpArray();
        for (int position = strings.getFirstPosition(); position >= 0; position = strings.getNextPosition(position)) {
            String subject = Values.toStr(strings.getValueAt(position));
            long from = Values.toInt(offsets.getNextValue());
            results.put(
                    strings.getKeyAt(position),
                    replaceRange(subject, from, Values.toInt(lengths.getNextValue()), replacements));
        }
        return results;
    }

    private static String replaceRange(String string, long offset, long length, BroadcastArgument replacements) {
        int start = resolveStart(string.length(), offset);
        return string.substring(0, start)
                + Values.toStr(replacements.getNextValue())
                + string.substring(resolveEnd(string.length(), start, length));
    }
}
