package phpjvm.cli;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import phpjvm.cli.command.Commands;
import phpjvm.cli.command.Terminal;
import phpjvm.runtime.value.Bytes;

/** Runs phpjvm and its jars as subprocesses in {@code directory}. */
record Processes(Path directory, Map<String, String> environment, String input) {
    record Result(int exitCode, String out, String err) {}

    Processes(Path directory) {
        this(directory, Map.of(), "");
    }

    static List<String> getJavaCommand(String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return Stream.concat(Stream.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"), Stream.of(arguments))
                .toList();
    }

    static List<String> getPhpjvmCommand(String... arguments) {
        return Stream.concat(
                        getJavaCommand(
                                "--enable-native-access=ALL-UNNAMED",
                                "-cp",
                                System.getProperty("java.class.path"),
                                Main.class.getName())
                                .stream(),
                        Stream.of(arguments))
                .toList();
    }

    Result runPhpjvm(String... arguments) throws IOException, InterruptedException {
        return runCommand(getPhpjvmCommand(arguments));
    }

    Result runJar(Path jar) throws IOException, InterruptedException {
        return runCommand(getJavaCommand("-jar", jar.toString()));
    }

    ProcessBuilder createProcessBuilder(List<String> command) {
        ProcessBuilder builder = new ProcessBuilder(command).directory(directory.toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().put("PHPJVM_CACHE", "");
        builder.environment().putAll(environment);
        return builder;
    }

    Result runCommand(List<String> command) throws IOException, InterruptedException {
        Path err = Files.createTempFile("stderr", "");
        try {
            Process process =
                    createProcessBuilder(command).redirectError(err.toFile()).start();
            try (OutputStream in = process.getOutputStream()) {
                in.write(Bytes.toArray(input));
            }
            String out = Bytes.of(process.getInputStream().readAllBytes());
            return new Result(process.waitFor(), out, Bytes.of(Files.readAllBytes(err)));
        } finally {
            Files.delete(err);
        }
    }

    /** Runs a command that executes no script, in this JVM. */
    static Result runInProcess(Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int exitCode = Commands.execute(
                new Terminal(out, err, false),
                Stream.of(arguments).map(Object::toString).toList());
        return new Result(exitCode, Bytes.of(out.toByteArray()), Bytes.of(err.toByteArray()));
    }
}
