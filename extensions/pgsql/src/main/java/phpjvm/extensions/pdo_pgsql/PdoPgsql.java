package phpjvm.extensions.pdo_pgsql;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.sql.SQLException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGNotification;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.Pdo;
import phpjvm.stdlib.pdo.driver.PdoConstants;

/** PHP's Pdo\Pgsql class. */
@BuiltinClass(value = "Pdo\\Pgsql", parent = "PDO", flags = Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE)
public final class PdoPgsql {
    @BuiltinConstant
    public static final int ATTR_DISABLE_PREPARES = 1000;

    private PdoPgsql() {}

    private static PostgresqlConnection getConnection(Pdo pdo) {
        return (PostgresqlConnection) pdo.getConnection();
    }

    @Builtin("escapeIdentifier")
    public static String escapeIdentifier(@This Pdo pdo, String input) {
        getConnection(pdo);
        return '"' + Ascii.truncateAtNul(input).replace("\"", "\"\"") + '"';
    }

    @Builtin("copyFromArray")
    public static boolean copyFromArray(
            @This Pdo pdo,
            String tableName,
            PhpArray rows,
            @Default("\"\\t\"") String separator,
            @Default("\"\\\\\\\\N\"") String nullAs,
            @Default("null") @Nullable String fields) {
        if (rows.isEmpty()) throw BuiltinErrors.newArgumentValueError(2, "must not be empty");
        StringBuilder data = new StringBuilder();
        for (int position = rows.getFirstPosition(); position >= 0; position = rows.getNextPosition(position)) {
            String line = Values.toStr(rows.getValueAt(position));
            data.append(line).append(line.endsWith("\n") ? "" : "\n");
        }
        String sql = formatCopy(tableName, fields, "FROM STDIN", separator, nullAs);
        return Values.toBool(pdo.runChecked(_ -> {
            try {
                getConnection(pdo)
                        .jdbc
                        .getCopyAPI()
                        .copyIn(sql, new ByteArrayInputStream(Bytes.toArray(data.toString())));
                return true;
            } catch (SQLException e) {
                throw PostgresqlErrors.translateError(e, sql);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
    }

    @Builtin("copyToArray")
    public static @PhpType("array|false") Object copyToArray(
            @This Pdo pdo,
            String tableName,
            @Default("\"\\t\"") String separator,
            @Default("\"\\\\\\\\N\"") String nullAs,
            @Default("null") @Nullable String fields) {
        String sql = formatCopy(tableName, fields, "TO STDOUT", separator, nullAs);
        return pdo.runChecked(_ -> {
            try {
                org.postgresql.copy.CopyOut copy =
                        getConnection(pdo).jdbc.getCopyAPI().copyOut(sql);
                PhpArray lines = new PhpArray();
                for (byte[] line = copy.readFromCopy(); line != null; line = copy.readFromCopy())
                    lines.append(Bytes.of(line));
                return lines;
            } catch (SQLException e) {
                throw PostgresqlErrors.translateError(e, sql);
            }
        });
    }

    /** As in PHP, {@code table} and {@code fields} are SQL, and {@code nullAs} may have backslash escapes. */
    private static String formatCopy(
            String table, @Nullable String fields, String direction, String separator, String nullAs) {
        String delimiter = separator.isEmpty() ? "\t" : separator.substring(0, 1);
        return Bytes.toJava(
                "COPY " + table + (fields == null ? "" : " (" + fields + ")") + " " + direction + " WITH DELIMITER E'"
                        + delimiter.replace("'", "''") + "' NULL AS E'" + nullAs.replace("'", "''") + "'");
    }

    @Builtin("getNotify")
    public static @PhpType("array|false") Object getNotify(
            @This Pdo pdo, @Default("0") long fetchMode, @Default("0") long timeoutMilliseconds) {
        long mode = fetchMode == PdoConstants.FETCH_DEFAULT
                ? (Long) pdo.getAttribute(PdoConstants.ATTR_DEFAULT_FETCH_MODE)
                : fetchMode;
        if (mode < PdoConstants.FETCH_ASSOC || mode > PdoConstants.FETCH_BOTH)
            throw BuiltinErrors.newArgumentValueError(
                    1, "must be one of PDO::FETCH_BOTH, PDO::FETCH_ASSOC, or PDO::FETCH_NUM");
        if (timeoutMilliseconds < 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than or equal to 0");
        return pdo.runChecked(_ -> {
            PGNotification notification = getConnection(pdo).pollNotification(timeoutMilliseconds);
            if (notification == null) return false;
            Object[] values = {
                Bytes.fromJava(notification.getName()),
                (long) notification.getPID(),
                Bytes.fromJava(notification.getParameter())
            };
            int count = notification.getParameter().isEmpty() ? 2 : 3;
            PhpArray result = new PhpArray();
            for (int i = 0; i < count && mode != PdoConstants.FETCH_ASSOC; i++) result.append(values[i]);
            for (int i = 0; i < count && mode != PdoConstants.FETCH_NUM; i++)
                result.put(List.of("message", "pid", "payload").get(i), values[i]);
            return result;
        });
    }

    @Builtin("getPid")
    public static long getPid(@This Pdo pdo) {
        return getConnection(pdo).jdbc.getBackendPID();
    }
}
