package phpjvm.stdlib.standard.disk;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashSet;
import java.util.Set;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.error.Errors;
import phpjvm.stdlib.standard.os.OsError;

/** The umask of a context. The process's umask is shared by all contexts, so modes are set explicitly. */
public final class Umask implements RequestSnapshot.Restorable {
    private final Context context;
    private int inherited = -1;
    private int mask = -1;

    public Umask(Context context) {
        this.context = context;
    }

    @Override
    public Runnable captureState(RequestSnapshot checkpoint) {
        int saved = mask;
        return () -> mask = saved < 0 ? inherited : saved;
    }

    public static Umask of(Context context) {
        return context.getState(Umask.class);
    }

    /** Returns the mask. The JDK cannot read the process's umask, so it is derived from the mode of a new directory. */
    public int getMask() {
        if (mask >= 0) return mask;
        try {
            Path probe = Files.createTempDirectory(
                    context.host.resolvePath(TempFiles.getTempDirectory(context)),
                    "umask",
                    toPermissionAttribute(0777));
            inherited = (int) ~Stat.of(probe, false).get(Stat.Field.MODE) & 0777;
            Files.delete(probe);
        } catch (IOException e) {
            throw Errors.newError("Cannot read the umask without a temporary directory: " + OsError.getReason(e));
        }
        mask = inherited;
        return mask;
    }

    /** Sets the mask and returns the previous one. */
    public int setMask(int newMask) {
        int old = getMask();
        mask = newMask;
        return old;
    }

    public boolean isChanged() {
        return mask != inherited;
    }

    /**
     * Returns the creation attribute for {@code mode}, so that a new file never has more permissions than the mask
     * allows.
     */
    public FileAttribute<?> getCreationAttribute(int mode) {
        return toPermissionAttribute(isChanged() ? mode & ~mask : mode);
    }

    /** Sets the bits of {@code mode} that the process's umask or the JDK cleared when the file was created. */
    public void applyMode(Path created, int mode) throws IOException {
        if (!isChanged() && mode <= 0777) return;
        // A new directory inherits the setgid bit of its parent.
        int setgid = (int) Stat.of(created, false).get(Stat.Field.MODE) & 02000;
        Files.setAttribute(created, "unix:mode", (mode & ~getMask()) | setgid);
    }

    private static FileAttribute<?> toPermissionAttribute(int bits) {
        Set<PosixFilePermission> permissions = new HashSet<>();
        int bit = 0400;
        for (PosixFilePermission permission : PosixFilePermission.values()) {
            if ((bits & bit) != 0) permissions.add(permission);
            bit >>= 1;
        }
        return PosixFilePermissions.asFileAttribute(permissions);
    }
}
