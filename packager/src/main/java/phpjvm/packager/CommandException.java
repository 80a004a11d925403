package phpjvm.packager;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import phpjvm.runtime.value.Bytes;

/** A command failed for a reason that the user can fix. The message is a byte string. */
public final class CommandException extends RuntimeException {
    private static final long serialVersionUID = 1;

    public CommandException(String message) {
        super(message);
    }

    /** Formats a message such as "cannot write app.jar: Permission denied". */
    public CommandException(String operation, IOException cause) {
        super(operation + ": " + Bytes.fromJava(describeCause(cause)), cause);
    }

    private static String describeCause(IOException cause) {
        if (cause instanceof NoSuchFileException) return "No such file or directory";
        if (cause instanceof AccessDeniedException) return "Permission denied";
        if (cause instanceof FileAlreadyExistsException) return "File exists";
        return String.valueOf(cause instanceof FileSystemException failure ? failure.getReason() : cause.getMessage());
    }
}
