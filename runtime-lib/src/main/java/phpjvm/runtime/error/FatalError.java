package phpjvm.runtime.error;

/** Terminates a program after a fatal error has been reported. No PHP code or cleanup runs while it propagates. */
@SuppressWarnings("serial") // Never serialized.
public final class FatalError extends RuntimeException {
    FatalError(String message) {
        super(message, null, false, false);
    }
}
