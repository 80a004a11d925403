package phpjvm.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import phpjvm.runtime.NativePaths;

/** Runs and builds each example, so that bin/phpjvm can record the loaded classes for the class-data archive. */
public final class WarmUp {
    private WarmUp() {}

    /** The first argument is the examples directory. */
    public static void main(String[] arguments) throws IOException {
        Path jar = Files.createTempFile("phpjvm", ".jar");
        try (Stream<Path> files = Files.list(Path.of(arguments[0]))) {
            for (String script : files.map(NativePaths::toBytes)
                    .filter(name -> name.endsWith(".php"))
                    .toList()) {
                // The second run exercises the cache-hit path.
                for (int run = 0; run < 2; run++) new Main(List.of("run", script)).run();
                new Main(List.of("build", script, "-o", NativePaths.toBytes(jar))).run();
            }
        } finally {
            Files.delete(jar);
        }
    }
}
