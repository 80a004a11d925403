package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.disk.TempFiles;

/** A bundled file, open for reading. */
final class BundledFileBackend extends MemoryBackend {
    private final Context context;
    private final String path;
    /**
     * A temporary file, named after the path, that is locked instead of the bundled file. Scripts lock their own source
     * for mutual exclusion.
     */
    private @Nullable FileBackend lockFile;

    BundledFileBackend(Context context, String path, byte[] contents) {
        super(contents, "rb");
        this.context = context;
        this.path = path;
    }

    @Override
    public String getStreamType() {
        return "STDIO";
    }

    @Override
    public boolean canLock() {
        return true;
    }

    @Override
    public LockResult lock(long operation) {
        try {
            if (lockFile == null) {
                String name = TempFiles.getTempDirectory(context) + "/phpjvm-"
                        + UUID.nameUUIDFromBytes(Bytes.toArray(path)) + ".lock";
                lockFile = new FileBackend(context, context.host.resolvePath(name), "c+");
            }
            return lockFile.lock(operation);
        } catch (IOException _) {
            return LockResult.FAILED;
        }
    }

    @Override
    protected void close() {
        if (lockFile != null) lockFile.close();
    }
}
