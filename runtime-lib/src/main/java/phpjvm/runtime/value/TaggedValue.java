package phpjvm.runtime.value;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;

/**
 * Compiled code represents a value of unknown type as a tagged value: an object and a 64-bit payload. If the object is
 * {@link #INT} or {@link #FLOAT}, the payload is the number. Otherwise the object is the value, possibly a boxed
 * number, and the payload is unused. A method returns the payload in {@link Context#bits}.
 */
public final class TaggedValue {
    public static final Object INT = new TaggedValue();
    public static final Object FLOAT = new TaggedValue();

    private TaggedValue() {}

    public static Object box(Object value, long bits) {
        if (value == INT) return Long.valueOf(bits);
        return value == FLOAT ? Double.valueOf(Double.longBitsToDouble(bits)) : value;
    }

    /** Returns the tag of a boxed number, or {@code value} itself if it is not a number. */
    public static @Nullable Object getTagOfBoxed(@Nullable Object value) {
        return value instanceof Long ? INT : value instanceof Double ? FLOAT : value;
    }

    public static long getBitsOfBoxed(@Nullable Object value) {
        return value instanceof Long number
                ? number
                : value instanceof Double number ? Double.doubleToRawLongBits(number) : 0;
    }

    public static boolean isInt(@Nullable Object value) {
        return value == INT || value instanceof Long;
    }

    public static boolean isFloat(@Nullable Object value) {
        return value == FLOAT || value instanceof Double;
    }

    public static boolean isNumber(@Nullable Object value) {
        return value == INT || value == FLOAT || value instanceof Long || value instanceof Double;
    }

    /** Reads a tagged value that contains an int. */
    public static long toInt(Object value, long bits) {
        return value == INT ? bits : (Long) value;
    }

    /** Reads a tagged value that contains an int or a float. */
    public static double toFloat(Object value, long bits) {
        if (value == FLOAT) return Double.longBitsToDouble(bits);
        return value == INT ? (double) bits : unboxToFloat(value);
    }

    /** Reads a tagged value whose {@code tag} is {@link #INT} or {@link #FLOAT}. */
    public static double toFloatFromTag(Object tag, long bits) {
        return tag == FLOAT ? Double.longBitsToDouble(bits) : (double) bits;
    }

    private static double unboxToFloat(Object value) {
        return value instanceof Double number ? number : (double) (Long) value;
    }
}
