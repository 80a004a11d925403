package phpjvm.stdlib.gmp;

import java.math.BigInteger;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.object.OverloadedOperand;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.Values;

/** PHP's GMP: an arbitrary-precision integer, which only gmp_setbit() and gmp_clrbit() modify. */
@BuiltinClass(value = "GMP", flags = Flags.FINAL)
public final class Gmp extends PhpObject implements OverloadedOperand {
    /** The type of a parameter that {@link #toInteger} converts. */
    static final String OPERAND = "GMP|string|int";

    /** The argument number that selects the error messages for an operator's operand. */
    private static final int NO_ARGUMENT = 0;

    private static final int MAX_BITS = 1 << 30;

    BigInteger value = BigInteger.ZERO;

    public Gmp(PhpClass cls) {
        super(cls);
    }

    static Gmp of(BigInteger value) {
        Gmp number = new Gmp(Context.getCurrent().prepareBuiltinClass("GMP"));
        number.value = value;
        return number;
    }

    /** Converts the built-in's argument number {@code argument}. */
    static BigInteger toInteger(Object operand, int argument) {
        if (operand instanceof Gmp number) return number.value;
        if (operand instanceof String text) return parseArgument(text, 0, argument);
        if (operand instanceof Long || operand instanceof Boolean) return BigInteger.valueOf(Values.toInt(operand));
        if (operand instanceof Double number && Numbers.fitsInt(number))
            return BigInteger.valueOf(Numbers.toIntImplicitly(number));
        throw Errors.newTypeError("Number must be of type " + OPERAND + ", " + Values.getValueName(operand) + " given");
    }

    private static BigInteger parseArgument(String text, int base, int argument) {
        BigInteger parsed = Radix.parseInteger(text, base);
        if (parsed != null) return parsed;
        throw argument == NO_ARGUMENT
                ? Errors.newValueError("Number is not an integer string")
                : BuiltinErrors.newArgumentValueError(argument, "is not an integer string");
    }

    static BigInteger parseWithBase(Object num, long base) {
        if (base != 0 && (base < 2 || base > Radix.MAX_BASE))
            throw BuiltinErrors.newArgumentValueError(2, "must be 0 or between 2 and " + Radix.MAX_BASE);
        return num instanceof String text ? parseArgument(text, (int) base, 1) : toInteger(num, 1);
    }

    @Builtin("__construct")
    public void construct(@PhpType("string|int") @Default("0") Object num, @Default("0") long base) {
        value = parseWithBase(num, base);
    }

    @Builtin("__serialize")
    public PhpArray serialize() {
        PhpArray data = PhpArray.of(value.toString(16));
        if (!getDynamicProperties().isEmpty()) data.append(getMangledProperties());
        return data;
    }

    @Builtin("__unserialize")
    public void unserialize(PhpArray data) {
        BigInteger parsed = data.get(0) instanceof String text ? Radix.parseInteger(text, 16) : null;
        if (parsed == null) throw Errors.newException("Exception", "Could not unserialize number");
        value = parsed;
        if (data.get(1) == null) return;
        if (!(data.get(1) instanceof PhpArray properties))
            throw Errors.newException("Exception", "Could not unserialize properties");
        for (int position = properties.getFirstPosition();
                position >= 0;
                position = properties.getNextPosition(position))
            setPropertyUnchecked(properties.getKeyAt(position).toString(), properties.getValueOrRefAt(position));
    }

    @Override
    public Object applyOperator(String operator, Object left, Object right) {
        boolean takesCount = operator.equals("**") || operator.equals("<<") || operator.equals(">>");
        if (takesCount && !(right instanceof Gmp) && right instanceof RefCounted)
            throw Errors.newTypeError("Unsupported operand types: GMP " + operator + " " + Values.getTypeName(right));
        BigInteger a = toInteger(left, NO_ARGUMENT);
        BigInteger b = toInteger(right, NO_ARGUMENT);
        if (takesCount && b.signum() < 0)
            throw Errors.newValueError(
                    (operator.equals("**") ? "Exponent" : "Shift") + " must be greater than or equal to 0");
        if (b.signum() == 0 && (operator.equals("/") || operator.equals("%")))
            throw Errors.newException(
                    "DivisionByZeroError", operator.equals("/") ? "Division by zero" : "Modulo by zero");
        return of(
                switch (operator) {
                    case "+" -> a.add(b);
                    case "-" -> a.subtract(b);
                    case "*" -> a.multiply(b);
                    case "/" -> a.divide(b);
                    case "%" -> a.mod(b.abs());
                    case "**" -> raiseToPower(a, b);
                    case "<<" -> a.signum() == 0 ? a : a.shiftLeft(checkBitCount(b.doubleValue()));
                    case ">>" ->
                        a.shiftRight(
                                b.min(BigInteger.valueOf(Integer.MAX_VALUE)).intValue());
                    case "&" -> a.and(b);
                    case "|" -> a.or(b);
                    case "^" -> a.xor(b);
                    default -> a.not();
                });
    }

    static BigInteger raiseToPower(BigInteger base, BigInteger exponent) {
        if (base.abs().compareTo(BigInteger.ONE) <= 0)
            return exponent.signum() == 0 ? BigInteger.ONE : exponent.testBit(0) ? base : base.abs();
        checkBitCount(base.bitLength() * exponent.doubleValue());
        return base.pow(exponent.intValue());
    }

    /** Returns {@code bitCount} as an int, or throws if a result of that size would approach BigInteger's limit. */
    static int checkBitCount(double bitCount) {
        if (bitCount > MAX_BITS) throw Errors.newValueError("The result would have more than " + MAX_BITS + " bits");
        return (int) bitCount;
    }

    @Override
    public int compareWith(Object other, boolean swapped) {
        if (other instanceof Boolean flag) return (swapped ? -1 : 1) * Integer.signum(Boolean.compare(toBool(), flag));
        return (swapped ? -1 : 1)
                * Integer.signum(value.compareTo(toInteger(BufferedString.flatten(other), NO_ARGUMENT)));
    }

    @Override
    public boolean toBool() {
        return value.signum() != 0;
    }

    /** Returns the sign and the low 63 bits of the magnitude. */
    static long truncateToInt(BigInteger value) {
        return value.bitLength() < Long.SIZE
                ? value.longValue()
                : value.signum() * (value.abs().longValue() & Long.MAX_VALUE);
    }

    @Override
    public long castToInt() {
        return truncateToInt(value);
    }

    @Override
    public String getNumericString() {
        return value.toString();
    }

    @Override
    public String toStr() {
        return value.toString();
    }

    @Override
    public boolean isStringable() {
        return true;
    }

    @Override
    public PhpArray getDebugInfo() {
        PhpArray info = getMangledProperties();
        info.put("num", value.toString());
        return info;
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        value = ((Gmp) original).value;
    }
}
