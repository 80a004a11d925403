package phpjvm.codegen.emit;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.util.TraceClassVisitor;
import phpjvm.codegen.Snapshots;

/** Snapshots of the function named {@code subject} in each case, and of its lazy arguments. */
class BytecodeSnapshotTest {
    private static final Snapshots SNAPSHOTS = Snapshots.of("bytecode");
    private static final List<String> CASES = List.of("defer", "defer-in-loop", "lazy-argument", "lazy-parameter");

    @ParameterizedTest
    @FieldSource("CASES")
    void bytecodeMatchesSnapshot(String name) throws IOException {
        StringWriter text = new StringWriter();
        SNAPSHOTS.createCompiler(name).compileAll().forEach((className, classFile) -> {
            if (!className.contains("/subject$") && !className.contains("/lazy$")) return;
            new ClassReader(classFile)
                    .accept(
                            new TraceClassVisitor(new PrintWriter(text)),
                            ClassReader.SKIP_FRAMES | ClassReader.SKIP_DEBUG);
        });
        // Package names include a checksum of the source, and would make every line differ after an edit.
        SNAPSHOTS.assertMatches(
                name,
                text.toString().replaceAll("(php|phpjvm|java)/(\\w+/)+", "").replaceAll("(?m)^ *(//|MAX).*\n", ""));
    }

    @Test
    void everySnapshotBelongsToACase() throws IOException {
        SNAPSHOTS.assertNoOrphans(CASES);
    }
}
