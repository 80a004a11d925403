package phpjvm.stdlib.mbstring;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.mbstring.codec.Utf8Codec;
import phpjvm.stdlib.standard.string.SearchFunctions;

/** The multibyte search functions. They search in UTF-8, where a match cannot start inside a character. */
public final class MbSearchFunctions {
    private static final int BACKWARDS = 1;
    private static final int FOLDED = 2;

    private MbSearchFunctions() {}

    private static String toSearchForm(String string, Encoding encoding, int searchFlags) {
        if ((searchFlags & FOLDED) == 0)
            return encoding.isUtf8() ? string : Utf8Codec.INSTANCE.encode(encoding.decode(string));
        if (encoding.isAscii(string)) return Bytes.toLowerCase(string);
        return Utf8Codec.INSTANCE.encode(CaseMapping.mapCase(encoding.decode(string), CaseMapping.MB_CASE_FOLD_SIMPLE));
    }

    private static int toByteIndex(String utf8, long offset) {
        int index = offset < 0 ? utf8.length() : 0;
        for (long remaining = offset; remaining != 0; remaining -= Long.signum(offset)) {
            if (offset < 0 ? index == 0 : index >= utf8.length()) throw SearchFunctions.createOffsetError(3);
            if (offset > 0) index += Utf8.getSequenceLength(utf8.charAt(index));
            else do index--; while (index > 0 && Utf8.isContinuation(utf8.charAt(index)));
        }
        return index;
    }

    /** Returns the character index of the match, or -1. */
    private static int findCharacterIndex(
            String haystack, String needle, long offset, Encoding encoding, int searchFlags) {
        String text = toSearchForm(haystack, encoding, searchFlags);
        String pattern = toSearchForm(needle, encoding, searchFlags);
        int from = toByteIndex(text, offset);
        int found = (searchFlags & BACKWARDS) == 0
                ? text.indexOf(pattern, from)
                : text.lastIndexOf(pattern, offset < 0 ? from : text.length());
        if (found < 0 || (offset >= 0 && found < from)) return -1;
        int characters = 0;
        for (int index = 0; index < found; index++) if (!Utf8.isContinuation(text.charAt(index))) characters++;
        return characters;
    }

    private static Object findPosition(
            String haystack, String needle, long offset, @Nullable String encoding, int searchFlags) {
        return SearchFunctions.toIntOrFalse(
                findCharacterIndex(haystack, needle, offset, MbSettings.resolveEncoding(encoding, 4), searchFlags));
    }

    private static Object findSubstring(
            String haystack, String needle, boolean before, @Nullable String encoding, int searchFlags) {
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 4);
        int found = findCharacterIndex(haystack, needle, 0, resolvedEncoding, searchFlags);
        if (found < 0) return false;
        return before
                ? resolvedEncoding.getSubstring(haystack, 0, found)
                : resolvedEncoding.getSubstring(haystack, found, Long.MAX_VALUE);
    }

    @Builtin("mb_strpos")
    public static @PhpType("int|false") Object strpos(
            String haystack, String needle, @Default("0") long offset, @Default("null") @Nullable String encoding) {
        return findPosition(haystack, needle, offset, encoding, 0);
    }

    @Builtin("mb_strrpos")
    public static @PhpType("int|false") Object strrpos(
            String haystack, String needle, @Default("0") long offset, @Default("null") @Nullable String encoding) {
        return findPosition(haystack, needle, offset, encoding, BACKWARDS);
    }

    @Builtin("mb_stripos")
    public static @PhpType("int|false") Object stripos(
            String haystack, String needle, @Default("0") long offset, @Default("null") @Nullable String encoding) {
        return findPosition(haystack, needle, offset, encoding, FOLDED);
    }

    @Builtin("mb_strripos")
    public static @PhpType("int|false") Object strripos(
            String haystack, String needle, @Default("0") long offset, @Default("null") @Nullable String encoding) {
        return findPosition(haystack, needle, offset, encoding, FOLDED | BACKWARDS);
    }

    @Builtin("mb_strstr")
    public static @PhpType("string|false") Object strstr(
            String haystack,
            String needle,
            @Default("false") boolean beforeNeedle,
            @Default("null") @Nullable String encoding) {
        return findSubstring(haystack, needle, beforeNeedle, encoding, 0);
    }

    @Builtin("mb_strrchr")
    public static @PhpType("string|false") Object strrchr(
            String haystack,
            String needle,
            @Default("false") boolean beforeNeedle,
            @Default("null") @Nullable String encoding) {
        return findSubstring(haystack, needle, beforeNeedle, encoding, BACKWARDS);
    }

    @Builtin("mb_stristr")
    public static @PhpType("string|false") Object stristr(
            String haystack,
            String needle,
            @Default("false") boolean beforeNeedle,
            @Default("null") @Nullable String encoding) {
        return findSubstring(haystack, needle, beforeNeedle, encoding, FOLDED);
    }

    @Builtin("mb_strrichr")
    public static @PhpType("string|false") Object strrichr(
            String haystack,
            String needle,
            @Default("false") boolean beforeNeedle,
            @Default("null") @Nullable String encoding) {
        return findSubstring(haystack, needle, beforeNeedle, encoding, FOLDED | BACKWARDS);
    }

    @Builtin("mb_substr_count")
    public static long substrCount(String haystack, String needle, @Default("null") @Nullable String encoding) {
        if (needle.isEmpty()) throw BuiltinErrors.newArgumentValueError(2, "must not be empty");
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 3);
        String pattern = Utf8Codec.INSTANCE.encode(resolvedEncoding.decode(needle));
        if (pattern.isEmpty()) throw BuiltinErrors.newArgumentValueError(2, "must not be empty");
        return SearchFunctions.countOccurrences(Utf8Codec.INSTANCE.encode(resolvedEncoding.decode(haystack)), pattern);
    }
}
