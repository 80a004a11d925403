package phpjvm.stdlib.gmp;

import static phpjvm.stdlib.gmp.ArithmeticFunctions.requireNonNegative;
import static phpjvm.stdlib.gmp.Gmp.OPERAND;
import static phpjvm.stdlib.gmp.Gmp.toInteger;

import java.math.BigInteger;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.Errors;

/** The gmp functions for divisors, primes, residues and combinatorics. */
public final class NumberTheoryFunctions {
    /** Below this bound, gmp_prob_prime() reports a prime as certain. */
    private static final int CERTAIN_PRIME_BITS = 64;

    private NumberTheoryFunctions() {}

    @Builtin("gmp_gcd")
    public static Gmp gmpGcd(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return Gmp.of(toInteger(num1, 1).gcd(toInteger(num2, 2)));
    }

    @Builtin("gmp_lcm")
    public static Gmp gmpLcm(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        BigInteger a = toInteger(num1, 1);
        BigInteger b = toInteger(num2, 2);
        return Gmp.of(a.signum() == 0 ? a : a.divide(a.gcd(b)).multiply(b).abs());
    }

    /** The extended Euclidean algorithm. */
    @Builtin("gmp_gcdext")
    public static PhpArray gmpGcdext(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        BigInteger a = toInteger(num1, 1);
        BigInteger b = toInteger(num2, 2);
        BigInteger gcd = a.abs();
        BigInteger s = BigInteger.valueOf(a.signum());
        BigInteger nextS = BigInteger.ZERO;
        for (BigInteger remainder = b.abs(); remainder.signum() != 0; ) {
            BigInteger[] division = gcd.divideAndRemainder(remainder);
            BigInteger followingS = s.subtract(division[0].multiply(nextS));
            gcd = remainder;
            remainder = division[1];
            s = nextS;
            nextS = followingS;
        }
        PhpArray result = new PhpArray();
        result.put("g", Gmp.of(gcd));
        result.put("s", Gmp.of(s));
        result.put("t", Gmp.of(b.signum() == 0 ? b : gcd.subtract(a.multiply(s)).divide(b)));
        return result;
    }

    @Builtin("gmp_invert")
    public static @PhpType("GMP|false") Object gmpInvert(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        BigInteger value = toInteger(num1, 1);
        BigInteger modulus = toInteger(num2, 2).abs();
        if (modulus.signum() == 0) throw Errors.newException("DivisionByZeroError", "Division by zero");
        return value.gcd(modulus).equals(BigInteger.ONE) ? Gmp.of(value.modInverse(modulus)) : false;
    }

    @Builtin("gmp_jacobi")
    public static long gmpJacobi(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return computeKronecker(toInteger(num1, 1), toInteger(num2, 2));
    }

    @Builtin("gmp_legendre")
    public static long gmpLegendre(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return computeKronecker(toInteger(num1, 1), toInteger(num2, 2));
    }

    @Builtin("gmp_kronecker")
    public static long gmpKronecker(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return computeKronecker(toInteger(num1, 1), toInteger(num2, 2));
    }

    /** Computes the Kronecker symbol, which extends those of Jacobi and Legendre, by quadratic reciprocity. */
    private static int computeKronecker(BigInteger numerator, BigInteger denominator) {
        if (denominator.signum() == 0) return numerator.abs().equals(BigInteger.ONE) ? 1 : 0;
        if (!numerator.testBit(0) && !denominator.testBit(0)) return 0;
        int sign = numerator.signum() < 0 && denominator.signum() < 0 ? -1 : 1;
        int twos = denominator.getLowestSetBit();
        if (twos % 2 == 1) sign *= getSymbolOfTwo(numerator);
        BigInteger n = denominator.abs().shiftRight(twos);
        for (BigInteger a = numerator.mod(n); a.signum() != 0; ) {
            if (a.getLowestSetBit() % 2 == 1) sign *= getSymbolOfTwo(n);
            BigInteger odd = a.shiftRight(a.getLowestSetBit());
            if (odd.testBit(1) && n.testBit(1)) sign = -sign;
            a = n.mod(odd);
            n = odd;
        }
        return n.equals(BigInteger.ONE) ? sign : 0;
    }

    /** Returns -1 if {@code odd} is 3 or 5 modulo 8, otherwise 1. */
    private static int getSymbolOfTwo(BigInteger odd) {
        return odd.testBit(1) != odd.testBit(2) ? -1 : 1;
    }

    @Builtin("gmp_prob_prime")
    public static long gmpProbPrime(@PhpType(OPERAND) Object num, @Default("10") long repetitions) {
        BigInteger magnitude = toInteger(num, 1).abs();
        if (!magnitude.isProbablePrime(2 * Math.clamp(repetitions, 50, 1000))) return 0;
        return magnitude.bitLength() <= CERTAIN_PRIME_BITS ? 2 : 1;
    }

    @Builtin("gmp_nextprime")
    public static Gmp gmpNextprime(@PhpType(OPERAND) Object num) {
        return Gmp.of(toInteger(num, 1).max(BigInteger.ZERO).nextProbablePrime());
    }

    @Builtin("gmp_perfect_square")
    public static boolean gmpPerfectSquare(@PhpType(OPERAND) Object num) {
        BigInteger value = toInteger(num, 1);
        return value.signum() >= 0 && value.sqrtAndRemainder()[1].signum() == 0;
    }

    @Builtin("gmp_perfect_power")
    public static boolean gmpPerfectPower(@PhpType(OPERAND) Object num) {
        BigInteger value = toInteger(num, 1);
        if (value.abs().compareTo(BigInteger.ONE) <= 0) return true;
        for (int exponent = value.signum() < 0 ? 3 : 2; exponent <= value.bitLength(); exponent += 1 + exponent % 2)
            if (ArithmeticFunctions.computeRoot(value, exponent).pow(exponent).equals(value)) return true;
        return false;
    }

    @Builtin("gmp_fact")
    public static Gmp gmpFact(@PhpType(OPERAND) Object num) {
        BigInteger count = requireNonNegative(toInteger(num, 1), 1);
        Gmp.checkBitCount(count.doubleValue() * count.bitLength());
        return Gmp.of(multiplyRange(BigInteger.ONE, count.intValue()));
    }

    @Builtin("gmp_binomial")
    public static Gmp gmpBinomial(@PhpType(OPERAND) Object n, long k) {
        BigInteger top = toInteger(n, 1);
        BigInteger count = requireNonNegative(BigInteger.valueOf(k), 2);
        if (top.signum() >= 0) count = count.min(top.subtract(count));
        if (count.signum() < 0) return Gmp.of(BigInteger.ZERO);
        Gmp.checkBitCount(count.doubleValue() * Math.max(top.bitLength(), count.bitLength()));
        BigInteger product = multiplyRange(top.subtract(count).add(BigInteger.ONE), count.intValue());
        return Gmp.of(product.divide(multiplyRange(BigInteger.ONE, count.intValue())));
    }

    /** Multiplies {@code count} consecutive integers in a balanced tree, which keeps the factors of similar size. */
    private static BigInteger multiplyRange(BigInteger first, int count) {
        if (count <= 1) return count == 0 ? BigInteger.ONE : first;
        int half = count / 2;
        return multiplyRange(first, half).multiply(multiplyRange(first.add(BigInteger.valueOf(half)), count - half));
    }
}
