package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.Tag;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.TaggedValue;

/** Tests of a value's type. */
public final class TypeTestOps {
    private TypeTestOps() {}

    @Operation(effect = NONE)
    public static boolean isUndefined(@Tag @Nullable Object value) {
        return value == null;
    }

    @Operation(effect = NONE)
    public static boolean isNull(@Tag Object value) {
        return value == Null.NULL;
    }

    @Operation(effect = NONE)
    public static boolean isTrue(@Tag Object value) {
        return value instanceof Boolean flag && flag;
    }

    @Operation(effect = NONE)
    public static boolean isFalse(@Tag Object value) {
        return value instanceof Boolean flag && !flag;
    }

    @Operation(effect = NONE)
    public static boolean isBool(@Tag Object value) {
        return value instanceof Boolean;
    }

    @Operation(effect = NONE)
    public static boolean isInt(@Tag Object value) {
        return TaggedValue.isInt(value);
    }

    @Operation(effect = NONE)
    public static boolean isFloat(@Tag Object value) {
        return TaggedValue.isFloat(value);
    }

    @Operation(effect = NONE)
    public static boolean isString(@Tag Object value) {
        return BufferedString.isString(value);
    }

    @Operation(effect = NONE)
    public static boolean isArray(@Tag Object value) {
        return value instanceof PhpArray;
    }

    @Operation(effect = NONE)
    public static boolean isObject(@Tag Object value) {
        return value instanceof PhpObject;
    }

    @Operation(effect = NONE)
    public static boolean isInstance(@Tag Object value, @Nullable PhpClass cls) {
        return value instanceof PhpObject object && cls != null && object.cls.isSubtypeOf(cls);
    }

    @Operation(effect = NONE)
    public static boolean isNegative(long value) {
        return value < 0;
    }

    @Operation(effect = NONE)
    public static boolean negateBool(boolean value) {
        return !value;
    }

    @Operation(effect = NONE)
    public static boolean xorBools(boolean a, boolean b) {
        return a != b;
    }
}
