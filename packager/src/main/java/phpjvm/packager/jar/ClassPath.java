package phpjvm.packager.jar;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/** Reads phpjvm's own classes and libraries, whether they are in one jar, in several, or in directories. */
final class ClassPath {
    private static final String SERVICES = "META-INF/services/";

    private final ClassLoader loader = ClassPath.class.getClassLoader();
    private final Set<Path> roots = new LinkedHashSet<>();

    ClassPath() throws IOException {
        try {
            // A class loader lists a jar through its manifest, and a directory through the empty name.
            for (URL url : Collections.list(loader.getResources(JarFile.MANIFEST_NAME))) {
                if (url.openConnection() instanceof JarURLConnection jar)
                    roots.add(Path.of(jar.getJarFileURL().toURI()));
            }
            for (URL url : Collections.list(loader.getResources("")))
                if (url.getProtocol().equals("file")) roots.add(Path.of(url.toURI()));
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
    }

    byte @Nullable [] readResource(String name) throws IOException {
        try (InputStream in = loader.getResourceAsStream(name)) {
            return in == null ? null : in.readAllBytes();
        }
    }

    /** Returns the contents of the files whose name satisfies {@code isMatch}. */
    Map<String, byte[]> readEntries(Predicate<String> isMatch) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        forEachEntry(roots, isMatch, entries::putIfAbsent);
        return entries;
    }

    /** Returns the service files, reduced to the providers whose class file satisfies {@code isIncluded}. */
    Map<String, byte[]> readServices(Predicate<String> isIncluded) throws IOException {
        Map<String, Set<String>> providers = new TreeMap<>();
        forEachEntry(roots, name -> name.startsWith(SERVICES), (name, bytes) -> {
            for (String line : new String(bytes, StandardCharsets.UTF_8).lines().toList()) {
                String provider = line.replaceFirst("#.*", "").strip();
                if (isIncluded.test(provider.replace('.', '/') + ".class"))
                    providers.computeIfAbsent(name, _ -> new TreeSet<>()).add(provider);
            }
        });
        Map<String, byte[]> files = new TreeMap<>();
        providers.forEach(
                (name, lines) -> files.put(name, (String.join("\n", lines) + "\n").getBytes(StandardCharsets.UTF_8)));
        return files;
    }

    static void forEachEntry(Iterable<Path> roots, Predicate<String> isMatch, BiConsumer<String, byte[]> action)
            throws IOException {
        for (Path root : roots) {
            if (Files.isDirectory(root)) forEachFile(root, isMatch, action);
            else forEachJarEntry(root, isMatch, action);
        }
    }

    private static void forEachFile(Path directory, Predicate<String> isMatch, BiConsumer<String, byte[]> action)
            throws IOException {
        try (Stream<Path> files = Files.walk(directory)) {
            for (Path file : files.toList()) {
                String name = directory.relativize(file).toString().replace(File.separatorChar, '/');
                if (isMatch.test(name) && Files.isRegularFile(file)) action.accept(name, Files.readAllBytes(file));
            }
        }
    }

    private static void forEachJarEntry(Path jar, Predicate<String> isMatch, BiConsumer<String, byte[]> action)
            throws IOException {
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                if (!entry.isDirectory() && isMatch.test(entry.getName()))
                    action.accept(entry.getName(), zip.getInputStream(entry).readAllBytes());
            }
        }
    }
}
