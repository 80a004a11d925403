package phpjvm.extensions.mysqli.client;

import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mariadb.jdbc.Configuration;
import org.mariadb.jdbc.HostAddress;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;

/** Where and how to connect. */
public final class ConnectOptions {
    private static final String DISTRIBUTION_SOCKET = "/run/mysqld/mysqld.sock";

    public String host = "";
    public long port;
    public String socket = "";
    public String user = "";
    public String password = "";
    public String database = "";
    public String charset = "";
    public String initialCommand = "";
    public long connectTimeoutSeconds = 60;
    public long readTimeoutSeconds;
    public boolean allowsMultipleStatements;
    public boolean countsFoundRows;
    public boolean compresses;
    public boolean usesTls;
    public boolean verifiesServer = true;
    public String certificateAuthority = "";
    public boolean hasClientCertificate;

    /** As in PHP, "localhost" means the Unix domain socket. */
    public boolean usesSocket() {
        return host.isEmpty() || host.equalsIgnoreCase("localhost");
    }

    public String describeHost() {
        return usesSocket() ? "Localhost via UNIX socket" : host + " via TCP/IP";
    }

    String findSocket() {
        if (!socket.isEmpty()) return socket;
        return Files.exists(Path.of(DISTRIBUTION_SOCKET)) ? DISTRIBUTION_SOCKET : "/tmp/mysql.sock";
    }

    Configuration toConfiguration(Context context) throws SQLException {
        Properties properties = new Properties();
        properties.setProperty("user", Bytes.toJava(user));
        properties.setProperty("password", Bytes.toJava(password));
        properties.setProperty("connectTimeout", Integer.toString(toMillis(connectTimeoutSeconds)));
        properties.setProperty("socketTimeout", Integer.toString(toMillis(readTimeoutSeconds)));
        properties.setProperty("sslMode", !usesTls ? "disable" : verifiesServer ? "verify-full" : "trust");
        Configuration.Builder builder = Configuration.parse("jdbc:mariadb://localhost", properties).toBuilder()
                .database(Bytes.toJava(database))
                .allowMultiQueries(allowsMultipleStatements)
                .useAffectedRows(!countsFoundRows)
                .useCompression(compresses)
                .allowLocalInfile(false)
                .permitRedirect(false)
                .allowPublicKeyRetrieval(true)
                .jdbcCompliantTruncation(false);
        if (!certificateAuthority.isEmpty())
            builder.serverSslCert(context.host.resolvePath(certificateAuthority).toString());
        return builder.addresses(findAddress(context)).build();
    }

    /** PHP accepts "host:port", and brackets around an IPv6 address. */
    private HostAddress findAddress(Context context) {
        if (usesSocket())
            return HostAddress.localSocket(
                    context.host.resolvePath(findSocket()).toString());
        Matcher address =
                Pattern.compile("(?:\\[(.*)]|([^:]*))(?::(\\d{1,5}))?").matcher(host);
        if (!address.matches()) return HostAddress.from(host, getPort());
        String name = Objects.requireNonNullElse(address.group(1), address.group(2));
        return HostAddress.from(name, address.group(3) == null ? getPort() : Integer.parseInt(address.group(3)));
    }

    private int getPort() {
        return port == 0 ? 3306 : (int) port & 0xffff;
    }

    private static int toMillis(long seconds) {
        return Math.clamp(seconds, 0, Integer.MAX_VALUE / 1000) * 1000;
    }
}
