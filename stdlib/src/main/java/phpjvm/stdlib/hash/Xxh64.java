package phpjvm.stdlib.hash;

/** XXH64, from Yann Collet's xxHash specification. */
final class Xxh64 extends BlockHasher {
    static final long P1 = 0x9E3779B185EBCA87L;
    static final long P2 = 0xC2B2AE3D27D4EB4FL;
    static final long P3 = 0x165667B19E3779F9L;
    static final long P4 = 0x85EBCA77C2B2AE63L;
    static final long P5 = 0x27D4EB2F165667C5L;

    Xxh64(long seed) {
        super(32, seed + P1 + P2, seed + P2, seed, seed - P1);
    }

    private static long mixLane(long lane, long input) {
        return Long.rotateLeft(lane + input * P2, 31) * P1;
    }

    static long applyAvalanche(long state) {
        long h = (state ^ state >>> 33) * P2;
        h = (h ^ h >>> 29) * P3;
        return h ^ h >>> 32;
    }

    @Override
    void mixBlock() {
        for (int i = 0; i < 4; i++) lanes[i] = mixLane(lanes[i], block.getLong(8 * i));
    }

    private long mergeLanes() {
        long h = Long.rotateLeft(lanes[0], 1)
                + Long.rotateLeft(lanes[1], 7)
                + Long.rotateLeft(lanes[2], 12)
                + Long.rotateLeft(lanes[3], 18);
        for (long lane : lanes) h = (h ^ mixLane(0, lane)) * P1 + P4;
        return h;
    }

    @Override
    byte[] finishDigest() {
        mixIfFull();
        long h = totalLength + (totalLength < 32 ? lanes[2] + P5 : mergeLanes());
        block.flip();
        while (block.remaining() >= 8) h = Long.rotateLeft(h ^ mixLane(0, block.getLong()), 27) * P1 + P4;
        if (block.remaining() >= 4) h = Long.rotateLeft(h ^ Integer.toUnsignedLong(block.getInt()) * P1, 23) * P2 + P3;
        while (block.hasRemaining()) h = Long.rotateLeft(h ^ (block.get() & 0xff) * P5, 11) * P1;
        return toBigEndian(8, applyAvalanche(h));
    }
}
