package phpjvm.runtime.launch;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.BundledFiles;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.value.Bytes;

/** The files bundled in a jar, indexed by their absolute paths in this process. */
final class PackagedFiles implements BundledFiles {
    private final ClassLoader loader;
    private final boolean isJar;
    private final String prefix;
    private final Map<String, JarMetadata.Item> byPath = new HashMap<>();
    private @Nullable Map<String, Set<String>> directories;

    PackagedFiles(ClassLoader loader, boolean isJar, String jarDirectory, List<JarMetadata.Item> items) {
        this.loader = loader;
        this.isJar = isJar;
        this.prefix = jarDirectory.endsWith("/") ? jarDirectory : jarDirectory + "/";
        for (JarMetadata.Item item : items) {
            byPath.put(toAbsolutePath(item.path()), item);
            for (String alias : item.aliases()) byPath.putIfAbsent(toAbsolutePath(alias), item);
        }
    }

    String toAbsolutePath(String storedPath) {
        return storedPath.startsWith("/") ? storedPath : prefix.concat(storedPath);
    }

    JarMetadata.@Nullable Item findItem(String path) {
        return isOverridable(path) && NativePaths.toPath(path).toFile().exists() ? null : byPath.get(path);
    }

    /**
     * A file on disk overrides a bundled data file of the project, so that the program or an operator can replace it.
     */
    @Override
    public boolean isOverridable(String file) {
        JarMetadata.Item item = byPath.get(file);
        return item != null && item.unitClass().isEmpty() && !item.path().startsWith("/");
    }

    @Override
    public boolean isFile(String path) {
        return findItem(path) != null;
    }

    @Override
    public boolean isDirectory(String path) {
        return getDirectories().containsKey(path);
    }

    @Override
    public byte[] readFile(String file) {
        String name = Objects.requireNonNull(byPath.get(file)).getResourceName();
        // A class loader cannot open a non-ASCII name in a directory under LANG=C.
        try (InputStream bytes = isJar
                ? loader.getResourceAsStream(name)
                : Files.newInputStream(NativePaths.toPath(prefix.concat(Bytes.fromJava(name))))) {
            return Objects.requireNonNull(bytes).readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public List<String> listEntries(String directory) {
        return new ArrayList<>(Objects.requireNonNull(getDirectories().get(directory)));
    }

    private synchronized Map<String, Set<String>> getDirectories() {
        if (directories != null) return directories;
        directories = new HashMap<>();
        for (String file : byPath.keySet()) {
            boolean isNew = true;
            for (String path = file; isNew && !path.equals("/"); ) {
                int slash = path.lastIndexOf('/');
                String parent = path.substring(0, Math.max(1, slash));
                Set<String> names = directories.get(parent);
                isNew = names == null;
                if (names == null) {
                    names = new TreeSet<>();
                    directories.put(parent, names);
                }
                if (slash + 1 < path.length()) names.add(path.substring(slash + 1));
                path = parent;
            }
        }
        return directories;
    }
}
