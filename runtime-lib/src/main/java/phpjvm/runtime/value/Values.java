package phpjvm.runtime.value;

import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;

/**
 * Value types and PHP's explicit conversions. A value is {@link Null#NULL}, a Boolean, Long, Double, String (or
 * {@link BufferedString}), {@link PhpArray}, {@link PhpObject} or {@link Resource}.
 */
public final class Values {
    private Values() {}

    /** Returns the value of {@code stored}, dereferenced and with a BufferedString flattened. */
    public static Object dereference(Object stored) {
        return stored instanceof Ref ref ? ref.get() : BufferedString.flatten(stored);
    }

    /** Returns the {@link Types} bit of {@code value}. */
    public static int getType(Object value) {
        if (BufferedString.isString(value)) return Types.STRING;
        if (TaggedValue.isInt(value)) return Types.INT;
        if (value instanceof PhpArray) return Types.ARRAY;
        if (value instanceof PhpObject) return Types.OBJECT;
        if (value == Null.NULL) return Types.NULL;
        if (value instanceof Boolean flag) return flag ? Types.TRUE : Types.FALSE;
        if (TaggedValue.isFloat(value)) return Types.FLOAT;
        return value instanceof Resource ? Types.RESOURCE : Types.INTERNAL;
    }

    /** Returns the type name for messages, such as "int", "bool", "null" or a class name. */
    public static String getTypeName(Object value) {
        return switch (getType(value)) {
            case Types.STRING -> "string";
            case Types.INT -> "int";
            case Types.FLOAT -> "float";
            case Types.ARRAY -> "array";
            case Types.OBJECT -> ((PhpObject) value).cls.getDisplayName();
            case Types.NULL -> "null";
            case Types.TRUE, Types.FALSE -> "bool";
            default -> "resource";
        };
    }

    /** Like {@link #getTypeName}, but returns "true" or "false" for a bool, as in "..., true given". */
    public static String getValueName(Object value) {
        return value instanceof Boolean ? value.toString() : getTypeName(value);
    }

    public static boolean toBool(Object value) {
        if (value instanceof Boolean flag) return flag;
        if (value == Null.NULL) return false;
        if (value instanceof PhpArray array) return !array.isEmpty();
        if (value instanceof String string)
            return string.length() > 1 || (!string.isEmpty() && string.charAt(0) != '0');
        if (value instanceof Long number) return number != 0;
        if (value instanceof Double number) return Numbers.toBool(number);
        if (value instanceof PhpObject object) return object.toBool();
        return !(value instanceof BufferedString text) || text.length() > 1 || toBool(text.toString());
    }

    public static long toInt(Object value) {
        if (value instanceof Long number) return number;
        if (value instanceof Double number) return Numbers.toIntExplicitly(number);
        if (BufferedString.isString(value)) return NumericStrings.toInt(BufferedString.toFlatString(value));
        if (value instanceof Resource resource) return resource.id;
        if (!(value instanceof PhpObject object)) return toBool(value) ? 1 : 0;
        if (object.getNumericString() != null) return object.castToInt();
        Errors.raiseWarning(formatConversionError(object, "int"));
        return 1;
    }

    public static double toFloat(Object value) {
        if (value instanceof Double number) return number;
        if (BufferedString.isString(value)) return NumericStrings.toFloat(BufferedString.toFlatString(value));
        if (!(value instanceof PhpObject object)) return (double) toInt(value);
        String text = object.getNumericString();
        if (text != null) return NumericStrings.toFloat(text);
        Errors.raiseWarning(formatConversionError(object, "float"));
        return 1;
    }

    public static String toStr(Object value) {
        if (value instanceof String string) return string;
        if (value instanceof Long || value instanceof BufferedString) return value.toString();
        if (value instanceof Double number) return Numbers.toStr(number);
        if (value instanceof Boolean flag) return flag ? "1" : "";
        if (value instanceof PhpObject object) return object.toStr();
        if (value instanceof Resource resource) return "Resource id #" + resource.id;
        if (value == Null.NULL) return "";
        Errors.raiseWarning("Array to string conversion");
        return "Array";
    }

    public static PhpArray toArray(Object value) {
        if (value instanceof PhpArray array) return array;
        if (value instanceof PhpObject object) return object.toArray();
        if (value instanceof Double number) Numbers.warnIfNan(number, "array");
        return value == Null.NULL ? PhpArray.EMPTY : PhpArray.of(value);
    }

    public static PhpObject toObject(Object value) {
        if (value instanceof PhpObject object) return object;
        if (value instanceof Double number) Numbers.warnIfNan(number, "object");
        if (value != Null.NULL && !(value instanceof PhpArray)) return wrapScalar(value);
        PhpObject object = newStdClass();
        PhpArray array = toArray(value);
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
            object.getWritableDynamicProperties()
                    .putStringKey(array.getKeyAt(position).toString(), array.getValueOrRefAt(position));
        return object;
    }

    /** Returns a new stdClass object with {@code value} as its property "scalar". */
    public static PhpObject wrapScalar(Object value) {
        PhpObject object = newStdClass();
        object.getWritableDynamicProperties().putStringKey("scalar", value);
        return object;
    }

    private static PhpObject newStdClass() {
        return Context.getCurrent().classes.requireClass("stdClass").instantiate();
    }

    public static String formatConversionError(PhpObject object, String type) {
        return "Object of class " + object.cls.getDisplayName() + " could not be converted to " + type;
    }
}
