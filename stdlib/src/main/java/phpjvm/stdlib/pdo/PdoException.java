package phpjvm.stdlib.pdo;

import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.stdlib.pdo.driver.DatabaseException;

/** PHP's PDOException. Its code is an SQLSTATE string, or the database's error number if connecting failed. */
@BuiltinClass(
        value = "PDOException",
        parent = "RuntimeException",
        properties = {
            @BuiltinClass.Prop(name = "code", value = "0", flags = Flags.PROTECTED),
            @BuiltinClass.Prop(name = "errorInfo", type = "?array", value = "null")
        })
public final class PdoException {
    private PdoException() {}

    public static ThrownException of(String message) {
        return Errors.newException("PDOException", message);
    }

    static ThrownException of(String message, Object code, DatabaseException error) {
        ThrownException thrown = of(message);
        thrown.getException().setPropertyUnchecked("code", code);
        PhpArray info = PhpArray.of(error.getSqlState(), error.getCode());
        if (error.getCode() != 0) info.append(error.getDetail());
        thrown.getException().setPropertyUnchecked("errorInfo", info);
        return thrown;
    }

    static ThrownException ofConnectionFailure(DatabaseException error) {
        String message = "SQLSTATE[" + error.getSqlState() + "] [" + error.getCode() + "] " + error.getDetail();
        return of(message, error.getCode(), error);
    }
}
