package phpjvm.packager;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import phpjvm.codegen.CompileOptions;
import phpjvm.frontend.lower.LazyCalls;
import phpjvm.packager.discovery.IncludeExcludeFilter;
import phpjvm.packager.discovery.Project;
import phpjvm.packager.discovery.ProjectLayout;
import phpjvm.packager.discovery.RecordingFileSystem;
import phpjvm.packager.discovery.Script;
import phpjvm.packager.policy.BundlePolicy;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.value.Bytes;

/** A project in a temporary directory, with its own home directory for git and Composer. */
final class TestProject {
    final Path parent;
    final Path directory;
    final Map<String, String> environment = new HashMap<>();
    final Map<String, String> settings = new HashMap<>();
    final List<String> included = new ArrayList<>();
    final List<String> excluded = new ArrayList<>();
    final List<String> sourceDirectories = new ArrayList<>();
    final List<String> extensions = new ArrayList<>();
    final StringBuilder diagnostics = new StringBuilder();

    TestProject(Path temporaryDirectory) throws IOException {
        parent = temporaryDirectory.toRealPath();
        directory = Files.createDirectory(parent.resolve("project"));
        environment.putAll(Map.of(
                "HOME",
                parent + "/home",
                "GIT_CONFIG_SYSTEM",
                parent + "/system-config",
                "COMPOSER_DISABLE_NETWORK",
                "1",
                "COMPOSER_ALLOW_SUPERUSER",
                "1",
                "PATH",
                System.getenv("PATH")));
    }

    /** {@code namesAndTexts} alternates relative paths and contents, as byte strings. */
    TestProject write(String... namesAndTexts) throws IOException {
        for (int i = 0; i < namesAndTexts.length; i += 2) {
            Path file = directory.resolve(NativePaths.toPath(namesAndTexts[i])).normalize();
            Files.createDirectories(file.getParent());
            Files.write(file, Bytes.toArray(namesAndTexts[i + 1]));
        }
        return this;
    }

    /** Writes the same contents to each of the space-separated {@code names}. */
    TestProject writeEach(String names, String text) throws IOException {
        for (String name : names.split(" ", -1)) write(name, text);
        return this;
    }

    void link(String name, String target) throws IOException {
        Files.createDirectories(directory.resolve(name).getParent());
        Files.createSymbolicLink(directory.resolve(name), Path.of(target));
    }

    /** Returns the output of a shell command, which must succeed. */
    String runShell(String command) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder("sh", "-ec", command)
                .directory(directory.toFile())
                .redirectErrorStream(true);
        builder.environment().clear();
        builder.environment().putAll(environment);
        Process process = builder.start();
        String output = Bytes.of(process.getInputStream().readAllBytes());
        assertEquals(0, process.waitFor(), output);
        return output;
    }

    void runComposer(String arguments) throws IOException, InterruptedException {
        assumeTrue(!runShell("command -v composer || true").isEmpty(), "Composer is not installed");
        runShell("composer --quiet --no-interaction " + arguments);
    }

    private Script readScript(String entry) {
        return Script.read(directory.resolve(entry), settings);
    }

    private IncludeExcludeFilter getFilter() {
        return new IncludeExcludeFilter(included, excluded, sourceDirectories);
    }

    Project discoverBundle(String entry) {
        Script script = readScript(entry);
        ProjectLayout layout = new ProjectLayout(new RecordingFileSystem(), script.directory());
        return script.discoverBundle(layout, getFilter(), new BundlePolicy(layout, environment));
    }

    Project discoverInPlace(String entry) {
        return readScript(entry).discoverProject(new RecordingFileSystem(), IncludeExcludeFilter.NONE);
    }

    /** Returns the bundled files without the entry script and Composer's own files, separated by spaces. */
    String listBundle(String entry) {
        return discoverBundle(entry).files().stream()
                .map(file -> directory.relativize(Path.of(file.path())).toString())
                .filter(name -> !name.equals(entry) && !name.matches(".*/composer/.*"))
                .collect(Collectors.joining(" "));
    }

    /** Writes {@code code} to app.php, and returns {@link #listBundle}. */
    String listBundleOf(String code) throws IOException {
        return write("app.php", "<?php " + code).listBundle("app.php");
    }

    Path getJar() {
        return parent.resolve("deployed/app.jar");
    }

    BuildResult buildJar(String entry) {
        diagnostics.setLength(0);
        return BuildService.buildProgram(
                new BuildRequest(
                        readScript(entry),
                        CompileOptions.of(LazyCalls.EVERYWHERE),
                        getFilter(),
                        getJar().toString(),
                        false,
                        false,
                        false,
                        extensions,
                        List.of(),
                        environment),
                diagnostics::append);
    }

    List<String> listJarEntries(String prefix) throws IOException {
        try (ZipFile zip = new ZipFile(getJar().toFile())) {
            return zip.stream()
                    .map(ZipEntry::getName)
                    .filter(name -> name.startsWith(prefix))
                    .toList();
        }
    }

    /** Runs the jar from another working directory, without access to the project's files. */
    String runJar() throws IOException, InterruptedException {
        String java = System.getProperty("java.home") + "/bin/java";
        return runShell("cd ..; mv project moved; '" + java
                + "' -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -jar deployed/app.jar; mv moved project");
    }
}
