package phpjvm.packager.discovery;

import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.launch.DiskSources;
import phpjvm.runtime.value.Bytes;

/**
 * The file system as discovery sees it. Each query runs once and its result is recorded, so a later run can check
 * whether discovery would find the same program.
 */
public final class RecordingFileSystem {
    private static final char RESOLVE = 'p';
    private static final char LIST = 'l';
    private static final char READ = 'r';

    private final Map<String, String> results = new ConcurrentHashMap<>();
    private final Map<String, String> texts = new ConcurrentHashMap<>();

    /** A file or directory, by canonical path. */
    record Entry(String path, boolean isDirectory) {}

    @Nullable
    Entry resolvePath(String path) {
        String result = runQuery(RESOLVE + path);
        return result.isEmpty() ? null : new Entry(result.substring(1), result.charAt(0) == 'd');
    }

    /** Returns the sorted names in {@code directory}. */
    List<String> listDirectory(String directory) {
        String result = runQuery(LIST + directory);
        return result.isEmpty() ? List.of() : List.of(result.split("/", -1));
    }

    @Nullable
    String readFile(String file) {
        runQuery(READ + file);
        return texts.get(file);
    }

    /** Returns the queries so far, with their results. */
    public Map<String, String> getRecordedQueries() {
        return results;
    }

    /** {@code query} has the format of the keys of {@link #getRecordedQueries}. */
    public String runQuery(String query) {
        String result = results.get(query);
        if (result == null) {
            result = executeQuery(query);
            results.put(query, result);
        }
        return result;
    }

    private String executeQuery(String query) {
        String path = query.substring(1);
        if (query.charAt(0) == READ) {
            String text = DiskSources.readSource(path);
            if (text != null) texts.put(path, text);
            return text == null ? "" : computeFingerprint(text);
        }
        try {
            return query.charAt(0) == LIST
                    ? encodeListing(NativePaths.toPath(path))
                    : encodeEntry(NativePaths.toPath(path).toRealPath());
        } catch (IOException | InvalidPathException | DirectoryIteratorException _) {
            return "";
        }
    }

    /** Pipes and devices are treated as missing, because reading one could block indefinitely. */
    private static String encodeEntry(Path real) {
        return Files.isRegularFile(real)
                ? "f" + NativePaths.toBytes(real)
                : Files.isDirectory(real) ? "d" + NativePaths.toBytes(real) : "";
    }

    private static String encodeListing(Path directory) throws IOException {
        Set<String> names = new TreeSet<>();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(directory)) {
            for (Path entry : entries) names.add(NativePaths.toBytes(entry.getFileName()));
        }
        return String.join("/", names);
    }

    /**
     * Returns the length and two independent checksums, because loading a cryptographic digest takes longer than a
     * small script runs.
     */
    public static String computeFingerprint(String text) {
        return computeFingerprint(Bytes.toArray(text), text.length());
    }

    public static String computeFingerprint(byte[] bytes, int length) {
        CRC32 first = new CRC32();
        CRC32C second = new CRC32C();
        first.update(bytes, 0, length);
        second.update(bytes, 0, length);
        return HexFormat.of().toHexDigits(first.getValue() << 32 | second.getValue())
                + HexFormat.of().toHexDigits(length);
    }
}
