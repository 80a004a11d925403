package phpjvm.stdlib.standard.stream;

import java.util.Deque;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Resource;

/** An element of a stream's filter chain. */
abstract class Filter implements Traceable {
    /** The number of input bytes that the last invocation reported as consumed. */
    long consumed;

    /** The resource that stream_filter_append() returned, which is closed with this filter. */
    @Nullable
    Resource handle;

    enum FlushMode {
        NONE,
        /** Emit all output that is available. */
        PENDING,
        /** End of input. */
        CLOSE
    }

    /** Moves buckets from {@code input} to {@code output}, and returns a PSFS_* status. */
    abstract long applyFilter(PhpStream stream, Deque<String> input, Deque<String> output, FlushMode flush);

    /** Closes the filter. The chain releases the values that it owns. */
    void close() {}

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {}
}
