package phpjvm.codegen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;

/** A directory of PHP sources, each with a snapshot of the compiler's output. {@code -Dgolden.update} rewrites the snapshots. */
public record Snapshots(Path directory) {
    public static Snapshots of(String kind) {
        return new Snapshots(Path.of("src/test/resources/snapshots", kind));
    }

    /** Returns a new verifying compiler for the source of the case {@code name}. */
    public UnitCompiler createCompiler(String name) throws IOException {
        SourceFile source = new SourceFile(name + ".php", Files.readString(directory.resolve(name + ".php")));
        ParsedFile file = ParsedFile.parse(source, SourceOptions.ofFile(false));
        assertEquals(List.of(), file.diagnostics());
        return new ProgramCompiler(
                        List.of(file), CompileOptions.of(LazyCalls.EVERYWHERE).withVerification())
                .createUnitCompiler(file);
    }

    public void assertMatches(String name, String actual) throws IOException {
        Path snapshot = directory.resolve(name + ".txt");
        if (System.getProperty("golden.update") != null) Files.writeString(snapshot, actual);
        assertTrue(Files.exists(snapshot), snapshot + " is missing; create it with -Dgolden.update");
        assertEquals(Files.readString(snapshot), actual, snapshot + " differs; review it after -Dgolden.update");
    }

    /** Fails if the directory has a file that belongs to none of the cases {@code names}. */
    public void assertNoOrphans(Collection<String> names) throws IOException {
        try (Stream<Path> files = Files.list(directory)) {
            assertEquals(
                    List.of(),
                    files.map(file -> file.getFileName().toString())
                            .filter(file -> !names.contains(file.replaceFirst("\\.(php|txt)$", "")))
                            .toList());
        }
    }
}
