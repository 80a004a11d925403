package phpjvm.stdlib.pdo;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.stdlib.pdo.driver.ConnectRequest;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.DriverConnection;
import phpjvm.stdlib.pdo.driver.PdoDriver;
import phpjvm.stdlib.standard.stream.OpenRequest;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.Streams;

/** The available PDO drivers, and the persistent connections of a context. */
public final class PdoDrivers implements Traceable {
    private final Context context;
    private final Map<String, PdoDriver> drivers = new TreeMap<>();
    private final Map<List<Object>, DriverConnection> persistentConnections = new HashMap<>();

    public PdoDrivers(Context context) {
        this.context = context;
        for (PdoDriver driver : ServiceLoader.load(PdoDriver.class, PdoDrivers.class.getClassLoader()))
            drivers.put(driver.getName(), driver);
    }

    @Builtin("pdo_drivers")
    public static PhpArray listDrivers(Context context) {
        return PhpArray.of(context.getState(PdoDrivers.class).drivers.keySet().toArray());
    }

    /** Returns the data source name that {@code dsn} stands for, which may be an ini alias or a "uri:" to read. */
    String resolveDataSource(String dsn) {
        String resolved = dsn.contains(":") ? dsn : context.ini.getConfigured("pdo.dsn." + dsn);
        if (resolved == null)
            throw BuiltinErrors.newArgumentError("PDOException", 1, "must be a valid data source name");
        if (!resolved.contains(":")) throw PdoException.of("invalid data source name (via INI: pdo.dsn." + dsn + ")");
        if (!resolved.startsWith("uri:")) return resolved;
        Errors.raiseDeprecation(
                "Looking up the DSN from a URI is deprecated due to possible security concerns with DSNs coming from"
                        + " remote URIs");
        PhpStream stream =
                Streams.of(context).openOrWarn(resolved.substring("uri:".length()), new OpenRequest("rb", false, null));
        String line = stream == null ? null : stream.readLine(511);
        RefCounts.freeIfUnowned(stream);
        if (line == null || !line.contains(":"))
            throw BuiltinErrors.newArgumentError("PDOException", 1, "must be a valid data source URI");
        return line;
    }

    PdoDriver findDriver(String dsn) {
        PdoDriver driver = drivers.get(dsn.substring(0, dsn.indexOf(':')));
        if (driver == null) throw PdoException.of("could not find driver");
        return driver;
    }

    /** Opens a connection, or reuses the open one with the same arguments and {@code persistentId}, if that is set. */
    DriverConnection openConnection(PdoDriver driver, ConnectRequest request, @Nullable String persistentId) {
        List<Object> key =
                Arrays.asList(driver, request.dataSource(), request.user(), request.password(), persistentId);
        DriverConnection previous = persistentConnections.get(key);
        if (previous != null && !previous.getSession().isClosed()) return previous;
        DriverConnection connection;
        try {
            connection = driver.connect(request);
        } catch (DatabaseException e) {
            throw PdoException.ofConnectionFailure(e);
        }
        if (persistentId == null) return connection;
        connection.getSession().retain();
        persistentConnections.put(key, connection);
        if (previous != null) previous.getSession().release();
        return connection;
    }

    /** Returns true if {@code className} is the PDO subclass of a driver. */
    boolean isDriverClass(String className) {
        return drivers.values().stream()
                .anyMatch(driver -> driver.getClassName().equals(className));
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (DriverConnection connection : persistentConnections.values()) visitor.visit(connection.getSession());
    }
}
