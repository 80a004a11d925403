package phpjvm.worker;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.BundledFiles;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.Program;
import phpjvm.runtime.unit.CompiledUnit;

/**
 * Caches the canonical paths and compiled units of files on disk, which a front controller includes again for each request.
 * An entry is validated by one stat() call, so an edit takes effect immediately.
 */
final class CachingProgram implements Program {
    private static final int MAX_ENTRIES = 50_000;

    /** A file that changed more recently is not cached, because a second change could have the same timestamp. */
    private static final Duration TIMESTAMP_GRANULARITY = Duration.ofSeconds(2);

    /** Renaming a directory does not change the status of its files, so a canonical path also expires. */
    private static final long PATH_LIFETIME_NANOS = TimeUnit.SECONDS.toNanos(2);

    private final Program program;
    private final Map<String, Entry<String>> canonicalPaths = new ConcurrentHashMap<>();
    private final Map<String, Entry<CompiledUnit>> units = new ConcurrentHashMap<>();

    /** {@code status} has the device, inode and change time of the file from which {@code value} was derived. */
    private record Entry<T>(T value, Map<String, Object> status, long createdNanos) {}

    CachingProgram(Program program) {
        this.program = program;
    }

    @Override
    public @Nullable String locateFile(String absolutePath) {
        return getOrLoad(canonicalPaths, absolutePath, PATH_LIFETIME_NANOS, program::locateFile);
    }

    @Override
    public @Nullable CompiledUnit loadUnit(String canonicalPath) {
        return getOrLoad(units, canonicalPath, Long.MAX_VALUE, program::loadUnit);
    }

    private <T> @Nullable T getOrLoad(
            Map<String, Entry<T>> cache, String path, long lifetimeNanos, Function<String, @Nullable T> loader) {
        Map<String, Object> status = program.files().isFile(path) ? null : readStatus(path);
        Entry<T> cached = cache.get(path);
        if (cached != null && cached.status.equals(status) && System.nanoTime() - cached.createdNanos < lifetimeNanos)
            return cached.value;
        boolean isStable = status != null
                && status.get("ctime") instanceof FileTime changed
                && changed.toInstant().plus(TIMESTAMP_GRANULARITY).isBefore(Instant.now());
        T value = loader.apply(path);
        if (cache.size() >= MAX_ENTRIES) cache.clear();
        if (value != null && status != null && isStable) cache.put(path, new Entry<>(value, status, System.nanoTime()));
        else if (cached != null) cache.remove(path);
        return value;
    }

    private static @Nullable Map<String, Object> readStatus(String path) {
        try {
            return Files.readAttributes(NativePaths.toPath(path), "unix:dev,ino,ctime");
        } catch (IOException | InvalidPathException _) {
            return null;
        }
    }

    @Override
    public CompiledUnit compileSource(String source, String name, boolean startsInPhp) {
        return program.compileSource(source, name, startsInPhp);
    }

    @Override
    public BundledFiles files() {
        return program.files();
    }
}
