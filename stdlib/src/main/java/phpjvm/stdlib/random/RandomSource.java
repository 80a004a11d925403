package phpjvm.stdlib.random;

import java.util.BitSet;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.value.Bytes;

/**
 * A source of random bits, with PHP's sampling algorithms. Each algorithm returns the same result as PHP for the same
 * bits.
 */
abstract class RandomSource {
    static final int MAX_ATTEMPTS = 50;

    /** Returns the next random bits. Only the low {@link #getResultSize} bytes are significant. */
    abstract long nextBits();

    /** Returns the number of bytes in the last result of {@link #nextBits}. */
    int getResultSize() {
        return Long.BYTES;
    }

    /** Returns at least {@code bytes} random bytes, with earlier results in the lower bits. */
    final long gatherBits(int bytes) {
        long bits = nextBits();
        for (int gathered = getResultSize(); gathered < bytes; gathered += getResultSize())
            bits |= nextBits() << (Byte.SIZE * gathered);
        return bits;
    }

    /** Returns a uniform int from {@code min} to {@code max}, inclusive. */
    long nextInRange(long min, long max) {
        long span = max - min;
        return min + nextUnsigned(span, span >>> Integer.SIZE == 0 ? Integer.BYTES : Long.BYTES);
    }

    /** Returns a uniform unsigned number from 0 to {@code limit}, inclusive, by rejection sampling. */
    final long nextUnsigned(long limit, int bytes) {
        long mask = bytes == Long.BYTES ? -1 : 0xFFFF_FFFFL;
        long bits = gatherBits(bytes) & mask;
        long count = limit + 1;
        if ((count & limit) == 0) return bits & limit;
        // A value of at most mask - count is never rejected, so the division is usually skipped.
        for (int attempt = 0;
                Long.compareUnsigned(bits, mask - count) > 0
                        && Long.compareUnsigned(bits, mask - Long.remainderUnsigned(mask, count)) >= 0;
                attempt++) {
            if (attempt == MAX_ATTEMPTS) throw createBrokenEngineError();
            bits = gatherBits(bytes) & mask;
        }
        return Long.remainderUnsigned(bits, count);
    }

    static ThrownException createBrokenEngineError() {
        return Errors.newException(
                "Random\\BrokenRandomEngineError",
                "Failed to generate an acceptable random number in " + MAX_ATTEMPTS + " attempts");
    }

    /** Returns the next random bits as little-endian bytes. */
    final String nextBytes() {
        long bits = nextBits();
        byte[] bytes = new byte[getResultSize()];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (bits >>> (Byte.SIZE * i));
        return Bytes.of(bytes);
    }

    /** Reads up to eight little-endian bytes starting at {@code from}. */
    static long readLittleEndian(String bytes, int from) {
        long bits = 0;
        for (int i = Math.min(bytes.length(), from + Long.BYTES) - 1; i >= from; i--)
            bits = bits << Byte.SIZE | bytes.charAt(i);
        return bits;
    }

    private int[] generatePermutation(int size) {
        int[] order = new int[size];
        for (int i = 0; i < size; i++) order[i] = i;
        for (int last = size - 1; last > 0; last--) {
            int chosen = (int) nextInRange(0, last);
            int moved = order[last];
            order[last] = order[chosen];
            order[chosen] = moved;
        }
        return order;
    }

    final PhpArray shuffleElements(PhpArray array) {
        int[] positions = new int[array.size()];
        for (int position = array.getFirstPosition(), i = 0; position >= 0; position = array.getNextPosition(position))
            positions[i++] = position;
        PhpArray shuffled = new PhpArray(positions.length);
        for (int index : generatePermutation(positions.length))
            shuffled.append(array.getValueOrRefAt(positions[index]));
        return shuffled;
    }

    final String shuffleElements(String bytes) {
        StringBuilder shuffled = new StringBuilder(bytes.length());
        for (int index : generatePermutation(bytes.length())) shuffled.append(bytes.charAt(index));
        return shuffled.toString();
    }

    /** Returns {@code count} distinct random keys of {@code array}, in array order. */
    final PhpArray pickKeys(PhpArray array, long count) {
        int size = array.size();
        if (size == 0) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        if (count == 1) return PhpArray.of(array.getKeyAt(pickPosition(array)));
        if (count <= 0 || count > size)
            throw BuiltinErrors.newArgumentValueError(
                    2, "must be between 1 and the number of elements in argument #1 ($array)");
        boolean marksRejected = count > size / 2;
        BitSet marked = new BitSet(size);
        int failures = 0;
        for (long remaining = marksRejected ? size - count : count; remaining > 0; ) {
            int index = (int) nextInRange(0, size - 1L);
            failures = marked.get(index) ? failures + 1 : 0;
            if (failures > MAX_ATTEMPTS) throw createBrokenEngineError();
            if (failures == 0) remaining--;
            marked.set(index);
        }
        PhpArray keys = new PhpArray((int) count);
        for (int position = array.getFirstPosition(), i = 0; position >= 0; position = array.getNextPosition(position))
            if (marked.get(i++) != marksRejected) keys.append(array.getKeyAt(position));
        return keys;
    }

    private int pickPosition(PhpArray array) {
        if (array.isPacked()) return array.getFirstPosition() + (int) nextInRange(0, array.size() - 1L);
        if (array.size() * 2L <= array.getLastPosition()) {
            int position = array.getFirstPosition();
            for (long skipped = nextInRange(0, array.size() - 1L); skipped > 0; skipped--)
                position = array.getNextPosition(position);
            return position;
        }
        // At least half of the positions have an entry.
        for (int attempt = 0; attempt <= MAX_ATTEMPTS; attempt++) {
            int position = (int) nextInRange(0, array.getLastPosition());
            if (array.getNextPosition(position - 1) == position) return position;
        }
        throw createBrokenEngineError();
    }
}
