package phpjvm.api;

/** A fatal error terminated a context. PHP has also displayed or logged it, according to its settings. */
public final class PhpFatalException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String file;
    private final int line;

    PhpFatalException(String message, String file, int line) {
        super(message);
        this.file = file;
        this.line = line;
    }

    public String file() {
        return file;
    }

    public int line() {
        return line;
    }

    @Override
    public String getLocalizedMessage() {
        return getMessage() + " in " + file + ":" + line;
    }
}
