package phpjvm.stdlib.standard.disk;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.util.concurrent.ThreadLocalRandom;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;

/** Creates temporary files with PHP's naming scheme. */
public final class TempFiles {
    private static final String NAME_ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
    private static final int RANDOM_SUFFIX_LENGTH = 19;

    private TempFiles() {}

    /** Returns the result of sys_get_temp_dir(). */
    public static String getTempDirectory(Context context) {
        String directory = context.ini.getString("sys_temp_dir");
        if (directory.isEmpty()) directory = context.host.environment.getOrDefault("TMPDIR", "");
        if (directory.isEmpty()) return "/tmp";
        return directory.length() > 1 && directory.endsWith("/")
                ? directory.substring(0, directory.length() - 1)
                : directory;
    }

    /** Creates a new file with mode 0600 and returns its path. */
    public static String createFile(Context context, String directory, String prefix) throws IOException {
        String realDirectory = NativePaths.toBytes(
                OverlayFileSystem.of(context).resolveOnDisk(directory).toRealPath());
        while (true) {
            StringBuilder name = new StringBuilder(realDirectory)
                    .append(realDirectory.endsWith("/") ? "" : "/")
                    .append(prefix);
            for (int i = 0; i < RANDOM_SUFFIX_LENGTH; i++)
                name.append(NAME_ALPHABET.charAt(ThreadLocalRandom.current().nextInt(NAME_ALPHABET.length())));
            try {
                Files.createFile(
                        NativePaths.toPath(name.toString()), Umask.of(context).getCreationAttribute(0600));
                return name.toString();
            } catch (FileAlreadyExistsException _) {
                // The name exists; retry with another.
            }
        }
    }
}
