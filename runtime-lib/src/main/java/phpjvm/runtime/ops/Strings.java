package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.value.BufferedString;

/** Concatenation, length and output of strings in either representation. */
public final class Strings {
    private Strings() {}

    /** {@code .=}. Returns a buffered string, because further appends are likely. */
    @Operation(effect = NONE, returns = Types.STRING)
    public static Object appendString(Object string, String suffix) {
        return BufferedString.append(string, suffix);
    }

    // HotSpot compiles each of these fixed-arity forms to a single allocation.

    @Operation(effect = NONE, returns = Types.STRING)
    @OutOfLine
    public static Object concat(Object first, String second) {
        if (first instanceof String flat && flat.isEmpty()) return second;
        return first instanceof String flat ? flat.concat(second) : BufferedString.append(first, second);
    }

    @Operation(effect = NONE, returns = Types.STRING)
    @OutOfLine
    public static Object concat(Object first, String second, String third) {
        return first instanceof String flat
                ? flat + second + third
                : BufferedString.append(first, second.concat(third));
    }

    @Operation(effect = NONE, returns = Types.STRING)
    @OutOfLine
    public static Object concat(Object first, String second, String third, String fourth) {
        if (first instanceof String flat) return flat + second + third + fourth;
        return BufferedString.append(first, second + third + fourth);
    }

    @Operation(effect = NONE, returns = Types.STRING)
    @OutOfLine
    public static Object concat(Object first, String second, String third, String fourth, String fifth) {
        if (first instanceof String flat) return flat + second + third + fourth + fifth;
        return BufferedString.append(first, second + third + fourth + fifth);
    }

    @Operation(effect = NONE, returns = Types.STRING)
    @OutOfLine
    public static Object concat(Object first, Object... rest) {
        String start = first instanceof String flat ? flat : "";
        long length = start.length();
        for (Object part : rest) length += BufferedString.getLength(part);
        StringBuilder joined = new StringBuilder(Math.toIntExact(length)).append(start);
        for (Object part : rest) joined.append(BufferedString.toFlatString(part));
        return first instanceof String ? joined.toString() : BufferedString.append(first, joined.toString());
    }

    @Operation(effect = NONE)
    public static long getLength(Object string) {
        return BufferedString.getLength(string);
    }

    public static void echo(Context context, String string) {
        context.output.write(string);
    }
}
