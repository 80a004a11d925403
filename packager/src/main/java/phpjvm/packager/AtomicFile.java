package phpjvm.packager;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/** Replaces a file atomically, so that neither a failure nor a concurrent reader sees partial contents. */
public final class AtomicFile {
    private AtomicFile() {}

    /** Writes the contents. */
    public interface Writer {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void write(Path target, Writer writer) throws IOException {
        Path temporaryFile = target.resolveSibling(".phpjvm-" + Long.toHexString(System.nanoTime()) + ".draft");
        try (OutputStream out = Files.newOutputStream(temporaryFile, StandardOpenOption.CREATE_NEW)) {
            // Removes the temporary file if the process is interrupted.
            temporaryFile.toFile().deleteOnExit();
            writer.writeTo(out);
        } catch (IOException e) {
            Files.deleteIfExists(temporaryFile);
            throw e;
        }
        Files.move(temporaryFile, target, StandardCopyOption.ATOMIC_MOVE);
    }
}
