package phpjvm.stdlib.curl;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.standard.net.Connection;

/** Idle keep-alive connections. Transfer threads share a pool. */
final class ConnectionPool {
    private static final int CAPACITY = 16;

    /** {@code key} contains the route and every option that affects the verification of the peer. */
    private record Entry(List<Object> key, Connection connection) {}

    private final Deque<Entry> idle = new ArrayDeque<>();

    synchronized @Nullable Connection takeConnection(List<Object> key) {
        for (Iterator<Entry> entries = idle.descendingIterator(); entries.hasNext(); ) {
            Entry entry = entries.next();
            if (!entry.key.equals(key)) continue;
            entries.remove();
            if (entry.connection.isIdle()) return entry.connection;
            entry.connection.close();
        }
        return null;
    }

    synchronized void returnConnection(List<Object> key, Connection connection) {
        if (idle.size() == CAPACITY) idle.removeFirst().connection.close();
        idle.add(new Entry(key, connection));
    }

    synchronized void closeAll() {
        while (!idle.isEmpty()) idle.removeFirst().connection.close();
    }
}
