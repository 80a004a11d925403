package phpjvm.worker;

/** Thrown if a server fails to start. The message is written for the user. */
@SuppressWarnings("serial") // Never serialized.
public final class ServerStartException extends Exception {
    ServerStartException(String message) {
        super(message);
    }
}
