package phpjvm.stdlib.pdo.driver;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;

/** A session with a database. It is closed when its last owner releases it, or when its context ends. */
public abstract class DatabaseConnection extends RefCounted {
    private final OpenConnections openConnections;
    private boolean isClosed;

    @SuppressWarnings("this-escape") // The registry calls no method until the context or request ends.
    protected DatabaseConnection(Context context) {
        openConnections = context.getState(OpenConnections.class);
        openConnections.addConnection(this);
    }

    /** Runs {@code sql}, which may have several statements, and returns the number of affected rows. */
    public abstract long executeSql(String sql) throws DatabaseException;

    public abstract boolean isInTransaction();

    /** Ends the session, which rolls back an open transaction. Called once. */
    protected abstract void disconnect();

    public final boolean isClosed() {
        return isClosed;
    }

    public final void close() {
        if (isClosed) return;
        isClosed = true;
        openConnections.removeConnection(this);
        disconnect();
    }

    /** Rolls back an open transaction. If that fails the connection is closed, so that it cannot commit later. */
    public final void abandonTransaction() {
        try {
            if (!isClosed && isInTransaction()) executeSql("ROLLBACK");
        } catch (DatabaseException _) {
            close();
        }
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {}

    @Override
    public final @Nullable UnwindException releaseContents(@Nullable UnwindException pending) {
        close();
        return RefCounts.releaseOwned(pending, this);
    }
}
