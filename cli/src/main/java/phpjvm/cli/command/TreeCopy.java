package phpjvm.cli.command;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.SourceFile;
import phpjvm.packager.AtomicFile;
import phpjvm.packager.CommandException;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.launch.DiskSources;
import phpjvm.runtime.value.Bytes;

/**
 * Copies a directory tree with some files replaced, and never overwrites its input. Follows symbolic links and skips
 * .git.
 */
final class TreeCopy {
    private final Path source;
    private final Path destination;

    /** Paths relative to {@code source}. */
    private final List<Path> entries;

    TreeCopy(Path source, Path destination) throws IOException {
        this.source = source;
        this.destination = destination;
        try (Stream<Path> walk = Files.walk(source, FileVisitOption.FOLLOW_LINKS)) {
            entries = walk.map(source::relativize)
                    .filter(entry -> !entry.startsWith(".git") && !entry.startsWith(OutputManifest.FILE_NAME))
                    .sorted()
                    .toList();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /** Returns the files with a PHP extension or a PHP opening tag, by relative path. */
    Map<Path, SourceFile> readSources() throws IOException {
        Map<Path, SourceFile> code = new TreeMap<>();
        for (Path entry : entries) {
            Path file = source.resolve(entry);
            if (!PhpFiles.isPhpSource(file)) continue;
            code.put(entry, new SourceFile(NativePaths.toBytes(file), DiskSources.readSource(file)));
        }
        return code;
    }

    /**
     * Writes the tree, and removes the outputs of earlier runs whose source is gone. {@code texts} maps relative paths
     * to contents that replace or add files. Returns the stale outputs that are kept because they have been modified.
     */
    List<Path> copyTree(Map<Path, String> texts) throws IOException {
        Set<Path> all = new TreeSet<>(entries);
        all.addAll(texts.keySet());
        Predicate<Path> isInput = createInputTest();
        for (Path entry : all) {
            if (isInput.test(resolveRealPath(destination.resolve(entry))))
                throw new CommandException("will not write into the input, at " + destination.resolve(entry));
        }
        OutputManifest manifest = new OutputManifest(Files.createDirectories(resolveRealPath(destination)));
        List<Path> modified = manifest.removeStaleOutputs(
                entry -> all.contains(entry)
                        && Files.isDirectory(source.resolve(entry)) == Files.isDirectory(destination.resolve(entry)),
                isInput);
        try {
            for (Path entry : all) if (copyEntry(entry, texts.get(entry))) manifest.addOutput(entry);
        } finally {
            manifest.writeManifest();
        }
        return modified;
    }

    /** Returns true if it wrote a file or created a directory. */
    private boolean copyEntry(Path entry, @Nullable String text) throws IOException {
        Path original = source.resolve(entry);
        Path target = destination.resolve(entry);
        if (text != null) writeFile(target, out -> out.write(Bytes.toArray(text)), original);
        else if (Files.isRegularFile(original)) writeFile(target, out -> Files.copy(original, out), original);
        else if (Files.isDirectory(original) && !Files.isDirectory(target))
            Files.createDirectories(resolveRealPath(target));
        else return false;
        return true;
    }

    /** Returns a test for the real paths that belong to the input, including the targets of its links. */
    private Predicate<Path> createInputTest() throws IOException {
        Path root = source.toRealPath();
        Set<Path> inputs = new HashSet<>();
        for (Path entry : entries) inputs.add(resolveRealPath(source.resolve(entry)));
        return path -> path.startsWith(root) || inputs.contains(path);
    }

    /** Returns the real path of {@code path}, which need not exist yet. */
    static Path resolveRealPath(Path path) throws IOException {
        Path absolute = path.toAbsolutePath();
        Path parent = absolute.getParent();
        if (parent == null || Files.exists(absolute)) return absolute.toRealPath();
        Path resolved = resolveRealPath(parent).resolve(absolute.getFileName()).normalize();
        return Files.exists(resolved) ? resolved.toRealPath() : resolved;
    }

    /** Copies the permissions of {@code original}, if it exists. */
    static void writeFile(Path path, AtomicFile.Writer contents, Path original) throws IOException {
        Path target = resolveRealPath(path);
        if (Files.exists(target) && !Files.isRegularFile(target))
            throw new CommandException("cannot write " + path + ": Not a regular file");
        Files.createDirectories(Objects.requireNonNull(target.getParent()));
        AtomicFile.write(target, contents);
        PosixFileAttributeView permissions = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (permissions != null && Files.isRegularFile(original))
            permissions.setPermissions(Files.getPosixFilePermissions(original));
    }
}
