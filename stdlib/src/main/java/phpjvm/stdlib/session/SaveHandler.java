package phpjvm.stdlib.session;

import org.jspecify.annotations.Nullable;

/** The storage of serialized sessions. A method that returns a boolean returns false on failure. */
interface SaveHandler {
    boolean openStorage(String savePath, String sessionName);

    boolean closeStorage();

    /** Returns the empty string for a new session, and null on failure. */
    @Nullable
    String readSession(String id);

    boolean writeSession(String id, String data);

    /** Extends the lifetime of a session whose {@code data} is unchanged. */
    boolean touchSession(String id, String data);

    boolean destroySession(String id);

    /** Deletes the sessions older than {@code maxLifetime} seconds. Returns their number, or -1 on failure. */
    long deleteExpired(long maxLifetime);

    String createId();

    /** Returns whether the session {@code id} exists, or null if this handler cannot check that. */
    @Nullable
    Boolean checkExists(String id);
}
