package phpjvm.packager.jar;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.Map;
import java.util.jar.JarFile;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.launch.JarMetadata;
import phpjvm.runtime.value.Bytes;

/** Writes the entries that {@link JarAssembler} collected, to a jar or a directory. */
public final class JarWriter {
    /** A fixed local timestamp for all entries, which makes the output reproducible. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

    private static final String MANIFEST = "Manifest-Version: 1.0\r\nMain-Class: " + JarMetadata.MAIN_CLASS + "\r\n"
            + "Add-Exports: java.base/jdk.internal.vm\r\nAdd-Opens: java.base/java.lang\r\n"
            + "Enable-Native-Access: ALL-UNNAMED\r\n"
            + JarMetadata.VERSION_ATTRIBUTE + ": " + JarMetadata.RUNTIME_VERSION + "\r\n";

    private JarWriter() {}

    public static void writeJar(Map<String, byte[]> entries, OutputStream target) throws IOException {
        boolean isMultiRelease = entries.keySet().stream().anyMatch(name -> name.startsWith("META-INF/versions/"));
        try (ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(target, 1 << 16))) {
            writeEntry(
                    zip,
                    JarFile.MANIFEST_NAME,
                    Bytes.toArray(MANIFEST + (isMultiRelease ? "Multi-Release: true\r\n" : "") + "\r\n"));
            for (Map.Entry<String, byte[]> entry : entries.entrySet())
                writeEntry(zip, entry.getKey(), entry.getValue());
        }
    }

    private static void writeEntry(ZipOutputStream zip, String name, byte[] bytes) throws IOException {
        ZipEntry entry = new ZipEntry(name);
        entry.setTimeLocal(ENTRY_TIME);
        zip.putNextEntry(entry);
        zip.write(bytes);
        zip.closeEntry();
    }

    public static void writeDirectory(Map<String, byte[]> entries, Path directory) throws IOException {
        for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            Path file = directory.resolve(NativePaths.toPath(Bytes.fromJava(entry.getKey())));
            boolean isDirectory = entry.getKey().endsWith("/");
            Files.createDirectories(isDirectory ? file : file.getParent());
            if (!isDirectory) Files.write(file, entry.getValue());
        }
    }
}
