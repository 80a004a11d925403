package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.ResponseHeaders;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.unit.IncludeStreams;
import phpjvm.runtime.unit.Includes;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.OsError;

/** The stream layer of a context, which opens paths and URLs as streams. */
public final class Streams implements Traceable, RequestSnapshot.Restorable {
    private static final String NO_WRAPPER = "no suitable wrapper could be found";

    /** An internal PHP flag that a user-space url_stat() receives. */
    private static final long IGNORE_OPEN_BASEDIR = 4;

    public final WrapperRegistry wrappers;
    public final IncludeStreams includes;
    public final StatCache statCache = new StatCache();

    public final StandardStreams stdio;

    /** The locked files whose descriptors a child process inherits. */
    public final List<FileBackend> inheritableLocks = new ArrayList<>();

    /** The contents of php://input. */
    public String requestBody = "";

    @Nullable
    StreamContext defaultStreamContext;

    private final Context context;

    public Streams(Context context) {
        this.context = context;
        stdio = new StandardStreams(context);
        wrappers = new WrapperRegistry(context);
        includes = new StreamIncludes(context, this);
        context.units.streams = includes;
    }

    @Override
    public Runnable captureState(RequestSnapshot checkpoint) {
        StreamContext saved = defaultStreamContext;
        Runnable undoOptions = saved == null ? () -> {} : saved.captureState(checkpoint);
        return () -> {
            checkpoint.transferOwnership(defaultStreamContext, saved);
            defaultStreamContext = saved;
            undoOptions.run();
            requestBody = "";
            statCache.clear();
        };
    }

    public static Streams of(Context context) {
        return context.getState(Streams.class);
    }

    /** Returns {@code path}, or throws a ValueError for argument {@code number} if it contains a null byte. */
    public static String checkPath(String path, int number) {
        if (path.indexOf('\0') >= 0)
            throw BuiltinErrors.newArgumentValueError(number, "must not contain any null bytes");
        return path;
    }

    /** Returns {@code argument} as a stream context, or the default stream context if it is null. */
    public StreamContext resolveStreamContext(@Nullable Resource argument) {
        if (argument instanceof StreamContext streamContext) return streamContext;
        if (argument != null) throw createInvalidResourceError("Stream-Context");
        if (defaultStreamContext == null) defaultStreamContext = RefCounts.retainAndGet(new StreamContext(context));
        return defaultStreamContext;
    }

    /** Creates the TypeError for a resource that is not of {@code type}. */
    public static ThrownException createInvalidResourceError(String type) {
        return Errors.newTypeError(
                BuiltinErrors.getFunctionName() + "(): supplied resource is not a valid " + type + " resource");
    }

    /** Opens {@code name} and returns an unowned stream. */
    public PhpStream openStream(String name, OpenRequest request) throws IOException {
        if (name.isEmpty()) throw Errors.newValueError("Path must not be empty");
        context.getState(ResponseHeaders.class).isFresh = false;
        OpenRequest resolvedRequest = request;
        String found = request.searchesIncludePath() ? Includes.resolvePath(context, name) : null;
        if (found != null)
            resolvedRequest =
                    new OpenRequest(request.mode, request.flags & ~StreamConstants.STREAM_USE_PATH, request.options);
        String url = found != null ? found : request.mode.startsWith("r") ? wrappers.redirectRead(name) : name;
        WrapperRegistry.Target target =
                wrappers.locateWrapper(url, request.flags | StreamConstants.STREAM_REPORT_ERRORS);
        if (target == null) throw new OsError(NO_WRAPPER);
        PhpStream stream = target.wrapper().openStream(target.name(), resolvedRequest);
        stream.wrapper = target.wrapper();
        stream.uri = url;
        if (request.options != null && stream.backend instanceof UserBackend) stream.setStreamContext(request.options);
        try {
            if (request.mode.contains("a") && stream.backend instanceof UserBackend) stream.syncPosition();
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(stream));
        }
        return stream;
    }

    public @Nullable PhpStream openOrWarn(String name, OpenRequest request) {
        try {
            return openStream(name, request);
        } catch (IOException e) {
            BuiltinErrors.raiseWarning(name, "Failed to open stream: " + OsError.getReason(e));
            return null;
        }
    }

    /** Opens a retained stream, which the caller must release. Returns null after a warning. */
    public @Nullable PhpStream openRetained(
            String name, String mode, boolean usesIncludePath, @Nullable StreamContext options) {
        PhpStream stream = openOrWarn(name, new OpenRequest(mode, usesIncludePath, options));
        RefCounts.retain(stream);
        return stream;
    }

    /** Reads a file on the disk, in the jar or in an archive, without raising a warning. A remote URL is rejected. */
    public String readLocalFile(String path) throws IOException {
        WrapperRegistry.Target target = wrappers.locateWrapper(path, 0);
        if (path.isEmpty() || target == null || target.wrapper().isRemote()) throw new OsError(OsError.NOT_FOUND);
        PhpStream stream = RefCounts.retainAndGet(openStream(path, new OpenRequest("rb", false, null)));
        try {
            return stream.readAll(Long.MAX_VALUE);
        } finally {
            stream.release();
        }
    }

    /** Returns an unowned stream on a new file that is deleted when it is closed. */
    public PhpStream openTemporary() throws IOException {
        FileBackend file = FileBackend.createTemporary(context);
        PhpStream stream = new PhpStream(context, file, "r+b");
        stream.wrapper = wrappers.plain;
        stream.uri = NativePaths.toBytes(file.path);
        return stream;
    }

    /** Returns an unowned stream on a {@link DirectoryBackend}. */
    public PhpStream openDirectory(String url, @Nullable StreamContext options) throws IOException {
        WrapperRegistry.Target target = wrappers.locateWrapper(url, StreamConstants.STREAM_REPORT_ERRORS);
        if (target == null) throw new OsError(NO_WRAPPER);
        PhpStream stream = new PhpStream(context, target.wrapper().openDirectory(target.name(), options), "r");
        stream.wrapper = target.wrapper();
        stream.isCloseForbidden = true;
        return stream;
    }

    /** Returns the status of {@code url} through the stat cache, or null; {@code flags} are STREAM_URL_STAT_* bits. */
    public @Nullable Stat stat(String url, long flags) {
        boolean noFollow = (flags & StreamConstants.STREAM_URL_STAT_LINK) != 0;
        Stat stat = statCache.findEntry(url, noFollow);
        if (stat != null) return stat;
        stat = statUncached(url, flags | IGNORE_OPEN_BASEDIR, null);
        if (stat != null) statCache.putEntry(url, noFollow, stat);
        return stat;
    }

    /** Like {@link #stat}, but bypasses the cache. */
    public @Nullable Stat statUncached(String url, long flags, @Nullable StreamContext options) {
        WrapperRegistry.Target target = wrappers.locateWrapper(wrappers.redirectRead(url), 0);
        return target == null ? null : target.wrapper().stat(target.name(), flags, options);
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(defaultStreamContext);
    }

    /** Returns up to {@code limit} bytes of the file {@code name}, or null after a warning if it cannot be opened. */
    public @Nullable String readFileOrWarn(String name, long limit, @Nullable Resource options) {
        PhpStream stream = openRetained(name, "rb", false, options == null ? null : resolveStreamContext(options));
        if (stream == null) return null;
        try {
            return stream.readAll(limit);
        } finally {
            stream.release();
        }
    }
}
