package phpjvm.stdlib.pdo.driver;

import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Values;

/** Converts the value of setAttribute() as PDO does. */
public final class AttributeValues {
    private AttributeValues() {}

    public static long toInt(Object value) {
        if (value instanceof Long || value instanceof Boolean) return Values.toInt(value);
        if (value instanceof String text && NumericStrings.parseNumeric(text) instanceof Long number) return number;
        throw newTypeError("int", value);
    }

    public static boolean toBool(Object value) {
        if (value instanceof Long || value instanceof Boolean) return Values.toBool(value);
        throw newTypeError("bool", value);
    }

    private static ThrownException newTypeError(String expected, Object actual) {
        return Errors.newTypeError("Attribute value must be of type " + expected + " for selected attribute, "
                + Values.getValueName(actual) + " given");
    }
}
