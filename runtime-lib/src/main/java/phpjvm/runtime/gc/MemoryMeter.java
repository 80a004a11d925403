package phpjvm.runtime.gc;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.Coroutine;
import phpjvm.runtime.call.Generator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;

/**
 * Computes a lower bound of the memory that 64-bit PHP needs for the values that a context retains. It ignores unused
 * capacity, allocator rounding, compiled code and literal arrays.
 */
public final class MemoryMeter extends HeapMarker {
    /** A property, list element or variable. */
    public static final int SLOT_BYTES = 16;

    private static final int HASH_ENTRY_BYTES = 36;
    private static final int STRING_HEADER_BYTES = 25;
    private static final int ARRAY_HEADER_BYTES = 56;
    private static final int OBJECT_HEADER_BYTES = 32;
    private static final int CLOSURE_OR_GENERATOR_BYTES = 200;
    private static final int FIBER_STACK_BYTES = 16_000;

    /** A PHP frame has at least 96 bytes, and is at most three JVM frames. */
    private static final int JVM_FRAME_BYTES = 32;

    /** Scanning a frame takes about 10 microseconds. */
    private static final int MAX_SCANNED_FRAMES = 150_000;

    private final Set<Object> strings = Collections.newSetFromMap(new IdentityHashMap<>());
    private long totalBytes;
    private long visitCount;

    private MemoryMeter() {}

    /** Measures {@code context}, which the current thread runs. */
    public static long measureContext(Context context) {
        try (MemoryMeter meter = new MemoryMeter()) {
            meter.markRoots(context);
            StackScanner.scanCurrentStack(MAX_SCANNED_FRAMES, meter);
            meter.traceMarked();
            return meter.totalBytes;
        }
    }

    @Override
    public void enterFrame(boolean isCompiled) {
        if (isCompiled) totalBytes += JVM_FRAME_BYTES;
    }

    @Override
    public void visit(@Nullable Object value) {
        visitCount++;
        if (value instanceof String string) addString(string, string.length());
        else if (value instanceof BufferedString string) addString(string.getIdentity(), string.length());
        else super.visit(value);
    }

    /** PHP interns the strings of at most one byte. */
    private void addString(Object identity, int length) {
        if (length > 1 && strings.add(identity)) totalBytes += STRING_HEADER_BYTES + length;
    }

    @Override
    public void visitBuffer(long byteCount) {
        totalBytes += byteCount;
    }

    @Override
    void traceValue(RefCounted value) {
        long visitsBefore = visitCount;
        value.forEachOwned(this);
        if (value instanceof PhpArray array) {
            addArray(array);
            return;
        }
        totalBytes += (visitCount - visitsBefore) * SLOT_BYTES;
        if (value instanceof PhpObject) totalBytes += OBJECT_HEADER_BYTES;
        if (value instanceof Closure || value instanceof Generator) totalBytes += CLOSURE_OR_GENERATOR_BYTES;
        if (value instanceof Coroutine fiber && fiber.isSuspended()) {
            totalBytes += FIBER_STACK_BYTES;
            StackScanner.scanFiber(fiber, this);
        }
    }

    /** PHP may store int keys as a list even if they have gaps. */
    private void addArray(PhpArray array) {
        int entryBytes = SLOT_BYTES;
        int position = array.isPacked() ? -1 : array.getFirstPosition();
        for (; position >= 0; position = array.getNextPosition(position)) {
            String key = array.getStringKeyAt(position);
            if (key == null) continue;
            entryBytes = HASH_ENTRY_BYTES;
            addString(key, key.length());
        }
        totalBytes += ARRAY_HEADER_BYTES + (long) array.size() * entryBytes;
    }
}
