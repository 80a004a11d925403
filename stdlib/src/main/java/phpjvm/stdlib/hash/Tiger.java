package phpjvm.stdlib.hash;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import phpjvm.runtime.value.Bytes;

/** Ross Anderson and Eli Biham's Tiger, with three or four passes. Bouncy Castle has only the former. */
final class Tiger extends BlockHasher {
    private static final int BLOCK_SIZE = 64;
    private static final long[] S_BOXES = generateSBoxes();

    private final int digestSize;
    private final int passCount;

    Tiger(int bits, int passCount) {
        super(BLOCK_SIZE, createInitialState());
        this.digestSize = bits / 8;
        this.passCount = passCount;
    }

    private static long[] createInitialState() {
        return new long[] {0x0123456789ABCDEFL, 0xFEDCBA9876543210L, 0xF096A5B4C3B2E187L};
    }

    /** The authors define the four S-boxes as identity columns, shuffled five times by repeatedly hashing a phrase. */
    private static long[] generateSBoxes() {
        ByteBuffer phrase = ByteBuffer.wrap(
                        Bytes.toArray("Tiger - A Fast New Hash Function, by Ross Anderson and Eli Biham"))
                .order(ByteOrder.LITTLE_ENDIAN);
        long[] boxes = new long[4 * 256];
        for (int i = 0; i < boxes.length; i++) boxes[i] = (i & 255) * 0x0101010101010101L;
        long[] state = createInitialState();
        for (int step = 0; step < 5 * boxes.length; step++) {
            if (step % 3 == 0) compressBlock(state, phrase, 3, boxes);
            int box = step % 4 * 256;
            int entry = box + step / 4 % 256;
            for (int shift = 0; shift < Long.SIZE; shift += 8) {
                int other = box + (int) (state[step % 3] >>> shift & 255);
                long difference = (boxes[entry] ^ boxes[other]) & 255L << shift;
                boxes[entry] ^= difference;
                boxes[other] ^= difference;
            }
        }
        return boxes;
    }

    @Override
    void mixBlock() {
        compressBlock(lanes, block, passCount, S_BOXES);
    }

    private static void compressBlock(long[] state, ByteBuffer block, int passCount, long[] boxes) {
        long[] words = new long[8];
        for (int i = 0; i < words.length; i++) words[i] = block.getLong(8 * i);
        long a = state[0];
        long b = state[1];
        long c = state[2];
        for (int pass = 0; pass < passCount; pass++) {
            if (pass > 0) scheduleKey(words);
            for (long word : words) {
                c ^= word;
                long nextC = a - lookUpBytes(boxes, c, 0);
                a = (b + lookUpBytes(boxes, c >>> 8, 3)) * Math.min(5 + 2 * pass, 9);
                b = c;
                c = nextC;
            }
        }
        state[0] ^= a;
        state[1] = b - state[1];
        state[2] += c;
    }

    /** Combines the S-box entries for every second byte of {@code word}; {@code boxMask} 3 reverses the boxes. */
    private static long lookUpBytes(long[] boxes, long word, int boxMask) {
        long result = 0;
        for (int i = 0; i < 4; i++) result ^= boxes[(i ^ boxMask) * 256 + (int) (word >>> (16 * i) & 255)];
        return result;
    }

    private static void scheduleKey(long[] x) {
        x[0] -= x[7] ^ 0xA5A5A5A5A5A5A5A5L;
        x[1] ^= x[0];
        x[2] += x[1];
        x[3] -= x[2] ^ (~x[1] << 19);
        x[4] ^= x[3];
        x[5] += x[4];
        x[6] -= x[5] ^ (~x[4] >>> 23);
        x[7] ^= x[6];
        x[0] += x[7];
        x[1] -= x[0] ^ (~x[7] << 19);
        x[2] ^= x[1];
        x[3] += x[2];
        x[4] -= x[3] ^ (~x[2] >>> 23);
        x[5] ^= x[4];
        x[6] += x[5];
        x[7] -= x[6] ^ 0x0123456789ABCDEFL;
    }

    @Override
    byte[] finishDigest() {
        finishWithTrailer(toLittleEndian(8, 8 * totalLength));
        return Arrays.copyOf(toLittleEndian(8, lanes), digestSize);
    }

    @Override
    int getHmacBlockSize() {
        return BLOCK_SIZE;
    }
}
