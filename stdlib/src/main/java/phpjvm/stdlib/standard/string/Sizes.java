package phpjvm.stdlib.standard.string;

import phpjvm.runtime.MemoryLimit;

/** Enforces the maximum string length. */
public final class Sizes {
    private static final int MAX_LENGTH = Integer.MAX_VALUE - 8;

    private Sizes() {}

    /** Returns {@code length} as an int. It is a fatal error if that exceeds {@code memory_limit} or the maximum. */
    public static int checkLength(long length) {
        MemoryLimit.checkAllocation(length);
        return checkCapacity(length);
    }

    /** Checks the {@code length} of an internal buffer, which does not count towards {@code memory_limit}. */
    public static int checkCapacity(long length) {
        if (length < 0 || length > MAX_LENGTH) throw MemoryLimit.rejectAllocation(length);
        return (int) length;
    }

    /** Clamps an upper {@code bound} on a length or count to the int range. */
    public static int clampToInt(long bound) {
        return Math.clamp(bound, -Integer.MAX_VALUE, Integer.MAX_VALUE);
    }
}
