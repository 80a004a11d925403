package phpjvm.extensions.mysqli;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.stdlib.pdo.driver.DatabaseException;

/** The outcome of the last operation on a connection or statement. */
final class LastError {
    private final Context context;
    private @Nullable DatabaseException error;

    interface Operation {
        Object perform() throws DatabaseException;
    }

    LastError(Context context) {
        this.context = context;
    }

    /** Runs {@code operation}. If it fails, reports the error as the report mode says and returns false. */
    Object runChecked(Operation operation) {
        error = null;
        try {
            return operation.perform();
        } catch (DatabaseException e) {
            error = e;
            MysqliState state = MysqliState.of(context);
            if ((state.reportMode & MysqliConstants.MYSQLI_REPORT_ERROR) != 0) state.reportError(e);
            return false;
        }
    }

    boolean runCommand(Operation operation) {
        return !runChecked(operation).equals(false);
    }

    void setError(@Nullable DatabaseException newError) {
        error = newError;
    }

    long getCode() {
        return error == null ? 0 : error.getCode();
    }

    String getMessage() {
        return error == null ? "" : error.getDetail();
    }

    String getSqlState() {
        return error == null ? "00000" : error.getSqlState();
    }

    PhpArray toList() {
        if (error == null) return PhpArray.EMPTY;
        PhpArray entry = new PhpArray();
        entry.put("errno", getCode());
        entry.put("sqlstate", getSqlState());
        entry.put("error", getMessage());
        return PhpArray.of(entry);
    }
}
