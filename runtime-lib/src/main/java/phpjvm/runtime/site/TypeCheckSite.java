package phpjvm.runtime.site;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Tag;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.TypeCheck;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;

/**
 * Checks an argument or return value against a declared type. Each common type has a static fast path, so compiled code
 * loads the site only if the value needs coercion.
 */
public abstract class TypeCheckSite {
    TypeCheckSite() {}

    abstract @Nullable TypeCheck getType();

    /** Coerces {@code value} to the declared type. Java null means a missing argument. */
    abstract Object convertValue(@Nullable Object value);

    @OutOfLine
    private Object convertValue(@Nullable Object value, long bits) {
        return convertValue(value == null ? null : TaggedValue.box(value, bits));
    }

    public static long checkInt(TypeCheckSite site, @Nullable Object value, @Bits long bits) {
        return value == TaggedValue.INT ? bits : site.convertToInt(value, bits);
    }

    private long convertToInt(@Nullable Object value, long bits) {
        return value instanceof Long boxed ? boxed : (Long) convertValue(value, bits);
    }

    public static double checkFloat(TypeCheckSite site, @Nullable Object value, @Bits long bits) {
        return value instanceof TaggedValue
                ? TaggedValue.toFloatFromTag(value, bits)
                : site.convertToFloat(value, bits);
    }

    @OutOfLine
    private double convertToFloat(@Nullable Object value, long bits) {
        return value != null && TaggedValue.isNumber(value)
                ? TaggedValue.toFloat(value, bits)
                : (Double) convertValue(value, bits);
    }

    public static boolean checkBool(TypeCheckSite site, @Nullable Object value, @Bits long bits) {
        return value instanceof Boolean flag ? flag : (Boolean) site.convertValue(value, bits);
    }

    @Operation(returns = Types.STRING)
    public static Object checkString(TypeCheckSite site, @Nullable Object value, @Bits long bits) {
        return value != null && BufferedString.isString(value) ? value : site.convertValue(value, bits);
    }

    @Operation(effect = Operation.Effect.THROWS, result = Operation.Result.BORROWED)
    public static PhpArray checkArray(TypeCheckSite site, @Tag @Nullable Object value) {
        return value instanceof PhpArray array ? array : (PhpArray) site.convertValue(value, 0);
    }

    /** Throws if the argument is missing. Does not modify the variable. */
    @Operation(effect = Operation.Effect.THROWS)
    public static void checkPassed(TypeCheckSite site, @Tag @Nullable Object value) {
        if (value == null) site.convertValue(null, 0);
    }

    /** Checks a type that consists only of classes and null, which allows no coercion. */
    @Operation(effect = Operation.Effect.THROWS)
    public final void checkObject(@Tag @Nullable Object value) {
        TypeCheck expected = getType();
        if (value == null || expected == null || !expected.acceptsValue(value)) convertValue(value, 0);
    }

    @Operation(result = Operation.Result.BORROWED)
    public final Object checkType(Context context, @Nullable Object value, @Bits long bits) {
        TypeCheck expected = getType();
        Object checked =
                value != null && expected != null && expected.acceptsValue(value) ? value : convertValue(value, bits);
        context.bits = bits;
        return checked;
    }

    /** Checks a by-reference parameter or result, and coerces its value in place. */
    @Operation(result = Operation.Result.BORROWED)
    public final Ref checkReference(@Nullable Object stored) {
        Ref ref = (Ref) (stored != null ? stored : convertValue(null));
        TypeCheck expected = getType();
        if (expected == null || expected.acceptsValue(ref.value)) return ref;
        ref.set(convertReferenced(ref));
        return ref;
    }

    Object convertReferenced(Ref ref) {
        return convertValue(ref.getBoxed());
    }
}
