package phpjvm.stdlib.gmp;

import static phpjvm.stdlib.gmp.Gmp.OPERAND;
import static phpjvm.stdlib.gmp.Gmp.toInteger;

import java.math.BigInteger;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;

/** The gmp functions for arithmetic, roots and comparison. */
public final class ArithmeticFunctions {
    @BuiltinConstant
    public static final long GMP_ROUND_ZERO = 0;

    @BuiltinConstant
    public static final long GMP_ROUND_PLUSINF = 1;

    @BuiltinConstant
    public static final long GMP_ROUND_MINUSINF = 2;

    private ArithmeticFunctions() {}

    @Builtin("gmp_add")
    public static Gmp gmpAdd(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return Gmp.of(toInteger(num1, 1).add(toInteger(num2, 2)));
    }

    @Builtin("gmp_sub")
    public static Gmp gmpSub(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return Gmp.of(toInteger(num1, 1).subtract(toInteger(num2, 2)));
    }

    @Builtin("gmp_mul")
    public static Gmp gmpMul(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return Gmp.of(toInteger(num1, 1).multiply(toInteger(num2, 2)));
    }

    @Builtin("gmp_neg")
    public static Gmp gmpNeg(@PhpType(OPERAND) Object num) {
        return Gmp.of(toInteger(num, 1).negate());
    }

    @Builtin("gmp_abs")
    public static Gmp gmpAbs(@PhpType(OPERAND) Object num) {
        return Gmp.of(toInteger(num, 1).abs());
    }

    @Builtin("gmp_cmp")
    public static long gmpCmp(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return toInteger(num1, 1).compareTo(toInteger(num2, 2));
    }

    @Builtin("gmp_sign")
    public static long gmpSign(@PhpType(OPERAND) Object num) {
        return toInteger(num, 1).signum();
    }

    @Builtin("gmp_div_qr")
    public static PhpArray gmpDivQr(
            @PhpType(OPERAND) Object num1,
            @PhpType(OPERAND) Object num2,
            @Default("GMP_ROUND_ZERO") long roundingMode) {
        BigInteger[] results = divideRounding(num1, num2, roundingMode);
        return PhpArray.of(Gmp.of(results[0]), Gmp.of(results[1]));
    }

    @Builtin("gmp_div_q")
    public static Gmp gmpDivQ(
            @PhpType(OPERAND) Object num1,
            @PhpType(OPERAND) Object num2,
            @Default("GMP_ROUND_ZERO") long roundingMode) {
        return Gmp.of(divideRounding(num1, num2, roundingMode)[0]);
    }

    @Builtin("gmp_div")
    public static Gmp gmpDiv(
            @PhpType(OPERAND) Object num1,
            @PhpType(OPERAND) Object num2,
            @Default("GMP_ROUND_ZERO") long roundingMode) {
        return Gmp.of(divideRounding(num1, num2, roundingMode)[0]);
    }

    @Builtin("gmp_div_r")
    public static Gmp gmpDivR(
            @PhpType(OPERAND) Object num1,
            @PhpType(OPERAND) Object num2,
            @Default("GMP_ROUND_ZERO") long roundingMode) {
        return Gmp.of(divideRounding(num1, num2, roundingMode)[1]);
    }

    @Builtin("gmp_divexact")
    public static Gmp gmpDivexact(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return Gmp.of(divideRounding(num1, num2, GMP_ROUND_ZERO)[0]);
    }

    /** Returns the quotient and the remainder. */
    private static BigInteger[] divideRounding(Object num1, Object num2, long roundingMode) {
        BigInteger dividend = toInteger(num1, 1);
        BigInteger divisor = requireDivisor(num2, "Division");
        if (roundingMode < GMP_ROUND_ZERO || roundingMode > GMP_ROUND_MINUSINF)
            throw BuiltinErrors.newArgumentValueError(
                    3, "must be one of GMP_ROUND_ZERO, GMP_ROUND_PLUSINF, or GMP_ROUND_MINUSINF");
        BigInteger[] results = dividend.divideAndRemainder(divisor);
        int fractionSign = results[1].signum() * divisor.signum();
        if (roundingMode != (fractionSign > 0 ? GMP_ROUND_PLUSINF : GMP_ROUND_MINUSINF)) return results;
        BigInteger step = BigInteger.valueOf(fractionSign);
        return new BigInteger[] {results[0].add(step), results[1].subtract(divisor.multiply(step))};
    }

