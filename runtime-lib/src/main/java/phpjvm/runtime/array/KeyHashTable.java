package phpjvm.runtime.array;

import java.util.Arrays;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.OutOfLine;

/**
 * The keys of a non-list array by position, with a hash table over them. Array copies share it until one adds or
 * removes a key.
 */
final class KeyHashTable {
    /** Up to this capacity, lookups scan the keys and there is no hash table. */
    private static final int MAX_LINEAR_CAPACITY = 8;

    /** Random keys almost never produce a longer chain. */
    private static final int MAX_CHAIN_LENGTH = 16;

    private static final long GOLDEN_RATIO = 0x9e3779b97f4a7c15L;

    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final String[] NO_STRING_KEYS = {};
    private static final long[] NO_INT_KEYS = {};

    /** The key at a removed position. It equals no PHP string, because its char is above 0xff. */
    private static final String REMOVED = "\uffff";

    /** Null at the position of an int key. Empty while there is no string key. */
    private @Nullable String[] stringKeys = NO_STRING_KEYS;

    private long[] intKeys = NO_INT_KEYS;

    /** The bucket heads, then each position's chain successor and string hash. A link is position + 1. */
    private int @Nullable [] links;

    /** Without a hash table: one byte of each string key's hash, which avoids most string comparisons. */
    private long fingerprints;

    private final int capacity;
    private int used;

    /** Zero until a chain gets too long. Then a random value that is mixed into every hash, against hash flooding. */
    private long seed;

    boolean shared;

    /** {@code capacity} must be a power of two. */
    KeyHashTable(int capacity) {
        this.capacity = capacity;
        if (capacity > MAX_LINEAR_CAPACITY) links = new int[capacity * 3];
    }

    KeyHashTable copy() {
        KeyHashTable copy = new KeyHashTable(capacity);
        if (stringKeys.length > 0) copy.stringKeys = stringKeys.clone();
        if (intKeys.length > 0) copy.intKeys = intKeys.clone();
        if (links != null && copy.links != null) System.arraycopy(links, 0, copy.links, 0, links.length);
        copy.used = used;
        copy.fingerprints = fingerprints;
        copy.seed = seed;
        return copy;
    }

    int getCapacity() {
        return capacity;
    }

    @Nullable
    String getStringKeyAt(int position) {
        return stringKeys.length == 0 ? null : stringKeys[position];
    }

    long getIntKeyAt(int position) {
        return intKeys[position];
    }

    int findPosition(String key) {
        int hash = key.hashCode();
        int[] table = links;
        if (table == null) {
            // Sets the high bit of each byte that equals the key's fingerprint, with occasional false positives.
            long differences = fingerprints ^ (computeFingerprint(hash) * EACH_BYTE);
            for (long hits = (differences - EACH_BYTE) & ~differences & (EACH_BYTE << 7); hits != 0; hits &= hits - 1) {
                int i = Long.numberOfTrailingZeros(hits) >> 3;
                if (i < used && key.equals(stringKeys[i])) return i;
            }
            return -1;
        }
        if (stringKeys.length == 0) return -1;
        for (int i = table[computeBucket(key)] - 1; i >= 0; i = table[getLinkIndex(i)] - 1) {
            if (table[getLinkIndex(i) + 1] == hash && key.equals(stringKeys[i])) return i;
        }
        return -1;
    }

    /** Returns a byte with the high bit set, which distinguishes it from the zero byte of an unused position. */
    private static long computeFingerprint(int hash) {
        return Integer.toUnsignedLong((hash * 0x9e3779b9) >>> 25 | 0x80);
    }

    private int getLinkIndex(int position) {
        return capacity + 2 * position;
    }

    @OutOfLine
    int findPosition(long key) {
        if (intKeys.length == 0) return -1;
        int[] table = links;
        if (table == null) {
            for (int i = 0; i < used; i++) if (intKeys[i] == key && getStringKeyAt(i) == null) return i;
            return -1;
        }
        for (int i = table[computeBucket(key)] - 1; i >= 0; i = table[getLinkIndex(i)] - 1) {
            if (intKeys[i] == key && getStringKeyAt(i) == null) return i;
        }
        return -1;
    }

