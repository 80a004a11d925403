package phpjvm.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import org.junit.jupiter.api.Test;

/** Evaluated code in a long-lived context. */
final class CodeUnloadingTest {
    private static final int EVAL_COUNT = 100;

    @Test
    void unreachableEvalCodeIsUnloaded() {
        try (PhpContext context = PhpProgram.empty().start()) {
            System.gc();
            long unloadedBefore = ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount();
            context.eval("for ($i = 0; $i <= " + EVAL_COUNT + "; $i++) eval(\"return fn() => $i;\");");
            System.gc();
            long unloaded = ManagementFactory.getClassLoadingMXBean().getUnloadedClassCount() - unloadedBefore;
            // Each eval loads its unit, its top-level code and its closure. The compiler caches the last one.
            assertTrue(unloaded >= 3 * EVAL_COUNT, unloaded + " classes were unloaded");
        }
    }

    @Test
    void reachableEvalCodeKeepsItsLocation() {
        try (PhpContext context = PhpProgram.empty().start()) {
            context.eval("""
                    $closure = "\\n\\nreturn fn() => new Exception();";
                    foreach ([$closure, "\\nreturn new Exception();", $closure, "return 1;"] as $source) $results[] = eval($source);
                    unset($results[2]);
                    """);
            System.gc();
            assertEquals("3 2", context.eval("return $results[0]()->getLine() . ' ' . $results[1]->getLine();"));
        }
    }
}
