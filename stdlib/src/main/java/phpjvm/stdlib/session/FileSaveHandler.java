package phpjvm.stdlib.session;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.file.FileOperationFunctions;
import phpjvm.stdlib.standard.os.ChannelDescriptors;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.FileLocks;
import phpjvm.stdlib.standard.stream.StreamConstants;
import phpjvm.stdlib.standard.var.TypeFunctions;

/** The "files" handler: one file per session, which stays open and exclusively locked until the session is closed. */
final class FileSaveHandler implements SaveHandler {
    private static final String FILE_PREFIX = "sess_";
    private static final int DEFAULT_MODE = 0600;

    private final Session session;
    private final Context context;
    private String directory = "";
    private long directoryDepth;
    private int fileMode;
    private @Nullable LockedFile current;

    private record LockedFile(String id, Path path, FileChannel channel, Descriptor lock) {}

    FileSaveHandler(Session session, Context context) {
        this.session = session;
        this.context = context;
    }

    /** {@code savePath} has the form "[depth;[mode;]]directory". */
    @Override
    public boolean openStorage(String savePath, String sessionName) {
        closeStorage();
        String[] parts = (savePath.isEmpty() ? FileOperationFunctions.sysGetTempDir(context) : savePath).split(";", 3);
        directory = parts[parts.length - 1];
        directoryDepth = parts.length > 1 ? Values.toInt(parts[0]) : 0;
        long mode = parts.length > 2 ? TypeFunctions.intval(parts[1], 8) : DEFAULT_MODE;
        fileMode = (int) mode;
        if (mode >= 0 && mode <= 07777) return true;
        Errors.raiseWarning("The second parameter in session.save_path is invalid");
        return false;
    }

    @Override
    public boolean closeStorage() {
        LockedFile file = current;
        current = null;
        if (file == null) return true;
        try (Descriptor _ = file.lock;
                FileChannel _ = file.channel) {
            return true;
        } catch (IOException _) {
            return false;
        }
    }

    /** Returns null if {@code id} is invalid, or too short for the directory depth. */
    private @Nullable String getFileName(String id) {
        if (!SessionIds.isValid(id) || directoryDepth < 0 || directoryDepth >= id.length()) return null;
        StringBuilder name = new StringBuilder(directory).append('/');
        for (int i = 0; i < directoryDepth; i++) name.append(id.charAt(i)).append('/');
        return name.append(FILE_PREFIX).append(id).toString();
    }

    /** Returns the locked file of {@code id}, or null after a warning. */
    private @Nullable LockedFile lockFile(String id) {
        if (current != null && current.id.equals(id)) return current;
        closeStorage();
        String name = getFileName(id);
        if (name == null) {
            session.raiseWarning(
                    SessionIds.isValid(id)
                            ? "Failed to create session data file path. Too short session ID, invalid save_path or path length exceeds 4096 characters"
                            : "Session ID is too long or contains illegal characters. "
                                    + SessionIds.ALLOWED_CHARACTERS);
            return null;
        }
        try {
            LockedFile file = openFile(id, context.host.resolvePath(name));
            current = file;
            if (!hasTrustedOwner(file.path)) {
                closeStorage();
                session.raiseWarning("Session data file is not created by your uid");
                return null;
            }
            FileLocks.applyOperation(context, file.lock, StreamConstants.LOCK_EX);
            return file;
        } catch (IOException e) {
            closeStorage();
            warnOfFailure("open(" + name + ", O_RDWR)", e);
            return null;
        }
    }

    private LockedFile openFile(String id, Path path) throws IOException {
        Set<PosixFilePermission> permissions = EnumSet.noneOf(PosixFilePermission.class);
        for (PosixFilePermission permission : PosixFilePermission.values())
            if ((fileMode & 0400 >> permission.ordinal()) != 0) permissions.add(permission);
        FileChannel channel = FileChannel.open(
                path,
                Set.of(
                        StandardOpenOption.CREATE,
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        LinkOption.NOFOLLOW_LINKS),
                PosixFilePermissions.asFileAttribute(permissions));
        try {
            return new LockedFile(
                    id, path, channel, ChannelDescriptors.duplicateDescriptor(channel, true, path, OsConstants.O_RDWR));
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    /** In a shared directory such as /tmp, another user could otherwise plant a session. */
    private static boolean hasTrustedOwner(Path file) throws IOException {
        long owner = Stat.of(file, true).get(Stat.Field.UID);
        long user = Libc.callInt("geteuid");
        return owner == user || owner == 0 || user == 0;
    }

    private void warnOfFailure(String operation, IOException failure) {
        session.raiseWarning(
                operation + " failed: " + OsError.getReason(failure) + " (" + OsError.getErrno(failure) + ")");
    }

    @Override
    public @Nullable String readSession(String id) {
        LockedFile file = lockFile(id);
        if (file == null) return null;
        try {
            return Bytes.of(java.nio.channels.Channels.newInputStream(file.channel.position(0))
                    .readAllBytes());
        } catch (IOException e) {
            warnOfFailure("Read", e);
            return null;
        }
    }

    @Override
    public boolean writeSession(String id, String data) {
        LockedFile file = lockFile(id);
        if (file == null) return false;
        try {
            for (ByteBuffer bytes = ByteBuffer.wrap(Bytes.toArray(data)); bytes.hasRemaining(); )
                file.channel.write(bytes, bytes.position());
            file.channel.truncate(data.length());
            return true;
        } catch (IOException e) {
            warnOfFailure("Write", e);
            return false;
        }
    }

    @Override
    public boolean touchSession(String id, String data) {
        return (current != null && current.path.toFile().setLastModified(System.currentTimeMillis()))
                || writeSession(id, data);
    }

    @Override
    public boolean destroySession(String id) {
        String name = getFileName(id);
        if (name == null) return false;
        try {
            Files.deleteIfExists(context.host.resolvePath(name));
            return closeStorage();
        } catch (IOException _) {
            return false;
        }
    }

    /** As in PHP, sessions in subdirectories are left to an external job. */
    @Override
    public long deleteExpired(long maxLifetime) {
        if (directoryDepth != 0) return -1;
        long now = Instant.now().getEpochSecond();
        long deletedCount = 0;
        try (DirectoryStream<Path> files =
                Files.newDirectoryStream(context.host.resolvePath(directory), FILE_PREFIX + "*")) {
            for (Path file : files) if (deleteIfExpired(file, now - maxLifetime)) deletedCount++;
            return deletedCount;
        } catch (IOException e) {
            session.raiseError(
                    ErrorLevels.NOTICE,
                    "ps_files_cleanup_dir: opendir(" + directory + ") failed: " + OsError.getReason(e) + " ("
                            + OsError.getErrno(e) + ")");
            return -1;
        }
    }

    private static boolean deleteIfExpired(Path file, long minSeconds) {
        try {
            return Files.getLastModifiedTime(file).to(TimeUnit.SECONDS) < minSeconds && Files.deleteIfExists(file);
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public String createId() {
        return SessionIds.generateId(context);
    }

    @Override
    public Boolean checkExists(String id) {
        String name = getFileName(id);
        return name != null && Files.exists(context.host.resolvePath(name));
    }
}
