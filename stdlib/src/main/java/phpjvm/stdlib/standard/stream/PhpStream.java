package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.Output;
import phpjvm.runtime.Watchdog;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsError;

/** A stream resource: a backend with a read buffer, a position and filters. Writes are not buffered, as in PHP. */
public final class PhpStream extends Resource {
    public static final int SET = 0;
    public static final int CURRENT = 1;
    public static final int END = 2;
    static final int CHUNK_SIZE = 8192;

    public final StreamBackend backend;
    public String mode;
    final FilterChain readFilters = new FilterChain(this);
    final FilterChain writeFilters = new FilterChain(this);
    private final ByteQueue buffer = new ByteQueue();

    @Nullable
    Wrapper wrapper;

    public @Nullable String uri;

    /** The wrapper_data of an HTTP response. */
    private @Nullable List<String> responseHeaders;

    private @Nullable StreamContext streamContext;
    private long position;
    private int chunkSize = CHUNK_SIZE;
    private boolean unbuffered;
    private boolean written;
    /** The line terminator, or zero until auto_detect_line_endings has detected it. */
    private char lineTerminator;

    /** True if fclose() must fail because another object owns the stream. */
    public boolean isCloseForbidden;

    public PhpStream(Context context, StreamBackend backend, String mode) {
        this(context, context.objects.allocateResourceId(), backend, mode);
    }

    PhpStream(Context context, int id, StreamBackend backend, String mode) {
        super(context, id);
        this.backend = backend;
        this.mode = mode;
        unbuffered = backend.isUnbuffered();
        lineTerminator = context.ini.getBoolean("auto_detect_line_endings") ? 0 : '\n';
    }

    /** Returns an unowned, read-only stream over {@code contents}, which reports {@code streamType}. */
    public static PhpStream ofBytes(Context context, byte[] contents, String streamType) {
        MemoryBackend backend = new MemoryBackend(contents, "rb");
        backend.streamType = streamType;
        return new PhpStream(context, backend, "rb");
    }

    /** Returns {@code argument} as an open stream, or throws a TypeError for argument {@code number}. */
    public static PhpStream of(Object argument, int number) {
        if (argument instanceof PhpStream stream && !stream.isClosed()) return stream;
        throw BuiltinErrors.newArgumentTypeError(number, "must be an open stream resource");
    }

    @Override
    protected String getOpenTypeName() {
        return "stream";
    }

    public @Nullable StreamContext getStreamContext() {
        return streamContext;
    }

    public void setStreamContext(StreamContext newOptions) {
        StreamContext old = streamContext;
        streamContext = RefCounts.retainAndGet(newOptions);
        RefCounts.release(old);
    }

    // Reading.

    public int getBufferedCount() {
        return buffer.size();
    }

    public boolean isAtEnd() {
        if (buffer.size() > 0) return false;
        if (!backend.eof && backend.probeEof()) backend.eof = true;
        return backend.eof;
    }

    /** Reads into the buffer once, or until the filters produce output. Returns false on failure. */
    private boolean fillBuffer(int requestedCount) {
        Watchdog.pollCurrent();
        if (readFilters.isEmpty()) return buffer.readFrom(backend, requestedCount) >= 0;
        int before = buffer.size();
        while (!backend.eof && buffer.size() == before) {
            ByteQueue raw = new ByteQueue();
            int count = raw.readFrom(backend, chunkSize);
            if (count < 0 && before == 0) return false;
            Filter.FlushMode flush =
                    backend.eof ? Filter.FlushMode.CLOSE : count > 0 ? Filter.FlushMode.NONE : Filter.FlushMode.PENDING;
            String filtered = readFilters.applyFilters(raw.removeBytes(raw.size()), flush);
            if (filtered == null) {
                backend.eof = true;
                return false;
            }
            buffer.appendBytes(filtered);
            if (count <= 0) break;
        }
        return true;
    }

    /** Implements fread(). Returns null on failure. */
    public @Nullable String read(long length) {
        boolean succeeded = true;
        while (buffer.size() < length) {
            int before = buffer.size();
            if (before > 0 && backend.returnsBufferedBytesEarly()) break;
            succeeded = fillBuffer(computeReadSize(length - before));
            if (buffer.size() == before || !backend.fillsRequests()) break;
        }
        return succeeded || buffer.size() > 0 ? consumeBuffered((int) Math.min(length, buffer.size())) : null;
    }

    private int computeReadSize(long missing) {
        int large = (int) Math.min(missing, Math.max(1 << 16, buffer.size()));
        if (unbuffered || chunkSize == 1) return large;
        return backend.readsByChunk() ? chunkSize : Math.max(chunkSize, large);
    }

    private String consumeBuffered(int count) {
        position += count;
        return buffer.removeBytes(count);
    }

