package phpjvm.cli.run;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.packager.AtomicFile;
import phpjvm.packager.discovery.RecordingFileSystem;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.unit.MetadataDecoder;
import phpjvm.runtime.unit.MetadataEncoder;
import phpjvm.runtime.value.Bytes;

/**
 * The cache of compiled programs for {@code run}: a size-bounded directory that only its owner can access. Any I/O
 * error is treated as a cache miss or a skipped write.
 *
 * @param version identifies the build of the compiler
 */
public record CacheDirectory(Path path, String version, long maxBytes) {
    private static final long MAX_BYTES = 256L << 20;

    /** The minimum size accounted per entry, which bounds the number of entries. */
    private static final long MIN_ENTRY_BYTES = 256L << 10;

    private static final int FINGERPRINT_LENGTH =
            RecordingFileSystem.computeFingerprint("").length();

    /** Returns null if the cache is disabled, or if the compiler runs from a class directory, which has no version. */
    public static @Nullable CacheDirectory ofUser(Map<String, String> environment) {
        String cacheHome = environment.getOrDefault("XDG_CACHE_HOME", "");
        if (!cacheHome.startsWith("/"))
            cacheHome = environment.containsKey("HOME") ? environment.get("HOME") + "/.cache" : "";
        String directory = environment.getOrDefault("PHPJVM_CACHE", cacheHome.isEmpty() ? "" : cacheHome + "/phpjvm");
        StringBuilder version = new StringBuilder();
        for (String name : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            File jar = new File(name);
            if (!jar.isFile()) return null;
            version.append(Bytes.fromJava(jar.getAbsolutePath()))
                    .append(' ')
                    .append(jar.length())
                    .append(' ')
                    .append(jar.lastModified());
        }
        return directory.isEmpty()
                ? null
                : new CacheDirectory(NativePaths.toPath(directory), version.toString(), MAX_BYTES);
    }

    private Path getEntryPath(String key) {
        return path.resolve(RecordingFileSystem.computeFingerprint(version + key) + ".program");
    }

    /** Returns the byte string stored under {@code key}, or null. */
    @Nullable
    String loadEntry(String key) {
        try {
            if (!isPrivate()) return null;
            byte[] bytes = Files.readAllBytes(getEntryPath(key));
            String stored = Bytes.of(bytes);
            if (bytes.length < FINGERPRINT_LENGTH
                    || !stored.endsWith(
                            RecordingFileSystem.computeFingerprint(bytes, bytes.length - FINGERPRINT_LENGTH)))
                return null;
            getEntryPath(key).toFile().setLastModified(System.currentTimeMillis());
            MetadataDecoder in = new MetadataDecoder(stored);
            return in.readString().equals(version + key) ? in.readString() : null;
        } catch (IOException | UnsupportedOperationException _) {
            return null;
        }
    }

    /** Returns false if the entry could not be written. */
    boolean storeEntry(String key, String contents) {
        byte[] bytes = Bytes.toArray(new MetadataEncoder()
                .writeString(version + key)
                .writeString(contents)
                .toString());
        try {
            Files.createDirectories(
                    path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
            if (!isPrivate()) return false;
            AtomicFile.write(getEntryPath(key), out -> {
                out.write(bytes);
                out.write(Bytes.toArray(RecordingFileSystem.computeFingerprint(bytes, bytes.length)));
            });
            evictEntries();
            return true;
        } catch (IOException | UnsupportedOperationException _) {
            return false;
        }
    }

    /** Other users must not be able to read or inject cached code. */
    private boolean isPrivate() throws IOException {
        PosixFileAttributes attributes = Files.readAttributes(path, PosixFileAttributes.class);
        return attributes.owner().getName().equals(System.getProperty("user.name"))
                && attributes
                        .permissions()
                        .equals(EnumSet.of(
                                PosixFilePermission.OWNER_READ,
                                PosixFilePermission.OWNER_WRITE,
                                PosixFilePermission.OWNER_EXECUTE));
    }

    /** Deletes the least recently used entries. Safe to run concurrently with other processes. */
    private void evictEntries() throws IOException {
        record Entry(File file, long lastUsed) {}
        List<Entry> entries;
        try (Stream<Path> files = Files.list(path)) {
            entries = files.map(Path::toFile)
                    .filter(file -> file.getName().matches("[0-9a-f]+\\.program|\\.phpjvm-.*\\.draft"))
                    .map(file -> new Entry(file, file.lastModified()))
                    .sorted(Comparator.comparingLong(Entry::lastUsed).reversed())
                    .toList();
        }
        long total = 0;
        for (Entry entry : entries) {
            total += Math.max(MIN_ENTRY_BYTES, entry.file.length());
            if (total > maxBytes) Files.deleteIfExists(entry.file.toPath());
        }
    }
}
