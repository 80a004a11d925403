package phpjvm.stdlib.random;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;

/** O'Neill's permuted congruential generator with 128 bits of state. */
@BuiltinClass(value = "Random\\Engine\\PcgOneseq128XslRr64", interfaces = "Random\\Engine", flags = SeededEngine.FLAGS)
public final class PcgEngine extends SeededEngine {
    private static final UInt128 MULTIPLIER = new UInt128(2549297995355413924L, 4865540595714422341L);
    private static final UInt128 INCREMENT = new UInt128(6364136223846793005L, 1442695040888963407L);

    private UInt128 state = new UInt128(0, 0);
    private final RandomSource source = new RandomSource() {
        @Override
        long nextBits() {
            state = advanceState(state);
            return Long.rotateRight(state.high ^ state.low, (int) (state.high >>> 58));
        }
    };

    /** An unsigned 128-bit integer with wrapping arithmetic. */
    private record UInt128(long high, long low) {
        UInt128 add(UInt128 other) {
            long sum = low + other.low;
            return new UInt128(high + other.high + (Long.compareUnsigned(sum, low) < 0 ? 1 : 0), sum);
        }

        UInt128 multiply(UInt128 other) {
            long carry = Math.unsignedMultiplyHigh(low, other.low);
            return new UInt128(carry + high * other.low + low * other.high, low * other.low);
        }
    }

    public PcgEngine(PhpClass cls) {
        super(cls);
    }

    private static UInt128 advanceState(UInt128 from) {
        return from.multiply(MULTIPLIER).add(INCREMENT);
    }

    @Builtin("__construct")
    public void construct(@PhpType("string|int|null") @Default("null") Object seed) {
        long[] words = seed instanceof Long number ? new long[] {0, number} : parseSeedWords(seed, 2);
        state = advanceState(INCREMENT.add(new UInt128(words[0], words[1])));
    }

    @Builtin("generate")
    public String generate() {
        return source.nextBytes();
    }

    @Builtin("jump")
    public void jump(long advance) {
        if (advance < 0) throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to 0");
        // In iteration k, these constants advance the state by 2^k steps.
        UInt128 multiplier = MULTIPLIER;
        UInt128 increment = INCREMENT;
        for (long remaining = advance; remaining > 0; remaining >>= 1) {
            if ((remaining & 1) != 0) state = state.multiply(multiplier).add(increment);
            increment = increment.multiply(multiplier).add(increment);
            multiplier = multiplier.multiply(multiplier);
        }
    }

    @Override
    RandomSource getSource() {
        return source;
    }

    @Override
    PhpArray getState() {
        return PhpArray.of(formatHexWord(state.high, Long.BYTES), formatHexWord(state.low, Long.BYTES));
    }

    @Override
    boolean restoreState(PhpArray saved) {
        long[] words = parseHexWords(saved, 2, Long.BYTES);
        if (words == null || saved.size() != 2) return false;
        state = new UInt128(words[0], words[1]);
        return true;
    }
}
