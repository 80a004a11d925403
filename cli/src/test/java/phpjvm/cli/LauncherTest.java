package phpjvm.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import phpjvm.cli.Processes.Result;
import phpjvm.conformance.TestFiles;

/** bin/phpjvm in a mock checkout, whose mock Maven counts its builds. */
final class LauncherTest {
    private static final String MAVEN = """
            #!/bin/sh
            echo noise; echo >> builds
            if grep -q broken cli/src/main/Source.java; then exit 1; fi
            sleep 1; mkdir -p cli/target; cp ../built.jar cli/target/phpjvm.jar
            """;

    @Test
    void buildsOnceWhenSourcesChange(@TempDir Path directory) throws Exception {
        Path checkout = directory.resolve("a checkout");
        Path launcher = TestFiles.writeFiles(
                checkout,
                "bin/phpjvm",
                Files.readString(Path.of("../bin/phpjvm")),
                "pom.xml",
                "",
                "cli/pom.xml",
                "",
                "cli/src/main/Source.java",
                "");
        assertTrue(launcher.toFile().setExecutable(true)
                && TestFiles.writeFiles(directory, "tools/mvn", MAVEN).toFile().setExecutable(true));
        writeClassPathJar(directory.resolve("built.jar"));
        Path link = Files.createSymbolicLink(directory.resolve("tools/phpjvm"), Path.of("../a checkout/bin/phpjvm"));
        TestFiles.writeFiles(directory, "elsewhere/app.php", "<?php echo $argv[1];");
        Processes shell = new Processes(
                directory.resolve("elsewhere"),
                Map.of("PATH", link.getParent() + File.pathSeparator + System.getenv("PATH")),
                "");
        List<String> command = List.of(link.toString(), "run", "app.php", "two words");
        Path builds = checkout.resolve("builds");

        FutureTask<Result> concurrentRun = new FutureTask<>(() -> shell.runCommand(command));
        new Thread(concurrentRun).start();
        assertEquals(
                List.of("two words", "two words"),
                List.of(shell.runCommand(command).out(), concurrentRun.get().out()));
        assertEquals(new Result(0, "two words", ""), shell.runCommand(command));
        assertEquals(1, Files.size(builds));

        Path source = TestFiles.writeFiles(checkout, "cli/src/main/Source.java", "broken");
        Files.setLastModifiedTime(source, FileTime.from(java.time.Instant.now()));
        Result failed = shell.runCommand(command);
        assertEquals(List.of(1, ""), List.of(failed.exitCode(), failed.out()));
        assertTrue(failed.err().endsWith("noise\nphpjvm: the build failed\n"), failed.err());

        TestFiles.writeFiles(checkout, "cli/src/main/Source.java", "fixed");
        assertEquals("two words", shell.runCommand(command).out());
        assertEquals(3, Files.size(builds));
    }

    private static void writeClassPathJar(Path jar) throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes()
                .put(
                        Attributes.Name.CLASS_PATH,
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                                .map(entry -> Path.of(entry).toUri().toString())
                                .collect(Collectors.joining(" ")));
        new JarOutputStream(Files.newOutputStream(jar), manifest).close();
    }
}
