package phpjvm.stdlib.session;

import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.Shutdown;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.standard.output.UrlRewriter;

/** The session of one context, from session_start() until it is written, aborted or destroyed. */
public final class Session
        implements Traceable, RequestSnapshot.Restorable, Shutdown.RequestFinisher, Shutdown.Finisher {
    private static final int MAX_ID_ATTEMPTS = 3;

    final FileSaveHandler fileHandler;

    @Nullable
    UserSaveHandler userHandler;

    /** Whether SessionHandler's methods may call {@code fileHandler}, and whether they have opened it. */
    boolean hasParentHandler;

    boolean isParentOpen;
    boolean isShutdownRegistered;

    @Nullable
    String id;

    private final Context context;
    private boolean isActive;
    private boolean isShuttingDown;
    private boolean needsCookie;
    private boolean isIdInCookie;
    private @Nullable CallStack startedBy;

    /** The retained reference that $_SESSION is bound to. It remains the session's data after unset($_SESSION). */
    private @Nullable Ref variables;

    /** The data as it was read, with which session.lazy_write detects that nothing has changed. */
    private @Nullable String storedData;

    public Session(Context context) {
        this.context = context;
        this.fileHandler = new FileSaveHandler(this, context);
    }

    static Session of(Context context) {
        return context.getState(Session.class);
    }

    boolean isActive() {
        return isActive;
    }

    /** Returns the handler that session.save_handler names, or null if there is none. */
    @Nullable
    SaveHandler findHandler() {
        String name = context.ini.getString("session.save_handler");
        return name.equalsIgnoreCase("files") ? fileHandler : name.equals("user") ? userHandler : null;
    }

    private SaveHandler getHandler() {
        return Objects.requireNonNullElse(findHandler(), fileHandler);
    }

    @Nullable
    SessionFormat findFormat() {
        return SessionFormat.findByName(context.ini.getString("session.serialize_handler"));
    }

    private String getId() {
        return Objects.requireNonNullElse(id, "");
    }

    /** Returns false after a warning if the session cannot be started. */
    boolean startSession() {
        if (findHandler() == null || findFormat() == null) {
            String setting = findHandler() == null ? "save handler" : "serialization handler";
            String name =
                    context.ini.getString(findHandler() == null ? "session.save_handler" : "session.serialize_handler");
            raiseWarning("Cannot find session " + setting + " \"" + name + "\" - session startup failed");
            return false;
        }
        findRequestedId();
        if (runOrDeactivate(() -> loadSession() && SessionHeaders.sendCacheHeaders(this, context))) {
            startedBy = CallStack.capture(context);
            return true;
        }
        id = null;
        clearVariables();
        return false;
    }

    private void findRequestedId() {
        String name = context.ini.getString("session.name");
        needsCookie = true;
        isIdInCookie = false;
        if (id == null) {
            if (context.ini.getBoolean("session.use_cookies")) id = SessionIds.findInput(context, "_COOKIE", name);
            isIdInCookie = id != null;
            if (id == null && !context.ini.getBoolean("session.use_only_cookies"))
                id = SessionIds.findInQueryOrForm(context, name);
            needsCookie = id == null;
        }
        if (id != null && !SessionIds.isSafeInHtml(id)) id = null;
    }

    /** Runs {@code step}. If it returns false or throws, the session becomes inactive and its lock is released. */
    private boolean runOrDeactivate(BooleanSupplier step) {
        boolean succeeded = false;
        try {
            succeeded = step.getAsBoolean();
            if (!succeeded) abortSession();
            return succeeded;
        } finally {
            if (!succeeded) deactivateSession();
        }
    }

    private void deactivateSession() {
        isActive = false;
        fileHandler.closeStorage();
    }

    private boolean loadSession() {
        isActive = true;
        SaveHandler handler = getHandler();
        if (!openStorage()) return abortWithWarning("Failed to initialize storage module: ");
        if (getId().isEmpty() || (isStrict() && Boolean.FALSE.equals(handler.checkExists(getId())))) {
            id = handler.createId();
            needsCookie = true;
        }
        if (!publishId()) return false;
        bindNewVariables();
        String data = handler.readSession(getId());
        if (data == null) return abortWithWarning("Failed to read session data: ");
        long divisor = Math.max(1, context.ini.getInt("session.gc_divisor"));
        if (ThreadLocalRandom.current().nextLong(divisor) < context.ini.getInt("session.gc_probability"))
            deleteExpired();
        storedData = data;
        return decodeData(data);
    }

    private boolean isStrict() {
        return context.ini.getBoolean("session.use_strict_mode");
    }

    private boolean openStorage() {
        return getHandler()
                .openStorage(context.ini.getString("session.save_path"), context.ini.getString("session.name"));
    }

    /** Sends the cookie if the client does not have it, and defines the constant SID. */
    private boolean publishId() {
        if (needsCookie
                && context.ini.getBoolean("session.use_cookies")
                && !SessionHeaders.sendCookie(this, context, getId())) return false;
        needsCookie = false;
        boolean needsIdInUrls = !isIdInCookie && !context.ini.getBoolean("session.use_only_cookies");
        String name = context.ini.getString("session.name");
        context.constants.redefineDeprecated(
                "SID", needsIdInUrls ? name + "=" + getId() : "", " since 8.4, as GET/POST sessions were deprecated");
        if (needsIdInUrls && context.ini.getBoolean("session.use_trans_sid"))
            UrlRewriter.setSessionVariable(context, name, getId());
        return true;
    }

    private void bindNewVariables() {
        Ref previous = variables;
        variables = RefCounts.retainAndGet(new Ref(PhpArray.EMPTY));
        context.globals.getCell("_SESSION").bind(variables);
        RefCounts.release(previous);
    }

    private void releaseVariables() {
        Ref previous = variables;
        variables = null;
        RefCounts.release(previous);
    }

    void clearVariables() {
        if (variables != null && variables.get() instanceof PhpArray) variables.set(PhpArray.EMPTY);
    }

    boolean hasVariables() {
        return variables != null && variables.get() instanceof PhpArray;
    }

    /** Returns null if there is nothing to store. */
    @Nullable
    String encodeData() {
        SessionFormat format = findFormat();
        return format != null && variables != null && variables.get() instanceof PhpArray array
                ? format.encodeVariables(this, context, array)
                : null;
    }

    /** Adds the variables in {@code data}. Malformed data destroys the session. */
    boolean decodeData(String data) {
        SessionFormat format = findFormat();
        if (format == null || variables == null) return false;
        Ref target = RefCounts.retainAndGet(variables);
        try {
            if (format.decodeVariables(context, data, target)) return true;
        } finally {
            target.release();
        }
        destroySession();
        bindNewVariables();
        raiseWarning("Failed to decode session object. Session has been destroyed");
        return false;
    }

    long deleteExpired() {
        return getHandler().deleteExpired(context.ini.getInt("session.gc_maxlifetime"));
    }

    /** Discards the changes to $_SESSION by reading the session again. */
    void reloadSession() {
        runOrDeactivate(this::loadSession);
    }

    void abortSession() {
        if (!isActive) return;
        try {
            getHandler().closeStorage();
        } finally {
            deactivateSession();
        }
    }

    private boolean abortWithWarning(String prefix) {
        abortSession();
        raiseWarning(prefix + describeStorage());
        return false;
    }

    private String describeStorage() {
        return (getHandler() == fileHandler ? "files" : "user") + " (path: "
                + context.ini.getString("session.save_path") + ")";
    }

    void writeAndClose() {
        try {
            if (hasVariables()) writeData();
            abortSession();
        } finally {
            deactivateSession();
        }
    }

    private void writeData() {
        SaveHandler handler = getHandler();
        String data = encodeData();
        boolean onlyTouches = data != null && data.equals(storedData) && context.ini.getBoolean("session.lazy_write");
        String text = Objects.requireNonNullElse(data, "");
        if (onlyTouches ? handler.touchSession(getId(), text) : handler.writeSession(getId(), text)) return;
        String path = context.ini.getString("session.save_path");
        raiseWarning(
                handler instanceof UserSaveHandler user
                        ? "Failed to write session data using user defined save handler. (session.save_path: " + path
                                + ", handler: " + user.getWriterName(onlyTouches) + ")"
                        : "Failed to write session data (files). Please verify that the current setting of session.save_path is correct ("
                                + path + ")");
    }

    boolean destroySession() {
        try {
            boolean isDestroyed = getHandler().destroySession(getId());
            if (!isDestroyed) raiseWarning("Session object destruction failed");
            abortSession();
            return isDestroyed;
        } finally {
            deactivateSession();
            id = null;
            startedBy = null;
            releaseVariables();
        }
    }

    boolean regenerateId(boolean deletesOldSession) {
        return runOrDeactivate(() -> {
            SaveHandler handler = getHandler();
            if (deletesOldSession && !handler.destroySession(getId()))
                return abortWithWarning("Session object destruction failed. ID: ");
            if (!deletesOldSession && !handler.writeSession(getId(), Objects.requireNonNullElse(encodeData(), "")))
                return abortWithWarning("Session write failed. ID: ");
            handler.closeStorage();
            storedData = null;
            id = null;
            if (!openStorage()) throw Errors.newError("Failed to open session: " + describeStorage());
            id = isStrict() ? createUnusedId() : handler.createId();
            if (id == null) throw Errors.newError("Failed to create session ID by collision: " + describeStorage());
            if (handler.readSession(id) == null)
                throw Errors.newError("Failed to create(read) session ID: " + describeStorage());
            needsCookie = true;
            return publishId();
        });
    }

    /** Returns null if the handler repeatedly creates ids that it reports as existing. */
    @Nullable
    String createUnusedId() {
        for (int attempt = 0; attempt < MAX_ID_ATTEMPTS; attempt++) {
            String candidate = getHandler().createId();
            if (!Boolean.TRUE.equals(getHandler().checkExists(candidate))) return candidate;
        }
        return null;
    }

    /** Returns true if {@code subject} may be changed; otherwise raises a warning. */
    boolean checkChangeable(String subject) {
        if (!isActive) return checkHeadersNotSent(subject + " cannot be changed");
        raiseWarning(subject + " cannot be changed when a session is active" + describeStart());
        return false;
    }

    /** Returns true if the headers have not been sent; otherwise raises a warning that starts with {@code prefix}. */
    boolean checkHeadersNotSent(String prefix) {
        CallStack.Location start = context.output.getStartLocation();
        if (start != null) raiseWarning(prefix + " after headers have already been sent" + formatOrigin("sent", start));
        return start == null;
    }

    /** Returns the suffix of a message that says where the session was started. */
    String describeStart() {
        if (startedBy == null) return "";
        CallStack.Location location = startedBy.getLocation();
        return location.line() == 0 ? " (session started automatically)" : formatOrigin("started", location);
    }

    static String formatOrigin(String verb, CallStack.Location location) {
        return " (" + verb + " from " + location.file() + " on line " + location.line() + ")";
    }

    void raiseWarning(String message) {
        raiseError(ErrorLevels.WARNING, message);
    }

    void raiseError(int level, String message) {
        context.errors.raiseError(
                level,
                (isShuttingDown ? "PHP Request Shutdown" : BuiltinErrors.getFunctionName() + "()") + ": " + message);
    }

    /** Takes ownership of the callbacks of {@code handler}, and selects it. */
    void setUserHandler(UserSaveHandler handler) {
        UserSaveHandler previous = userHandler;
        if (findHandler() == fileHandler) hasParentHandler = true;
        userHandler = handler;
        context.ini.set("session.save_handler", "user");
        if (previous != null) for (Callback callback : previous.callbacks.values()) callback.release();
    }

    @Override
    public void finishRequest() {
        isShuttingDown = true;
        try {
            if (isActive) writeAndClose();
        } finally {
            isShuttingDown = false;
        }
    }

    /** Releases the lock even if a fatal error has interrupted {@link #finishRequest}. */
    @Override
    public void closeState() {
        deactivateSession();
    }

    /** A handler that is set at boot stays. All else starts afresh in each request, including an id that the boot used. */
    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        UserSaveHandler savedHandler = userHandler;
        boolean savedHasParent = hasParentHandler;
        if (savedHandler != null) savedHandler.callbacks.values().forEach(snapshot::retainUntilClose);
        id = null;
        return () -> {
            deactivateSession();
            if (userHandler != savedHandler) {
                if (userHandler != null)
                    for (Callback callback : userHandler.callbacks.values()) snapshot.transferOwnership(callback, null);
                if (savedHandler != null)
                    for (Callback callback : savedHandler.callbacks.values())
                        snapshot.transferOwnership(null, callback);
            }
            snapshot.transferOwnership(variables, null);
            context.constants.redefineDeprecated("SID", null, "");
            userHandler = savedHandler;
            hasParentHandler = savedHasParent;
            isParentOpen = false;
            isShutdownRegistered = false;
            variables = null;
            storedData = null;
            startedBy = null;
            id = null;
        };
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(variables);
        if (userHandler != null) userHandler.callbacks.values().forEach(visitor::visit);
    }
}
