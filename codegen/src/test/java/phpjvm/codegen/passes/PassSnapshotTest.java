package phpjvm.codegen.passes;

import static org.junit.jupiter.api.Assertions.assertNotEquals;

import java.io.IOException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import phpjvm.codegen.Snapshots;

/** Each pass has a case of its name, with a snapshot of the IR before and after the pass. */
class PassSnapshotTest {
    private static final Snapshots SNAPSHOTS = Snapshots.of("ir");

    @ParameterizedTest
    @EnumSource
    void passTransformsItsCaseAsRecorded(Pass pass) throws IOException {
        String before = pass.ordinal() == 0 ? "" : printIr(pass, Pass.values()[pass.ordinal() - 1]);
        String after = printIr(pass, pass);
        assertNotEquals(before, after, pass + " no longer transforms its case");
        SNAPSHOTS.assertMatches(
                pass.toString(), (before.isEmpty() ? "" : "=== before\n" + before + "\n") + "=== after\n" + after);
    }

    @Test
    void everySnapshotBelongsToAPass() throws IOException {
        SNAPSHOTS.assertNoOrphans(Stream.of(Pass.values()).map(Pass::toString).toList());
    }

    /** Omits the first function, which is the top level of the file. */
    private static String printIr(Pass testedPass, Pass lastPass) throws IOException {
        String ir = SNAPSHOTS.createCompiler(testedPass.toString()).printIr(lastPass);
        return ir.substring(ir.indexOf("\nfunction ") + 1);
    }
}
