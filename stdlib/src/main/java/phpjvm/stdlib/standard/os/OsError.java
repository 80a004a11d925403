package phpjvm.stdlib.standard.os;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.NotLinkException;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.FatalError;

/** A failed file or stream operation. The message is that of strerror() or of a stream wrapper. */
@SuppressWarnings("serial") // Never serialized.
public final class OsError extends IOException {
    public static final String NOT_FOUND = "No such file or directory";
    public static final String EXISTS = "File exists";
    public static final String NOT_A_DIRECTORY = "Not a directory";
    public static final String IS_A_DIRECTORY = "Is a directory";
    public static final String INVALID = "Invalid argument";
    public static final String BAD_DESCRIPTOR = "Bad file descriptor";
    public static final String BROKEN_PIPE = "Broken pipe";
    public static final String READ_ONLY = "Read-only file system";
    private static final String ACCESS_DENIED = "Permission denied";
    private static final String SYMLINK_LOOP = "Too many levels of symbolic links";

    /** The error number, or -1 if it is derived from the message. */
    private final int errno;

    public OsError(String reason) {
        this(-1, reason);
    }

    public OsError(int errno, String reason) {
        super(reason);
        this.errno = errno;
    }

    @Override
    public synchronized Throwable fillInStackTrace() {
        return this;
    }

    /**
     * Returns the strerror() message. The JDK maps common errors to exception classes and keeps the message for the
     * others.
     */
    public static String getReason(IOException failure) {
        if (failure instanceof NoSuchFileException absent)
            return hasNonDirectoryAncestor(absent) ? NOT_A_DIRECTORY : NOT_FOUND;
        if (failure instanceof FileAlreadyExistsException) return EXISTS;
        if (failure instanceof AccessDeniedException) return ACCESS_DENIED;
        if (failure instanceof NotDirectoryException) return NOT_A_DIRECTORY;
        if (failure instanceof DirectoryNotEmptyException) return "Directory not empty";
        if (failure instanceof NotLinkException) return INVALID;
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        if (reason == null) return "Input/output error";
        return reason.startsWith(SYMLINK_LOOP) ? SYMLINK_LOOP : reason;
    }

    /** Detects ENOTDIR, which the JDK reports as ENOENT when it reads attributes or moves a file. */
    private static boolean hasNonDirectoryAncestor(NoSuchFileException absent) {
        File ancestor = absent.getFile() == null ? null : new File(absent.getFile()).getParentFile();
        while (ancestor != null && !ancestor.exists()) ancestor = ancestor.getParentFile();
        return ancestor != null && !ancestor.isDirectory();
    }

    /** Returns the Linux errno value. */
    public static int getErrno(IOException failure) {
        if (failure instanceof OsError error && error.errno >= 0) return error.errno;
        return switch (getReason(failure)) {
            case "Operation not permitted" -> 1;
            case NOT_FOUND -> 2;
            case BAD_DESCRIPTOR -> 9;
            case ACCESS_DENIED -> 13;
            case EXISTS -> 17;
            case NOT_A_DIRECTORY -> 20;
            case IS_A_DIRECTORY -> 21;
            case INVALID -> 22;
            case "Too many open files" -> 24;
            case "File too large" -> 27;
            case "No space left on device" -> 28;
            case READ_ONLY -> 30;
            case BROKEN_PIPE -> 32;
            case "File name too long" -> 36;
            case SYMLINK_LOOP -> 40;
            case "Disk quota exceeded" -> 122;
            default -> 5;
        };
    }

    /** PHP resolves the path before it opens or links a file, and reports ENOTDIR in that step as ENOENT. */
    public static IOException toPathResolutionError(IOException failure) {
        return getReason(failure).equals(NOT_A_DIRECTORY) ? new OsError(NOT_FOUND) : failure;
    }

    /** Reports that the host interrupted the thread while it was blocked, and returns the error to throw. */
    public static FatalError createInterruptedError() {
        return Errors.reportFatal("The program was interrupted");
    }
}
