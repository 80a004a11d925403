package phpjvm.packager;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A jar that has only the built-ins in use still knows the names of all others. */
final class TreeShakingTest {
    @Test
    void omittedBuiltinsStillExist(@TempDir Path directory) throws Exception {
        TestProject project = new TestProject(directory).write("app.php", """
                <?php
                $class = strrev('paeHniMlpS');
                echo json_encode([
                    function_exists(strrev('ddacb')), class_exists($class), method_exists($class, 'extract'),
                    is_subclass_of($class, 'Countable'), defined(strrev('IPAS_PHP')), defined(strrev('nevEflaH::edoMgnidnuoR')),
                ]);
                try { str_repeat('a', times: -1); } catch (ValueError $e) { echo $e->getMessage(); }""");
        assertTrue(project.buildJar("app.php").summary().endsWith("the built-ins in use"));
        assertEquals(List.of(), project.listJarEntries("phpjvm/stdlib/bcmath/"));
        assertEquals(
                "[true,true,true,true,true,true]str_repeat(): Argument #2 ($times) must be greater than or equal to 0",
                project.runJar());
    }

    @Test
    void dynamicCallableCheckIncludesAllBuiltins(@TempDir Path directory) throws Exception {
        TestProject project = new TestProject(directory).write("app.php", "<?php echo is_callable(strrev('lumcb'));");
        project.buildJar("app.php");
        assertEquals("1", project.runJar());
    }

    @Test
    void streamLayerIsIncludedOnlyIfReachable(@TempDir Path directory) throws Exception {
        TestProject project = new TestProject(directory).write("app.php", "<?php echo 'Hello';", "lib.php", "<?php");
        project.buildJar("app.php");
        assertEquals(List.of(), project.listJarEntries("phpjvm/stdlib/standard/stream/"));
        assertTrue(Files.size(project.getJar()) < 1_000_000);
        project.write("app.php", "<?php require __DIR__ . '/lib.php';").buildJar("app.php");
        assertFalse(project.listJarEntries("phpjvm/stdlib/standard/stream/").isEmpty());
    }
}
