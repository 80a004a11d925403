package phpjvm.runtime;

import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.FatalError;
import phpjvm.runtime.gc.MemoryMeter;

/**
 * Enforces {@code memory_limit}. Allocations are not counted individually. Once the JVM's allocation counter for the
 * thread shows that the limit could be exceeded, a {@link MemoryMeter} measures the values that the context retains.
 *
 * <p>Most allocated bytes are garbage, so measurements are limited to a small share of the running time. That limit
 * does not apply while the old generation grows, which it does before the heap is exhausted.
 */
public final class MemoryLimit {
    /** PHP allocates memory in chunks of this size, so every program uses at least one. */
    private static final long CHUNK_BYTES = 2 << 20;

    /** Smaller allocations are left to the {@link Watchdog}. */
    private static final long LARGE_ALLOCATION_BYTES = 32 << 10;

    /** The size that an error message reports for a small allocation. */
    private static final long PAGE_BYTES = 4096;

    private static final long MAX_CREDIT_NANOS = 500_000_000;

    /** The running time that earns one unit of measuring time. */
    private static final int TIME_PER_CREDIT = 32;

    private final Context context;

    /** 0 if there is no limit. */
    private long limitBytes;

    /** The usage above the limit that is tolerated after the fatal error, so that shutdown functions can run. */
    private long toleratedBytes;

    private long measuredBytes;
    private long tenuredBaseline = Long.MAX_VALUE;
    private long creditNanos = MAX_CREDIT_NANOS;
    private long creditedAtNanos = System.nanoTime();

    // Values of the thread's allocation counter.
    private long allocatedAtMeasurement;
    private long allocatedAtRequestStart;
    private volatile long allocatedAtNextCheck = Long.MAX_VALUE;

    MemoryLimit(Context context) {
        this.context = context;
    }

    /** Sets the limit to {@code bytes}. A value that is not positive disables it. */
    void setLimit(long bytes) {
        limitBytes = bytes <= 0 ? 0 : Math.clamp(bytes, CHUNK_BYTES, Long.MAX_VALUE / 4);
        allocatedAtNextCheck = isEnabled() ? allocatedAtMeasurement + getHeadroom() : Long.MAX_VALUE;
        context.watchdog.startIfNeeded();
    }

    boolean isEnabled() {
        return limitBytes > 0;
    }

    /** Returns true if the current usage fits in a new limit of {@code bytes}. Otherwise raises PHP's warning. */
    public boolean validateLimit(long bytes) {
        Runtime jvm = Runtime.getRuntime();
        if (bytes < 0 || bytes >= Math.max(CHUNK_BYTES, jvm.totalMemory() - jvm.freeMemory())) return true;
        long usage = Math.max(CHUNK_BYTES, MemoryMeter.measureContext(context));
        if (usage <= bytes) return true;
        Errors.raiseWarning(
                "Failed to set memory limit to " + bytes + " bytes (Current memory usage is " + usage + " bytes)");
        return false;
    }

    /** Starts a request, so that the garbage of earlier requests does not trigger a measurement. */
    public void beginRequest() {
        if (isEnabled()) allocatedAtRequestStart = ResourceUsage.getAllocatedBytes(Thread.currentThread());
    }

    /** Call this before allocating an array of {@code size} entries. */
    public static void checkArrayAllocation(long size) {
        checkAllocation(Math.min(size, Integer.MAX_VALUE) * MemoryMeter.SLOT_BYTES);
    }

    /** Call this before allocating a value that occupies at least {@code bytes} in PHP. */
    public static void checkAllocation(long bytes) {
        if (bytes >= LARGE_ALLOCATION_BYTES) checkCurrentContext(bytes, bytes);
    }

    /** Checks the {@code length} of a string under construction. It is cheap enough to call for each part. */
    public static void checkBuilderLength(long length) {
        if (length >= CHUNK_BYTES) getCurrent().checkValueSize(length);
    }

    private static MemoryLimit getCurrent() {
        return Context.getCurrent().memoryLimit;
    }

    private void checkValueSize(long bytes) {
        if (isEnabled() && bytes > limitBytes) throw reportExhaustion(bytes);
    }

