package phpjvm.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The unpacked distribution archive, with a shell that runs in its directory. */
record Installation(Path directory) {
    static final String VERSION = System.getProperty("version");

    /** {@code output} combines standard output and standard error. */
    record Result(int exitCode, String output) {}

    static Installation unpackInto(Path parent) throws IOException, InterruptedException {
        Installation installation =
                new Installation(Files.createDirectory(parent.toRealPath().resolve("my tools")));
        installation.getOutput("tar xzf '" + getArchivePath("tar.gz") + "' --strip-components=1");
        return installation;
    }

    static Path getArchivePath(String format) {
        return Path.of("target", "phpjvm-" + VERSION + "." + format).toAbsolutePath();
    }

    /** The JVM that runs the tests is first on the PATH. */
    ProcessBuilder createShell(String command) {
        ProcessBuilder builder = new ProcessBuilder("bash", "-ec", command)
                .directory(directory.toFile())
                .redirectErrorStream(true);
        Map<String, String> environment = builder.environment();
        environment.keySet().removeIf(name -> name.matches("JAVA_.*|PHPJVM_.*|XDG_.*|(?i).*_proxy"));
        environment.putAll(Map.of(
                "PATH",
                String.join(
                        File.pathSeparator,
                        directory + "/bin",
                        System.getProperty("java.home") + "/bin",
                        environment.get("PATH")),
                "HOME",
                directory.getParent().toString(),
                "COMPOSER_DISABLE_NETWORK",
                "1",
                "COMPOSER_ALLOW_SUPERUSER",
                "1"));
        return builder;
    }

    Result runCommand(String command) throws IOException, InterruptedException {
        Process process = createShell(command).start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        return new Result(process.waitFor(), output);
    }

    /** Returns the output of {@code command}, and asserts that its exit code is 0. */
    String getOutput(String command) throws IOException, InterruptedException {
        Result result = runCommand(command);
        assertEquals(0, result.exitCode, () -> command + "\n" + result.output);
        return result.output;
    }

    static void stopProcess(Process process) throws InterruptedException {
        process.descendants().forEach(ProcessHandle::destroy);
        process.destroy();
        process.waitFor();
    }
}
