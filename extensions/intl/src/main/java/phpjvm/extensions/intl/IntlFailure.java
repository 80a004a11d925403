package phpjvm.extensions.intl;

import com.ibm.icu.util.ICUException;
import java.util.MissingResourceException;
import java.util.function.Supplier;

/** An operation failed with an ICU error code. It never leaves this package. */
final class IntlFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    final long code;

    /** {@code codeName} is the name of a U_ constant, and {@code message} is a byte string. */
    IntlFailure(String codeName, String message) {
        super(message, null, false, false);
        this.code = IntlErrorCodes.getCode(codeName);
    }

    static IntlFailure ofIllegalArgument(String message) {
        return new IntlFailure("U_ILLEGAL_ARGUMENT_ERROR", message);
    }

    static IntlFailure ofUnsupported(String message) {
        return new IntlFailure("U_UNSUPPORTED_ERROR", message);
    }

    /** Runs {@code action}, and translates the exceptions by which ICU4J rejects an argument. */
    static <T> T translateIcuErrors(String codeName, String message, Supplier<T> action) {
        try {
            return action.get();
        } catch (IllegalArgumentException
                | UnsupportedOperationException
                | IndexOutOfBoundsException
                | ArithmeticException
                | MissingResourceException
                | ICUException _) {
            throw new IntlFailure(codeName, message);
        }
    }

    static <T> T translateIcuErrors(String message, Supplier<T> action) {
        return translateIcuErrors("U_ILLEGAL_ARGUMENT_ERROR", message, action);
    }
}
