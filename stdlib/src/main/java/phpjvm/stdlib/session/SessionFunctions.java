package phpjvm.stdlib.session;

import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.stream.Streams;

/** The functions that start, inspect and end a session. */
public final class SessionFunctions {
    @BuiltinConstant
    public static final long PHP_SESSION_DISABLED = 0;

    @BuiltinConstant
    public static final long PHP_SESSION_NONE = 1;

    @BuiltinConstant
    public static final long PHP_SESSION_ACTIVE = 2;

    private SessionFunctions() {}

    @Builtin("session_start")
    public static boolean sessionStart(Context context, @Default("[]") PhpArray options) {
        Session session = Session.of(context);
        if (session.isActive()) {
            BuiltinErrors.raiseNotice(
                    "Ignoring session_start() because a session is already active" + session.describeStart());
            return true;
        }
        if (context.ini.getBoolean("session.use_cookies") && !session.checkHeadersNotSent("Session cannot be started"))
            return false;
        boolean closesAtOnce = applyOptions(context, options);
        if (!session.startSession()) return false;
        if (closesAtOnce) session.abortSession();
        return true;
    }

    /** Applies the settings in {@code options}, and returns the value of the option read_and_close. */
    private static boolean applyOptions(Context context, PhpArray options) {
        boolean closesAtOnce = false;
        for (int position = options.getFirstPosition(); position >= 0; position = options.getNextPosition(position)) {
            String name = options.getStringKeyAt(position);
            Object value = options.getValueAt(position);
            if (name == null) throw BuiltinErrors.newArgumentValueError(1, "must be of type array with keys as string");
            String subject = "session_start(): Option \"" + name + "\"";
            if (!(value instanceof String || value instanceof Long || value instanceof Boolean))
                throw Errors.newTypeError(
                        subject + " must be of type string|int|bool, " + Values.getValueName(value) + " given");
            if (name.equals("read_and_close")) {
                if (value instanceof String text && !(NumericStrings.parseNumeric(text) instanceof Long))
                    throw Errors.newTypeError(
                            subject + " value must be of type compatible with int, \"" + text + "\" given");
                closesAtOnce = Values.toInt(value) != 0;
            } else if (!SessionSettings.changeSetting(context, name, value)) {
                BuiltinErrors.raiseWarning("Setting option \"" + name + "\" failed");
            }
        }
        return closesAtOnce;
    }

    @Builtin("session_status")
    public static long sessionStatus(Context context) {
        Session session = Session.of(context);
        if (session.isActive()) return PHP_SESSION_ACTIVE;
        return session.findHandler() == null || session.findFormat() == null ? PHP_SESSION_DISABLED : PHP_SESSION_NONE;
    }

    @Builtin("session_id")
    public static @PhpType("string|false") Object sessionId(Context context, @Default("null") @Nullable String id) {
        Session session = Session.of(context);
        String previous = Ascii.truncateAtNul(Objects.requireNonNullElse(session.id, ""));
        if (id == null) return previous;
        boolean isRestricted = session.isActive() || context.ini.getBoolean("session.use_cookies");
        if (isRestricted && !session.checkChangeable("Session ID")) return false;
        session.id = id;
        return previous;
    }

    @Builtin("session_create_id")
    public static @PhpType("string|false") Object sessionCreateId(Context context, @Default("\"\"") String prefix) {
        Streams.checkPath(prefix, 1);
        if (prefix.length() > SessionIds.MAX_LENGTH)
            throw BuiltinErrors.newArgumentValueError(
                    1, "cannot be longer than " + SessionIds.MAX_LENGTH + " characters");
        if (!prefix.isEmpty() && !SessionIds.isValid(prefix))
            return warnAndFail("Prefix cannot contain special characters. " + SessionIds.ALLOWED_CHARACTERS);
        Session session = Session.of(context);
        boolean asksHandler =
                session.isActive() && !(session.findHandler() instanceof UserSaveHandler user && user.isInCallback());
        String id = asksHandler ? session.createUnusedId() : SessionIds.generateId(context);
        return id == null ? (Object) warnAndFail("Failed to create new ID") : prefix + id;
    }

    private static boolean warnAndFail(String message) {
        BuiltinErrors.raiseWarning(message);
        return false;
    }

    @Builtin("session_regenerate_id")
    public static boolean sessionRegenerateId(Context context, @Default("false") boolean deleteOldSession) {
        Session session = Session.of(context);
        if (!session.isActive())
            return warnAndFail(
                    "Session ID cannot be regenerated when there is no active session" + session.describeStart());
        return session.checkHeadersNotSent("Session ID cannot be regenerated")
                && session.regenerateId(deleteOldSession);
    }

    @Builtin("session_encode")
    public static @PhpType("string|false") Object sessionEncode(Context context) {
        Session session = Session.of(context);
        if (!session.hasVariables()) return warnAndFail("Cannot encode non-existent session");
        return Objects.requireNonNullElse(session.encodeData(), false);
    }

    @Builtin("session_decode")
    public static boolean sessionDecode(Context context, String data) {
        Session session = Session.of(context);
        return session.isActive()
                ? session.decodeData(data)
                : warnAndFail("Session data cannot be decoded when there is no active session");
    }

    @Builtin("session_destroy")
    public static boolean sessionDestroy(Context context) {
        Session session = Session.of(context);
        return session.isActive() ? session.destroySession() : warnAndFail("Trying to destroy uninitialized session");
    }

    @Builtin("session_gc")
    public static @PhpType("int|false") Object sessionGc(Context context) {
        Session session = Session.of(context);
        if (!session.isActive())
            return warnAndFail("Session cannot be garbage collected when there is no active session");
        long deletedCount = session.deleteExpired();
        return deletedCount < 0 ? (Object) false : (Object) deletedCount;
    }

    private static boolean runIfActive(Context context, Consumer<Session> action) {
        Session session = Session.of(context);
        if (!session.isActive()) return false;
        action.accept(session);
        return true;
    }

    @Builtin("session_unset")
    public static boolean sessionUnset(Context context) {
        return runIfActive(context, Session::clearVariables);
    }

    @Builtin("session_write_close")
    public static boolean sessionWriteClose(Context context) {
        return runIfActive(context, Session::writeAndClose);
    }

    @Builtin("session_commit")
    public static boolean sessionCommit(Context context) {
        return runIfActive(context, Session::writeAndClose);
    }

    @Builtin("session_abort")
    public static boolean sessionAbort(Context context) {
        return runIfActive(context, Session::abortSession);
    }

    @Builtin("session_reset")
    public static boolean sessionReset(Context context) {
        return runIfActive(context, Session::reloadSession);
    }

    @Builtin("session_register_shutdown")
    public static void sessionRegisterShutdown(Context context) {
        registerAtShutdown(context, context.functions.requireFunction("session_write_close"));
    }

    static void registerAtShutdown(Context context, PhpFunction function) {
        context.shutdown.registerFunction(new Callback(function.getBody(), null, function.name), PhpArray.EMPTY);
    }
}
