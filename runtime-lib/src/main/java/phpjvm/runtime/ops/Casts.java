package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Effect.THROWS;

import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** The conversions of {@link Values}, for tagged operands. */
public final class Casts {
    private Casts() {}

    @Operation(effect = NONE)
    public static boolean toBool(long value) {
        return value != 0;
    }

    @Operation(effect = THROWS)
    public static boolean toBool(Object value, @Bits long bits) {
        if (value == TaggedValue.INT) return bits != 0;
        if (value instanceof PhpArray array) return !array.isEmpty();
        return value instanceof Boolean flag ? flag : value != Null.NULL && toBoolSlow(value, bits);
    }

    @OutOfLine
    private static boolean toBoolSlow(Object value, long bits) {
        return Values.toBool(TaggedValue.box(value, bits));
    }

    @Operation(effect = THROWS)
    public static long toInt(double value) {
        return Numbers.toIntExplicitly(value);
    }

    @Operation(effect = THROWS)
    public static long toInt(Object value, @Bits long bits) {
        if (value == TaggedValue.FLOAT) return toInt(Double.longBitsToDouble(bits));
        return value == TaggedValue.INT ? bits : Values.toInt(value);
    }

    @Operation(effect = THROWS)
    public static double toFloat(Object value, @Bits long bits) {
        return TaggedValue.isNumber(value) ? TaggedValue.toFloat(value, bits) : Values.toFloat(value);
    }

    @Operation(effect = NONE)
    public static String toPhpString(long value) {
        return Long.toString(value);
    }

    @Operation(returns = Types.STRING)
    public static Object toPhpString(Object value, @Bits long bits) {
        return BufferedString.isString(value) ? value : toPhpStringSlow(value, bits);
    }

    @OutOfLine
    private static String toPhpStringSlow(Object value, long bits) {
        return value == TaggedValue.INT ? Long.toString(bits) : Values.toStr(TaggedValue.box(value, bits));
    }

    @Operation(effect = THROWS)
    public static PhpArray toArray(Object value) {
        return Values.toArray(value);
    }

    @Operation(effect = THROWS)
    public static PhpObject toObject(Object value) {
        return Values.toObject(value);
    }
}
