package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.OsError;

/** A wrapper registered by stream_wrapper_register(). Each operation creates an instance of its class. */
final class UserWrapper extends Wrapper {
    private final PhpClass cls;
    private final boolean remote;
    private @Nullable String activeUrl;

    UserWrapper(Context context, PhpClass cls, boolean remote) {
        super(context, "user-space");
        this.cls = cls;
        this.remote = remote;
    }

    @Override
    public boolean isRemote() {
        return remote;
    }

    @Override
    protected PhpStream openStream(String url, OpenRequest request) throws IOException {
        Ref openedPath = RefCounts.retainAndGet(new Ref(Null.NULL));
        WrapperRegistry wrappers = Streams.of(context).wrappers;
        boolean wasInUserInclude = wrappers.isInUserInclude;
        wrappers.isInUserInclude |= request.isForInclude() && !isRemote();
        try {
            UserHandler handler =
                    openHandler(request.options, "stream_open", url, request.mode, request.flags, openedPath);
            if (openedPath.get() instanceof String path) request.openedPath = path;
            return new PhpStream(context, new UserBackend(handler), request.mode);
        } finally {
            wrappers.isInUserInclude = wasInUserInclude;
            openedPath.release();
        }
    }

    @Override
    protected DirectoryBackend openDirectory(String url, @Nullable StreamContext options) throws IOException {
        return new UserDirectory(openHandler(options, "dir_opendir", url, 0L));
    }

    /** Creates a handler and calls {@code method}; {@code arguments[0]} is the URL. */
    private UserHandler openHandler(@Nullable StreamContext options, String method, Object... arguments)
            throws OsError {
        if (arguments[0].equals(activeUrl)) throw new OsError("infinite recursion prevented");
        if (cls.hasFlag(Flags.ABSTRACT | Flags.INTERFACE | Flags.TRAIT | Flags.ENUM))
            throw new OsError("operation failed");
        UserHandler handler = null;
        activeUrl = (String) arguments[0];
        try {
            handler = new UserHandler(cls, options);
            if (UserHandler.isTruthy(handler.callMethod(method, arguments))) return handler;
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(handler == null ? null : handler.object);
        } finally {
            activeUrl = null;
        }
        String message = handler.hasMethod(method) ? "call failed" : "is not implemented";
        handler.object.release();
        throw new OsError("\"" + cls.name + "::" + method + "\" " + message);
    }

    private @Nullable Object callOnNewHandler(@Nullable StreamContext options, String method, Object... arguments) {
        UserHandler handler = new UserHandler(cls, options);
        Object result;
        try {
            result = handler.callRequiredMethod(method, arguments);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(handler.object);
        }
        RefCounts.freeContainerIfUnowned(RefCounts.releaseWithoutFree(handler.object), result);
        return result;
    }

    @Override
    public @Nullable Stat stat(String url, long flags, @Nullable StreamContext options) {
        return UserHandler.toStat(callOnNewHandler(options, "url_stat", url, flags));
    }

    @Override
    public boolean unlink(String url, StreamContext options) {
        return UserHandler.isTrue(callOnNewHandler(options, "unlink", url));
    }

    @Override
    public boolean canRename() {
        return true;
    }

    @Override
    public boolean rename(String from, String to, StreamContext options) {
        return UserHandler.isTrue(callOnNewHandler(options, "rename", from, to));
    }

    @Override
    public boolean createDirectory(String url, long mode, boolean recursive, StreamContext options) {
        long flags = StreamConstants.STREAM_REPORT_ERRORS | (recursive ? StreamConstants.STREAM_MKDIR_RECURSIVE : 0);
        return UserHandler.isTrue(callOnNewHandler(options, "mkdir", url, mode, flags));
    }

    @Override
    public boolean removeDirectory(String url, StreamContext options) {
        return UserHandler.isTrue(callOnNewHandler(options, "rmdir", url, StreamConstants.STREAM_REPORT_ERRORS));
    }

    @Override
    public boolean changeMetadata(String url, long option, Object value) {
        return UserHandler.isTrue(callOnNewHandler(null, "stream_metadata", url, option, value));
    }
}
