package phpjvm.stdlib.mbstring;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;
import phpjvm.stdlib.mbstring.codec.Codec;
import phpjvm.stdlib.standard.string.PadFunctions;
import phpjvm.stdlib.standard.string.SearchFunctions;
import phpjvm.stdlib.standard.string.SliceFunctions;
import phpjvm.stdlib.standard.string.SplitFunctions;

/** The multibyte length, substring, padding and trimming functions. */
public final class MbSliceFunctions {
    private static final int MAX_CHUNK_LENGTH = Integer.MAX_VALUE / 2;

    private MbSliceFunctions() {}

    @Builtin("mb_strlen")
    public static long strlen(String string, @Default("null") @Nullable String encoding) {
        return MbSettings.resolveEncoding(encoding, 2).countCharacters(string);
    }

    @Builtin("mb_substr")
    public static String substr(
            String string,
            long start,
            @Default("null") @Nullable Long length,
            @Default("null") @Nullable String encoding) {
        long count = length == null ? Long.MAX_VALUE : length;
        if (start == Long.MIN_VALUE || count == Long.MIN_VALUE) {
            throw BuiltinErrors.newArgumentValueError(
                    start == Long.MIN_VALUE ? 2 : 3, "must be between " + -Long.MAX_VALUE + " and " + Long.MAX_VALUE);
        }
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 4);
        if (start >= 0 && count >= 0) return resolvedEncoding.getSubstring(string, start, count);
        int size = resolvedEncoding.countCharacters(string);
        int from = SliceFunctions.resolveStart(size, start);
        return resolvedEncoding.getSubstring(string, from, SliceFunctions.resolveEnd(size, from, count) - from);
    }

    @Builtin("mb_strcut")
    public static String strcut(
            String string,
            long start,
            @Default("null") @Nullable Long length,
            @Default("null") @Nullable String encoding) {
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 4);
        int from = SliceFunctions.resolveStart(string.length(), start);
        long remaining = length != null && length >= 0
                ? length
                : SliceFunctions.resolveEnd(string.length(), from, length) - from;
        int width = resolvedEncoding.codec().getFixedWidth();
        if (width > 0) return SliceFunctions.substr(string, from - from % width, remaining - remaining % width);
        if (resolvedEncoding.isUtf8()) {
            int first = findCharacterStart(string, from);
            int end = length == null ? string.length() : SliceFunctions.resolveEnd(string.length(), first, remaining);
            return string.substring(first, Math.max(first, findCharacterStart(string, end)));
        }
        int[] text = resolvedEncoding.decode(string);
        int first = findFittingEnd(resolvedEncoding, text, 0, from);
        return resolvedEncoding.encode(
                text, first, length == null ? text.length : findFittingEnd(resolvedEncoding, text, first, remaining));
    }

    private static int findCharacterStart(String utf8, int index) {
        int start = index;
        while (start > 0 && Utf8.isContinuation(Ascii.getCharOrNul(utf8, start))) start--;
        return start;
    }

    /** Returns the largest end index whose range from {@code start} encodes to at most {@code maxBytes} bytes. */
    private static int findFittingEnd(Encoding encoding, int[] text, int start, long maxBytes) {
        int low = start;
        for (int high = text.length + 1; high - low > 1; ) {
            int middle = (low + high) >>> 1;
            if (encoding.encode(text, start, middle).length() <= maxBytes) low = middle;
            else high = middle;
        }
        return low;
    }

    @Builtin("mb_str_split")
    public static PhpArray strSplit(
            String string, @Default("1") long length, @Default("null") @Nullable String encoding) {
        if (length < 1) throw BuiltinErrors.newArgumentValueError(2, "must be greater than 0");
        if (length > MAX_CHUNK_LENGTH) throw BuiltinErrors.newArgumentValueError(2, "is too large");
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 3);
        int width = resolvedEncoding.codec().getFixedWidth();
        if (width > 0) return SplitFunctions.strSplit(string, length * width);
        PhpArray chunks = new PhpArray();
        if (resolvedEncoding.isUtf8()) {
            for (int start = 0, end = 0; start < string.length(); start = end) {
                for (int i = 0; i < length && end < string.length(); i++)
                    end += Utf8.getSequenceLength(string.charAt(end));
                chunks.append(SliceFunctions.getSubstring(string, start, Math.min(end, string.length())));
            }
            return chunks;
        }
        int[] text = resolvedEncoding.decode(string);
        for (int start = 0; start < text.length; start += (int) length) {
            chunks.append(resolvedEncoding.encode(text, start, SliceFunctions.resolveEnd(text.length, start, length)));
        }
        return chunks;
    }

    @Builtin("mb_str_pad")
    public static String strPad(
            String string,
            long length,
            @Default("\" \"") String padString,
            @Default("STR_PAD_RIGHT") long padType,
            @Default("null") @Nullable String encoding) {
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 5);
        int size = resolvedEncoding.countCharacters(string);
        if (length <= size) return string;
        int padSize = resolvedEncoding.countCharacters(padString);
        if (padSize == 0) throw BuiltinErrors.newArgumentValueError(3, "must not be empty");
        int left = PadFunctions.computeLeftPadding(length - size, padType);
        long right = length - size - left;
        return PadFunctions.strRepeat(padString, left / padSize)
                + resolvedEncoding.getSubstring(padString, 0, left % padSize)
                + string
                + PadFunctions.strRepeat(padString, right / padSize)
                + resolvedEncoding.getSubstring(padString, 0, right % padSize);
    }

    @Builtin("mb_trim")
    public static String trim(
            String string, @Default("null") @Nullable String characters, @Default("null") @Nullable String encoding) {
        return trimCharacters(string, characters, encoding, true, true);
    }

    @Builtin("mb_ltrim")
    public static String ltrim(
            String string, @Default("null") @Nullable String characters, @Default("null") @Nullable String encoding) {
        return trimCharacters(string, characters, encoding, true, false);
    }

    @Builtin("mb_rtrim")
    public static String rtrim(
            String string, @Default("null") @Nullable String characters, @Default("null") @Nullable String encoding) {
        return trimCharacters(string, characters, encoding, false, true);
    }

    private static String trimCharacters(
            String string, @Nullable String characters, @Nullable String encoding, boolean left, boolean right) {
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 3);
        int[] stripped = characters == null ? null : resolvedEncoding.decode(characters);
        if (stripped != null) Arrays.sort(stripped);
        int[] text = resolvedEncoding.decode(string);
        int start = 0;
        int end = text.length;
        while (left && start < end && isStripped(text[start], stripped)) start++;
        while (right && start < end && isStripped(text[end - 1], stripped)) end--;
        return end - start == text.length ? string : resolvedEncoding.encode(text, start, end);
    }

    private static boolean isStripped(int c, int @Nullable [] sorted) {
        if (sorted != null) return c < 0 ? sorted.length > 0 && sorted[0] < 0 : Arrays.binarySearch(sorted, c) >= 0;
        return c == 0 || c == 0x85 || c == 0x180E || Ascii.isSpace(c) || Character.isSpaceChar(c);
    }

    @Builtin("mb_ord")
    public static @PhpType("int|false") Object ord(String string, @Default("null") @Nullable String encoding) {
        if (string.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        int[] text = requireStatelessEncoding(encoding).decode(string.substring(0, Math.min(string.length(), 8)));
        return SearchFunctions.toIntOrFalse(text.length == 0 ? -1 : text[0]);
    }

    @Builtin("mb_chr")
    public static @PhpType("string|false") Object chr(long codepoint, @Default("null") @Nullable String encoding) {
        Encoding resolvedEncoding = requireStatelessEncoding(encoding);
        boolean exists = resolvedEncoding.isUtf8()
                ? Codec.isScalar(codepoint)
                : codepoint >= 0 && codepoint <= Character.MAX_CODE_POINT;
        return exists && resolvedEncoding.codec().canEncode((int) codepoint)
                ? resolvedEncoding.encode(new int[] {(int) codepoint})
                : (Object) false;
    }

    private static Encoding requireStatelessEncoding(@Nullable String name) {
        Encoding encoding = MbSettings.resolveEncoding(name, 2);
        if (!encoding.codec().isStateful()) return encoding;
        throw Errors.newValueError(
                BuiltinErrors.getFunctionName() + "() does not support the \"" + encoding.name() + "\" encoding");
    }
}
