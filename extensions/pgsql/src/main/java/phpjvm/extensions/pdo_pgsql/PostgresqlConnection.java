package phpjvm.extensions.pdo_pgsql;

import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HexFormat;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGNotification;
import org.postgresql.core.BaseConnection;
import org.postgresql.core.TransactionState;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.driver.AttributeValues;
import phpjvm.stdlib.pdo.driver.DatabaseConnection;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverConnection;
import phpjvm.stdlib.pdo.driver.DriverStatement;
import phpjvm.stdlib.pdo.driver.Parameter;
import phpjvm.stdlib.pdo.driver.PdoConstants;
import phpjvm.stdlib.pdo.driver.SqlScanner;
import phpjvm.stdlib.pdo.driver.SqlTemplate;

/** A PostgreSQL session. Transactions are plain SQL; the JDBC connection stays in autocommit mode. */
final class PostgresqlConnection extends DatabaseConnection implements DriverConnection {
    final Context context;
    final BaseConnection jdbc;
    private final Deque<PGNotification> notifications = new ArrayDeque<>();
    private boolean emulatesPrepares;
    private boolean disablesPrepares;

    PostgresqlConnection(Context context, BaseConnection jdbc) {
        super(context);
        this.context = context;
        this.jdbc = jdbc;
    }

    @Override
    public DatabaseConnection getSession() {
        return this;
    }

    @Override
    public long executeSql(String sql) throws DatabaseException {
        String text = PostgresqlErrors.decodeText(sql);
        try (Statement statement = jdbc.createStatement()) {
            statement.setEscapeProcessing(false);
            long count = 0;
            for (boolean hasRows = statement.execute(text);
                    hasRows || statement.getLargeUpdateCount() >= 0;
                    hasRows = statement.getMoreResults()) count = hasRows ? 0 : statement.getLargeUpdateCount();
            return count;
        } catch (SQLException e) {
            throw PostgresqlErrors.translateError(e, text);
        }
    }

    @Override
    public boolean isInTransaction() {
        return jdbc.getTransactionState() != TransactionState.IDLE;
    }

    @Override
    public DriverStatement prepareStatement(String sql, PhpArray options) throws DatabaseException {
        Object emulates = options.get(PdoConstants.ATTR_EMULATE_PREPARES);
        Object cursor = options.get(PdoConstants.ATTR_CURSOR);
        return new PostgresqlStatement(
                this,
                new SqlTemplate(sql, SqlScanner.Dialect.POSTGRESQL),
                emulates == null ? emulatesPrepares : Values.toBool(emulates),
                disablesPrepares
                        || Values.toBool(
                                Objects.requireNonNullElse(options.get(PdoPgsql.ATTR_DISABLE_PREPARES), false)),
                cursor != null && Values.toInt(cursor) == PdoConstants.CURSOR_SCROLL);
    }

    @Override
    public String quoteValue(String value, long type) throws DatabaseException {
        String text = Parameter.removeFlags(type) == PdoConstants.PARAM_LOB
                ? "\\x" + HexFormat.of().formatHex(Bytes.toArray(value))
                : Ascii.truncateAtNul(value);
        try {
            return "'" + jdbc.escapeString(text) + "'";
        } catch (SQLException e) {
            throw PostgresqlErrors.translateError(e, "");
        }
    }

    @Override
    public String getLastInsertId(@Nullable String sequence) throws DatabaseException {
        String sql = sequence == null ? "SELECT LASTVAL()" : "SELECT CURRVAL(?)";
        try (PreparedStatement statement = jdbc.prepareStatement(sql)) {
            if (sequence != null) statement.setString(1, PostgresqlErrors.decodeText(sequence));
            try (ResultSet rows = statement.executeQuery()) {
                rows.next();
                return rows.getString(1);
            }
        } catch (SQLException e) {
            throw PostgresqlErrors.translateError(e, "");
        }
    }

    @Override
    public @Nullable Object getAttribute(int attribute) {
        return switch (attribute) {
            case PdoConstants.ATTR_SERVER_VERSION -> getServerSetting("server_version");
            case PdoConstants.ATTR_CLIENT_VERSION -> org.postgresql.util.DriverInfo.DRIVER_VERSION;
            case PdoConstants.ATTR_CONNECTION_STATUS ->
                jdbc.getQueryExecutor().isClosed() ? "Bad connection." : "Connection OK; waiting to send.";
            case PdoConstants.ATTR_SERVER_INFO ->
                "PID: " + jdbc.getBackendPID() + "; Client Encoding: " + getServerSetting("client_encoding")
                        + "; Is Superuser: " + getServerSetting("is_superuser") + "; Session Authorization: "
                        + getServerSetting("session_authorization") + "; Date Style: " + getServerSetting("DateStyle");
            case PdoConstants.ATTR_EMULATE_PREPARES -> emulatesPrepares;
            case PdoPgsql.ATTR_DISABLE_PREPARES -> disablesPrepares;
            default -> null;
        };
    }

    /** Returns the oldest unread result of NOTIFY, waiting up to {@code timeoutMillis} for one. */
    @Nullable
    PGNotification pollNotification(long timeoutMillis) throws DatabaseException {
        try {
            // For the driver, 0 means no timeout.
            if (notifications.isEmpty())
                Collections.addAll(
                        notifications, jdbc.getNotifications(Math.clamp(timeoutMillis, 1, Integer.MAX_VALUE)));
        } catch (SQLException e) {
            throw PostgresqlErrors.translateError(e, "");
        }
        return notifications.poll();
    }

    private String getServerSetting(String name) {
        return Bytes.fromJava(Objects.toString(jdbc.getParameterStatus(name), ""));
    }

    @Override
    public boolean setAttribute(int attribute, Object value) {
        if (attribute == PdoConstants.ATTR_EMULATE_PREPARES) emulatesPrepares = AttributeValues.toBool(value);
        else if (attribute == PdoPgsql.ATTR_DISABLE_PREPARES) disablesPrepares = AttributeValues.toBool(value);
        else return false;
        return true;
    }

    @Override
    protected void disconnect() {
        try {
            jdbc.close();
        } catch (SQLException _) {
            // The server rolls back when the socket closes.
        }
    }
}
