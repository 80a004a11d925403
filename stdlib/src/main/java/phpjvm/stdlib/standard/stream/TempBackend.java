package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.Descriptor;

/** The backend of php://temp, which spills from memory to a temporary file above a size limit, and of data: URLs. */
public final class TempBackend extends StreamBackend {
    private final Context context;
    private final long limit;
    private final String mode;
    /** The metadata of a data: URL, or null. */
    private final @Nullable Map<String, Object> media;

    private StreamBackend store;

    TempBackend(Context context, String mode, long limit) {
        this(context, mode, limit, new byte[0], null);
    }

    TempBackend(Context context, String mode, long limit, byte[] contents, @Nullable Map<String, Object> media) {
        this.context = context;
        this.mode = mode;
        this.limit = limit;
        this.media = media;
        store = new MemoryBackend(contents, mode);
        // PHP allocates a resource id for the inner stream.
        context.objects.allocateResourceId();
    }

    @Override
    public String getStreamType() {
        return media == null ? "TEMP" : "RFC2397";
    }

    @Override
    protected int read(byte[] target, int offset, int length) {
        int count = store.read(target, offset, length);
        if (count < length && store.seek(0, PhpStream.CURRENT) >= store.getSizeHint()) eof = true;
        return count;
    }

    @Override
    protected int write(String bytes) {
        if (media != null) return rejectWrite();
        if (mode.startsWith("a")) store.seek(0, PhpStream.END);
        boolean exceedsLimit =
                store instanceof MemoryBackend && store.seek(0, PhpStream.CURRENT) >= limit - bytes.length();
        return exceedsLimit && !mode.startsWith("r") && spillToFile() == null ? 0 : store.write(bytes);
    }

    /**
     * Moves the contents to a temporary file if they are in memory. Returns null if the file cannot be created or
     * written.
     */
    public @Nullable FileBackend spillToFile() {
        if (store instanceof MemoryBackend memory) {
            try {
                FileBackend file = FileBackend.createTemporary(context);
                context.objects.allocateResourceId();
                if (file.write(memory.getContents()) < memory.getSizeHint()) {
                    file.close();
                    return null;
                }
                file.seek(memory.seek(0, PhpStream.CURRENT), PhpStream.SET);
                store = file;
            } catch (IOException _) {
                BuiltinErrors.raiseWarning(
                        "Unable to create temporary file, Check permissions in temporary files directory.");
                return null;
            }
        }
        return (FileBackend) store;
    }

    @Override
    protected boolean fillsRequests() {
        return true;
    }

    @Override
    boolean isUnbuffered() {
        return true;
    }

    @Override
    public boolean isSeekable() {
        return true;
    }

    @Override
    protected long seek(long offset, int whence) {
        long newPosition = store.seek(offset, whence);
        if (newPosition >= 0) eof = false;
        return newPosition;
    }

    @Override
    long getSizeHint() {
        return store.getSizeHint();
    }

    @Override
    public @Nullable Stat stat() {
        return store.stat();
    }

    @Override
    public boolean canTruncate() {
        return true;
    }

    @Override
    public boolean truncate(long size) {
        return store.truncate(size);
    }

    @Override
    public @Nullable Descriptor getDescriptor() throws IOException {
        FileBackend file = spillToFile();
        return file == null ? null : file.getDescriptor();
    }

    @Override
    @Nullable
    Descriptor getPollableDescriptor() {
        return null;
    }

    @Override
    public boolean isSelectable() {
        return true;
    }

    @Override
    protected void addMetadata(PhpArray metadata, PhpStream stream) {
        if (media == null) return;
        for (Map.Entry<String, Object> part : media.entrySet()) metadata.put(part.getKey(), part.getValue());
    }

    @Override
    protected void close() {
        store.close();
    }
}