    private static BigInteger requireDivisor(Object num2, String operation) {
        BigInteger divisor = toInteger(num2, 2);
        if (divisor.signum() == 0)
            throw BuiltinErrors.newArgumentError("DivisionByZeroError", 2, operation + " by zero");
        return divisor;
    }

    static BigInteger requireNonNegative(BigInteger value, int argument) {
        if (value.signum() < 0)
            throw BuiltinErrors.newArgumentValueError(argument, "must be greater than or equal to 0");
        return value;
    }

    @Builtin("gmp_mod")
    public static Gmp gmpMod(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return Gmp.of(toInteger(num1, 1).mod(requireDivisor(num2, "Modulo").abs()));
    }

    @Builtin("gmp_pow")
    public static Gmp gmpPow(@PhpType(OPERAND) Object num, long exponent) {
        return Gmp.of(Gmp.raiseToPower(toInteger(num, 1), requireNonNegative(BigInteger.valueOf(exponent), 2)));
    }

    @Builtin("gmp_powm")
    public static Gmp gmpPowm(
            @PhpType(OPERAND) Object num, @PhpType(OPERAND) Object exponent, @PhpType(OPERAND) Object modulus) {
        BigInteger base = toInteger(num, 1);
        BigInteger power = requireNonNegative(toInteger(exponent, 2), 2);
        BigInteger divisor = toInteger(modulus, 3).abs();
        if (divisor.signum() == 0) throw Errors.newException("DivisionByZeroError", "Modulo by zero");
        return Gmp.of(base.modPow(power, divisor));
    }

    @Builtin("gmp_sqrt")
    public static Gmp gmpSqrt(@PhpType(OPERAND) Object num) {
        return Gmp.of(requireNonNegative(toInteger(num, 1), 1).sqrt());
    }

    @Builtin("gmp_sqrtrem")
    public static PhpArray gmpSqrtrem(@PhpType(OPERAND) Object num) {
        BigInteger[] results = requireNonNegative(toInteger(num, 1), 1).sqrtAndRemainder();
        return PhpArray.of(Gmp.of(results[0]), Gmp.of(results[1]));
    }

    @Builtin("gmp_root")
    public static Gmp gmpRoot(@PhpType(OPERAND) Object num, long nth) {
        return Gmp.of(computeCheckedRoot(toInteger(num, 1), nth));
    }

    @Builtin("gmp_rootrem")
    public static PhpArray gmpRootrem(@PhpType(OPERAND) Object num, long nth) {
        BigInteger value = toInteger(num, 1);
        if (nth <= 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 1");
        BigInteger root = computeCheckedRoot(value, nth);
        return PhpArray.of(Gmp.of(root), Gmp.of(value.subtract(Gmp.raiseToPower(root, BigInteger.valueOf(nth)))));
    }

    private static BigInteger computeCheckedRoot(BigInteger value, long nth) {
        if (nth <= 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than 0");
        if (value.signum() < 0 && nth % 2 == 0)
            throw BuiltinErrors.newArgumentValueError(2, "must be odd if argument #1 ($a) is negative");
        return computeRoot(value, nth);
    }

    /** Returns the root truncated towards zero, by Newton's method from above. */
    static BigInteger computeRoot(BigInteger value, long nth) {
        if (value.signum() < 0) return computeRoot(value.negate(), nth).negate();
        if (nth >= value.bitLength()) return BigInteger.valueOf(value.signum());
        BigInteger root = BigInteger.ONE.shiftLeft(Math.ceilDiv(value.bitLength(), (int) nth));
        while (true) {
            BigInteger next = root.multiply(BigInteger.valueOf(nth - 1))
                    .add(value.divide(root.pow((int) nth - 1)))
                    .divide(BigInteger.valueOf(nth));
            if (next.compareTo(root) >= 0) return root;
            root = next;
        }
    }
}
