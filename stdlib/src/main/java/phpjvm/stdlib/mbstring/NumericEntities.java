package phpjvm.stdlib.mbstring;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.mbstring.codec.CodePointList;

/**
 * Encodes and decodes numeric character references. Each range of the map has four ints: first, last, offset and mask.
 */
public final class NumericEntities {
    private static final int MAX_DECIMAL_DIGITS = 10;
    private static final int MAX_HEX_DIGITS = 8;

    private NumericEntities() {}

    private static int[] readMap(PhpArray map) {
        if (map.size() % 4 != 0) throw BuiltinErrors.newArgumentValueError(2, "must have a multiple of 4 elements");
        CodePointList numbers = new CodePointList(map.size());
        for (int index = map.getFirstPosition(); index >= 0; index = map.getNextPosition(index)) {
            Object value = map.getValueAt(index);
            if (value instanceof RefCounted
                    || (value instanceof String text && NumericStrings.parsePrefix(text) == null)) {
                throw BuiltinErrors.newArgumentValueError(2, "must only be composed of values of type int");
            }
            numbers.add((int) Values.toInt(value));
        }
        return numbers.toArray();
    }

    private static boolean isInRange(int[] map, int range, int c) {
        return Integer.compareUnsigned(c, map[range]) >= 0 && Integer.compareUnsigned(c, map[range + 1]) <= 0;
    }

    @Builtin("mb_encode_numericentity")
    public static String encode(
            String string, PhpArray map, @Default("null") @Nullable String encoding, @Default("false") boolean hex) {
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 3);
        int[] ranges = readMap(map);
        CodePointList out = new CodePointList(string.length());
        for (int c : resolvedEncoding.decode(string)) {
            int range = 0;
            while (range < ranges.length && !isInRange(ranges, range, c)) range += 4;
            if (range == ranges.length) {
                out.add(c);
                continue;
            }
            int number = (c + ranges[range + 2]) & ranges[range + 3];
            out.add("&#")
                    .add(hex ? "x" + Bytes.toUpperCase(Integer.toHexString(number)) : Integer.toUnsignedString(number))
                    .add(';');
        }
        return resolvedEncoding.encode(out.toArray());
    }

    @Builtin("mb_decode_numericentity")
    public static String decode(String string, PhpArray map, @Default("null") @Nullable String encoding) {
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 3);
        int[] ranges = readMap(map);
        int[] text = resolvedEncoding.decode(string);
        CodePointList out = new CodePointList(text.length);
        for (int index = 0; index < text.length; ) {
            int end = hasCharacterAt(text, index, '&') && hasCharacterAt(text, index + 1, '#')
                    ? decodeReference(text, index + 2, ranges, out)
                    : -1;
            if (end < 0) out.add(text[index++]);
            else index = end;
        }
        return resolvedEncoding.encode(out.toArray());
    }

    private static boolean hasCharacterAt(int[] text, int index, char c) {
        return index < text.length && text[index] == c;
    }

    /** Returns the index after the reference, whose semicolon is optional, or -1 if it is not decoded. */
    private static int decodeReference(int[] text, int start, int[] ranges, CodePointList out) {
        boolean hex = hasCharacterAt(text, start, 'x');
        int radix = hex ? 16 : 10;
        int first = hex ? start + 1 : start;
        int end = first;
        long number = 0;
        for (;
                end < text.length && Ascii.parseHexDigit(text[end]) >= 0 && Ascii.parseHexDigit(text[end]) < radix;
                end++) {
            number = number * radix + Ascii.parseHexDigit(text[end]);
        }
        if (end == first || end - first > (hex ? MAX_HEX_DIGITS : MAX_DECIMAL_DIGITS) || number >>> 32 != 0) return -1;
        for (int range = 0; range < ranges.length; range += 4) {
            int c = (int) number - ranges[range + 2];
            if (!isInRange(ranges, range, c)) continue;
            out.add(c);
            return hasCharacterAt(text, end, ';') ? end + 1 : end;
        }
        return -1;
    }
}
