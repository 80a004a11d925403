package phpjvm.stdlib.pdo.driver;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.object.PhpObject;

/** PDO's view of a {@link DatabaseConnection}. */
public interface DriverConnection {
    DatabaseConnection getSession();

    DriverStatement prepareStatement(String sql, PhpArray options) throws DatabaseException;

    /** Returns {@code value} as an SQL literal. {@code type} is a PDO::PARAM_* constant. */
    String quoteValue(String value, long type) throws DatabaseException;

    String getLastInsertId(@Nullable String sequence) throws DatabaseException;

    /** Returns the SQL that starts a transaction. */
    default String getBeginSql() {
        return "BEGIN";
    }

    /** Returns null if the driver does not have {@code attribute}. */
    @Nullable
    Object getAttribute(int attribute) throws DatabaseException;

    /** Returns false if the driver does not have {@code attribute}. */
    boolean setAttribute(int attribute, Object value) throws DatabaseException;

    /** Creates an object with the deprecated methods that this driver adds to {@code pdo}, which will own it. */
    default @Nullable PhpObject createLegacyMethods(PhpObject pdo) {
        return null;
    }
}
