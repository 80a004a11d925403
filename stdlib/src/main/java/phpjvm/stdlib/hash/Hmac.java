package phpjvm.stdlib.hash;

import java.util.Arrays;

/** HMAC (RFC 2104) over any hash. The JDK's Mac rejects empty keys and supports fewer hashes. */
final class Hmac extends Hasher {
    private final Hasher inner;

    /** Immutable, so copies share it. */
    private final Hasher outer;

    private Hmac(Hasher inner, Hasher outer) {
        this.inner = inner;
        this.outer = outer;
    }

    /** Creates an HMAC for {@code key}, without modifying {@code initialHasher}. */
    static Hmac of(Hasher initialHasher, byte[] key) {
        byte[] shortKey = key.length > initialHasher.getHmacBlockSize() ? initialHasher.computeDigest(key) : key;
        return new Hmac(
                createKeyedHasher(initialHasher, shortKey, 0x36), createKeyedHasher(initialHasher, shortKey, 0x5c));
    }

    private static Hasher createKeyedHasher(Hasher initialHasher, byte[] key, int pad) {
        byte[] block = Arrays.copyOf(key, initialHasher.getHmacBlockSize());
        for (int i = 0; i < block.length; i++) block[i] ^= (byte) pad;
        Hasher hasher = initialHasher.copy();
        hasher.update(block);
        return hasher;
    }

    @Override
    void update(byte[] bytes) {
        inner.update(bytes);
    }

    @Override
    byte[] finishDigest() {
        return outer.computeDigest(inner.finishDigest());
    }

    @Override
    Hasher copy() {
        return new Hmac(inner.copy(), outer);
    }
}
