package phpjvm.stdlib.bcmath;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.object.ComputedProperties;
import phpjvm.runtime.object.OverloadedOperand;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.Values;

/** PHP's BcMath\Number: an immutable decimal whose operations derive their scale from the operands by default. */
@BuiltinClass(
        value = BcNumber.CLASS,
        interfaces = "Stringable",
        flags = Flags.FINAL | Flags.READONLY | Flags.NO_DYNAMIC_PROPERTIES,
        properties = {
            @BuiltinClass.Prop(name = "value", type = "string", flags = BcNumber.PROPERTY),
            @BuiltinClass.Prop(name = "scale", type = "int", flags = BcNumber.PROPERTY)
        })
public final class BcNumber extends PhpObject implements OverloadedOperand, ComputedProperties {
    static final String CLASS = "BcMath\\Number";
    static final int PROPERTY = Flags.PUBLIC | Flags.READONLY | Flags.PROTECTED_SET | Flags.VIRTUAL;

    /** The decimals that an inexact result may have beyond those of the left operand. */
    private static final int EXTRA_SCALE = 10;

    private @Nullable BigDecimal value;

    public BcNumber(PhpClass cls) {
        super(cls);
    }

    private BcNumber create(BigDecimal result) {
        BcNumber number = new BcNumber(cls);
        number.value = result;
        return number;
    }

    private BigDecimal getValue() {
        if (value == null) throw Errors.newError("The " + CLASS + " object is not initialized");
        return value;
    }

    @Builtin("__construct")
    public void construct(@PhpType("string|int") Object num) {
        if (value != null) checkIndirectWrite("value");
        value = convertArgument(num, 1);
    }

    /** Converts an argument of type Number, string or int, with the coercions and messages of PHP's methods. */
    private static BigDecimal convertArgument(Object operand, int argument) {
        if (operand instanceof BcNumber number) return number.getValue();
        if (operand instanceof String text) return BcMathFunctions.parseNumber(argument, text);
        if (operand instanceof RefCounted)
            throw BuiltinErrors.newArgumentTypeError(argument, "int, string, or " + CLASS, operand);
        if (operand instanceof Double number && !Numbers.fitsInt(number))
            return BcMathFunctions.parseNumber(argument, Values.toStr(number));
        if (operand == Null.NULL) BuiltinErrors.raiseNullDeprecation(argument, CLASS + "|string|int");
        return BigDecimal.valueOf(
                operand instanceof Double number ? Numbers.toIntImplicitly(number) : Values.toInt(operand));
    }

    private @Nullable Integer checkScale(@Nullable Long scale, int argument) {
        return scale == null ? null : BcMathFunctions.resolveScale(getContext(), argument, scale);
    }

    @Builtin("add")
    public BcNumber add(@PhpType("") Object num, @Default("null") @Nullable Long scale) {
        return calculate("+", getValue(), convertArgument(num, 1), checkScale(scale, 2));
    }

    @Builtin("sub")
    public BcNumber sub(@PhpType("") Object num, @Default("null") @Nullable Long scale) {
        return calculate("-", getValue(), convertArgument(num, 1), checkScale(scale, 2));
    }

    @Builtin("mul")
    public BcNumber mul(@PhpType("") Object num, @Default("null") @Nullable Long scale) {
        return calculate("*", getValue(), convertArgument(num, 1), checkScale(scale, 2));
    }

    @Builtin("div")
    public BcNumber div(@PhpType("") Object num, @Default("null") @Nullable Long scale) {
        return calculate("/", getValue(), convertArgument(num, 1), checkScale(scale, 2));
    }

    @Builtin("mod")
    public BcNumber mod(@PhpType("") Object num, @Default("null") @Nullable Long scale) {
        return calculate("%", getValue(), convertArgument(num, 1), checkScale(scale, 2));
    }

    private BcNumber calculate(String operator, BigDecimal left, BigDecimal right, @Nullable Integer scale) {
        if (operator.equals("/")) {
            BigDecimal quotient = left.divide(
                    BcMathFunctions.requireNonZero(right, "Division"), getWorkingScale(left, scale), RoundingMode.DOWN);
            return create(trimExtraZeros(quotient, left, scale));
        }
        BigDecimal exact = switch (operator) {
            case "+" -> left.add(right);
            case "-" -> left.subtract(right);
            case "*" -> left.multiply(right);
            default ->
                left.remainder(BcMathFunctions.requireNonZero(right, "Modulo"))
                        .setScale(Math.max(left.scale(), right.scale()), RoundingMode.DOWN);
        };
        return create(scale == null ? exact : exact.setScale(scale, RoundingMode.DOWN));
    }

