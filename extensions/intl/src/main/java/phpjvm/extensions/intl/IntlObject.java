package phpjvm.extensions.intl;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;

/** An intl object, which records the error of its last operation. */
public abstract class IntlObject extends PhpObject {
    private long errorCode;
    private String errorMessage = IntlErrors.NO_ERROR;

    IntlObject(PhpClass cls) {
        super(cls);
    }

    final void setError(long code, String message) {
        errorCode = code;
        errorMessage = message;
    }

    final Object runOrFalse(Supplier<Object> action) {
        return IntlErrors.of(getContext()).runAction(this, false, action);
    }

    final Object runOrNull(Supplier<Object> action) {
        return IntlErrors.of(getContext()).runAction(this, Null.NULL, action);
    }

    /** Returns false if {@code action} fails. ICU4J's own exceptions are reported with {@code message}. */
    final boolean tryUpdate(String message, Runnable action) {
        return (Boolean) runOrFalse(() -> IntlFailure.translateIcuErrors(message, () -> {
            action.run();
            return true;
        }));
    }

    /** Returns this new object after {@code initializer}, or frees it and returns PHP null if that fails. */
    final Object initializeOrNull(Runnable initializer) {
        RefCounts.retain(this);
        Object result = Null.NULL;
        try {
            result = runOrNull(() -> {
                initializer.run();
                return this;
            });
            return result;
        } finally {
            if (result == this) releaseWithoutFree();
            else release();
        }
    }

    /** A subclass may have skipped the constructor. */
    final <T> T requireState(@Nullable T state) {
        if (state == null) throw Errors.newError("Found unconstructed " + cls.name);
        return state;
    }

    @Builtin(value = "getErrorCode", flags = Flags.TENTATIVE)
    public final long getErrorCode() {
        return errorCode;
    }

    @Builtin(value = "getErrorMessage", flags = Flags.TENTATIVE)
    public final String getErrorMessage() {
        return errorMessage;
    }
}
