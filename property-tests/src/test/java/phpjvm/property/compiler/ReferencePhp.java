package phpjvm.property.compiler;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.opentest4j.TestAbortedException;

/** Real PHP 8.5, as one process that forks for each script. */
final class ReferencePhp implements AutoCloseable {
    private static final String VARIABLE = "PHPJVM_REFERENCE_PHP";
    private static final String END_OF_OUTPUT = "\0exit code ";
    private static final List<String> SETTINGS =
            List.of("display_errors=1", "log_errors=0", "zend.exception_ignore_args=1", "fatal_error_backtraces=0");

    private final Process server;
    private final InputStream output;

    ReferencePhp() throws IOException {
        requirePresent();
        List<String> command = new ArrayList<>(List.of(System.getenv(VARIABLE), "-n"));
        for (String setting : SETTINGS) command.addAll(List.of("-d", setting));
        command.add(Resources.getPath("fork-server.php").toString());
        server = new ProcessBuilder(command).redirectErrorStream(true).start();
        output = server.getInputStream();
    }

    static boolean isPresent() {
        return !System.getenv().getOrDefault(VARIABLE, "").isEmpty();
    }

    /**
     * Aborts the test if reference PHP is not configured. In CI, where a skipped test would go unnoticed, fails
     * instead.
     */
    static void requirePresent() {
        if (isPresent()) return;
        String message = "Set " + VARIABLE + " to a PHP 8.5 binary with pcntl to compare with real PHP";
        if ("true".equals(System.getenv("CI"))) throw new AssertionError(message);
        System.err.println("Skipped: " + message);
        throw new TestAbortedException(message);
    }

    Outcome runScript(Path script) throws IOException {
        server.getOutputStream().write((script + "\n").getBytes(StandardCharsets.UTF_8));
        server.getOutputStream().flush();
        StringBuilder printed = new StringBuilder();
        while (true) {
            String line = readLine(printed);
            int end = line.indexOf(END_OF_OUTPUT);
            if (end >= 0) {
                int exitCode = Integer.parseInt(line.substring(end + END_OF_OUTPUT.length()));
                return new Outcome(printed + line.substring(0, end), exitCode);
            }
            printed.append(line).append('\n');
        }
    }

    private String readLine(CharSequence previousOutput) throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = output.read(); next != '\n'; next = output.read()) {
            if (next < 0) throw new IOException("PHP stopped after printing: " + previousOutput + line);
            line.append((char) next);
        }
        return line.toString();
    }

    @Override
    public void close() {
        server.destroy();
    }
}
