package phpjvm.stdlib.hash;

/** The three variants of Austin Appleby's MurmurHash3. */
final class Murmur3 {
    private Murmur3() {}

    private static int applyAvalanche(int state) {
        int h = (state ^ state >>> 16) * 0x85ebca6b;
        h = (h ^ h >>> 13) * 0xc2b2ae35;
        return h ^ h >>> 16;
    }

    /** One lane of 32 bits. */
    static final class A extends BlockHasher {
        A(int seed) {
            super(4, seed);
        }

        private int xorBlock() {
            return (int) lanes[0] ^ Integer.rotateLeft(block.getInt(0) * 0xcc9e2d51, 15) * 0x1b873593;
        }

        @Override
        void mixBlock() {
            lanes[0] = Integer.rotateLeft(xorBlock(), 13) * 5L + 0xe6546b64;
        }

        @Override
        byte[] finishDigest() {
            padLastBlock();
            return toBigEndian(4, applyAvalanche(xorBlock() ^ (int) totalLength));
        }
    }

    /** Four lanes of 32 bits. */
    static final class C extends BlockHasher {
        private static final int[] FACTORS = {0x239b961b, 0xab0e9789, 0x38b34ae5, 0xa1e38b93};
        private static final int[] ADDENDS = {0x561ccd1b, 0x0bcaa747, 0x96cd1c35, 0x32ac3b17};

        C(int seed) {
            super(16, seed, seed, seed, seed);
        }

        private int xorBlock(int i) {
            return (int) lanes[i] ^ Integer.rotateLeft(block.getInt(4 * i) * FACTORS[i], 15 + i) * FACTORS[(i + 1) % 4];
        }

        @Override
        void mixBlock() {
            for (int i = 0; i < 4; i++) {
                lanes[i] = (Integer.rotateLeft(xorBlock(i), 19 - 2 * i) + lanes[(i + 1) % 4]) * 5 + ADDENDS[i];
            }
        }

        private void addLanes() {
            lanes[0] += lanes[1] + lanes[2] + lanes[3];
            for (int i = 1; i < 4; i++) lanes[i] += lanes[0];
        }

        @Override
        byte[] finishDigest() {
            padLastBlock();
            for (int i = 0; i < 4; i++) lanes[i] = xorBlock(i) ^ totalLength;
            addLanes();
            for (int i = 0; i < 4; i++) lanes[i] = applyAvalanche((int) lanes[i]);
            addLanes();
            return toBigEndian(4, lanes);
        }
    }

    /** Two lanes of 64 bits. */
    static final class F extends BlockHasher {
        private static final long[] FACTORS = {0x87c37b91114253d5L, 0x4cf5ad432745937fL};

        F(long seed) {
            super(16, seed, seed);
        }

        private long xorBlock(int i) {
            return lanes[i] ^ Long.rotateLeft(block.getLong(8 * i) * FACTORS[i], 31 + 2 * i) * FACTORS[1 - i];
        }

        @Override
        void mixBlock() {
            lanes[0] = (Long.rotateLeft(xorBlock(0), 27) + lanes[1]) * 5 + 0x52dce729;
            lanes[1] = (Long.rotateLeft(xorBlock(1), 31) + lanes[0]) * 5 + 0x38495ab5;
        }

        private static long applyAvalanche(long state) {
            long h = (state ^ state >>> 33) * 0xff51afd7ed558ccdL;
            h = (h ^ h >>> 33) * 0xc4ceb9fe1a85ec53L;
            return h ^ h >>> 33;
        }

        @Override
        byte[] finishDigest() {
            padLastBlock();
            long second = xorBlock(1) ^ totalLength;
            long first = (xorBlock(0) ^ totalLength) + second;
            second = applyAvalanche(second + first);
            first = applyAvalanche(first) + second;
            return toBigEndian(8, first, second + first);
        }
    }
}
