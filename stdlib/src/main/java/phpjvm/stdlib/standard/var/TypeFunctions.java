package phpjvm.stdlib.standard.var;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.Traversal;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.math.BaseFunctions;

/** The functions that test or convert a value's type. */
public final class TypeFunctions {
    private TypeFunctions() {}

    @Builtin("gettype")
    public static String gettype(Object value) {
        return switch (Values.getType(value)) {
            case Types.STRING -> "string";
            case Types.INT -> "integer";
            case Types.FLOAT -> "double";
            case Types.ARRAY -> "array";
            case Types.OBJECT -> "object";
            case Types.NULL -> "NULL";
            case Types.TRUE, Types.FALSE -> "boolean";
            default -> isResource(value) ? "resource" : "resource (closed)";
        };
    }

    @Builtin("get_debug_type")
    public static String getDebugType(Object value) {
        if (!(value instanceof Resource resource)) return Values.getTypeName(value);
        return "resource (" + (resource.isClosed() ? "closed" : resource.getTypeName()) + ")";
    }

    @Builtin("settype")
    public static boolean settype(@Named("var") Ref variable, String type) {
        String lowerType = Bytes.toLowerCase(type);
        if (variable.get() instanceof Double number
                && number.isNaN()
                && (lowerType.equals("array") || lowerType.equals("object"))) {
            // The value is wrapped after the warning, whose handler may replace it.
            Numbers.warnIfNan(number, lowerType);
            variable.set(lowerType.equals("array") ? PhpArray.of(variable.get()) : Values.wrapScalar(variable.get()));
            return true;
        }
        // An error handler may change the variable while it is being converted.
        Object value = RefCounts.retainAndGet(variable.get());
        Object converted = null;
        try {
            converted = RefCounts.retainAndGet(convertValue(value, type));
            variable.set(converted);
            return true;
        } catch (ThrownException thrown) {
            // A failed conversion of an object to string leaves an empty string in the variable.
            if (converted == null && type.equalsIgnoreCase("string")) variable.set("");
            throw thrown;
        } finally {
            UnwindException.throwIfPending(RefCounts.release(RefCounts.release(null, converted), value));
        }
    }

    private static Object convertValue(Object value, String type) {
        return switch (Bytes.toLowerCase(type)) {
            case "int", "integer" -> Long.valueOf(Values.toInt(value));
            case "float", "double" -> Double.valueOf(Values.toFloat(value));
            case "bool", "boolean" -> Values.toBool(value);
            case "string" -> Values.toStr(value);
            case "array" -> Values.toArray(value);
            case "object" -> Values.toObject(value);
            case "null" -> {
                if (value instanceof Double number) Numbers.warnIfNan(number, "null");
                yield Null.NULL;
            }
            case "resource" -> throw Errors.newValueError("Cannot convert to resource type");
            default -> throw BuiltinErrors.newArgumentValueError(2, "must be a valid type");
        };
    }

    @Builtin("intval")
    public static long intval(Object value, @Default("10") long base) {
        return base == 10 || !BufferedString.isString(value)
                ? Values.toInt(value)
                : parseInBase(BufferedString.toFlatString(value), (int) base);
    }

    /**
     * Parses the longest numeric prefix of {@code text}, after an optional base prefix. Base 0 is inferred from the
     * prefix. Saturates on overflow.
     */
    private static long parseInBase(String text, int requestedBase) {
        if (requestedBase < 0 || requestedBase == 1 || requestedBase > 36) return 0;
        int index = 0;
        while (index < text.length() && Ascii.isSpace(text.charAt(index))) index++;
        boolean negative = text.startsWith("-", index);
        if (negative || text.startsWith("+", index)) index++;
        int base = requestedBase;
        if (text.startsWith("0", index) && index + 1 < text.length()) {
            int prefixed = BaseFunctions.getPrefixBase(text.charAt(index + 1));
            if (prefixed != 0 && (base == 0 || base == prefixed)) {
                base = prefixed;
                index += 2;
            }
        }
        if (base == 0) base = text.startsWith("0", index) ? 8 : 10;
        long magnitude = 0;
        for (; index < text.length(); index++) {
            int digit = Character.digit(text.charAt(index), base);
            if (digit < 0) break;
            if (magnitude > (Long.MAX_VALUE - digit) / base) return negative ? Long.MIN_VALUE : Long.MAX_VALUE;
            magnitude = magnitude * base + digit;
        }
        return negative ? -magnitude : magnitude;
    }

    @Builtin({"floatval", "doubleval"})
    public static double floatval(Object value) {
        return Values.toFloat(value);
    }

    @Builtin("boolval")
    public static boolean boolval(Object value) {
        return Values.toBool(value);
    }

    @Builtin("strval")
    public static String strval(Object value) {
        return Values.toStr(value);
    }

    @Builtin("is_null")
    public static boolean isNull(Object value) {
        return value == Null.NULL;
    }

    @Builtin("is_resource")
    public static boolean isResource(Object value) {
        return value instanceof Resource resource && !resource.isClosed();
    }

    @Builtin("is_bool")
    public static boolean isBool(Object value) {
        return value instanceof Boolean;
    }

    @Builtin({"is_int", "is_integer", "is_long"})
    public static boolean isInt(Object value) {
        return value instanceof Long;
    }

    @Builtin({"is_float", "is_double"})
    public static boolean isFloat(Object value) {
        return value instanceof Double;
    }

    @Builtin("is_numeric")
    public static boolean isNumeric(Object value) {
        return BufferedString.isString(value)
                ? NumericStrings.parseNumeric(BufferedString.toFlatString(value)) != null
                : TaggedValue.isNumber(value);
    }

    @Builtin("is_string")
    public static boolean isString(Object value) {
        return BufferedString.isString(value);
    }

    @Builtin("is_array")
    public static boolean isArray(Object value) {
        return value instanceof PhpArray;
    }

    @Builtin("is_object")
    public static boolean isObject(Object value) {
        return value instanceof PhpObject;
    }

    @Builtin("is_scalar")
    public static boolean isScalar(Object value) {
        return BufferedString.isString(value) || TaggedValue.isNumber(value) || value instanceof Boolean;
    }

    @Builtin("is_iterable")
    public static boolean isIterable(Object value) {
        return Traversal.isIterable(value);
    }

    @Builtin("is_countable")
    public static boolean isCountable(Object value) {
        return value instanceof PhpArray || (value instanceof PhpObject object && object.cls.isSubtypeOf("Countable"));
    }
}
