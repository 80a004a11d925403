package phpjvm.stdlib.hash;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HexFormat;

/** XXH3 with 64 or 128 bits, from Yann Collet's xxHash specification. {@link Xxh3Short} has the formulas for short input. */
final class Xxh3 extends BlockHasher {
    static final int MIN_SECRET_LENGTH = 136;
    static final int MAX_SECRET_LENGTH = 256;

    private static final int STRIPE = 64;
    private static final int MAX_SHORT_INPUT_LENGTH = 240;
    private static final byte[] STANDARD_SECRET = HexFormat.of()
            .parseHex("b8fe6c3923a44bbe7c01812cf721ad1cded46de9839097db7240a4a4b7b3671f"
                    + "cb79e64eccc0e578825ad07dccff7221b8084674f743248ee03590e6813a264c"
                    + "3c2852bb91c300cb88d0658b1b532ea371644897a20df94e3819ef46a9deacd8"
                    + "a8fa763fe39c343ff9dcbbc7c70b4f1d8a51e04bcdb45931c89f7ec9d9787364"
                    + "eac5ac8334d3ebc3c581a0fffa1363eb170ddd51b7f0da49d316552629d4689e"
                    + "2b16be587d47a1fc8ff8b8d17ad031ce45cb3a8f95160428afd7fbcabb4b407e");

    private final boolean is128Bit;
    private final long seed;
    private final ByteBuffer secret;

    /** The secret for long input, which has the seed mixed in. */
    private final ByteBuffer seededSecret;

    Xxh3(boolean is128Bit, long seed) {
        this(is128Bit, seed, STANDARD_SECRET);
    }

    Xxh3(boolean is128Bit, long seed, byte[] secret) {
        super(
                (secret.length - STRIPE) / 8 * STRIPE,
                Integer.toUnsignedLong(Xxh32.P3),
                Xxh64.P1,
                Xxh64.P2,
                Xxh64.P3,
                Xxh64.P4,
                Integer.toUnsignedLong(Xxh32.P2),
                Xxh64.P5,
                Integer.toUnsignedLong(Xxh32.P1));
        this.is128Bit = is128Bit;
        this.seed = seed;
        this.secret = wrapLittleEndian(secret);
        seededSecret = seed == 0 ? this.secret : wrapLittleEndian(secret.clone());
        for (int offset = 0; seed != 0 && offset < secret.length; offset += 8)
            seededSecret.putLong(offset, seededSecret.getLong(offset) + (offset % 16 == 0 ? seed : -seed));
    }

    private static ByteBuffer wrapLittleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    private void accumulateStripe(ByteBuffer input, int offset, int key) {
        for (int i = 0; i < lanes.length; i++) {
            long word = input.getLong(offset + 8 * i);
            long keyed = word ^ seededSecret.getLong(key + 8 * i);
            lanes[i ^ 1] += word;
            lanes[i] += (keyed & 0xffffffffL) * (keyed >>> 32);
        }
    }

    @Override
    void mixBlock() {
        for (int stripe = 0; stripe < block.capacity() / STRIPE; stripe++)
            accumulateStripe(block, stripe * STRIPE, stripe * 8);
        for (int i = 0; i < lanes.length; i++) {
            long key = seededSecret.getLong(seededSecret.capacity() - STRIPE + 8 * i);
            lanes[i] = (lanes[i] ^ lanes[i] >>> 47 ^ key) * Integer.toUnsignedLong(Xxh32.P1);
        }
    }

    @Override
    byte[] finishDigest() {
        int length = block.position();
        if (totalLength <= MAX_SHORT_INPUT_LENGTH) {
            Xxh3Short formulas = new Xxh3Short(block, length, secret, seed);
            return is128Bit ? formulas.computeHash128() : toBigEndian(8, formulas.computeHash64());
        }
        for (int stripe = 0; stripe < (length - 1) / STRIPE; stripe++)
            accumulateStripe(block, stripe * STRIPE, stripe * 8);
        // The last stripe may start in the previous block, whose tail is still in the buffer.
        byte[] last = new byte[STRIPE];
        for (int i = 0; i < STRIPE; i++) last[i] = block.get(Math.floorMod(length - STRIPE + i, block.capacity()));
        accumulateStripe(wrapLittleEndian(last), 0, seededSecret.capacity() - STRIPE - 7);
        long low = mergeLanes(totalLength * Xxh64.P1, 11);
        return is128Bit
                ? toBigEndian(8, mergeLanes(~(totalLength * Xxh64.P2), seededSecret.capacity() - STRIPE - 11), low)
                : toBigEndian(8, low);
    }

    private long mergeLanes(long start, int key) {
        long sum = start;
        for (int i = 0; i < lanes.length; i += 2) {
            sum += Xxh3Short.multiplyAndFold(
                    lanes[i] ^ seededSecret.getLong(key + 8 * i), lanes[i + 1] ^ seededSecret.getLong(key + 8 * i + 8));
        }
        return Xxh3Short.applyAvalanche(sum);
    }
}
