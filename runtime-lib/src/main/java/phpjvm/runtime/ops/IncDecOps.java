package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Effect.THROWS;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.TypedReferences;
import phpjvm.runtime.value.Values;

/** {@code ++} and {@code --}. */
public final class IncDecOps {
    private IncDecOps() {}

    @Operation(effect = NONE, returns = Types.NUMBER)
    public static Object increment(Context context, long a) {
        return a != Long.MAX_VALUE
                ? Arithmetic.returnNumber(context, a + 1)
                : returnOverflowed(context, (double) a + 1);
    }

    @Operation(effect = THROWS, returns = Types.NUMBER, alsoFromOperands = Types.STRING | Types.BOOL)
    public static Object increment(Context context, Object a, @Bits long x) {
        return TaggedValue.isInt(a)
                ? increment(context, TaggedValue.toInt(a, x))
                : incDecSlow(BufferedString.flatten(TaggedValue.box(a, x)), true);
    }

    @Operation(effect = NONE, returns = Types.NUMBER)
    public static Object decrement(Context context, long a) {
        return a != Long.MIN_VALUE
                ? Arithmetic.returnNumber(context, a - 1)
                : returnOverflowed(context, (double) a - 1);
    }

    @Operation(effect = THROWS, returns = Types.NUMBER, alsoFromOperands = Types.STRING | Types.BOOL | Types.NULL)
    public static Object decrement(Context context, Object a, @Bits long x) {
        return TaggedValue.isInt(a)
                ? decrement(context, TaggedValue.toInt(a, x))
                : incDecSlow(BufferedString.flatten(TaggedValue.box(a, x)), false);
    }

    @OutOfLine
    private static Object returnOverflowed(Context context, double result) {
        context.incDecOverflowed = true;
        return Arithmetic.returnNumber(context, result);
    }

    /**
     * Throws if an increment or decrement overflowed to float and a typed property that constrains {@code ref} does not
     * allow float.
     */
    static void checkOverflow(Ref ref, Object value, long bits) {
        Context context = Context.getCurrent();
        boolean overflowed = context.incDecOverflowed
                && value == TaggedValue.FLOAT
                && Math.abs(Double.longBitsToDouble(bits)) == 0x1p63;
        context.incDecOverflowed = false;
        if (overflowed) checkReferenceOverflow(ref, Double.longBitsToDouble(bits) > 0);
    }

    /** Throws if {@code ref} contains an int and a property that constrains it does not allow float. */
    public static void checkReferenceOverflow(Ref ref, boolean isIncrement) {
        if (!TaggedValue.isInt(ref.value)) return;
        for (Property property : ref.getConstraints()) checkAllowsFloat(property, "a reference held by ", isIncrement);
    }

    /** Throws the overflow error, with {@code prefix} before the name of {@code property}, unless it allows float. */
    public static void checkAllowsFloat(Property property, String prefix, boolean isIncrement) {
        if (property.type == null || property.type.info.allowsAny(Types.FLOAT)) return;
        throw Errors.newTypeError("Cannot " + (isIncrement ? "increment " : "decrement ") + prefix
                + TypedReferences.describeProperty(property) + " past its " + (isIncrement ? "maximal" : "minimal")
                + " value");
    }

    @OutOfLine
    private static Object incDecSlow(Object value, boolean isIncrement) {
        if (value instanceof RefCounted) throw newOperandError(value, isIncrement);
        if (value instanceof Boolean || (value == Null.NULL && !isIncrement)) {
            Errors.raiseWarning((isIncrement ? "Increment" : "Decrement") + " on type " + Values.getTypeName(value)
                    + " has no effect, this will change in the next major version of PHP");
            return value;
        }
        if (!(value instanceof String string) || NumericStrings.parseNumeric(string) != null)
            return Arithmetic.add(value, isIncrement ? 1L : -1L);
        if (isIncrement) {
            Errors.raiseDeprecation("Increment on non-numeric string is deprecated, use str_increment() instead");
            return incrementString(string);
        }
        Errors.raiseDeprecation(
                string.isEmpty()
                        ? "Decrement on empty string is deprecated as non-numeric"
                        : "Decrement on non-numeric string has no effect and is deprecated");
        return string.isEmpty() ? -1L : string;
    }

    /** Alphanumeric increment with carry: "az" becomes "ba", and "Zz" becomes "AAa". */
    public static String incrementString(String string) {
        byte[] bytes = Bytes.toArray(string);
        for (int i = bytes.length - 1; i >= 0; i--) {
            int carryIndex = "z9Z".indexOf(bytes[i]);
            if (carryIndex < 0) {
                if (bytes[i] > 0 && Character.isLetterOrDigit(bytes[i])) bytes[i]++;
                return Bytes.of(bytes);
            }
            bytes[i] = (byte) "a0A".charAt(carryIndex);
        }
        return (bytes.length == 0 || bytes[0] == '0' ? "1" : BufferedString.of(bytes[0])) + Bytes.of(bytes);
    }

    /** Returns the TypeError for an array, object or resource {@code operand}. */
    public static ThrownException newOperandError(Object operand, boolean isIncrement) {
        return Errors.newTypeError(
                "Cannot " + (isIncrement ? "increment " : "decrement ") + Values.getTypeName(operand));
    }
}
