package phpjvm.stdlib.standard.file;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.stdlib.standard.disk.Umask;
import phpjvm.stdlib.standard.stream.Streams;

/** The temporary files uploaded by the current request. */
public final class Uploads {
    private static final int READ_AND_WRITE = 0666;

    private final Context context;
    private final Set<String> paths = new HashSet<>();

    public Uploads(Context context) {
        this.context = context;
    }

    /** Writes {@code bytes} to a new file with mode 0600 and returns its path. */
    public String saveUpload(byte[] bytes) throws IOException {
        String directory = context.ini.getString("upload_tmp_dir");
        Path file = Files.createTempFile(
                context.host.resolvePath(
                        directory.isEmpty() ? FileOperationFunctions.sysGetTempDir(context) : directory),
                "php",
                "");
        String path = NativePaths.toBytes(file);
        paths.add(path);
        Files.write(file, bytes);
        return path;
    }

    /** Deletes the uploaded files that the script has not moved. */
    public void deleteAll() {
        for (String path : paths) NativePaths.toPath(path).toFile().delete();
        paths.clear();
    }

    @Builtin("is_uploaded_file")
    public static boolean isUploadedFile(Context context, String filename) {
        return context.getState(Uploads.class).paths.contains(Streams.checkPath(filename, 1));
    }

    @Builtin("move_uploaded_file")
    public static boolean moveUploadedFile(Context context, String from, String to) {
        Set<String> paths = context.getState(Uploads.class).paths;
        Streams.checkPath(to, 2);
        if (!paths.contains(from) || !FileOperationFunctions.rename(context, from, to, null)) return false;
        paths.remove(from);
        FileOperationFunctions.chmod(
                context, to, READ_AND_WRITE & ~Umask.of(context).getMask());
        return true;
    }
}
