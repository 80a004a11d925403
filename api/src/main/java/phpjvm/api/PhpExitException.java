package phpjvm.api;

/** PHP code called exit(), which terminates only its own context. */
public final class PhpExitException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    PhpExitException(int status) {
        super("The PHP program has exited with status " + status);
        this.status = status;
    }

    public int status() {
        return status;
    }
}
