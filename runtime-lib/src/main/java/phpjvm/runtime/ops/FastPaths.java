package phpjvm.runtime.ops;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.FastPath;
import phpjvm.runtime.annotation.FastPath.Condition;
import phpjvm.runtime.annotation.FastPath.Guard;
import phpjvm.runtime.annotation.FastPath.Specialized;
import phpjvm.runtime.annotation.Tag;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Cell;
import phpjvm.runtime.value.TaggedValue;

/** The {@link FastPath}s and their guards. None can throw. */
public final class FastPaths {
    private FastPaths() {}

    // Arithmetic.

    /**
     * The sign of {@code b} reverses the comparison. This form of the overflow check folds best when {@code b} is a
     * constant.
     */
    @Guard(Condition.CAN_ADD_EXACTLY)
    public static boolean canAddExactly(long a, long b) {
        return ((a + b) ^ (b >> 63)) >= (a ^ (b >> 63));
    }

    @FastPath(of = Specialized.ADD, when = Condition.CAN_ADD_EXACTLY)
    public static long addInts(long a, long b) {
        return a + b;
    }

    @Guard(Condition.CAN_SUBTRACT_EXACTLY)
    public static boolean canSubtractExactly(long a, long b) {
        return ((a - b) ^ (b >> 63)) <= (a ^ (b >> 63));
    }

    @FastPath(of = Specialized.SUBTRACT, when = Condition.CAN_SUBTRACT_EXACTLY)
    public static long subtractInts(long a, long b) {
        return a - b;
    }

    @Guard(Condition.CAN_MULTIPLY_EXACTLY)
    public static boolean canMultiplyExactly(long a, long b) {
        return Math.multiplyHigh(a, b) == (a * b) >> 63;
    }

    @FastPath(of = Specialized.MULTIPLY, when = Condition.CAN_MULTIPLY_EXACTLY)
    public static long multiplyInts(long a, long b) {
        return a * b;
    }

    @Guard(Condition.CAN_INCREMENT)
    public static boolean canIncrement(long a) {
        return a != Long.MAX_VALUE;
    }

    @FastPath(of = Specialized.INCREMENT, when = Condition.CAN_INCREMENT)
    public static long incrementInt(long a) {
        return a + 1;
    }

    @Guard(Condition.CAN_DECREMENT)
    public static boolean canDecrement(long a) {
        return a != Long.MIN_VALUE;
    }

    @FastPath(of = Specialized.DECREMENT, when = Condition.CAN_DECREMENT)
    public static long decrementInt(long a) {
        return a - 1;
    }

    // Elements of lists.

    @Guard(Condition.IS_ARRAY)
    public static boolean isArray(@Tag Object container) {
        return container instanceof PhpArray;
    }

    @Guard(Condition.HAS_INT_STORAGE)
    public static boolean hasIntStorage(@Tag Object array) {
        return ((PhpArray) array).getNumberTag() == TaggedValue.INT;
    }

    @Guard(Condition.HAS_FLOAT_STORAGE)
    public static boolean hasFloatStorage(@Tag Object array) {
        return ((PhpArray) array).getNumberTag() == TaggedValue.FLOAT;
    }

    @Guard(Condition.HAS_BOXED_STORAGE)
    public static boolean hasBoxedStorage(@Tag Object array) {
        return ((PhpArray) array).getNumberTag() == null;
    }

    @Guard(Condition.IS_LIST)
    public static boolean isList(@Tag Object array) {
        return ((PhpArray) array).isPacked();
    }

    @Guard(Condition.IS_IN_RANGE)
    public static boolean isInRange(@Tag Object list, long index) {
        return index >= 0 && index < ((PhpArray) list).size();
    }

    @Guard(Condition.IS_ARRAY_ELEMENT)
    public static boolean isArrayElement(@Tag Object list, long index) {
        return ((PhpArray) list).getListValue(index) instanceof PhpArray;
    }

