package phpjvm.stdlib.standard.string;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.ByReference;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;

/** Implements sscanf(). An instance scans one input string. */
public final class Scanf {
    private static final int MAX_NUMBER_LENGTH = 63;

    private final String input;
    private int index;
    private boolean reachedEnd;

    private Scanf(String input) {
        this.input = Ascii.truncateAtNul(input);
    }

    /** Returns the values as an array, or assigns them to the references {@code vars} and returns their count. */
    @Builtin("sscanf")
    public static @PhpType("array|int|null") Object scan(String string, String format, @ByReference Object... vars) {
        ScanFormat parsed = new ScanFormat(format, vars.length);
        Scanf scanner = new Scanf(string);
        PhpArray values = PhpArray.createFilled(parsed.targetCount, Null.NULL);
        long conversions = 0;
        for (ScanFormat.Step step : parsed.steps) {
            Object value = scanner.scanStep(step);
            if (value == null) break;
            if (step.letter() != ScanFormat.LITERAL && step.letter() != ScanFormat.SPACE) conversions++;
            if (step.target() == ScanFormat.NO_TARGET) continue;
            if (vars.length > 0) ((Ref) vars[step.target()]).set(value);
            else values.put(step.target(), value);
        }
        if (scanner.reachedEnd && conversions == 0) return vars.length > 0 ? (Object) Long.valueOf(-1) : Null.NULL;
        return vars.length > 0 ? (Object) conversions : values;
    }

    /** Returns null if the input does not match {@code step}. */
    private @Nullable Object scanStep(ScanFormat.Step step) {
        char letter = step.letter();
        if (letter == 'n') return (long) index;
        if (letter != 'c' && letter != '[' && letter != ScanFormat.LITERAL) {
            while (Ascii.isSpace(Ascii.getCharOrNul(input, index))) index++;
        }
        if (letter == ScanFormat.SPACE) return "";
        if (index == input.length()) return recordMismatch();
        int width = step.width() > 0 ? step.width() : letter == 'c' ? 1 : input.length();
        int end = index + Math.min(width, input.length() - index);
        int numberEnd = Math.min(end, index + MAX_NUMBER_LENGTH);
        return switch (letter) {
            case 's', 'c' -> readWord(end);
            case '[', ScanFormat.LITERAL -> readSet(step.set(), end);
            case 'd', 'D', 'u' -> readInt(10, letter == 'u', numberEnd);
            case 'i' -> readInt(0, false, numberEnd);
            case 'o' -> readInt(8, false, numberEnd);
            case 'x', 'X' -> readInt(16, false, numberEnd);
            default -> readFloat(numberEnd);
        };
    }

    private @Nullable Object recordMismatch() {
        reachedEnd = index == input.length();
        return null;
    }

    private String readWord(int end) {
        int start = index;
        while (index < end && !Ascii.isSpace(input.charAt(index))) index++;
        return input.substring(start, index);
    }

    private @Nullable Object readSet(ByteMask set, int end) {
        int start = index;
        index = SearchFunctions.skipRun(input, start, end, set, true);
        return index == start ? null : input.substring(start, index);
    }

    private boolean acceptOneOf(String choices, int end) {
        if (index >= end || choices.indexOf(input.charAt(index)) < 0) return false;
        index++;
        return true;
    }

    private int skipDigits(int radix, int end) {
        int start = index;
        while (index < end && Character.digit(input.charAt(index), radix) >= 0) index++;
        return index - start;
    }

    /** If {@code requestedRadix} is 0, the prefix determines the radix. */
    private @Nullable Object readInt(int requestedRadix, boolean unsigned, int end) {
        boolean negative = input.charAt(index) == '-';
        boolean signed = acceptOneOf("+-", end);
        int radix = requestedRadix != 0 ? requestedRadix : Ascii.getCharOrNul(input, index) == '0' ? 8 : 10;
        if (!signed
                && (requestedRadix == 0 || requestedRadix == 16)
                && input.regionMatches(true, index, "0x", 0, 2)
                && index + 2 < end
                && Ascii.parseHexDigit(input.charAt(index + 2)) >= 0) {
            radix = 16;
            index += 2;
        }
        int start = index;
        if (skipDigits(radix, end) == 0) return recordMismatch();
        BigInteger magnitude = new BigInteger(input.substring(start, index), radix);
        long wrapped = negative ? -magnitude.longValue() : magnitude.longValue();
        if (!unsigned) return magnitude.bitLength() < Long.SIZE ? wrapped : negative ? Long.MIN_VALUE : Long.MAX_VALUE;
        long bits = magnitude.bitLength() > Long.SIZE ? -1 : wrapped;
        return bits < 0 ? Long.toUnsignedString(bits) : (Object) bits;
    }

    private @Nullable Object readFloat(int end) {
        int start = index;
        acceptOneOf("+-", end);
        int digits = skipDigits(10, end);
        if (acceptOneOf(".", end)) digits += skipDigits(10, end);
        if (digits == 0) return recordMismatch();
        int mantissaEnd = index;
        if (acceptOneOf("eE", end)) {
            acceptOneOf("+-", end);
            if (skipDigits(10, end) == 0) index = mantissaEnd;
        }
        return Double.parseDouble(input.substring(start, index));
    }
}
