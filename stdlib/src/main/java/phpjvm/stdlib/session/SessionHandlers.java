package phpjvm.stdlib.session;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** The classes and interfaces of user save handlers, and session_set_save_handler(). */
public final class SessionHandlers {
    private static final String HANDLER_INTERFACE = "SessionHandlerInterface";
    private static final int REQUIRED_CALLBACK_COUNT = 6;

    private SessionHandlers() {}

    @BuiltinClass(HANDLER_INTERFACE)
    public interface SessionHandlerInterface {
        @Builtin(value = "open", flags = Flags.TENTATIVE)
        boolean open(String path, String name);

        @Builtin(value = "close", flags = Flags.TENTATIVE)
        boolean close();

        @Builtin(value = "read", flags = Flags.TENTATIVE)
        @PhpType("string|false")
        Object read(String id);

        @Builtin(value = "write", flags = Flags.TENTATIVE)
        boolean write(String id, String data);

        @Builtin(value = "destroy", flags = Flags.TENTATIVE)
        boolean destroy(String id);

        @Builtin(value = "gc", flags = Flags.TENTATIVE)
        @PhpType("int|false")
        Object gc(@Named("max_lifetime") long maxLifetime);
    }

    @BuiltinClass("SessionIdInterface")
    public interface SessionIdInterface {
        @Builtin(value = "create_sid", flags = Flags.TENTATIVE)
        String createSid();
    }

    @BuiltinClass("SessionUpdateTimestampHandlerInterface")
    public interface SessionUpdateTimestampHandlerInterface {
        @Builtin(value = "validateId", flags = Flags.TENTATIVE)
        boolean validateId(String id);

        @Builtin(value = "updateTimestamp", flags = Flags.TENTATIVE)
        boolean updateTimestamp(String id, String data);
    }

    /** Exposes the "files" handler to a subclass. */
    @BuiltinClass(
            value = "SessionHandler",
            interfaces = {HANDLER_INTERFACE, "SessionIdInterface"})
    public static final class SessionHandler {
        private SessionHandler() {}

        private static Session requireParent(PhpObject self) {
            Session session = Session.of(self.getContext());
            if (!session.isActive()) throw Errors.newError("Session is not active");
            if (!session.hasParentHandler) throw Errors.newError("Cannot call default session handler");
            return session;
        }

        /** Returns null after a warning if the subclass has not called open(). */
        private static @Nullable Session findOpenParent(PhpObject self) {
            Session session = requireParent(self);
            if (session.isParentOpen) return session;
            BuiltinErrors.raiseWarning("Parent session handler is not open");
            return null;
        }

        @Builtin(value = "open", flags = Flags.TENTATIVE)
        public static boolean open(@This PhpObject self, String path, String name) {
            Session session = requireParent(self);
            session.isParentOpen = session.fileHandler.openStorage(path, name);
            return session.isParentOpen;
        }

        @Builtin(value = "close", flags = Flags.TENTATIVE)
        public static boolean close(@This PhpObject self) {
            Session session = findOpenParent(self);
            if (session == null) return false;
            session.isParentOpen = false;
            return session.fileHandler.closeStorage();
        }

        @Builtin(value = "read", flags = Flags.TENTATIVE)
        public static @PhpType("string|false") Object read(@This PhpObject self, String id) {
            Session session = findOpenParent(self);
            return session == null ? false : Objects.requireNonNullElse(session.fileHandler.readSession(id), false);
        }

        @Builtin(value = "write", flags = Flags.TENTATIVE)
        public static boolean write(@This PhpObject self, String id, String data) {
            Session session = findOpenParent(self);
            return session != null && session.fileHandler.writeSession(id, data);
        }

        @Builtin(value = "destroy", flags = Flags.TENTATIVE)
        public static boolean destroy(@This PhpObject self, String id) {
            Session session = findOpenParent(self);
            return session != null && session.fileHandler.destroySession(id);
        }

        @Builtin(value = "gc", flags = Flags.TENTATIVE)
        public static @PhpType("int|false") Object gc(@This PhpObject self, @Named("max_lifetime") long maxLifetime) {
            Session session = findOpenParent(self);
            long deletedCount = session == null ? -1 : session.fileHandler.deleteExpired(maxLifetime);
            return deletedCount < 0 ? (Object) false : (Object) deletedCount;
        }

        @Builtin(value = "create_sid", flags = Flags.TENTATIVE)
        public static String createSid(@This PhpObject self) {
            return requireParent(self).fileHandler.createId();
        }
    }

