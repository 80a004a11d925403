package phpjvm.extensions.mysqli;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.driver.DatabaseException;

/** The report mode and the last connection error of a context. */
public final class MysqliState implements RequestSnapshot.Restorable {
    long reportMode = MysqliConstants.MYSQLI_REPORT_ERROR | MysqliConstants.MYSQLI_REPORT_STRICT;

    @Nullable
    DatabaseException connectError;

    public MysqliState(Context context) {}

    static MysqliState of(Context context) {
        return context.getState(MysqliState.class);
    }

    long getConnectErrorCode() {
        return connectError == null ? 0 : connectError.getCode();
    }

    @Nullable
    String getConnectErrorMessage() {
        return connectError == null ? null : connectError.getDetail();
    }

    /** Throws or warns, as the report mode says. */
    void reportError(DatabaseException error) {
        if ((reportMode & MysqliConstants.MYSQLI_REPORT_STRICT) == 0) {
            BuiltinErrors.raiseWarning("(" + error.getSqlState() + "/" + error.getCode() + "): " + error.getDetail());
            return;
        }
        ThrownException thrown = Errors.newException("mysqli_sql_exception", error.getDetail(), error.getCode());
        thrown.getException().setPropertyUnchecked("sqlstate", error.getSqlState());
        throw thrown;
    }

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        long savedMode = reportMode;
        return () -> {
            reportMode = savedMode;
            connectError = null;
        };
    }

    /** PHP's mysqli_sql_exception. */
    @BuiltinClass(
            value = "mysqli_sql_exception",
            parent = "RuntimeException",
            flags = Flags.FINAL,
            properties =
                    @BuiltinClass.Prop(
                            name = "sqlstate",
                            type = "string",
                            value = "\"00000\"",
                            flags = Flags.PROTECTED))
    public static final class SqlException {
        private SqlException() {}

        @Builtin("getSqlState")
        public static String getSqlState(@This PhpObject exception) {
            return Values.toStr(Objects.requireNonNullElse(exception.getPropertyUnchecked("sqlstate"), ""));
        }
    }
}
