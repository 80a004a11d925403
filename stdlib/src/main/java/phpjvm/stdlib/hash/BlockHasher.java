package phpjvm.stdlib.hash;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** A hash that mixes blocks of little-endian words into lanes. A full block is mixed only when more input follows. */
abstract class BlockHasher extends Hasher implements Cloneable {
    long[] lanes;
    ByteBuffer block;
    long totalLength;

    BlockHasher(int blockSize, long... lanes) {
        this.lanes = lanes;
        block = ByteBuffer.allocate(blockSize).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Mixes the full block into the lanes. */
    abstract void mixBlock();

    @Override
    final void update(byte[] bytes) {
        for (int offset = 0; offset < bytes.length; ) {
            mixIfFull();
            int count = Math.min(block.remaining(), bytes.length - offset);
            block.put(bytes, offset, count);
            offset += count;
        }
        totalLength += bytes.length;
    }

    final void mixIfFull() {
        if (block.hasRemaining()) return;
        mixBlock();
        block.clear();
    }

    /** Mixes the last block if it is full, and pads the remainder of the buffer with zeros. */
    final void padLastBlock() {
        mixIfFull();
        Arrays.fill(block.array(), block.position(), block.capacity(), (byte) 0);
    }

    @Override
    final Hasher copy() {
        try {
            BlockHasher copy = (BlockHasher) clone();
            copy.lanes = lanes.clone();
            copy.block = ByteBuffer.wrap(block.array().clone())
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .position(block.position());
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Appends the byte 1, zeros and {@code trailer}, so that the input ends at a block boundary, and mixes the last block. */
    final void finishWithTrailer(byte[] trailer) {
        update(new byte[] {1});
        update(new byte[Math.floorMod(-totalLength - trailer.length, block.capacity())]);
        update(trailer);
        mixIfFull();
    }

    /** Returns the low {@code size} bytes of each of {@code words} in little-endian order. */
    static byte[] toLittleEndian(int size, long... words) {
        byte[] bytes = new byte[size * words.length];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (words[i / size] >>> (8 * (i % size)));
        return bytes;
    }
}
