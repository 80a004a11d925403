package phpjvm.stdlib.hash;

/** XXH32, from Yann Collet's xxHash specification. */
final class Xxh32 extends BlockHasher {
    static final int P1 = 0x9E3779B1;
    static final int P2 = 0x85EBCA77;
    static final int P3 = 0xC2B2AE3D;
    private static final int P4 = 0x27D4EB2F;
    private static final int P5 = 0x165667B1;

    Xxh32(long seed) {
        super(16, seed + P1 + P2, seed + P2, seed, seed - P1);
    }

    @Override
    void mixBlock() {
        for (int i = 0; i < 4; i++)
            lanes[i] = (long) Integer.rotateLeft((int) lanes[i] + block.getInt(4 * i) * P2, 13) * P1;
    }

    private int rotateLane(int index, int rotation) {
        return Integer.rotateLeft((int) lanes[index], rotation);
    }

    @Override
    byte[] finishDigest() {
        mixIfFull();
        int h = (int) totalLength
                + (totalLength < 16
                        ? rotateLane(2, 0) + P5
                        : rotateLane(0, 1) + rotateLane(1, 7) + rotateLane(2, 12) + rotateLane(3, 18));
        block.flip();
        while (block.remaining() >= 4) h = Integer.rotateLeft(h + block.getInt() * P3, 17) * P4;
        while (block.hasRemaining()) h = Integer.rotateLeft(h + (block.get() & 0xff) * P5, 11) * P1;
        h = (h ^ h >>> 15) * P2;
        h = (h ^ h >>> 13) * P3;
        return toBigEndian(4, h ^ h >>> 16);
    }
}
