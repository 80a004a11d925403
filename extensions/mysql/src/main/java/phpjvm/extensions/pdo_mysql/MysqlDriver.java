package phpjvm.extensions.pdo_mysql;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import phpjvm.extensions.mysqli.client.ConnectOptions;
import phpjvm.extensions.mysqli.client.MysqlSession;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.stdlib.pdo.driver.ConnectRequest;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverConnection;
import phpjvm.stdlib.pdo.driver.PdoConstants;
import phpjvm.stdlib.pdo.driver.PdoDriver;

/** Connects to "mysql:" data sources. */
public final class MysqlDriver implements PdoDriver {
    /** In a value, two semicolons stand for one. */
    private static final Pattern SETTING = Pattern.compile("(\\w+)=((?:[^;]++|;;)*+)");

    @Override
    public String getName() {
        return "mysql";
    }

    @Override
    public String getClassName() {
        return "Pdo\\Mysql";
    }

    @Override
    public DriverConnection connect(ConnectRequest request) throws DatabaseException {
        Map<String, String> settings = new HashMap<>();
        for (Matcher setting = SETTING.matcher(request.dataSource()); setting.find(); )
            settings.put(setting.group(1), setting.group(2).replace(";;", ";"));
        ConnectOptions options = new ConnectOptions();
        options.host = settings.getOrDefault("host", "");
        options.port = NumericStrings.toInt(settings.getOrDefault("port", ""));
        options.socket =
                settings.getOrDefault("unix_socket", request.context().ini.getString("pdo_mysql.default_socket"));
        options.database = settings.getOrDefault("dbname", "");
        options.charset = settings.getOrDefault("charset", "");
        options.user = Objects.requireNonNullElse(request.user(), settings.getOrDefault("user", ""));
        options.password = Objects.requireNonNullElse(request.password(), settings.getOrDefault("password", ""));
        options.initialCommand = request.getStringOption(PdoMysql.ATTR_INIT_COMMAND);
        options.connectTimeoutSeconds = request.getIntOption(PdoConstants.ATTR_TIMEOUT, 30);
        options.allowsMultipleStatements = request.getIntOption(PdoMysql.ATTR_MULTI_STATEMENTS, 1) != 0;
        options.countsFoundRows = request.getIntOption(PdoMysql.ATTR_FOUND_ROWS, 0) != 0;
        options.compresses = request.getIntOption(PdoMysql.ATTR_COMPRESS, 0) != 0;
        options.certificateAuthority = request.getStringOption(PdoMysql.ATTR_SSL_CA);
        options.hasClientCertificate =
                !request.getStringOption(PdoMysql.ATTR_SSL_CERT).isEmpty();
        options.usesTls = Stream.of(
                        PdoConstants.MYSQL_ATTR_SSL_CA,
                        PdoConstants.MYSQL_ATTR_SSL_KEY,
                        PdoConstants.MYSQL_ATTR_SSL_CAPATH,
                        PdoConstants.MYSQL_ATTR_SSL_CIPHER)
                .anyMatch(attribute -> !request.getStringOption(attribute).isEmpty());
        options.verifiesServer = request.getIntOption(PdoMysql.ATTR_SSL_VERIFY_SERVER_CERT, 1) != 0;
        return new MysqlConnection(MysqlSession.connect(request.context(), options));
    }
}