    private static int getWorkingScale(BigDecimal left, @Nullable Integer scale) {
        return scale != null ? scale : left.scale() + EXTRA_SCALE;
    }

    private static BigDecimal trimExtraZeros(BigDecimal result, BigDecimal left, @Nullable Integer scale) {
        return scale != null
                ? result
                : result.setScale(
                        Math.max(left.scale(), result.stripTrailingZeros().scale()), RoundingMode.UNNECESSARY);
    }

    @Builtin("divmod")
    public PhpArray divmod(@PhpType("") Object num, @Default("null") @Nullable Long scale) {
        BigDecimal divisor = convertArgument(num, 1);
        Integer places = checkScale(scale, 2);
        return PhpArray.of(calculate("/", getValue(), divisor, 0), calculate("%", getValue(), divisor, places));
    }

    @Builtin("powmod")
    public BcNumber powmod(
            @PhpType("") Object exponent, @PhpType("") Object modulus, @Default("null") @Nullable Long scale) {
        BigDecimal power = convertArgument(exponent, 1);
        BigDecimal divisor = convertArgument(modulus, 2);
        int places = Objects.requireNonNullElse(checkScale(scale, 3), 0);
        if (hasFraction(getValue())) throw Errors.newValueError("Base number cannot have a fractional part");
        BigInteger integerPower = BcMathFunctions.requireInteger(1, power);
        if (power.signum() < 0) throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to 0");
        BigInteger integerDivisor =
                BcMathFunctions.requireInteger(2, BcMathFunctions.requireNonZero(divisor, "Modulo"));
        return create(BcMathFunctions.raiseModulo(getValue().toBigInteger(), integerPower, integerDivisor)
                .setScale(places, RoundingMode.DOWN));
    }

    private static boolean hasFraction(BigDecimal number) {
        return number.stripTrailingZeros().scale() > 0;
    }

    @Builtin("pow")
    public BcNumber pow(@PhpType("") Object exponent, @Default("null") @Nullable Long scale) {
        return raiseToPower(
                getValue(),
                convertArgument(exponent, 1),
                checkScale(scale, 2),
                message -> BuiltinErrors.newArgumentValueError(1, message));
    }

    private BcNumber raiseToPower(
            BigDecimal base,
            BigDecimal exponent,
            @Nullable Integer scale,
            Function<String, ThrownException> createError) {
        if (hasFraction(exponent)) throw createError.apply("exponent cannot have a fractional part");
        BigInteger power = exponent.toBigInteger();
        if (power.bitLength() >= Long.SIZE) throw createError.apply("exponent is too large");
        double places =
                scale != null || power.signum() < 0 ? getWorkingScale(base, scale) : base.scale() * power.doubleValue();
        if (places > Integer.MAX_VALUE) throw Errors.newValueError("scale of the result is too large");
        BigDecimal result = BcMathFunctions.raiseToPower(base, power, (int) places);
        if (result == null) throw createError.apply("exponent is too large, the number of digits overflowed");
        return create(power.signum() < 0 ? trimExtraZeros(result, base, scale) : result);
    }

    @Builtin("sqrt")
    public BcNumber sqrt(@Default("null") @Nullable Long scale) {
        Integer places = checkScale(scale, 1);
        if (getValue().signum() < 0) throw Errors.newValueError("Base number must be greater than or equal to 0");
        return create(trimExtraZeros(
                BcMathFunctions.computeSquareRoot(getValue(), getWorkingScale(getValue(), places)),
                getValue(),
                places));
    }

    @Builtin("floor")
    public BcNumber floor() {
        return create(getValue().setScale(0, RoundingMode.FLOOR));
    }

    @Builtin("ceil")
    public BcNumber ceil() {
        return create(getValue().setScale(0, RoundingMode.CEILING));
    }

