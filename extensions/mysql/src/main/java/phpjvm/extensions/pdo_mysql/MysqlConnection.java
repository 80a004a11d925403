package phpjvm.extensions.pdo_mysql;

import org.jspecify.annotations.Nullable;
import phpjvm.extensions.mysqli.client.MysqlSession;
import phpjvm.runtime.array.PhpArray;
import phpjvm.stdlib.pdo.driver.AttributeValues;
import phpjvm.stdlib.pdo.driver.DatabaseConnection;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverConnection;
import phpjvm.stdlib.pdo.driver.DriverStatement;
import phpjvm.stdlib.pdo.driver.Parameter;
import phpjvm.stdlib.pdo.driver.PdoConstants;

/** PDO's view of a MySQL session. */
final class MysqlConnection implements DriverConnection {
    final MysqlSession session;
    private boolean emulatesPrepares = true;
    private boolean autocommits = true;
    boolean stringifiesValues;

    MysqlConnection(MysqlSession session) {
        this.session = session;
    }

    @Override
    public DatabaseConnection getSession() {
        return session;
    }

    @Override
    public DriverStatement prepareStatement(String sql, PhpArray options) throws DatabaseException {
        return new MysqlStatement(this, sql, emulatesPrepares);
    }

    @Override
    public String quoteValue(String value, long type) {
        String prefix = (type & PdoConstants.PARAM_STR_NATL) != 0
                ? "N"
                : Parameter.removeFlags(type) == PdoConstants.PARAM_LOB ? "_binary" : "";
        return prefix + "'" + session.escapeString(value) + "'";
    }

    @Override
    public String getLastInsertId(@Nullable String sequence) {
        return Long.toUnsignedString(session.getLastResult().insertId());
    }

    @Override
    public String getBeginSql() {
        return "START TRANSACTION";
    }

    @Override
    public @Nullable Object getAttribute(int attribute) throws DatabaseException {
        return switch (attribute) {
            case PdoConstants.ATTR_SERVER_VERSION -> session.getServerVersion();
            case PdoConstants.ATTR_CLIENT_VERSION -> MysqlSession.CLIENT_VERSION;
            case PdoConstants.ATTR_CONNECTION_STATUS -> session.hostInfo;
            case PdoConstants.ATTR_SERVER_INFO -> session.readStatistics();
            case PdoConstants.ATTR_AUTOCOMMIT -> autocommits;
            case PdoConstants.ATTR_EMULATE_PREPARES -> emulatesPrepares;
            case PdoMysql.ATTR_USE_BUFFERED_QUERY -> true;
            case PdoMysql.ATTR_LOCAL_INFILE -> false;
            default -> null;
        };
    }

    @Override
    public boolean setAttribute(int attribute, Object value) throws DatabaseException {
        switch (attribute) {
            case PdoConstants.ATTR_EMULATE_PREPARES -> emulatesPrepares = AttributeValues.toBool(value);
            // The server's text of a float is then kept.
            case PdoConstants.ATTR_STRINGIFY_FETCHES -> stringifiesValues = AttributeValues.toBool(value);
            case PdoConstants.ATTR_AUTOCOMMIT -> {
                boolean enables = AttributeValues.toBool(value);
                if (enables != autocommits) session.executeSql("SET autocommit = " + (enables ? 1 : 0));
                autocommits = enables;
            }
            default -> {
                return attribute == PdoMysql.ATTR_USE_BUFFERED_QUERY && AttributeValues.toBool(value);
            }
        }
        return true;
    }
}
