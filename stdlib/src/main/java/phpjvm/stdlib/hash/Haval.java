package phpjvm.stdlib.hash;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** Zheng, Pieprzyk and Seberry's HAVAL, version 1. Only the low 32 bits of each lane are significant. */
final class Haval extends BlockHasher {
    private static final int BLOCK_SIZE = 128;

    /** The first 136 words of the fraction of pi: the initial state, then the constants of passes 2 to 5. */
    private static final int[] PI_WORDS = computePiWords(136);

    /** The order in which passes 2 to 5 read the words of a block. */
    private static final byte[][] WORD_ORDERS = {
        {
            5, 14, 26, 18, 11, 28, 7, 16, 0, 23, 20, 22, 1, 10, 4, 8, 30, 3, 21, 9, 17, 24, 29, 6, 19, 12, 15, 13, 2,
            25, 31, 27
        },
        {
            19, 9, 4, 20, 28, 17, 8, 22, 29, 14, 25, 12, 24, 30, 16, 26, 31, 15, 7, 3, 1, 0, 18, 27, 13, 6, 21, 10, 23,
            11, 5, 2
        },
        {
            24, 4, 0, 14, 2, 7, 28, 23, 26, 6, 30, 20, 18, 25, 19, 3, 22, 11, 31, 21, 8, 27, 12, 9, 1, 29, 5, 15, 17,
            10, 16, 13
        },
        {
            27, 3, 21, 26, 17, 11, 20, 29, 19, 0, 12, 7, 13, 8, 31, 10, 5, 9, 14, 30, 18, 6, 28, 24, 2, 23, 16, 22, 4,
            1, 25, 15
        }
    };

    /** By pass count and pass, the registers that become x6 to x0 of the Boolean function, one per hexadecimal digit. */
    private static final int[][] PERMUTATIONS = {
        {0x1035624, 0x4210536, 0x6123450},
        {0x2614530, 0x3520164, 0x1436025, 0x6405213},
        {0x3410526, 0x6210345, 0x2604315, 0x1532046, 0x2506431}
    };

    /** For a digest of 4 to 7 words, the bounds of the bit fields into which the surplus words are split. */
    private static final int[][] FIELD_BOUNDS = {
        {0, 8, 16, 24, 32}, {0, 6, 12, 19, 25, 32}, {0, 5, 10, 16, 21, 26, 32}, {0, 4, 9, 13, 18, 22, 27, 32}
    };

    private final int bits;
    private final int passCount;

    Haval(int bits, int passCount) {
        super(BLOCK_SIZE, new long[8]);
        for (int i = 0; i < lanes.length; i++) lanes[i] = PI_WORDS[i];
        this.bits = bits;
        this.passCount = passCount;
    }

    /** Uses Machin's formula in fixed point, with 64 guard bits. */
    private static int[] computePiWords(int count) {
        BigInteger one = BigInteger.ONE.shiftLeft(32 * count + 64);
        BigInteger pi = computeArccot(5, one)
                .shiftLeft(4)
                .subtract(computeArccot(239, one).shiftLeft(2));
        int[] words = new int[count];
        for (int i = 0; i < count; i++)
            words[i] = pi.shiftRight(32 * (count - 1 - i) + 64).intValue();
        return words;
    }

    private static BigInteger computeArccot(long x, BigInteger one) {
        BigInteger sum = BigInteger.ZERO;
        BigInteger power = one.divide(BigInteger.valueOf(x));
        for (long n = 1; power.signum() != 0; n += 2) {
            sum = sum.add(power.divide(BigInteger.valueOf(n)));
            power = power.divide(BigInteger.valueOf(-x * x));
        }
        return sum;
    }

    @Override
    void mixBlock() {
        int[] registers = new int[8];
        int[] x = new int[7];
        for (int i = 0; i < 8; i++) registers[i] = (int) lanes[i];
        for (int pass = 0; pass < passCount; pass++) {
            int permutation = PERMUTATIONS[passCount - 3][pass];
            for (int step = 0; step < 32; step++) {
                for (int i = 0; i < x.length; i++) x[i] = registers[((permutation >> (4 * i) & 7) - step) & 7];
                int input = pass == 0
                        ? block.getInt(4 * step)
                        : block.getInt(4 * WORD_ORDERS[pass - 1][step]) + PI_WORDS[8 + 32 * (pass - 1) + step];
                int target = (7 - step) & 7;
                registers[target] = Integer.rotateRight(applyFunction(pass, x), 7)
                        + Integer.rotateRight(registers[target], 11)
                        + input;
            }
        }
        for (int i = 0; i < 8; i++) lanes[i] += registers[i];
    }

    private static int applyFunction(int pass, int[] x) {
        int common = x[0] ^ (x[1] & x[4]);
        int cubic = x[1] & x[2] & x[3];
        int pairs = (x[2] & x[5]) ^ (x[3] & x[6]);
        int evenPassTerms = cubic ^ (x[2] & x[4] & x[5]) ^ (x[2] & x[6]) ^ (x[3] & x[5]) ^ (x[4] & x[5]);
        return common
                ^ switch (pass) {
                    case 0 -> pairs ^ (x[0] & x[1]);
                    case 1 -> evenPassTerms ^ (x[1] & x[2]) ^ (x[0] & x[2]);
                    case 2 -> pairs ^ cubic ^ (x[0] & x[3]);
                    case 3 ->
                        evenPassTerms
                                ^ (x[3] & x[4] & x[6])
                                ^ (x[3] & x[4])
                                ^ (x[3] & x[6])
                                ^ (x[4] & x[6])
                                ^ (x[0] & x[4]);
                    default -> pairs ^ (x[0] & cubic) ^ (x[0] & x[5]);
                };
    }

    @Override
    byte[] finishDigest() {
        ByteBuffer trailer = ByteBuffer.allocate(10).order(ByteOrder.LITTLE_ENDIAN);
        finishWithTrailer(trailer.putShort((short) (bits << 6 | passCount << 3 | 1))
                .putLong(8 * totalLength)
                .array());
        long[] words = Arrays.copyOf(lanes, bits / 32);
        if (words.length < lanes.length)
            for (int i = 0; i < words.length; i++) words[i] += foldSurplus(i, words.length);
        return toLittleEndian(4, words);
    }

    /** Returns the value that the surplus lanes add to word {@code index} of a digest of {@code wordCount} words. */
    private int foldSurplus(int index, int wordCount) {
        int[] bounds = FIELD_BOUNDS[wordCount - 4];
        int value = 0;
        int field = 0;
        for (int lane = 7; lane >= wordCount; lane--) {
            field = wordCount == 7 ? 6 - index : Math.floorMod(index - (7 - lane), wordCount);
            value |= (int) (lanes[lane] & ((1L << bounds[field + 1]) - (1L << bounds[field])));
        }
        return Integer.rotateRight(value, bounds[field]);
    }

    @Override
    int getHmacBlockSize() {
        return BLOCK_SIZE;
    }
}
