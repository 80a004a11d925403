package phpjvm.stdlib.hash;

import java.nio.ByteBuffer;

/** XXH3 for inputs of at most 240 bytes, with a separate formula for each range of lengths. */
final class Xxh3Short {
    private static final long MIX = 0x9FB21C651E98DF25L;

    private final ByteBuffer input;
    private final int length;
    private final ByteBuffer secret;
    private final long seed;
    private long low;
    private long high;

    Xxh3Short(ByteBuffer input, int length, ByteBuffer secret, long seed) {
        this.input = input;
        this.length = length;
        this.secret = secret;
        this.seed = seed;
    }

    static long multiplyAndFold(long a, long b) {
        return a * b ^ Math.unsignedMultiplyHigh(a, b);
    }

    static long applyAvalanche(long state) {
        long h = (state ^ state >>> 37) * 0x165667919E3779F9L;
        return h ^ h >>> 32;
    }

    private long readKey64(int offset) {
        return secret.getLong(offset) ^ secret.getLong(offset + 8);
    }

    private long readKey32(int offset) {
        return Integer.toUnsignedLong(secret.getInt(offset) ^ secret.getInt(offset + 4));
    }

    private long readInput32(int offset) {
        return Integer.toUnsignedLong(input.getInt(offset));
    }

    private int combineThreeBytes() {
        return (input.get(0) & 0xff) << 16 | input.get(length / 2) << 24 | (input.get(length - 1) & 0xff) | length << 8;
    }

    private long expandSeed() {
        return seed ^ (long) Integer.reverseBytes((int) seed) << 32;
    }

    private long mix16(int offset, int key, long salt) {
        return multiplyAndFold(
                input.getLong(offset) ^ (secret.getLong(key) + salt),
                input.getLong(offset + 8) ^ (secret.getLong(key + 8) - salt));
    }

    long computeHash64() {
        if (length == 0) return Xxh64.applyAvalanche(seed ^ readKey64(56));
        if (length <= 3)
            return Xxh64.applyAvalanche(Integer.toUnsignedLong(combineThreeBytes()) ^ (readKey32(0) + seed));
        if (length <= 8) {
            long h = (readInput32(length - 4) + (readInput32(0) << 32)) ^ (readKey64(8) - expandSeed());
            h = (h ^ Long.rotateLeft(h, 49) ^ Long.rotateLeft(h, 24)) * MIX;
            h = (h ^ ((h >>> 35) + length)) * MIX;
            return h ^ h >>> 28;
        }
        if (length <= 16) {
            long first = input.getLong(0) ^ (readKey64(24) + seed);
            long last = input.getLong(length - 8) ^ (readKey64(40) - seed);
            return applyAvalanche(length + Long.reverseBytes(first) + last + multiplyAndFold(first, last));
        }
        long sum = length * Xxh64.P1;
        if (length <= 128) {
            for (int i = 0; i <= (length - 1) / 32; i++)
                sum += mix16(16 * i, 32 * i, seed) + mix16(length - 16 * i - 16, 32 * i + 16, seed);
            return applyAvalanche(sum);
        }
        for (int offset = 0; offset < 128; offset += 16) sum += mix16(offset, offset, seed);
        sum = applyAvalanche(sum);
        for (int offset = 128; offset + 16 <= length; offset += 16) sum += mix16(offset, offset - 125, seed);
        return applyAvalanche(sum + mix16(length - 16, 119, seed));
    }

    byte[] computeHash128() {
        if (length == 0) {
            low = Xxh64.applyAvalanche(seed ^ readKey64(64));
            high = Xxh64.applyAvalanche(seed ^ readKey64(80));
        } else if (length <= 3) {
            int rotated = Integer.rotateLeft(Integer.reverseBytes(combineThreeBytes()), 13);
            low = computeHash64();
            high = Xxh64.applyAvalanche(Integer.toUnsignedLong(rotated) ^ (readKey32(8) - seed));
        } else if (length <= 8) {
            hashUpTo8Bytes();
        } else if (length <= 16) {
            hashUpTo16Bytes();
        } else {
            hashUpTo240Bytes();
        }
        return Hasher.toBigEndian(8, high, low);
    }

    private void hashUpTo8Bytes() {
        long keyed = (readInput32(0) + (readInput32(length - 4) << 32)) ^ (readKey64(16) + expandSeed());
        long factor = Xxh64.P1 + 4L * length;
        low = keyed * factor;
        high = Math.unsignedMultiplyHigh(keyed, factor) + (low << 1);
        low ^= high >>> 3;
        low = (low ^ low >>> 35) * MIX;
        low ^= low >>> 28;
        high = applyAvalanche(high);
    }

    private void hashUpTo16Bytes() {
        long last = input.getLong(length - 8);
        long keyed = input.getLong(0) ^ last ^ (readKey64(32) - seed);
        last ^= readKey64(48) + seed;
        high = Math.unsignedMultiplyHigh(keyed, Xxh64.P1)
                + last
                + (last & 0xffffffffL) * Integer.toUnsignedLong(Xxh32.P2 - 1);
        low = (keyed * Xxh64.P1 + ((length - 1L) << 54)) ^ Long.reverseBytes(high);
        high = applyAvalanche(Math.unsignedMultiplyHigh(low, Xxh64.P2) + high * Xxh64.P2);
        low = applyAvalanche(low * Xxh64.P2);
    }

    private void hashUpTo240Bytes() {
        low = length * Xxh64.P1;
        if (length <= 128) {
            for (int i = (length - 1) / 32; i >= 0; i--) mix32(16 * i, length - 16 * i - 16, 32 * i, seed);
        } else {
            for (int offset = 0; offset < 128; offset += 32) mix32(offset, offset + 16, offset, seed);
            low = applyAvalanche(low);
            high = applyAvalanche(high);
            for (int offset = 128; offset + 32 <= length; offset += 32) mix32(offset, offset + 16, offset - 125, seed);
            mix32(length - 16, length - 32, 103, -seed);
        }
        long sum = low + high;
        high = -applyAvalanche(low * Xxh64.P1 + high * Xxh64.P4 + (length - seed) * Xxh64.P2);
        low = applyAvalanche(sum);
    }

    private void mix32(int first, int second, int key, long salt) {
        low = (low + mix16(first, key, salt)) ^ (input.getLong(second) + input.getLong(second + 8));
        high = (high + mix16(second, key + 16, salt)) ^ (input.getLong(first) + input.getLong(first + 8));
    }
}
