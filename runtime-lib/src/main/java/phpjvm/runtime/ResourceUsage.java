package phpjvm.runtime;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;

/** The JVM's CPU and memory counters. Loading this class takes about 30 ms, so only contexts with a limit use it. */
final class ResourceUsage {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private ResourceUsage() {}

    static long getCpuNanos(Thread thread) {
        return THREADS.getThreadCpuTime(thread.threadId());
    }

    /** Returns the bytes that {@code thread} has allocated since it started, including garbage. */
    static long getAllocatedBytes(Thread thread) {
        return THREADS.getThreadAllocatedBytes(thread.threadId());
    }

    /** Returns the used bytes of the old generation, the only heap pool that supports a usage threshold. */
    static long getTenuredBytes() {
        long bytes = 0;
        for (MemoryPoolMXBean pool : ManagementFactory.getMemoryPoolMXBeans()) {
            if (pool.getType() == MemoryType.HEAP && pool.isUsageThresholdSupported())
                bytes += pool.getUsage().getUsed();
        }
        return bytes;
    }
}