    @Builtin("round")
    public BcNumber round(
            @Default("0") long precision,
            @PhpType("RoundingMode") @Default("RoundingMode::HalfAwayFromZero") @Nullable Object mode) {
        return create(BcMathFunctions.roundNumber(getValue(), precision, 1, mode));
    }

    @Builtin("compare")
    public long compare(@PhpType("") Object num, @Default("null") @Nullable Long scale) {
        BigDecimal other = convertArgument(num, 1);
        int places = Objects.requireNonNullElse(checkScale(scale, 2), Integer.MAX_VALUE);
        return BcMathFunctions.truncateToScale(getValue(), places)
                .compareTo(BcMathFunctions.truncateToScale(other, places));
    }

    @Builtin("__toString")
    public String toPlainString() {
        return getValue().toPlainString();
    }

    @Builtin("__serialize")
    public PhpArray serialize() {
        PhpArray data = new PhpArray();
        data.put("value", toPlainString());
        return data;
    }

    @Builtin("__unserialize")
    public void unserialize(PhpArray data) {
        if (value != null) checkIndirectWrite("value");
        value = data.get("value") instanceof String text && !text.isEmpty() ? BcMathFunctions.tryParse(text) : null;
        if (value == null)
            throw Errors.newException("Exception", "Invalid serialization data for " + CLASS + " object");
    }

    /** Returns null if {@code operand} has an unsupported type or is a malformed string. */
    private static @Nullable BigDecimal convertOperand(Object operand) {
        if (operand instanceof String text) return BcMathFunctions.tryParse(text);
        boolean isSupported = operand instanceof BcNumber
                || operand instanceof Long
                || operand instanceof Boolean
                || (operand instanceof Double number && Numbers.fitsInt(number));
        return isSupported ? convertArgument(operand, 1) : null;
    }

    @Override
    public Object applyOperator(String operator, Object left, Object right) {
        if (operator.equals("~")) throw Errors.newTypeError("Cannot perform bitwise not on " + CLASS);
        BigDecimal a = convertOperand(left);
        BigDecimal b = convertOperand(right);
        boolean isArithmetic = "+ - ** / %".contains(operator);
        if (isArithmetic && a != null && b != null)
            return operator.equals("**")
                    ? raiseToPower(a, b, null, Errors::newValueError)
                    : calculate(operator, a, b, null);
        if (isArithmetic && (a == null ? left : right) instanceof String)
            throw Errors.newValueError(
                    (a == null ? "Left" : "Right") + " string operand cannot be converted to " + CLASS);
        throw Errors.newTypeError("Unsupported operand types: " + Values.getTypeName(left) + " " + operator + " "
                + Values.getTypeName(right));
    }

    @Override
    public int compareWith(Object other, boolean swapped) {
        if (other instanceof Boolean flag) return (swapped ? -1 : 1) * Integer.signum(Boolean.compare(toBool(), flag));
        BigDecimal operand = convertOperand(BufferedString.flatten(other));
        return operand == null
                ? Comparison.UNORDERED
                : (swapped ? -1 : 1) * Integer.signum(getValue().compareTo(operand));
    }

    @Override
    public boolean toBool() {
        return getValue().signum() != 0;
    }

    @Override
    public @Nullable Object readComputed(String name) {
        return switch (name) {
            case "value" -> toPlainString();
            case "scale" -> (long) getValue().scale();
            default -> null;
        };
    }

    @Override
    public boolean writeComputed(String name, Object newValue) {
        checkIndirectWrite(name);
        return false;
    }

    @Override
    public void checkIndirectWrite(String name) {
        rejectChange("modify", name);
    }

    @Override
    public void checkUnset(String name) {
        rejectChange("unset", name);
    }

    private static void rejectChange(String operation, String name) {
        if (name.equals("value") || name.equals("scale"))
            throw Errors.newError("Cannot " + operation + " readonly property " + CLASS + "::$" + name);
    }

    @Override
    public void collectComputed(PhpArray properties) {
        if (value == null) return;
        properties.put("value", toPlainString());
        properties.put("scale", (long) value.scale());
    }

    @Override
    public PhpArray toArray() {
        PhpArray properties = new PhpArray();
        collectComputed(properties);
        return properties;
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        value = ((BcNumber) original).value;
    }
}
