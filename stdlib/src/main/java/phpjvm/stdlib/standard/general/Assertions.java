package phpjvm.stdlib.standard.general;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ExitException;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** Implements assert(), and stores a context's assertion options. */
public final class Assertions implements Traceable, RequestSnapshot.Restorable {
    private static final String DEPRECATION = "since 8.3, as assert_options() is deprecated";

    @BuiltinConstant(deprecated = DEPRECATION)
    public static final long ASSERT_ACTIVE = 1;

    @BuiltinConstant(deprecated = DEPRECATION)
    public static final long ASSERT_CALLBACK = 2;

    @BuiltinConstant(deprecated = DEPRECATION)
    public static final long ASSERT_BAIL = 3;

    @BuiltinConstant(deprecated = DEPRECATION)
    public static final long ASSERT_WARNING = 4;

    @BuiltinConstant(deprecated = DEPRECATION)
    public static final long ASSERT_EXCEPTION = 5;

    private final Context context;

    /** The callback set by assert_options(), which overrides the assert.callback setting. */
    private @Nullable Object callback;

    public Assertions(Context context) {
        this.context = context;
    }

    @Override
    public Runnable captureState(RequestSnapshot checkpoint) {
        Object saved = callback;
        checkpoint.retainUntilClose(saved);
        return () -> {
            checkpoint.transferOwnership(callback, saved);
            callback = saved;
        };
    }

    @BuiltinClass(value = "AssertionError", parent = "Error")
    public static final class PhpAssertionError {}

    @Builtin("assert")
    public static boolean checkAssertion(
            Context context, Object assertion, @Default("null") @PhpType("Throwable|string|null") Object description) {
        if (Values.toBool(assertion) || !context.ini.assertionsEnabled || !context.ini.getBoolean("assert.active"))
            return true;
        if (description instanceof ThrowableObject exception) throw new ThrownException(exception);
        try {
            context.getState(Assertions.class).handleFailure(description instanceof String text ? text : null);
        } catch (ThrownException thrown) {
            if (!context.ini.getBoolean("assert.bail")) throw thrown;
            context.exceptionDiscarder.warnAndDiscard(thrown);
        }
        if (context.ini.getBoolean("assert.bail")) throw new ExitException();
        return false;
    }

    private void handleFailure(@Nullable String description) {
        if (getCallback() != Null.NULL) invokeCallback(getCallback(), description);
        if (context.ini.getBoolean("assert.exception"))
            throw Errors.newException(
                    "AssertionError", description == null ? "assert(false)" : description, ErrorLevels.ERROR);
        if (context.ini.getBoolean("assert.warning"))
            BuiltinErrors.raiseWarning((description == null ? "Assertion" : description) + " failed");
    }

    private void invokeCallback(Object listener, @Nullable String description) {
        Object found = CallableResolver.resolveCallable(listener, Caller.fromStack(context));
        if (!(found instanceof Callback target))
            throw Errors.newError("Invalid callback " + CallableResolver.getCallableName(listener) + ", " + found);
        CallStack.Location location = CallStack.capture(context).getLocation();
        PhpArray arguments = RefCounts.retainAndGet(PhpArray.of(location.file(), (long) location.line(), Null.NULL));
        if (description != null) arguments.append(description);
        try {
            RefCounts.freeIfUnowned(target.callOnce(arguments));
        } finally {
            arguments.release();
        }
    }

    private Object getCallback() {
        if (callback != null) return callback;
        String name = context.ini.getString("assert.callback");
        return name.isEmpty() ? Null.NULL : name;
    }

    void setCallback(@Nullable Object value) {
        Object old = callback;
        RefCounts.retain(value);
        callback = value;
        RefCounts.release(old);
    }

    @Builtin(value = "assert_options", flags = Flags.RESOLVES_NAMES, deprecated = "since 8.3")
    public static Object assertOptions(Context context, long option, @Default("") @Nullable Object value) {
        if (option < ASSERT_ACTIVE || option > ASSERT_EXCEPTION)
            throw BuiltinErrors.newArgumentValueError(1, "must be an ASSERT_* constant");
        if (option == ASSERT_CALLBACK) {
            Assertions assertions = context.getState(Assertions.class);
            Object old = RefCounts.retainAndGet(assertions.getCallback());
            if (value != null) assertions.setCallback(value);
            return RefCounts.releaseWithoutFree(old);
        }
        String setting = "assert."
                + List.of("active", "callback", "bail", "warning", "exception").get((int) option - 1);
        long old = context.ini.getBoolean(setting) ? 1 : 0;
        if (value != null) context.ini.set(setting, Values.toStr(value));
        return old;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        visitor.visit(callback);
    }
}