    /** Stores {@code key}, which must be absent, at the next position. */
    void addKey(String key) {
        if (stringKeys.length == 0) stringKeys = new String[capacity];
        stringKeys[used] = key;
        if (links == null)
            fingerprints = (fingerprints & ~(0xffL << (8 * used))) | computeFingerprint(key.hashCode()) << (8 * used);
        else links[getLinkIndex(used) + 1] = key.hashCode();
        linkNextPosition(links == null ? 0 : computeBucket(key));
    }

    void addKey(long key) {
        if (intKeys.length == 0) intKeys = new long[capacity];
        if (stringKeys.length > 0) stringKeys[used] = null;
        intKeys[used] = key;
        linkNextPosition(computeBucket(key));
    }

    /** Marks the next position as removed. */
    void skipPosition() {
        markRemoved(used++);
    }

    void removeKeyAt(int position) {
        int[] table = links;
        if (table == null) {
            markRemoved(position);
            return;
        }
        int link = getBucketAt(position);
        while (table[link] != position + 1) link = getLinkIndex(table[link] - 1);
        table[link] = table[getLinkIndex(position)];
    }

    /** Makes the positions from {@code end} on reusable. Their keys must have been removed. */
    void truncateTo(int end) {
        used = end;
    }

    private void markRemoved(int position) {
        if (links != null) return;
        if (stringKeys.length == 0) stringKeys = new String[capacity];
        stringKeys[position] = REMOVED;
    }

    private void linkNextPosition(int bucket) {
        int position = used++;
        int[] table = links;
        if (table == null) return;
        if (prependToChain(table, bucket, position) && seed == 0 && isChainTooLong(table, bucket))
            rehashWithSeed(table);
    }

    /** Prepends {@code position} to the chain of {@code bucket}. Returns true if the chain was not empty. */
    private boolean prependToChain(int[] table, int bucket, int position) {
        int successor = table[bucket];
        table[getLinkIndex(position)] = successor;
        table[bucket] = position + 1;
        return successor != 0;
    }

    private boolean isChainTooLong(int[] table, int bucket) {
        int length = 0;
        for (int link = table[bucket]; link != 0; link = table[getLinkIndex(link - 1)]) length++;
        return length > MAX_CHAIN_LENGTH;
    }

    /** Rehashes all keys with a random seed. Iteration order is unchanged. */
    private void rehashWithSeed(int[] old) {
        seed = ThreadLocalRandom.current().nextLong() | 1;
        int[] table = old.clone();
        Arrays.fill(table, 0, capacity, 0);
        for (int bucket = 0; bucket < capacity; bucket++) {
            for (int i = old[bucket] - 1; i >= 0; i = old[getLinkIndex(i)] - 1)
                prependToChain(table, getBucketAt(i), i);
        }
        links = table;
    }

    private int getBucketAt(int position) {
        String name = getStringKeyAt(position);
        return name == null ? computeBucket(intKeys[position]) : computeBucket(name);
    }

    private int computeBucket(String key) {
        return foldHash(seed == 0 ? key.hashCode() : computeSeededHash(key));
    }

    private int computeBucket(long key) {
        return foldHash(Long.hashCode(seed == 0 ? key : mixBits(mixBits(key))));
    }

    private int foldHash(int hash) {
        return (hash ^ (hash >>> 16)) & (capacity - 1);
    }

    private int computeSeededHash(String key) {
        long hash = key.length();
        for (int i = 0; i < key.length(); i++) hash = mixBits(hash) + key.charAt(i);
        return Long.hashCode(mixBits(hash));
    }

    /**
     * Combines both halves of a 128-bit product, so that each bit depends on all bits of {@code value} and the seed.
     */
    private long mixBits(long value) {
        long masked = value ^ seed;
        return masked * GOLDEN_RATIO ^ Math.multiplyHigh(masked, GOLDEN_RATIO);
    }
}
