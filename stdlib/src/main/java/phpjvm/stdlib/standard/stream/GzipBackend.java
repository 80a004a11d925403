package phpjvm.stdlib.standard.stream;

import java.util.Objects;
import java.util.zip.DataFormatException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.stdlib.zlib.codec.Compressor;
import phpjvm.stdlib.zlib.codec.Decompressor;
import phpjvm.stdlib.zlib.codec.Framing;

/** A gzip file, open for reading or writing. An uncompressed file is read unchanged. */
final class GzipBackend extends StreamBackend {
    private final PhpStream file;
    private final @Nullable Compressor compressor;
    private final ByteQueue inflated = new ByteQueue();
    private @Nullable Decompressor member;
    private long position;

    GzipBackend(PhpStream file, @Nullable Compressor compressor) {
        this.file = RefCounts.retainAndGet(file);
        this.compressor = compressor;
    }

    @Override
    public String getStreamType() {
        return "ZLIB";
    }

    @Override
    protected int read(byte[] target, int offset, int length) {
        if (compressor != null) return FAILED;
        try {
            while (inflated.size() < length && !eof) eof = !inflateChunk();
        } catch (DataFormatException _) {
            eof = true;
            return FAILED;
        }
        int count = ByteQueue.copyBytes(inflated.removeBytes(Math.min(length, inflated.size())), target, offset);
        position += count;
        return count;
    }

    private boolean inflateChunk() throws DataFormatException {
        boolean first = file.getPosition() == 0;
        String bytes = Objects.requireNonNullElse(file.read(PhpStream.CHUNK_SIZE), "");
        if (member != null && member.isFinished()) {
            // Another member may follow; anything else is ignored.
            bytes = member.getUnusedInput() + bytes;
            if (!Framing.hasGzipMagic(bytes)) return false;
            member.close();
            first = true;
        }
        if (first) member = Framing.hasGzipMagic(bytes) ? new Decompressor(Framing.GZIP) : null;
        inflated.appendBytes(member == null ? bytes : member.decompressChunk(bytes, Long.MAX_VALUE));
        return !bytes.isEmpty();
    }

    @Override
    protected int write(String bytes) {
        if (compressor == null) return 0;
        if (file.write(compressor.compressChunk(bytes)) < 0) return FAILED;
        position += bytes.length();
        return bytes.length();
    }

    @Override
    boolean isUnbuffered() {
        return true;
    }

    @Override
    public boolean isSeekable() {
        return true;
    }

    /**
     * Seeks. A backward seek restarts decompression; in write mode only forward seeks are possible, and write zeros.
     */
    @Override
    protected long seek(long offset, int whence) {
        if (whence == PhpStream.END) BuiltinErrors.raiseWarning("SEEK_END is not supported");
        if (whence != PhpStream.SET || offset < 0) return FAILED;
        if (offset < position) {
            if (compressor != null || !file.seek(0, PhpStream.SET)) return FAILED;
            if (member != null) member.close();
            member = null;
            inflated.clear();
            position = 0;
            eof = false;
        }
        while (position < offset) {
            int step = (int) Math.min(offset - position, PhpStream.CHUNK_SIZE);
            if ((compressor != null ? write("\0".repeat(step)) : read(new byte[step], 0, step)) <= 0) break;
        }
        return offset;
    }

    @Override
    protected boolean flush() {
        return compressor == null || file.write(compressor.compressAndFlush("", false)) >= 0;
    }

    @Override
    public boolean canLock() {
        return file.backend.canLock();
    }

    @Override
    public LockResult lock(long operation) {
        return file.backend.lock(operation);
    }

    @Override
    protected void close() {
        if (member != null) member.close();
        if (compressor == null) return;
        file.write(compressor.compressAndFinish(""));
        compressor.close();
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(file);
    }
}
