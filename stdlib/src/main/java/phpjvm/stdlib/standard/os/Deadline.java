package phpjvm.stdlib.standard.os;

/** The time at which a blocking operation times out. */
public final class Deadline {
    public static final Deadline NEVER = new Deadline(0, Long.MAX_VALUE);

    /** Makes an operation non-blocking. */
    public static final Deadline IMMEDIATE = new Deadline(0, 0);

    private final long startNanos;
    private final long timeoutNanos;

    private Deadline(long startNanos, long timeoutNanos) {
        this.startNanos = startNanos;
        this.timeoutNanos = timeoutNanos;
    }

    /** Returns the deadline {@code seconds} from now. A negative timeout never expires. */
    public static Deadline ofSeconds(double seconds) {
        return seconds < 0 ? NEVER : new Deadline(System.nanoTime(), (long) (seconds * 1e9));
    }

    public long getRemainingNanos() {
        if (timeoutNanos == Long.MAX_VALUE || timeoutNanos == 0) return timeoutNanos;
        return Math.max(0, timeoutNanos - (System.nanoTime() - startNanos));
    }

    public boolean isExpired() {
        return getRemainingNanos() == 0;
    }

    public Deadline selectEarlier(Deadline other) {
        return getRemainingNanos() <= other.getRemainingNanos() ? this : other;
    }
}