    @Builtin("session_set_save_handler")
    public static boolean sessionSetSaveHandler(
            Caller caller,
            @PhpType("") Object open,
            @PhpType("") @Default("") @Nullable Object close,
            @PhpType("") @Default("") @Nullable Object read,
            @PhpType("") @Default("") @Nullable Object write,
            @PhpType("") @Default("") @Nullable Object destroy,
            @PhpType("") @Default("") @Nullable Object gc,
            @PhpType("") @Default("null") @Nullable Object createSid,
            @PhpType("") @Default("null") @Nullable Object validateSid,
            @PhpType("") @Default("null") @Nullable Object updateTimestamp) {
        if (read == null) return setHandlerObject(caller, open, close);
        BuiltinErrors.raiseDeprecation(
                "Providing individual callbacks instead of an object implementing SessionHandlerInterface is deprecated");
        List<Object> values = Stream.of(open, close, read, write, destroy, gc, createSid, validateSid, updateTimestamp)
                .takeWhile(Objects::nonNull)
                .toList();
        if (values.size() < REQUIRED_CALLBACK_COUNT)
            throw Errors.newException(
                    "ArgumentCountError",
                    "session_set_save_handler() expects at least 6 arguments, " + values.size() + " given");
        return installHandler(caller, values, null);
    }

    private static boolean setHandlerObject(Caller caller, Object handler, @Nullable Object registersShutdown) {
        if (!(handler instanceof PhpObject object) || !object.cls.isSubtypeOf(HANDLER_INTERFACE))
            throw BuiltinErrors.newArgumentTypeError(1, HANDLER_INTERFACE, handler);
        if (registersShutdown instanceof RefCounted)
            throw BuiltinErrors.newArgumentTypeError(2, "bool", registersShutdown);
        List<Object> methods = new ArrayList<>();
        for (UserSaveHandler.Operation operation : UserSaveHandler.Operation.values()) {
            boolean exists = object.cls.findMethod(Bytes.toLowerCase(operation.methodName)) != null;
            methods.add(exists ? RefCounts.retainAndGet(PhpArray.of(object, operation.methodName)) : Null.NULL);
        }
        try {
            if (!installHandler(caller, methods, object.cls.name)) return false;
        } finally {
            methods.forEach(RefCounts::release);
        }
        Context context = caller.context();
        Session session = Session.of(context);
        if (!session.isShutdownRegistered && (registersShutdown == null || Values.toBool(registersShutdown))) {
            session.isShutdownRegistered = true;
            // That function registers another, so the session is written after the script's own shutdown functions.
            SessionFunctions.registerAtShutdown(
                    context, context.functions.requireFunction("session_register_shutdown"));
        }
        return true;
    }

    /** Selects the handler that consists of {@code callables}, which are in the order of the operations. */
    private static boolean installHandler(Caller caller, List<Object> callables, @Nullable String className) {
        Session session = Session.of(caller.context());
        Map<UserSaveHandler.Operation, Callback> callbacks = new EnumMap<>(UserSaveHandler.Operation.class);
        boolean isInstalled = false;
        try {
            for (UserSaveHandler.Operation operation : UserSaveHandler.Operation.values()) {
                int index = operation.ordinal();
                boolean isOptional = index >= REQUIRED_CALLBACK_COUNT;
                if (!isOptional || callables.get(index) != Null.NULL) {
                    Object resolved = CallableResolver.resolveCallable(callables.get(index), caller);
                    if (!(resolved instanceof Callback callback))
                        throw BuiltinErrors.newArgumentTypeError(
                                index + 1, "must be a valid callback" + (isOptional ? " or null, " : ", ") + resolved);
                    callbacks.put(operation, RefCounts.retainAndGet(callback));
                } else if (className == null
                        && session.userHandler != null
                        && session.userHandler.callbacks.containsKey(operation)) {
                    // As in PHP, an omitted optional callback keeps its previous value.
                    callbacks.put(operation, RefCounts.retainAndGet(session.userHandler.callbacks.get(operation)));
                }
            }
            isInstalled = session.checkChangeable("Session save handler");
        } finally {
            if (!isInstalled) callbacks.values().forEach(RefCounts::release);
        }
        if (isInstalled) session.setUserHandler(new UserSaveHandler(session, caller.context(), callbacks, className));
        return isInstalled;
    }
}
