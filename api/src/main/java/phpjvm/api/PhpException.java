package phpjvm.api;

import java.util.Arrays;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An Exception or Error that PHP code did not catch. Its stack trace starts with the PHP frames. Its cause is the
 * previous exception, or the exception that a {@link PhpCallback} threw.
 */
public final class PhpException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String className;
    private final long code;
    private final String file;
    private final int line;

    /** The PHP exception object, if this was thrown inside a callback, which may rethrow it to PHP. */
    transient @Nullable PhpHandle original;

    PhpException(String className, String message, long code, String file, int line, @Nullable Throwable cause) {
        super(message, cause);
        this.className = className;
        this.code = code;
        this.file = file;
        this.line = line;
    }

    /** Returns the name of the PHP class. */
    public String className() {
        return className;
    }

    public long code() {
        return code;
    }

    public String file() {
        return file;
    }

    public int line() {
        return line;
    }

    void appendCurrentThreadFrames() {
        setStackTrace(Stream.concat(Arrays.stream(getStackTrace()), Arrays.stream(new Throwable().getStackTrace()))
                .toArray(StackTraceElement[]::new));
    }

    @Override
    public String getLocalizedMessage() {
        return className + ": " + getMessage() + " in " + file + ":" + line;
    }
}
