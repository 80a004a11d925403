package phpjvm.stdlib.hash;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Objects;

/**
 * Ralph Merkle's Snefru, the Xerox Secure Hash Function, with 256 bits and 8 passes. The resource holds Merkle's 16
 * standard S-boxes as big-endian words.
 */
final class Snefru extends BlockHasher {
    private static final int BLOCK_SIZE = 32;
    private static final int PASS_COUNT = 8;
    private static final int[] ROTATIONS = {16, 8, 16, 24};
    private static final int[] S_BOXES = readSBoxes();

    Snefru() {
        super(BLOCK_SIZE, new long[8]);
    }

    private static int[] readSBoxes() {
        try (InputStream bytes = Objects.requireNonNull(Snefru.class.getResourceAsStream("snefru-s-boxes.bin"))) {
            int[] words = new int[2 * PASS_COUNT * 256];
            ByteBuffer.wrap(bytes.readAllBytes()).asIntBuffer().get(words);
            return words;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    void mixBlock() {
        int[] words = new int[16];
        for (int i = 0; i < 8; i++) {
            words[i] = (int) lanes[i];
            words[8 + i] = Integer.reverseBytes(block.getInt(4 * i));
        }
        for (int pass = 0; pass < PASS_COUNT; pass++) {
            for (int rotation : ROTATIONS) {
                for (int i = 0; i < words.length; i++) {
                    int entry = S_BOXES[(2 * pass + i / 2 % 2) * 256 + (words[i] & 255)];
                    words[(i + 1) & 15] ^= entry;
                    words[(i - 1) & 15] ^= entry;
                }
                for (int i = 0; i < words.length; i++) words[i] = Integer.rotateRight(words[i], rotation);
            }
        }
        for (int i = 0; i < 8; i++) lanes[i] ^= words[15 - i];
    }

    @Override
    byte[] finishDigest() {
        long bitCount = 8 * totalLength;
        update(new byte[Math.floorMod(-totalLength, BLOCK_SIZE)]);
        update(toBigEndian(8, 0, 0, 0, bitCount));
        mixIfFull();
        return toBigEndian(4, lanes);
    }

    @Override
    int getHmacBlockSize() {
        return BLOCK_SIZE;
    }
}
