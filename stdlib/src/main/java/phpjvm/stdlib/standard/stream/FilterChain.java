package phpjvm.stdlib.standard.stream;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;

/** The filters of a stream in one direction. */
final class FilterChain implements Traceable {
    private final PhpStream stream;
    private final List<Filter> filters = new ArrayList<>();

    FilterChain(PhpStream stream) {
        this.stream = stream;
    }

    boolean isEmpty() {
        return filters.isEmpty();
    }

    long getConsumedCount() {
        return filters.isEmpty() ? 0 : filters.get(0).consumed;
    }

    /** Returns the output of the last filter, or null if a filter failed. */
    @Nullable
    String applyFilters(String bytes, Filter.FlushMode flush) {
        return applyFilters(0, bytes, flush, flush);
    }

    private @Nullable String applyFilters(
            int first, String bytes, Filter.FlushMode firstFlush, Filter.FlushMode laterFlush) {
        Deque<String> buckets = new ArrayDeque<>();
        if (!bytes.isEmpty()) buckets.add(bytes);
        for (int i = first; i < filters.size(); i++) {
            Deque<String> output = new ArrayDeque<>();
            long status = filters.get(i).applyFilter(stream, buckets, output, i == first ? firstFlush : laterFlush);
            if (status == StreamConstants.PSFS_ERR_FATAL) return null;
            if (status != StreamConstants.PSFS_PASS_ON) {
                // On close, later filters must still run to flush their buffered bytes.
                if (laterFlush != Filter.FlushMode.CLOSE) return "";
                output.clear();
            }
            buckets = output;
        }
        return String.join("", buckets);
    }

    /** Adds {@code filter}. An appended read filter also processes the buffered bytes; returns false if that fails. */
    boolean addFilter(Filter filter, boolean atEnd) {
        filters.add(atEnd ? filters.size() : 0, filter);
        if (!atEnd || this != stream.readFilters || stream.getBufferedCount() == 0) return true;
        String unread = stream.drainBuffer();
        String filtered = applyFilters(filters.size() - 1, unread, Filter.FlushMode.NONE, Filter.FlushMode.NONE);
        stream.acceptFiltered(this, filtered == null ? unread : filtered);
        if (filtered != null) return true;
        BuiltinErrors.raiseWarning("Filter failed to process pre-buffered data");
        UnwindException.throwIfPending(closeFilter(filter, null));
        return false;
    }

    /** Flushes and removes {@code filter}. Returns false, and keeps the filter, if the flush fails. */
    boolean removeFilter(Filter filter) {
        String rest = applyFilters(filters.indexOf(filter), "", Filter.FlushMode.CLOSE, Filter.FlushMode.NONE);
        if (rest == null) return false;
        stream.acceptFiltered(this, rest);
        UnwindException.throwIfPending(closeFilter(filter, null));
        return true;
    }

    @Nullable
    UnwindException close(@Nullable UnwindException pending) {
        UnwindException result = pending;
        while (!filters.isEmpty()) result = closeFilter(filters.get(0), result);
        return result;
    }

    private @Nullable UnwindException closeFilter(Filter filter, @Nullable UnwindException pending) {
        if (!filters.remove(filter)) return pending;
        if (filter.handle != null) filter.handle.close();
        try {
            filter.close();
        } catch (UnwindException thrown) {
            return RefCounts.releaseOwned(thrown.chainPending(pending), filter);
        }
        return RefCounts.releaseOwned(pending, filter);
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (Filter filter : filters) filter.forEachOwned(visitor);
    }
}
