package phpjvm.extensions.pdo_pgsql;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.Map;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.postgresql.Driver;
import org.postgresql.core.BaseConnection;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.pdo.driver.ConnectRequest;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverConnection;
import phpjvm.stdlib.pdo.driver.PdoConstants;
import phpjvm.stdlib.pdo.driver.PdoDriver;

/** Connects to "pgsql:" data sources, whose settings are libpq's keywords. */
public final class PostgresqlDriver implements PdoDriver {
    private static final Pattern SETTING =
            Pattern.compile("(\\w+)\\s*=[ \\t]*(?:'((?:[^'\\\\]++|\\\\.)*+)'|([^;\\s]*))");

    /** The environment variables that give libpq its defaults. */
    private static final Map<String, String> VARIABLES = Map.of(
            "host",
            "PGHOST",
            "port",
            "PGPORT",
            "dbname",
            "PGDATABASE",
            "user",
            "PGUSER",
            "password",
            "PGPASSWORD",
            "sslmode",
            "PGSSLMODE");

    /** pgjdbc's name for each keyword that it is given unchanged. */
    private static final Map<String, String> PROPERTIES = Map.of(
            "dbname",
            "PGDBNAME",
            "user",
            "user",
            "password",
            "password",
            "options",
            "options",
            "sslmode",
            "sslmode",
            "sslcert",
            "sslcert",
            "sslkey",
            "sslkey",
            "sslrootcert",
            "sslrootcert",
            "application_name",
            "ApplicationName",
            "connect_timeout",
            "connectTimeout");

    @Override
    public String getName() {
        return "pgsql";
    }

    @Override
    public String getClassName() {
        return "Pdo\\Pgsql";
    }

    @Override
    public DriverConnection connect(ConnectRequest request) throws DatabaseException {
        Map<String, String> settings = readSettings(request);
        String host = settings.getOrDefault("host", "");
        String port = settings.getOrDefault("port", "5432");
        Properties properties = new Properties();
        settings.forEach((name, value) -> {
            if (PROPERTIES.containsKey(name)) properties.setProperty(PROPERTIES.get(name), value);
        });
        // The server infers each parameter's type, as it does for libpq.
        properties.setProperty("stringtype", "unspecified");
        properties.setProperty("binaryTransfer", "false");
        String server = "at \"" + host + "\", port " + port;
        if (host.isEmpty() || host.startsWith("/")) {
            String socket = (host.isEmpty() ? findSocketDirectory() : host) + "/.s.PGSQL." + port;
            properties.setProperty("socketFactory", UnixSocketFactory.class.getName());
            properties.setProperty("socketFactoryArg", socket);
            properties.setProperty("sslmode", "disable");
            server = "on socket \"" + socket + "\"";
            host = "localhost";
        }
        // As properties, these cannot be mistaken for other parts of the URL.
        properties.setProperty("PGHOST", host);
        properties.setProperty("PGPORT", port);
        try {
            BaseConnection jdbc = (BaseConnection) new Driver().connect("jdbc:postgresql://", properties);
            if (jdbc == null) throw new SQLException("invalid host or port");
            return new PostgresqlConnection(request.context(), jdbc);
        } catch (SQLException e) {
            throw PostgresqlErrors.translateConnectError(e, server);
        }
    }

    private static Map<String, String> readSettings(ConnectRequest request) {
        Map<String, String> settings = new HashMap<>();
        VARIABLES.forEach((name, variable) -> {
            String value = request.context().host.environment.get(variable);
            if (value != null) settings.put(name, value);
        });
        if (request.user() != null) settings.put("user", request.user());
        if (request.password() != null) settings.put("password", request.password());
        settings.put("connect_timeout", Long.toString(request.getIntOption(PdoConstants.ATTR_TIMEOUT, 30)));
        for (Matcher setting = SETTING.matcher(request.dataSource()); setting.find(); ) {
            String quoted = setting.group(2);
            String value = quoted == null ? setting.group(3) : quoted.replaceAll("\\\\(.)", "$1");
            if (!value.isEmpty()) settings.put(setting.group(1), value);
        }
        settings.replaceAll((_, value) -> Bytes.toJava(value));
        settings.putIfAbsent("application_name", "");
        return settings;
    }

    private static String findSocketDirectory() {
        return Files.isDirectory(Path.of("/var/run/postgresql")) ? "/var/run/postgresql" : "/tmp";
    }
}
