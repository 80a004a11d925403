package phpjvm.stdlib.standard.stream;

import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.UserPrincipalLookupService;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.disk.Umask;
import phpjvm.stdlib.standard.os.OsError;

/** The wrapper for plain files. It receives paths without the file:// prefix. */
public final class PlainWrapper extends Wrapper {
    private final OverlayFileSystem files;

    PlainWrapper(Context context) {
        super(context, "plainfile");
        files = OverlayFileSystem.of(context);
    }

    @Override
    protected PhpStream openStream(String path, OpenRequest request) throws IOException {
        String mode = request.mode;
        if (mode.isEmpty() || "rwaxc".indexOf(mode.charAt(0)) < 0)
            throw new OsError("`" + mode + "' is not a valid mode for fopen");
        if (path.length() >= OverlayFileSystem.MAX_PATH_LENGTH - 1) throw new OsError(OsError.INVALID);
        if (request.isForInclude()) {
            request.openedPath = files.resolveRealPath(path);
            if (files.isDirectory(path)) throw new OsError(OsError.NOT_FOUND);
        }
        try {
            return new PhpStream(context, openBackend(path, mode), mode);
        } catch (IOException e) {
            throw OsError.toPathResolutionError(e);
        }
    }

    private StreamBackend openBackend(String path, String mode) throws IOException {
        int standard = path.startsWith("/dev/")
                ? List.of("/dev/stdin", "/dev/stdout", "/dev/stderr").indexOf(path)
                : -1;
        if (standard >= 0) return Streams.of(context).stdio.openDuplicate(standard);
        boolean reads = mode.startsWith("r") && !mode.contains("+");
        if (reads && files.isBundledFile(path))
            return new BundledFileBackend(context, files.normalizePath(path), files.readBundled(path));
        Path file = files.resolveForUpdating(path);
        if (!mode.startsWith("r")) files.createBundledParent(path);
        if (path.endsWith("/") && !Files.exists(file))
            throw new OsError(mode.startsWith("r") ? OsError.NOT_FOUND : OsError.IS_A_DIRECTORY);
        // PHP resolves ".." lexically if the preceding directory does not exist.
        if (path.contains("../") && !Files.isDirectory(Objects.requireNonNull(file.getParent())))
            file = file.normalize();
        FileBackend backend = new FileBackend(context, file, mode);
        Streams.of(context).stdio.assignFreeNumber(backend);
        return backend;
    }

    @Override
    protected DirectoryBackend openDirectory(String path, @Nullable StreamContext options) throws IOException {
        return new PlainDirectory(files, path.isEmpty() ? path : context.host.toAbsolutePath(path));
    }

    @Override
    public @Nullable Stat stat(String path, long flags, @Nullable StreamContext options) {
        try {
            return files.stat(path, (flags & StreamConstants.STREAM_URL_STAT_LINK) != 0);
        } catch (IOException _) {
            return null;
        }
    }

    private static boolean reportFailure(String subject, IOException failure) {
        BuiltinErrors.raiseWarning(subject, OsError.getReason(failure));
        return false;
    }

    @Override
    public boolean unlink(String path, StreamContext options) {
        try {
            Path file = files.resolveForWriting(path);
            if (Files.isDirectory(file, LinkOption.NOFOLLOW_LINKS)) throw new OsError(OsError.IS_A_DIRECTORY);
            if (path.endsWith("/") && Files.isSymbolicLink(file)) throw new OsError(OsError.NOT_A_DIRECTORY);
            Files.delete(file);
            return true;
        } catch (IOException e) {
            return reportFailure(path, e);
        }
    }

    @Override
    public boolean canRename() {
        return true;
    }

    @Override
    public boolean rename(String from, String to, StreamContext options) {
        try {
            Path source = files.resolveForWriting(from);
            Path target = files.resolveForUpdating(to);
            if (to.endsWith("/") && Files.isRegularFile(source)) throw new OsError(OsError.NOT_A_DIRECTORY);
            Path movedDirectory = Files.isDirectory(source, LinkOption.NOFOLLOW_LINKS) ? source.toRealPath() : null;
            try {
                Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
            } catch (AtomicMoveNotSupportedException _) {
                if (Files.isDirectory(target)) throw new OsError(OsError.IS_A_DIRECTORY);
                Files.move(source, target, StandardCopyOption.REPLACE_EXISTING);
            }
            // A process keeps its working directory when that is renamed.
            Path current = context.host.workingDirectory;
            if (movedDirectory != null && current.startsWith(movedDirectory))
                context.host.workingDirectory = target.toRealPath().resolve(movedDirectory.relativize(current));
            return true;
        } catch (IOException e) {
            return reportFailure(from + "," + to, e);
        }
    }

