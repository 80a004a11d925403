package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.OsError;

/**
 * The handler of a URL scheme such as php://. Open operations throw on failure; the others raise their own warnings.
 */
public abstract class Wrapper {
    protected final Context context;
    private final String label;

    protected Wrapper(Context context, String label) {
        this.context = context;
        this.label = label;
    }

    /** Returns the wrapper_type of stream_get_meta_data(). */
    final String getLabel() {
        return label;
    }

    /** Returns true if allow_url_fopen and allow_url_include apply to this wrapper. */
    public boolean isRemote() {
        return false;
    }

    protected PhpStream openStream(String url, OpenRequest request) throws IOException {
        throw new OsError("wrapper does not support stream open");
    }

    protected DirectoryBackend openDirectory(String url, @Nullable StreamContext options) throws IOException {
        throw new OsError("not implemented");
    }

    /** Returns the status of {@code url}, or null; {@code flags} are STREAM_URL_STAT_* bits. */
    public @Nullable Stat stat(String url, long flags, @Nullable StreamContext options) {
        return null;
    }

    public boolean unlink(String url, StreamContext options) {
        BuiltinErrors.raiseWarning(label + " does not allow unlinking");
        return false;
    }

    public boolean canRename() {
        return false;
    }

    public boolean rename(String from, String to, StreamContext options) {
        BuiltinErrors.raiseWarning(label + " wrapper does not support renaming");
        return false;
    }

    public boolean createDirectory(String url, long mode, boolean recursive, StreamContext options) {
        return false;
    }

    public boolean removeDirectory(String url, StreamContext options) {
        return false;
    }

    /**
     * Implements touch(), chmod(), chown() and chgrp(); {@code option} and {@code value} are as for stream_metadata().
     */
    public boolean changeMetadata(String url, long option, Object value) {
        if (option == StreamConstants.STREAM_META_TOUCH && ((PhpArray) value).isEmpty()) {
            PhpStream stream = Streams.of(context).openOrWarn(url, new OpenRequest("c", false, null));
            RefCounts.freeIfUnowned(stream);
            return stream != null;
        }
        BuiltinErrors.raiseWarning("Cannot call " + BuiltinErrors.getFunctionName() + "() for a non-standard stream");
        return false;
    }
}
