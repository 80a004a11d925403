package phpjvm.stdlib.standard.output;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.stdlib.standard.string.ByteBuilder;

/** One level of output buffering, and its handler. */
final class OutputBuffer {
    static final int STARTED = (int) OutputConstants.PHP_OUTPUT_HANDLER_STARTED;
    static final int DISABLED = (int) OutputConstants.PHP_OUTPUT_HANDLER_DISABLED;
    static final int PROCESSED = (int) OutputConstants.PHP_OUTPUT_HANDLER_PROCESSED;

    /** The mask of the flags that ob_start() accepts. */
    private static final int USER_FLAGS_MASK = 0x0ff0;

    private static final int PAGE_SIZE = 4096;

    final @Nullable Callback handler;
    final @Nullable InternalHandler internalHandler;
    final String name;
    final int level;
    final long chunkSize;
    final ByteBuilder contents = new ByteBuilder(256);
    int flags;

    /** The size that PHP's buffer would have. Only ob_get_status() reports it. */
    private long capacity;

    /** An output handler that is implemented in Java. */
    interface InternalHandler {
        String transformChunk(String chunk, boolean isFinal);
    }

    OutputBuffer(
            String name,
            @Nullable Callback handler,
            @Nullable InternalHandler internalHandler,
            int level,
            long chunkSize,
            long userFlags) {
        this.handler = handler;
        this.internalHandler = internalHandler;
        this.name = name;
        this.level = level;
        this.chunkSize = chunkSize;
        this.flags = (int) userFlags & USER_FLAGS_MASK;
        this.capacity = computeCapacity(chunkSize);
    }

    private static long computeCapacity(long bytes) {
        return bytes > 1 ? (bytes + PAGE_SIZE - 1) / PAGE_SIZE * PAGE_SIZE : 4 * PAGE_SIZE;
    }

    boolean hasFlag(long flag) {
        return (flags & flag) != 0;
    }

    void appendBytes(String bytes) {
        long free = capacity - contents.length();
        if (free <= bytes.length())
            capacity += Math.max(computeCapacity(chunkSize), computeCapacity(bytes.length() - free));
        contents.append(bytes);
    }

    boolean hasFullChunk() {
        return chunkSize > 0 && contents.length() >= chunkSize;
    }

    String drainContents() {
        String bytes = contents.toString();
        contents.truncate(0);
        return bytes;
    }

    void disableHandler() {
        flags |= DISABLED;
        capacity = 0;
    }

    /** Returns the name and level, in the format of PHP's notices. */
    String getLabel() {
        return name + " (" + level + ")";
    }

    PhpArray getStatus() {
        long type = handler == null ? 0 : 1;
        PhpArray status = new PhpArray();
        status.put("name", name);
        status.put("type", type);
        status.put("flags", flags | type);
        status.put("level", (long) level);
        status.put("chunk_size", chunkSize);
        status.put("buffer_size", capacity);
        status.put("buffer_used", (long) contents.length());
        return status;
    }
}