    @FastPath(
            of = {Specialized.GET_ELEMENT, Specialized.GET_ELEMENT_FOR_UPDATE},
            when = {Condition.IS_ARRAY, Condition.HAS_INT_STORAGE, Condition.IS_IN_RANGE})
    public static long getIntElement(@Tag Object list, long index) {
        return ((PhpArray) list).getNumberBits(index);
    }

    @FastPath(
            of = {Specialized.GET_ELEMENT, Specialized.GET_ELEMENT_FOR_UPDATE},
            when = {Condition.IS_ARRAY, Condition.HAS_FLOAT_STORAGE, Condition.IS_IN_RANGE})
    public static double getFloatElement(@Tag Object list, long index) {
        return Double.longBitsToDouble(((PhpArray) list).getNumberBits(index));
    }

    @FastPath(
            of = Specialized.GET_ELEMENT,
            when = {
                Condition.IS_ARRAY,
                Condition.HAS_BOXED_STORAGE,
                Condition.IS_LIST,
                Condition.IS_IN_RANGE,
                Condition.IS_ARRAY_ELEMENT
            },
            forContainers = true)
    public static Object getNestedArray(@Tag Object list, long index) {
        return ((PhpArray) list).getListValue(index);
    }

    @FastPath(
            of = {Specialized.SET_ELEMENT, Specialized.SET_UPDATED_ELEMENT},
            when = {Condition.IS_ARRAY, Condition.HAS_INT_STORAGE, Condition.IS_IN_RANGE})
    public static void setIntElement(@Tag Object list, long index, long value) {
        ((PhpArray) list).setNumber(index, value);
    }

    @FastPath(
            of = {Specialized.SET_ELEMENT, Specialized.SET_UPDATED_ELEMENT},
            when = {Condition.IS_ARRAY, Condition.HAS_FLOAT_STORAGE, Condition.IS_IN_RANGE})
    public static void setFloatElement(@Tag Object list, long index, double value) {
        ((PhpArray) list).setNumber(index, Double.doubleToRawLongBits(value));
    }

    @Guard(Condition.HAS_CAPACITY)
    public static boolean hasCapacity(@Tag Object numbers) {
        return ((PhpArray) numbers).hasNumberCapacity();
    }

    @FastPath(
            of = Specialized.APPEND_ELEMENT,
            when = {Condition.IS_ARRAY, Condition.HAS_INT_STORAGE, Condition.HAS_CAPACITY})
    public static void appendInt(@Tag Object list, long value) {
        ((PhpArray) list).pushNumber(value);
    }

    // foreach.

    @FastPath(
            of = Specialized.GET_NEXT_POSITION,
            when = {Condition.IS_ARRAY, Condition.IS_LIST})
    public static long getNextListPosition(@Tag Object list, int position) {
        return ((PhpArray) list).getNextListPosition(position);
    }

    @FastPath(
            of = Specialized.GET_CURRENT_KEY,
            when = {Condition.IS_ARRAY, Condition.IS_LIST})
    public static long getCurrentIndex(@Tag Object list, int position) {
        return ((PhpArray) list).getIntKeyAt(position);
    }

    @FastPath(
            of = Specialized.GET_CURRENT_VALUE,
            when = {Condition.IS_ARRAY, Condition.HAS_INT_STORAGE})
    public static long getCurrentInt(@Tag Object list, int position) {
        return ((PhpArray) list).getBitsAt(position);
    }

    // Variables in symbol tables.

    @Guard(Condition.IS_INT_CELL)
    public static boolean isIntCell(Cell cell) {
        return cell.value == TaggedValue.INT;
    }

    @FastPath(of = Specialized.GET_CELL_VALUE, when = Condition.IS_INT_CELL)
    public static long getCellInt(Cell cell, @Tag @Nullable Object kind) {
        return cell.bits;
    }

    @FastPath(of = Specialized.ASSIGN_CELL, when = Condition.IS_INT_CELL)
    public static void setCellInt(Cell cell, long value) {
        cell.bits = value;
    }
}
