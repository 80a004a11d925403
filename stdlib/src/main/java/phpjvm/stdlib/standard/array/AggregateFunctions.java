package phpjvm.stdlib.standard.array;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.object.OverloadedOperand;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.ops.Arithmetic;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** array_sum() and array_product(). */
public final class AggregateFunctions {
    private AggregateFunctions() {}

    @Builtin("array_sum")
    @PhpType("int|float")
    public static Object sum(PhpArray array) {
        int position = array.getFirstPosition();
        if (array.getNumberTag() == TaggedValue.FLOAT && position >= 0) {
            double sum = 0;
            for (int last = array.getLastPosition(); position <= last; position++)
                sum += Double.longBitsToDouble(array.getBitsAt(position));
            return sum;
        }
        long intSum = 0;
        for (; position >= 0; position = array.getNextPosition(position)) {
            Object value = EntryCalls.getTag(array, position);
            if (!TaggedValue.isInt(value)) break;
            long term = TaggedValue.toInt(value, EntryCalls.getPayload(array, position));
            long next = intSum + term;
            if (((intSum ^ next) & (term ^ next)) < 0) break;
            intSum = next;
        }
        Object sum = intSum;
        for (; position >= 0; position = array.getNextPosition(position))
            sum = Arithmetic.add(sum, toOperand(array.getValueAt(position), "Addition", 0));
        return sum;
    }

    @Builtin("array_product")
    @PhpType("int|float")
    public static Object product(PhpArray array) {
        Object product = 1L;
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            product = Arithmetic.multiply(product, toOperand(array.getValueAt(position), "Multiplication", 1));
        }
        return product;
    }

    /**
     * For a {@code value} that the operator would reject, warns and returns {@code neutral} or the value cast to int.
     */
    private static Object toOperand(Object value, String operation, long neutral) {
        if (value instanceof OverloadedOperand && ((PhpObject) value).getNumericString() != null)
            return Values.toInt(value);
        boolean skipped = value instanceof PhpArray || value instanceof PhpObject;
        boolean cast =
                value instanceof Resource || (value instanceof String text && NumericStrings.parsePrefix(text) == null);
        if (!skipped && !cast) return value;
        BuiltinErrors.raiseWarning(operation + " is not supported on type " + Values.getTypeName(value));
        return skipped ? neutral : Values.toInt(value);
    }
}
