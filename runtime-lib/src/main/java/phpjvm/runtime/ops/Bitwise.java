package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Effect.THROWS;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** {@code & | ^ ~ << >>}. */
public final class Bitwise {
    private Bitwise() {}

    @Operation(effect = NONE)
    public static long bitAnd(long a, long b) {
        return a & b;
    }

    @Operation(effect = THROWS, returns = Types.INT, alsoFromOperands = Types.STRING)
    public static Object bitAnd(Context context, Object a, @Bits long x, Object b, @Bits long y) {
        if (BufferedString.isString(a) && BufferedString.isString(b))
            return applyBytewise('&', BufferedString.toFlatString(a), BufferedString.toFlatString(b));
        return Arithmetic.returnNumber(
                context, Operands.toInteger(a, x, "&", a, b) & Operands.toInteger(b, y, "&", a, b));
    }

    @Operation(effect = NONE)
    public static long bitOr(long a, long b) {
        return a | b;
    }

    @Operation(effect = THROWS, returns = Types.INT, alsoFromOperands = Types.STRING)
    public static Object bitOr(Context context, Object a, @Bits long x, Object b, @Bits long y) {
        if (BufferedString.isString(a) && BufferedString.isString(b))
            return applyBytewise('|', BufferedString.toFlatString(a), BufferedString.toFlatString(b));
        return Arithmetic.returnNumber(
                context, Operands.toInteger(a, x, "|", a, b) | Operands.toInteger(b, y, "|", a, b));
    }

    @Operation(effect = NONE)
    public static long bitXor(long a, long b) {
        return a ^ b;
    }

    @Operation(effect = THROWS, returns = Types.INT, alsoFromOperands = Types.STRING)
    public static Object bitXor(Context context, Object a, @Bits long x, Object b, @Bits long y) {
        if (BufferedString.isString(a) && BufferedString.isString(b))
            return applyBytewise('^', BufferedString.toFlatString(a), BufferedString.toFlatString(b));
        return Arithmetic.returnNumber(
                context, Operands.toInteger(a, x, "^", a, b) ^ Operands.toInteger(b, y, "^", a, b));
    }

    @OutOfLine
    private static String applyBytewise(char operator, String a, String b) {
        int commonLength = Math.min(a.length(), b.length());
        byte[] result = operator == '|' ? Bytes.toArray(a.length() > b.length() ? a : b) : new byte[commonLength];
        for (int i = 0; i < commonLength; i++) {
            int x = a.charAt(i);
            int y = b.charAt(i);
            result[i] = (byte) (operator == '&' ? x & y : operator == '|' ? x | y : x ^ y);
        }
        return Bytes.of(result);
    }

    @Operation(effect = NONE)
    public static long bitNot(long a) {
        return ~a;
    }

    @Operation(effect = THROWS, returns = Types.INT, alsoFromOperands = Types.STRING)
    public static Object bitNot(Context context, Object a, @Bits long x) {
        if (BufferedString.isString(a))
            return applyBytewise('^', BufferedString.toFlatString(a), "\u00ff".repeat(BufferedString.getLength(a)));
        if (!TaggedValue.isNumber(a))
            throw Errors.newTypeError("Cannot perform bitwise not on " + Values.getValueName(a));
        return Arithmetic.returnNumber(context, ~Operands.toInteger(a, x, "~", a, a));
    }

    @Operation(effect = THROWS)
    public static long shiftLeft(long a, long distance) {
        return checkShiftDistance(distance) < Long.SIZE ? a << distance : 0;
    }

    @Operation(effect = THROWS)
    public static long shiftLeft(Object a, @Bits long x, Object b, @Bits long y) {
        return shiftLeft(Operands.toInteger(a, x, "<<", a, b), Operands.toInteger(b, y, "<<", a, b));
    }

    @Operation(effect = THROWS)
    public static long shiftRight(long a, long distance) {
        return a >> Math.min(checkShiftDistance(distance), Long.SIZE - 1);
    }

    @Operation(effect = THROWS)
    public static long shiftRight(Object a, @Bits long x, Object b, @Bits long y) {
        return shiftRight(Operands.toInteger(a, x, ">>", a, b), Operands.toInteger(b, y, ">>", a, b));
    }

    private static long checkShiftDistance(long distance) {
        if (distance < 0) throw Errors.newException("ArithmeticError", "Bit shift by negative number");
        return distance;
    }
}