    @Override
    public boolean createDirectory(String path, long mode, boolean recursive, StreamContext options) {
        try {
            if (recursive && path.isEmpty()) throw new OsError("Invalid path");
            if (files.exists(path)) throw new OsError(OsError.EXISTS);
            files.createBundledParent(path);
            createDirectory(
                    files.resolveForWriting(recursive ? files.normalizePath(path) : path),
                    (int) mode & 01777,
                    recursive);
            return true;
        } catch (IOException e) {
            return reportFailure("", e);
        }
    }

    private void createDirectory(Path directory, int mode, boolean withParents) throws IOException {
        Path parent = directory.getParent();
        if (withParents && parent != null && !Files.exists(parent)) {
            try {
                createDirectory(parent, mode, true);
            } catch (IOException e) {
                // Another process may have created the directory concurrently.
                if (!Files.isDirectory(parent)) throw e;
            }
        }
        Umask umask = Umask.of(context);
        Files.createDirectory(directory, umask.getCreationAttribute(mode));
        umask.applyMode(directory, mode);
    }

    @Override
    public boolean removeDirectory(String path, StreamContext options) {
        try {
            Path directory = files.resolveForWriting(path);
            if (!Stat.of(directory, true).isDirectory()) throw new OsError(OsError.NOT_A_DIRECTORY);
            Files.delete(directory);
            return true;
        } catch (IOException e) {
            return reportFailure(path, e);
        }
    }

    @Override
    public boolean changeMetadata(String path, long option, Object value) {
        if (option == StreamConstants.STREAM_META_TOUCH) return touch(path, (PhpArray) value);
        if (option != StreamConstants.STREAM_META_ACCESS) {
            boolean group =
                    option == StreamConstants.STREAM_META_GROUP || option == StreamConstants.STREAM_META_GROUP_NAME;
            return changeOwner(path, group, value, true);
        }
        try {
            Files.setAttribute(files.resolveForWriting(path), "unix:mode", (int) Values.toInt(value) & 07777);
            return true;
        } catch (IOException e) {
            return reportFailure("", e);
        }
    }

    /** Changes the owner or group; {@code owner} is a name or a numeric id. */
    public boolean changeOwner(String path, boolean group, Object owner, boolean followsLinks) {
        try {
            Path file = files.resolveForWriting(path);
            LinkOption[] links = Stat.getLinkOptions(followsLinks);
            UserPrincipalLookupService names = file.getFileSystem().getUserPrincipalLookupService();
            if (owner instanceof Long id)
                Files.setAttribute(file, group ? "unix:gid" : "unix:uid", id.intValue(), links);
            else if (group)
                Files.setAttribute(file, "posix:group", names.lookupPrincipalByGroupName((String) owner), links);
            else Files.setAttribute(file, "posix:owner", names.lookupPrincipalByName((String) owner), links);
            return true;
        } catch (UserPrincipalNotFoundException _) {
            BuiltinErrors.raiseWarning("Unable to find " + (group ? "gid" : "uid") + " for " + owner);
            return false;
        } catch (IOException e) {
            return reportFailure("", e);
        }
    }

    /** Implements touch(); {@code times} is [mtime, atime], or empty for the current time. */
    private boolean touch(String path, PhpArray times) {
        String message = "Unable to create file " + path + " because ";
        try {
            Path file = files.resolveForWriting(path);
            if (!Files.exists(file)) openBackend(path, "c").close();
            message = "Utime failed: ";
            Files.getFileAttributeView(file, BasicFileAttributeView.class)
                    .setTimes(toFileTime(times.get(0)), toFileTime(times.get(1)), null);
            return true;
        } catch (IOException e) {
            BuiltinErrors.raiseWarning(message + OsError.getReason(e));
            return false;
        }
    }

    private static FileTime toFileTime(@Nullable Object seconds) {
        return seconds == null
                ? FileTime.fromMillis(System.currentTimeMillis())
                : FileTime.from(Values.toInt(seconds), TimeUnit.SECONDS);
    }
}