    /** Call this before enlarging an existing value to at least {@code totalBytes} in PHP. */
    public static void checkGrowth(long totalBytes) {
        if (totalBytes >= LARGE_ALLOCATION_BYTES) checkCurrentContext(totalBytes, 0);
    }

    @OutOfLine
    private static void checkCurrentContext(long totalBytes, long requestedBytes) {
        // The compiler also builds values, on threads without a context.
        if (!(Thread.currentThread() instanceof PhpThread thread)) return;
        MemoryLimit limit = thread.context.memoryLimit;
        limit.checkValueSize(totalBytes);
        limit.checkUsage(requestedBytes);
    }

    /** Reports that a value of {@code bytes} is too large for the JVM, and returns the error for the caller to throw. */
    public static FatalError rejectAllocation(long bytes) {
        MemoryLimit limit = getCurrent();
        return limit.isEnabled()
                ? limit.reportExhaustion(bytes)
                : Errors.reportFatal(formatExhaustion(Runtime.getRuntime().maxMemory(), bytes));
    }

    /** Returns true if {@code thread} has allocated enough for another {@link #checkUsage}. Thread-safe. */
    boolean isCheckDue(Thread thread) {
        long threshold = allocatedAtNextCheck;
        return threshold != Long.MAX_VALUE && ResourceUsage.getAllocatedBytes(thread) >= threshold;
    }

    /** Throws a fatal error if the retained values and {@code requestedBytes} exceed the limit. */
    void checkUsage(long requestedBytes) {
        if (!isEnabled()) return;

        long allocated = ResourceUsage.getAllocatedBytes(Thread.currentThread());
        if (allocated + requestedBytes < allocatedAtNextCheck) return;
        allocatedAtNextCheck = allocated + limitBytes / 8;
        if (!isMeasurementDue(allocated + requestedBytes)) return;
        measureUsage();
        if (measuredBytes + requestedBytes > limitBytes + toleratedBytes) throw reportExhaustion(requestedBytes);
    }

    /** Returns the bytes to allocate between two measurements. The minimum bounds their number near the limit. */
    private long getHeadroom() {
        return Math.max(limitBytes + toleratedBytes - measuredBytes, limitBytes / 8);
    }

    private boolean isMeasurementDue(long allocated) {
        long now = System.nanoTime();
        creditNanos = Math.min(MAX_CREDIT_NANOS, creditNanos + (now - creditedAtNanos) / TIME_PER_CREDIT);
        creditedAtNanos = now;
        long allocatedInRequest = allocated - Math.max(allocatedAtMeasurement, allocatedAtRequestStart);
        if (creditNanos > 0 && allocatedInRequest >= getHeadroom()) return true;
        long tenured = ResourceUsage.getTenuredBytes();
        tenuredBaseline = Math.min(tenuredBaseline, tenured);
        return tenured - tenuredBaseline >= Math.max(getHeadroom(), limitBytes / 4);
    }

    private void measureUsage() {
        Thread thread = Thread.currentThread();
        long startNanos = ResourceUsage.getCpuNanos(thread);
        measuredBytes = MemoryMeter.measureContext(context);
        creditNanos -= ResourceUsage.getCpuNanos(thread) - startNanos;
        tenuredBaseline = ResourceUsage.getTenuredBytes();
        allocatedAtMeasurement = ResourceUsage.getAllocatedBytes(thread);
        allocatedAtNextCheck = allocatedAtMeasurement + getHeadroom();
    }

    private FatalError reportExhaustion(long requestedBytes) {
        toleratedBytes = Math.max(0, measuredBytes - limitBytes) + limitBytes / 4;
        if (context.output.bufferStack != null) context.output.bufferStack.discardAll();
        return Errors.reportFatal(formatExhaustion(limitBytes, Math.max(requestedBytes, PAGE_BYTES)));
    }

    /** Returns the message for a stack overflow. PHP's frames count towards the limit, which it reaches first. */
    String describeStackOverflow() {
        return isEnabled() && limitBytes <= PhpThread.STACK_BYTES
                ? formatExhaustion(limitBytes, PAGE_BYTES)
                : "Maximum call stack size reached. Infinite recursion?";
    }

    private static String formatExhaustion(long limit, long requestedBytes) {
        return "Allowed memory size of " + limit + " bytes exhausted (tried to allocate " + requestedBytes + " bytes)";
    }
}
