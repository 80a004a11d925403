package phpjvm.extensions.intl;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.value.Null;

/** The last error of a context. Each operation clears it, and a failure sets it as the intl.* settings specify. */
public final class IntlErrors implements RequestSnapshot.Restorable {
    static final String NO_ERROR = "U_ZERO_ERROR";

    private final Context context;
    long code;
    String message = NO_ERROR;

    public IntlErrors(Context context) {
        this.context = context;
    }

    static IntlErrors of(Context context) {
        return context.getState(IntlErrors.class);
    }

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        return this::clearError;
    }

    private void clearError() {
        code = 0;
        message = NO_ERROR;
    }

    /** Returns the result of {@code action}, or false if it fails. */
    static Object runOrFalse(Context context, Supplier<Object> action) {
        return of(context).runAction(null, false, action);
    }

    /** Returns the result of {@code action}, or PHP null if it fails. */
    static Object runOrNull(Context context, Supplier<Object> action) {
        return of(context).runAction(null, Null.NULL, action);
    }

    /** Also records a failure in {@code object}, unless it is null. */
    Object runAction(@Nullable IntlObject object, Object failureResult, Supplier<Object> action) {
        clearError();
        if (object != null) object.setError(code, message);
        try {
            return action.get();
        } catch (IntlFailure e) {
            String description = recordFailure(e);
            if (object != null) object.setError(code, message);
            int level = (int) context.ini.getInt("intl.error_level");
            if (level != 0) context.errors.raiseError(level, description);
            if (context.ini.getBoolean("intl.use_exceptions"))
                throw Errors.newException("IntlException", description, e.code);
            return failureResult;
        }
    }

    /** A constructor reports a failure by throwing, regardless of the settings. */
    void runConstructor(Runnable action) {
        clearError();
        try {
            action.run();
        } catch (IntlFailure e) {
            throw Errors.newException("IntlException", recordFailure(e));
        }
    }

    private String recordFailure(IntlFailure failure) {
        String description = BuiltinErrors.getFunctionName() + "(): " + failure.getMessage();
        code = failure.code;
        message = description + ": " + IntlErrorCodes.getErrorName(code);
        return description;
    }

    /** {@code number} counts the arguments of an instance method; its procedural alias has the object before them. */
    static ThrownException newMethodValueError(int number, String message) {
        return BuiltinErrors.newArgumentValueError(
                BuiltinErrors.getFunctionName().contains("::") ? number : number + 1, message);
    }
}
