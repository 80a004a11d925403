package phpjvm.stdlib.gmp;

import static phpjvm.stdlib.gmp.Gmp.OPERAND;
import static phpjvm.stdlib.gmp.Gmp.toInteger;

import java.math.BigInteger;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.stdlib.standard.string.Sizes;

/** The gmp functions that treat a number as an infinite two's complement bit string. */
public final class BitFunctions {
    private BitFunctions() {}

    @Builtin("gmp_and")
    public static Gmp gmpAnd(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return Gmp.of(toInteger(num1, 1).and(toInteger(num2, 2)));
    }

    @Builtin("gmp_or")
    public static Gmp gmpOr(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return Gmp.of(toInteger(num1, 1).or(toInteger(num2, 2)));
    }

    @Builtin("gmp_xor")
    public static Gmp gmpXor(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return Gmp.of(toInteger(num1, 1).xor(toInteger(num2, 2)));
    }

    @Builtin("gmp_com")
    public static Gmp gmpCom(@PhpType(OPERAND) Object num) {
        return Gmp.of(toInteger(num, 1).not());
    }

    @Builtin("gmp_setbit")
    public static void gmpSetbit(Gmp num, long index, @Default("true") boolean value) {
        if (num.value.testBit(clampIndex(index)) != value)
            num.value = num.value.flipBit(Gmp.checkBitCount((double) index));
    }

    @Builtin("gmp_clrbit")
    public static void gmpClrbit(Gmp num, long index) {
        gmpSetbit(num, index, false);
    }

    @Builtin("gmp_testbit")
    public static boolean gmpTestbit(@PhpType(OPERAND) Object num, long index) {
        return toInteger(num, 1).testBit(clampIndex(index));
    }

    /** Validates the bit index in argument 2. All bits beyond the int range equal the sign. */
    private static int clampIndex(long index) {
        if (index < 0 || index / Long.SIZE >= Integer.MAX_VALUE)
            throw BuiltinErrors.newArgumentValueError(
                    2, "must be between 0 and " + Integer.MAX_VALUE + " * " + Long.SIZE);
        return Sizes.clampToInt(index);
    }

    @Builtin("gmp_scan0")
    public static long gmpScan0(@PhpType(OPERAND) Object num1, long start) {
        return findSetBit(toInteger(num1, 1).not(), start);
    }

    @Builtin("gmp_scan1")
    public static long gmpScan1(@PhpType(OPERAND) Object num1, long start) {
        return findSetBit(toInteger(num1, 1), start);
    }

    private static long findSetBit(BigInteger value, long start) {
        int distance = value.shiftRight(clampIndex(start)).getLowestSetBit();
        return distance < 0 ? -1 : start + distance;
    }

    @Builtin("gmp_popcount")
    public static long gmpPopcount(@PhpType(OPERAND) Object num) {
        return countBits(toInteger(num, 1));
    }

    @Builtin("gmp_hamdist")
    public static long gmpHamdist(@PhpType(OPERAND) Object num1, @PhpType(OPERAND) Object num2) {
        return countBits(toInteger(num1, 1).xor(toInteger(num2, 2)));
    }

    /** Returns -1 for a negative {@code value}, which has infinitely many set bits. */
    private static long countBits(BigInteger value) {
        return value.signum() < 0 ? -1 : value.bitCount();
    }
}
