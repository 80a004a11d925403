package phpjvm.stdlib.gmp;

import static phpjvm.stdlib.gmp.Gmp.OPERAND;
import static phpjvm.stdlib.gmp.Gmp.toInteger;

import java.math.BigInteger;
import java.security.SecureRandom;
import java.util.Random;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;

/** The gmp random functions. An instance is the per-context generator; a seed does not yield the GMP library's sequence. */
public final class RandomIntegers implements RequestSnapshot.Restorable {
    private Random generator = new SecureRandom();

    public RandomIntegers(Context context) {}

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        Random saved = generator;
        return () -> generator = saved;
    }

    @Builtin("gmp_random_seed")
    public static void gmpRandomSeed(Context context, @PhpType(OPERAND) Object seed) {
        context.getState(RandomIntegers.class).generator =
                new Random(toInteger(seed, 1).longValue());
    }

    @Builtin("gmp_random_bits")
    public static Gmp gmpRandomBits(Context context, long bits) {
        if (bits < 1 || bits > Integer.MAX_VALUE)
            throw BuiltinErrors.newArgumentValueError(1, "must be between 1 and " + Integer.MAX_VALUE);
        return Gmp.of(
                new BigInteger(Gmp.checkBitCount((double) bits), context.getState(RandomIntegers.class).generator));
    }

    @Builtin("gmp_random_range")
    public static Gmp gmpRandomRange(Context context, @PhpType(OPERAND) Object min, @PhpType(OPERAND) Object max) {
        BigInteger low = toInteger(min, 1);
        BigInteger span = toInteger(max, 2).subtract(low);
        if (span.signum() <= 0)
            throw BuiltinErrors.newArgumentValueError(1, "must be less than argument #2 ($maximum)");
        while (true) {
            BigInteger candidate = new BigInteger(span.bitLength(), context.getState(RandomIntegers.class).generator);
            if (candidate.compareTo(span) <= 0) return Gmp.of(low.add(candidate));
        }
    }
}
