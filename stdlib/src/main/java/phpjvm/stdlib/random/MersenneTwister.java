package phpjvm.stdlib.random;

import phpjvm.runtime.value.Numbers;

/** Matsumoto and Nishimura's MT19937. */
final class MersenneTwister extends RandomSource {
    static final int WORDS = 624;
    static final long MAX_VALUE = Integer.MAX_VALUE;
    private static final int MIDDLE = 397;

    final int[] words = new int[WORDS];
    int nextIndex;

    /** True to reproduce the incorrect algorithm of PHP before 7.1. */
    boolean legacy;

    void setSeed(long seed) {
        words[0] = (int) seed;
        for (int i = 1; i < WORDS; i++) words[i] = 1812433253 * (words[i - 1] ^ (words[i - 1] >>> 30)) + i;
        regenerateState();
    }

    private void regenerateState() {
        for (int i = 0; i < WORDS; i++) {
            int following = words[i + 1 == WORDS ? 0 : i + 1];
            int joined = (words[i] & Integer.MIN_VALUE) | (following & Integer.MAX_VALUE);
            int far = words[i + MIDDLE < WORDS ? i + MIDDLE : i + MIDDLE - WORDS];
            words[i] = far ^ (joined >>> 1) ^ (-((legacy ? words[i] : following) & 1) & 0x9908B0DF);
        }
        nextIndex = 0;
    }

    @Override
    long nextBits() {
        if (nextIndex == WORDS) regenerateState();
        int bits = words[nextIndex++];
        bits ^= bits >>> 11;
        bits ^= (bits << 7) & 0x9D2C5680;
        bits ^= (bits << 15) & 0xEFC60000;
        return Integer.toUnsignedLong(bits ^ (bits >>> 18));
    }

    @Override
    int getResultSize() {
        return Integer.BYTES;
    }

    /** Returns an int from {@code min} to {@code max} as mt_rand() does, including the bias of legacy mode. */
    long nextMtRand(long min, long max) {
        if (!legacy) return nextInRange(min, max);
        double offset = ((double) max - (double) min + 1) * ((double) (nextBits() >>> 1) / (MAX_VALUE + 1.0));
        return min + Numbers.wrapToInt(offset);
    }
}
