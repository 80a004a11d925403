package phpjvm.stdlib.standard.array;

import java.math.BigDecimal;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** Implements range(). */
public final class RangeFunction {
    private static final String[] BOUND_NAMES = {"#1 ($start)", "#2 ($end)"};

    private RangeFunction() {}

    /** A bound of the range. A one-digit string is both a number and a character. */
    private record Bound(@Nullable Object number, int character) {
        static final int NONE = -1;

        Object getNumberOrZero() {
            return number == null ? (Object) 0L : number;
        }
    }

    @Builtin("range")
    public static PhpArray range(
            @PhpType("string|int|float") Object start,
            @PhpType("string|int|float") Object end,
            @PhpType("int|float") @Default("1") Object step) {
        Object stride = computeStride(step);
        boolean negative = Values.toFloat(step) < 0;
        Bound from = parseBound(start, 1);
        Bound to = parseBound(end, 2);
        if (from.character != Bound.NONE && to.character != Bound.NONE) {
            if (stride instanceof Long intStride)
                return toCharacters(createIntRange(from.character, to.character, intStride, negative));
            if (from.number == null || to.number == null) {
                BuiltinErrors.raiseWarning(
                        "Argument #3 ($step) must be of type int when generating an array of characters,"
                                + " inputs converted to 0");
            }
        } else if (from.number == null || to.number == null) {
            String letter = BOUND_NAMES[from.number == null ? 0 : 1];
            BuiltinErrors.raiseWarning("Argument " + BOUND_NAMES[from.number == null ? 1 : 0]
                    + " must be a single byte string if argument " + letter + " is a single byte string, argument "
                    + letter + " converted to 0");
        }
        Object first = from.getNumberOrZero();
        Object last = to.getNumberOrZero();
        if (first instanceof Long a && last instanceof Long b && stride instanceof Long intStride) {
            return PhpArray.ofInts(createIntRange(a, b, intStride, negative));
        }
        return createFloatRange(Values.toFloat(first), Values.toFloat(last), Values.toFloat(stride), negative);
    }

    /** Returns the absolute value of {@code step}, as an int if it is integral. */
    private static Object computeStride(Object step) {
        if (Values.toFloat(step) == 0) throw BuiltinErrors.newArgumentValueError(3, "cannot be 0");
        if (step instanceof Long intStride) {
            if (intStride == Long.MIN_VALUE)
                throw BuiltinErrors.newArgumentValueError(3, "must be greater than " + intStride);
            return Math.abs(intStride);
        }
        double size = Math.abs(requireFinite((Double) step, 3));
        return Numbers.fitsInt(size) && size == Math.rint(size) ? (Object) (long) size : (Object) size;
    }

    private static double requireFinite(double number, int argument) {
        if (Double.isFinite(number)) return number;
        String name = Double.isNaN(number) ? "NAN" : "INF";
        throw BuiltinErrors.newArgumentValueError(argument, "must be a finite number, " + name + " provided");
    }

    private static Bound parseBound(Object value, int argument) {
        Object number = value instanceof String text ? NumericStrings.parseNumeric(text) : value;
        if (number instanceof Double real) return new Bound(requireFinite(real, argument), Bound.NONE);
        if (!(value instanceof String text) || (number != null && text.length() > 1)) {
            return new Bound(number, Bound.NONE);
        }
        String name = "Argument " + BOUND_NAMES[argument - 1];
        if (text.isEmpty()) {
            BuiltinErrors.raiseWarning(name + " must not be empty, casted to 0");
            return new Bound(0L, Bound.NONE);
        }
        if (text.length() > 1)
            BuiltinErrors.raiseWarning(name + " must be a single byte, subsequent bytes are ignored");
        return new Bound(number, text.charAt(0));
    }

    private static PhpArray toCharacters(long[] codes) {
        PhpArray characters = new PhpArray(codes.length);
        for (long code : codes) characters.append(String.valueOf((char) code));
        return characters;
    }

    private static long[] createIntRange(long from, long to, long stride, boolean negative) {
        if (from == to) return new long[] {from};
        long low = Math.min(from, to);
        long high = Math.max(from, to);
        long steps = Long.divideUnsigned(high - low, stride);
        checkStep(from < to && negative, steps == 0);
        if (steps < 0 || steps >= Entries.MAX_SIZE - 1) {
            throw createSizeError(
                    Long.toUnsignedString(steps - (Entries.MAX_SIZE - 1)) + " elements: start=" + low + ", end=" + high
                            + ", step=" + stride + ". Calculated size: " + Long.toUnsignedString(steps)
                            + ". Maximum size: " + Entries.MAX_SIZE + ".");
        }
        MemoryLimit.checkArrayAllocation(steps);
        long signed = from < to ? stride : -stride;
        long[] ints = new long[(int) steps + 1];
        for (int i = 0; i < ints.length; i++) ints[i] = from + i * signed;
        return ints;
    }

    private static PhpArray createFloatRange(double from, double to, double stride, boolean negative) {
        if (from == to) return PhpArray.of(from);
        double low = Math.min(from, to);
        double high = Math.max(from, to);
        checkStep(from < to && negative, high - low < stride);
        double size = (high - low) / stride + 1;
        if (size >= (double) Entries.MAX_SIZE) {
            throw createSizeError(
                    formatFixed(size - (double) Entries.MAX_SIZE) + " elements: start=" + formatFixed(low) + ", end="
                            + formatFixed(high) + ", step=" + formatFixed(stride) + ". Max size: " + Entries.MAX_SIZE);
        }
        int count = (int) Math.round(size);
        MemoryLimit.checkArrayAllocation(count);
        PhpArray floats = new PhpArray(count);
        for (int i = 0; i < count; i++) {
            double element = from < to ? from + i * stride : from - i * stride;
            if (element < low || element > high) break;
            floats.append(TaggedValue.FLOAT, Double.doubleToRawLongBits(element));
        }
        return floats;
    }

    private static void checkStep(boolean hasWrongSign, boolean exceedsRange) {
        if (hasWrongSign) throw BuiltinErrors.newArgumentValueError(3, "must be greater than 0 for increasing ranges");
        if (exceedsRange) {
            throw BuiltinErrors.newArgumentValueError(
                    3, "must be less than the range spanned by argument #1 ($start) and argument #2 ($end)");
        }
    }

    private static ThrownException createSizeError(String details) {
        return Errors.newValueError("The supplied range exceeds the maximum array size by " + details);
    }

    private static String formatFixed(double number) {
        if (Double.isInfinite(number)) return "inf";
        return new BigDecimal(number).setScale(1, RoundingMode.HALF_EVEN).toPlainString();
    }
}