    /** Reads to end of file, up to {@code limit} bytes. */
    public String readAll(long limit) {
        boolean small = limit < 4 * CHUNK_SIZE;
        long expected = small ? 0 : Math.min(limit, backend.getSizeHint() - position);
        MemoryLimit.checkAllocation(expected);
        if (expected > 0) buffer.ensureCapacity(expected + CHUNK_SIZE);
        while (buffer.size() < limit && !(small && buffer.size() == 0 && isAtEnd())) {
            MemoryLimit.checkGrowth(buffer.size());
            int before = buffer.size();
            boolean readsAtOnce = expected > before && !backend.readsByChunk();
            fillBuffer(readsAtOnce ? (int) (expected - before) : computeReadSize(Math.min(limit - before, chunkSize)));
            if (buffer.size() == before) break;
        }
        return consumeBuffered((int) Math.min(limit, buffer.size()));
    }

    /** Reads a line of at most {@code limit} bytes, including its terminator. Returns null at end of file. */
    public @Nullable String readLine(long limit) {
        int searched = 0;
        while (true) {
            int visible = (int) Math.min(limit, buffer.size());
            int newlineIndex = buffer.indexOf(
                    lineTerminator != 0 ? lineTerminator : detectLineTerminator(buffer.peekBytes(searched)),
                    searched,
                    visible);
            if (newlineIndex >= 0) return consumeBuffered(newlineIndex + 1);
            searched = visible;
            MemoryLimit.checkGrowth(searched);
            if (visible < limit && !backend.eof) fillBuffer(chunkSize);
            if (visible == limit || buffer.size() == visible) return visible == 0 ? null : consumeBuffered(visible);
        }
    }

    /** Returns the line terminator. If detection is pending, the first line break in {@code text} determines it. */
    private char detectLineTerminator(String text) {
        if (lineTerminator != 0) return lineTerminator;
        int newlineIndex = text.indexOf('\n');
        int carriageReturn = text.indexOf('\r');
        if (carriageReturn >= 0 && (newlineIndex < 0 || carriageReturn < newlineIndex - 1)) lineTerminator = '\r';
        else if (newlineIndex >= 0) lineTerminator = '\n';
        return lineTerminator == 0 ? '\n' : lineTerminator;
    }

    /** Reads to end of file and splits the data into lines, as file() does. */
    public PhpArray readLines(boolean keepsEnds, boolean keepsEmpty) {
        String text = readAll(Long.MAX_VALUE);
        char terminator = detectLineTerminator(text);
        PhpArray lines = new PhpArray();
        for (int start = 0; start < text.length(); ) {
            int found = text.indexOf(terminator, start);
            int next = found < 0 ? text.length() : found + 1;
            int end =
                    found < 0 || keepsEnds ? next : found > start && text.charAt(found - 1) == '\r' ? found - 1 : found;
            if (end > start || keepsEmpty) lines.append(text.substring(start, end));
            start = next;
        }
        return lines;
    }

    /** Implements stream_get_line(): returns the bytes before {@code delimiter} and skips the delimiter. */
    public @Nullable String readRecord(long limit, String delimiter) {
        int searched = 0;
        while (true) {
            int visible = (int) Math.min(limit, buffer.size());
            int found = delimiter.isEmpty() ? -1 : buffer.indexOf(delimiter, searched, visible);
            if (found >= 0) return consumeBuffered(found + delimiter.length()).substring(0, found);
            if (visible == limit) return consumeBuffered(visible);
            searched = Math.max(0, visible - delimiter.length() + 1);
            fillBuffer(chunkSize);
            if (buffer.size() == visible) return visible > 0 && backend.eof ? consumeBuffered(visible) : null;
        }
    }

    /** Copies the rest of the stream to {@code output}. Returns the byte count, or FAILED. */
    public long passThrough(Output output) {
        long total = 0;
        while (true) {
            String chunk = read(CHUNK_SIZE);
            if (chunk == null && total == 0) return StreamBackend.FAILED;
            if (chunk == null || chunk.isEmpty()) return total;
            output.write(chunk);
            total += chunk.length();
        }
    }

    /** Copies up to {@code limit} bytes to {@code target}. Returns the byte count, or FAILED. */
    public long copyTo(PhpStream target, long limit) {
        long total = 0;
        while (total < limit) {
            String chunk = read(Math.min(limit - total, backend.readsByChunk() ? CHUNK_SIZE : 8 * CHUNK_SIZE));
            if (chunk == null || target.write(chunk) != chunk.length()) return StreamBackend.FAILED;
            if (chunk.isEmpty()) break;
            total += chunk.length();
        }
        return total;
    }

    // Writing.

    /** Returns the number of bytes consumed, or FAILED. */
    public long write(String bytes) {
        if (bytes.isEmpty()) return 0;
        long count = writeFilters.isEmpty() ? writeRaw(bytes) : writeFiltered(bytes, Filter.FlushMode.NONE);
        written |= count != 0;
        return count;
    }

    private long writeFiltered(String bytes, Filter.FlushMode flush) {
        String filtered = writeFilters.applyFilters(bytes, flush);
        return filtered == null || writeRaw(filtered) < 0 ? StreamBackend.FAILED : writeFilters.getConsumedCount();
    }

