package phpjvm.stdlib.session;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Values;

/** The "user" handler, which calls the callbacks of session_set_save_handler(). The session retains the callbacks. */
final class UserSaveHandler implements SaveHandler {
    /** The callbacks, in the order of session_set_save_handler()'s parameters. The last three are optional. */
    enum Operation {
        OPEN("open"),
        CLOSE("close"),
        READ("read"),
        WRITE("write"),
        DESTROY("destroy"),
        GC("gc"),
        CREATE_ID("create_sid"),
        VALIDATE_ID("validateId"),
        UPDATE_TIMESTAMP("updateTimestamp");

        final String methodName;

        Operation(String methodName) {
            this.methodName = methodName;
        }
    }

    final Map<Operation, Callback> callbacks;

    /** The class of the handler object, or null for individual callbacks. */
    private final @Nullable String className;

    private final Session session;
    private final Context context;
    private boolean isOpen;
    private boolean isInCallback;

    UserSaveHandler(Session session, Context context, Map<Operation, Callback> callbacks, @Nullable String className) {
        this.session = session;
        this.context = context;
        this.callbacks = callbacks;
        this.className = className;
    }

    /** Returns the name of the callback that wrote the session, for a warning. */
    String getWriterName(boolean onlyTouches) {
        boolean usedUpdate = onlyTouches && callbacks.containsKey(Operation.UPDATE_TIMESTAMP);
        if (className == null) return usedUpdate ? "update_timestamp" : "write";
        return className + "::" + (usedUpdate ? "updateTimestamp" : "write");
    }

    boolean isInCallback() {
        return isInCallback;
    }

    /** Returns the callback's unowned result, or false for a recursive call. */
    private Object invokeCallback(Operation operation, Object... arguments) {
        if (isInCallback) {
            session.raiseWarning("Cannot call session save handler in a recursive manner");
            return false;
        }
        isInCallback = true;
        try {
            return Values.dereference(
                    Objects.requireNonNull(callbacks.get(operation)).call(arguments));
        } finally {
            isInCallback = false;
        }
    }

    private boolean invokeForBool(Operation operation, Object... arguments) {
        Object result = invokeCallback(operation, arguments);
        if (result instanceof Boolean succeeded) return succeeded;
        String message =
                "Session callback must have a return value of type bool, " + Values.getValueName(result) + " returned";
        RefCounts.freeIfUnowned(result);
        if (!(result instanceof Long code) || (code != 0 && code != -1)) throw Errors.newTypeError(message);
        session.raiseError(ErrorLevels.DEPRECATED, message);
        return code == 0;
    }

    @Override
    public boolean openStorage(String savePath, String sessionName) {
        isOpen = true;
        return invokeForBool(Operation.OPEN, savePath, sessionName);
    }

    @Override
    public boolean closeStorage() {
        if (!isOpen) return true;
        isOpen = false;
        return invokeForBool(Operation.CLOSE);
    }

    @Override
    public @Nullable String readSession(String id) {
        Object result = invokeCallback(Operation.READ, id);
        RefCounts.freeIfUnowned(result);
        return result instanceof String data ? data : null;
    }

    @Override
    public boolean writeSession(String id, String data) {
        return invokeForBool(Operation.WRITE, id, data);
    }

    @Override
    public boolean touchSession(String id, String data) {
        return invokeForBool(
                callbacks.containsKey(Operation.UPDATE_TIMESTAMP) ? Operation.UPDATE_TIMESTAMP : Operation.WRITE,
                id,
                data);
    }

    @Override
    public boolean destroySession(String id) {
        return invokeForBool(Operation.DESTROY, id);
    }

    @Override
    public long deleteExpired(long maxLifetime) {
        Object result = invokeCallback(Operation.GC, maxLifetime);
        RefCounts.freeIfUnowned(result);
        return result instanceof Long count ? count : Boolean.TRUE.equals(result) ? 1 : -1;
    }

    @Override
    public String createId() {
        if (!callbacks.containsKey(Operation.CREATE_ID)) return SessionIds.generateId(context);
        Object result = invokeCallback(Operation.CREATE_ID);
        if (result instanceof String id) return id;
        RefCounts.freeIfUnowned(result);
        throw Errors.newError("Session id must be a string");
    }

    @Override
    public @Nullable Boolean checkExists(String id) {
        return callbacks.containsKey(Operation.VALIDATE_ID) ? invokeForBool(Operation.VALIDATE_ID, id) : null;
    }
}
