package phpjvm.cli.command;

import java.io.IOException;
import java.io.OutputStream;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import phpjvm.packager.AtomicFile;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.value.Bytes;

/**
 * The record of what {@code desugar} wrote into an output directory, from which a later run removes stale outputs. Each
 * line of the file is a SHA-256 digest or the word {@code directory}, a space, and a URL-encoded relative path.
 */
final class OutputManifest {
    static final String FILE_NAME = ".phpjvm-desugar";
    private static final String DIRECTORY = "directory";

    private final Path root;

    /** The digest of each output, by relative path. */
    private final NavigableMap<Path, String> digests = new TreeMap<>();

    /** Reads the manifest of the output directory whose real path is {@code root}, if it has one. */
    OutputManifest(Path root) throws IOException {
        this.root = root;
        Path file = root.resolve(FILE_NAME);
        if (!Files.isRegularFile(file)) return;
        for (String line : Files.readAllLines(file, StandardCharsets.ISO_8859_1)) {
            String[] fields = line.split(" ", -1);
            try {
                if (fields.length == 2)
                    digests.put(
                            NativePaths.toPath(URLDecoder.decode(fields[1], StandardCharsets.ISO_8859_1)), fields[0]);
            } catch (IllegalArgumentException _) {
                // Ignoring a damaged line keeps its file, which is safe.
            }
        }
    }

    /**
     * Deletes each recorded output that does not satisfy {@code isCurrent}, unless it has been modified since or its real path
     * satisfies {@code isInput}. Returns the modified files.
     */
    List<Path> removeStaleOutputs(Predicate<Path> isCurrent, Predicate<Path> isInput) throws IOException {
        List<Path> modified = new ArrayList<>();
        // In this order a directory follows its contents.
        for (Path entry : List.copyOf(digests.descendingKeySet())) {
            if (isCurrent.test(entry)) continue;
            String digest = digests.remove(entry);
            Path target = root.resolve(entry);
            boolean isInsideRoot = target.startsWith(root)
                    && Files.exists(target)
                    && target.toRealPath().equals(target);
            if (!isInsideRoot || isInput.test(target)) continue;
            if (DIRECTORY.equals(digest)
                    ? isEmptyDirectory(target)
                    : computeDigest(target).equals(digest)) Files.delete(target);
            else if (Files.isRegularFile(target)) modified.add(target);
        }
        return modified;
    }

    private static boolean isEmptyDirectory(Path path) throws IOException {
        if (!Files.isDirectory(path)) return false;
        try (Stream<Path> entries = Files.list(path)) {
            return entries.findAny().isEmpty();
        }
    }

    /** Records the file or directory that was just written at the relative path {@code entry}. */
    void addOutput(Path entry) throws IOException {
        digests.put(entry, computeDigest(root.resolve(entry)));
    }

    private static String computeDigest(Path path) throws IOException {
        if (!Files.isRegularFile(path)) return DIRECTORY;
        try (DigestInputStream in =
                new DigestInputStream(Files.newInputStream(path), MessageDigest.getInstance("SHA-256"))) {
            in.transferTo(OutputStream.nullOutputStream());
            return HexFormat.of().formatHex(in.getMessageDigest().digest());
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java platform supports SHA-256", e);
        }
    }

    void writeManifest() throws IOException {
        StringBuilder text =
                new StringBuilder("# The files that phpjvm desugar wrote, and removes when their source is gone.\n");
        digests.forEach((entry, digest) -> text.append(digest)
                .append(' ')
                .append(URLEncoder.encode(NativePaths.toBytes(entry), StandardCharsets.ISO_8859_1)
                        .replace("%2F", "/"))
                .append('\n'));
        AtomicFile.write(root.resolve(FILE_NAME), out -> out.write(Bytes.toArray(text.toString())));
    }
}
