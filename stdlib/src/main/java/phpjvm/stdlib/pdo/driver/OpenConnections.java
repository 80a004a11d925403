package phpjvm.stdlib.pdo.driver;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.Shutdown;

/** The database connections of a context. No transaction outlives a request, and no connection the context. */
public final class OpenConnections implements Shutdown.Finisher, RequestSnapshot.Restorable {
    private final Set<DatabaseConnection> connections = new LinkedHashSet<>();

    public OpenConnections(Context context) {}

    void addConnection(DatabaseConnection connection) {
        connections.add(connection);
    }

    void removeConnection(DatabaseConnection connection) {
        connections.remove(connection);
    }

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        return () -> List.copyOf(connections).forEach(DatabaseConnection::abandonTransaction);
    }

    @Override
    public void closeState() {
        List.copyOf(connections).forEach(DatabaseConnection::close);
    }
}
