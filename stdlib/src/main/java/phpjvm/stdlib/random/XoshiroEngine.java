package phpjvm.stdlib.random;

import java.util.Arrays;
import java.util.SplittableRandom;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;

/** Blackman and Vigna's xoshiro256**. */
@BuiltinClass(value = "Random\\Engine\\Xoshiro256StarStar", interfaces = "Random\\Engine", flags = SeededEngine.FLAGS)
public final class XoshiroEngine extends SeededEngine {
    private static final int WORDS = 4;

    private long[] state = new long[WORDS];
    private final RandomSource source = new RandomSource() {
        @Override
        long nextBits() {
            long result = Long.rotateLeft(state[1] * 5, 7) * 9;
            long shifted = state[1] << 17;
            state[2] ^= state[0];
            state[3] ^= state[1];
            state[1] ^= state[2];
            state[0] ^= state[3];
            state[2] ^= shifted;
            state[3] = Long.rotateLeft(state[3], 45);
            return result;
        }
    };

    public XoshiroEngine(PhpClass cls) {
        super(cls);
    }

    @Builtin("__construct")
    public void construct(@PhpType("string|int|null") @Default("null") Object seed) {
        long[] words = seed instanceof Long number ? expandSeed(number) : parseSeedWords(seed, WORDS);
        if (isZero(words)) throw BuiltinErrors.newArgumentValueError(1, "must not consist entirely of NUL bytes");
        state = words;
    }

    /** SplittableRandom implements SplitMix64, the seeding algorithm that the generator's authors specify. */
    private static long[] expandSeed(long seed) {
        SplittableRandom mixer = new SplittableRandom(seed);
        return new long[] {mixer.nextLong(), mixer.nextLong(), mixer.nextLong(), mixer.nextLong()};
    }

    private static boolean isZero(long[] words) {
        return Arrays.equals(words, new long[WORDS]);
    }

    @Builtin("generate")
    public String generate() {
        return source.nextBytes();
    }

    @Builtin("jump")
    public void jump() {
        applyJump(0x180EC6D33CFD0ABAL, 0xD5A61266F0C9392CL, 0xA9582618E03FC9AAL, 0x39ABDC4529B1661CL);
    }

    @Builtin("jumpLong")
    public void jumpLong() {
        applyJump(0x76E15D3EFEFDCBBFL, 0xC5004E441C522FB3L, 0x77710069854EE241L, 0x39109BB02ACBE635L);
    }

    private void applyJump(long... polynomial) {
        long[] sum = new long[WORDS];
        for (int bit = 0; bit < WORDS * Long.SIZE; bit++) {
            if ((polynomial[bit / Long.SIZE] >>> bit & 1) != 0) {
                for (int i = 0; i < WORDS; i++) sum[i] ^= state[i];
            }
            source.nextBits();
        }
        state = sum;
    }

    @Override
    RandomSource getSource() {
        return source;
    }

    @Override
    PhpArray getState() {
        PhpArray saved = new PhpArray();
        for (long word : state) saved.append(formatHexWord(word, Long.BYTES));
        return saved;
    }

    @Override
    boolean restoreState(PhpArray saved) {
        long[] words = parseHexWords(saved, WORDS, Long.BYTES);
        if (words == null || saved.size() != WORDS || isZero(words)) return false;
        state = words;
        return true;
    }
}
