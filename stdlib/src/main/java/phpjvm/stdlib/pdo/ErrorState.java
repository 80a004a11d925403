package phpjvm.stdlib.pdo;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.Properties;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.PdoConstants;

/** The outcome of the last operation on a PDO or PDOStatement object. */
final class ErrorState {
    private boolean hasOutcome;
    private @Nullable DatabaseException error;

    /** The text that PHP 8.5 prints for each SQLSTATE. Loaded on the first error. */
    private static final class Descriptions {
        static final Properties BY_STATE = new Properties();

        static {
            try (InputStream in = ErrorState.class.getResourceAsStream("sqlstates.tsv")) {
                BY_STATE.load(Objects.requireNonNull(in));
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    void clearError() {
        hasOutcome = true;
        error = null;
    }

    /** Records {@code newError}, and reports it as {@code errorMode}, a PDO::ERRMODE_* constant, requires. */
    void reportError(DatabaseException newError, long errorMode) {
        if (newError.getSqlState().isEmpty()) {
            if (errorMode == PdoConstants.ERRMODE_EXCEPTION) throw PdoException.of(newError.getDetail());
            if (errorMode == PdoConstants.ERRMODE_WARNING) BuiltinErrors.raiseWarning(newError.getDetail());
            return;
        }
        hasOutcome = true;
        error = newError;
        // PDO warns of the errors that it detects itself even in silent mode.
        if (errorMode == PdoConstants.ERRMODE_SILENT && newError.getCode() != 0) return;
        String state = newError.getSqlState();
        String message = "SQLSTATE[" + state + "]: " + Descriptions.BY_STATE.getProperty(state, "<<Unknown error>>");
        if (newError.getCode() != 0) message += ": " + newError.getCode() + " " + newError.getDetail();
        else if (!newError.getDetail().isEmpty()) message += ": " + newError.getDetail();
        if (errorMode == PdoConstants.ERRMODE_EXCEPTION) throw PdoException.of(message, state, newError);
        BuiltinErrors.raiseWarning(message);
    }

    @Nullable
    String getErrorCode() {
        return error != null ? error.getSqlState() : hasOutcome ? PdoConstants.ERR_NONE : null;
    }

    PhpArray getErrorInfo() {
        String state = Objects.requireNonNullElse(getErrorCode(), "");
        return error == null || error.getCode() == 0
                ? PhpArray.of(state, Null.NULL, Null.NULL)
                : PhpArray.of(state, error.getCode(), error.getDetail());
    }
}
