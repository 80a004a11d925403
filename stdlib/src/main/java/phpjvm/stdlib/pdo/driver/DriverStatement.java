package phpjvm.stdlib.pdo.driver;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;

/** A prepared statement and the cursor over its current result. Column indexes start at 0. */
public interface DriverStatement {
    /** Throws if the statement has no placeholder {@code key}, for a driver that detects that while binding. */
    default void checkParameter(Object key) throws DatabaseException {}

    /** The keys of {@code parameters} are Long positions from 0, and names with their colon. */
    void execute(Map<Object, Parameter> parameters) throws DatabaseException;

    /** Returns the columns of the current result. The list is the same object until they change. */
    List<String> getColumnNames();

    /** Moves to the next row. Returns false if there is none. */
    boolean fetchRow() throws DatabaseException;

    /** Moves by a PDO::FETCH_ORI_* {@code orientation}. A cursor that cannot scroll moves to the next row. */
    default boolean scrollToRow(long orientation, long offset) throws DatabaseException {
        return fetchRow();
    }

    /** Returns the unowned PHP value of {@code column} in the current row. */
    Object getValue(int column) throws DatabaseException;

    /** Returns the result of getColumnMeta() for {@code column}, whose displayed name is {@code name}. */
    PhpArray describeColumn(int column, String name) throws DatabaseException;

    long getRowCount();

    /** Moves to the next result of a query with several statements. Returns false if there is none. */
    default boolean moveToNextResult() throws DatabaseException {
        throw DatabaseException.ofUnsupported("driver does not support multiple rowsets");
    }

    /** Returns the SQL with its parameters substituted, if the last execution was emulated. */
    default @Nullable String getSentSql() {
        return null;
    }

    /** Returns null if the driver does not have {@code attribute}. */
    default @Nullable Object getAttribute(int attribute) throws DatabaseException {
        return null;
    }

    /** Returns false if the driver does not have {@code attribute}. */
    default boolean setAttribute(int attribute, Object value) throws DatabaseException {
        throw DatabaseException.ofUnsupported("This driver doesn't support setting attributes");
    }

    /** Discards the remaining rows. The statement can be executed again. */
    void closeCursor();

    /** Frees the statement. The connection may already be closed. */
    void close();
}