    private long writeRaw(String bytes) {
        if (buffer.size() > 0 && !bytes.isEmpty() && backend.isSeekable()) {
            buffer.clear();
            backend.seek(position, SET);
        }
        int done = 0;
        while (done < bytes.length()) {
            int remaining = bytes.length() - done;
            int length = backend instanceof UserBackend ? Math.min(remaining, chunkSize) : remaining;
            int count = backend.write(bytes.substring(done, done + length));
            if (count <= 0) return done == 0 ? count : done;
            done += count;
            position += count;
        }
        return done;
    }

    public boolean flush() {
        return flush(Filter.FlushMode.PENDING);
    }

    private boolean flush(Filter.FlushMode flushMode) {
        if (!writeFilters.isEmpty()) writeFiltered("", flushMode);
        written = false;
        return backend.flush();
    }

    /** Receives the output of a filter that is being added to or removed from {@code chain}. */
    void acceptFiltered(FilterChain chain, String filtered) {
        if (chain == readFilters) buffer.appendBytes(filtered);
        else writeRaw(filtered);
    }

    public String drainBuffer() {
        return buffer.removeBytes(buffer.size());
    }

    /** Makes the rest of this socket stream the body of an HTTP response with {@code headers}. */
    public void startBody(List<String> headers, boolean chunked) {
        responseHeaders = headers;
        position = 0;
        if (chunked) readFilters.addFilter(Objects.requireNonNull(TextFilters.createFilter("dechunk", null)), true);
    }

    /** Returns the backend's descriptor, with its offset at this stream's position. */
    public Descriptor castToDescriptor() throws IOException {
        Descriptor descriptor = backend.getDescriptor();
        if (descriptor == null)
            throw new OsError("Cannot represent a stream of type " + backend.getStreamType() + " as a File Descriptor");
        if (buffer.size() > 0 && backend.isSeekable()) seek(position, SET);
        return descriptor;
    }

    // Position and settings.

    public long getPosition() {
        return position;
    }

    /** Reads the position from the backend, for a stream opened in append mode. */
    void syncPosition() {
        position = Math.max(0, backend.seek(0, CURRENT));
    }

    public boolean seek(long offset, long whence) {
        long ahead = whence == CURRENT ? offset : whence == SET ? offset - position : 0;
        if (ahead > 0 && ahead <= buffer.size()) {
            consumeBuffered((int) ahead);
            backend.eof = false;
            return true;
        }
        if (backend.isSeekable()) {
            if (!writeFilters.isEmpty()) flush();
            long newPosition =
                    whence == CURRENT ? backend.seek(position + offset, SET) : backend.seek(offset, (int) whence);
            if (newPosition >= 0) {
                buffer.clear();
                position = newPosition;
                backend.eof = false;
            }
            // A user-space wrapper is found to be unseekable only when a seek is attempted.
            if (newPosition >= 0 || backend.isSeekable()) return newPosition >= 0;
        }
        if (whence == CURRENT && offset > 0) return skipBytes(offset);
        BuiltinErrors.raiseWarning("Stream does not support seeking");
        return false;
    }

    private boolean skipBytes(long count) {
        for (long left = count; left > 0; ) {
            String skipped = read(Math.min(left, CHUNK_SIZE));
            if (skipped == null || skipped.isEmpty()) return false;
            left -= skipped.length();
        }
        backend.eof = false;
        return true;
    }

    /** Sets the chunk size and returns the previous one. */
    int setChunkSize(int size) {
        int old = chunkSize;
        chunkSize = size;
        return old;
    }

    /** Sets the read buffer size; zero disables read-ahead. */
    boolean setReadBuffer(long size) {
        Boolean result =
                backend.setOption(StreamBackend.Option.READ_BUFFER, size == 0 ? 0 : 2, size == 0 ? CHUNK_SIZE : size);
        if (result == null) unbuffered = size == 0 || backend.isUnbuffered();
        return result == null || result;
    }

    PhpArray getMetadata() {
        PhpArray metadata = new PhpArray();
        backend.addMetadata(metadata, this);
        if (backend instanceof UserBackend user) metadata.put("wrapper_data", user.handler.object);
        if (responseHeaders != null) metadata.put("wrapper_data", PhpArray.of(responseHeaders.toArray()));
        if (wrapper != null) metadata.put("wrapper_type", wrapper.getLabel());
        metadata.put("stream_type", backend.getStreamType());
        metadata.put("mode", mode);
        metadata.put("unread_bytes", (Object) (long) buffer.size());
        metadata.put("seekable", backend.isSeekable());
        if (uri != null) metadata.put("uri", uri);
        return metadata;
    }

    // Closing.

    /** Flushes the write filters while the stream is still open. */
    @Override
    protected void beforeClose() {
        if (written || !writeFilters.isEmpty()) flush(Filter.FlushMode.CLOSE);
    }

    @Override
    protected void onClose() {
        UnwindException pending = null;
        try {
            backend.close();
        } catch (UnwindException thrown) {
            pending = thrown;
        }
        pending = writeFilters.close(readFilters.close(RefCounts.releaseOwned(pending, backend)));
        UnwindException.throwIfPending(RefCounts.release(pending, streamContext));
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        if (isClosed()) return;
        backend.forEachOwned(visitor);
        readFilters.forEachOwned(visitor);
        writeFilters.forEachOwned(visitor);
        visitor.visit(streamContext);
    }
}
