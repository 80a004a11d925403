package phpjvm.runtime.ops;

import java.util.Objects;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.OverloadedOperand;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** Converts the operands of arithmetic and bitwise operators, and throws for unsupported types. */
final class Operands {
    private Operands() {}

    /** Converts {@code operand}, which is {@code left} or {@code right}, to a Long or Double. */
    static Object toNumber(Object operand, String operator, Object left, Object right) {
        if (operand instanceof Long || operand instanceof Double) return operand;
        if (operand instanceof Boolean || operand == Null.NULL) return Values.toInt(operand);
        if (operand instanceof OverloadedOperand)
            throw Errors.newError("phpjvm applies " + operator + " to a " + Values.getTypeName(operand)
                    + " object only in a file that mentions GMP or BcMath, if only in a comment");
        String text = operand instanceof PhpObject object ? object.getNumericString() : null;
        if (text != null) return Objects.requireNonNullElse(NumericStrings.parsePrefix(text), 0L);
        if (BufferedString.isString(operand)) {
            Object number = NumericStrings.parseNumeric(BufferedString.toFlatString(operand));
            if (number != null) return number;
            number = NumericStrings.parsePrefix(BufferedString.toFlatString(operand));
            if (number != null) {
                Errors.raiseWarning("A non-numeric value encountered");
                return number;
            }
        }
        throw Errors.newTypeError("Unsupported operand types: " + Values.getTypeName(left) + " " + operator + " "
                + Values.getTypeName(right));
    }

    static long toInteger(Object operand, long bits, String operator, Object left, Object right) {
        return operand == TaggedValue.INT ? bits : toIntegerSlow(TaggedValue.box(operand, bits), operator, left, right);
    }

    @OutOfLine
    private static long toIntegerSlow(Object operand, String operator, Object left, Object right) {
        Object number = toNumber(operand, operator, left, right);
        if (!(number instanceof Double floatValue)) return (Long) number;
        return BufferedString.isString(operand)
                ? Numbers.toIntImplicitly(floatValue, BufferedString.toFlatString(operand))
                : Numbers.toIntImplicitly(floatValue);
    }
}
