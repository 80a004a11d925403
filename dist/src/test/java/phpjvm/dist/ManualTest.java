package phpjvm.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the examples of the README and docs/ in the unpacked archive. docs/testing.md specifies the rules. */
final class ManualTest {
    /** Matches a synopsis, or a command that builds, tests or benchmarks the checkout. */
    private static final Pattern NO_EXAMPLE = Pattern.compile(
            "\\b(FILE|PATH|DIR|URL)\\b(?![=:])|\\[-|^(\\w+=\\S+ )*(mvn|export|\\.ci/)|benchmarks/|/target/|\\.\\./shared");

    private static final Pattern SERVER = Pattern.compile("phpjvm serve | --listen ");
    private static final String IMPORTS = """
            import java.io.*; import java.nio.file.*; import java.util.*; import java.util.stream.*;
            import javax.script.*; import phpjvm.api.*; import phpjvm.regex.*; import phpjvm.runtime.text.Utf8;
            import phpjvm.regex.syntax.Flags; import phpjvm.runtime.builtin.BuiltinErrors; import phpjvm.runtime.annotation.*;
            """;

    private static Installation phpjvm;

    private final List<Process> servers = new ArrayList<>();
    private String address;
    private String lastScript;

    @BeforeAll
    static void unpackArchive(@TempDir Path directory) throws Exception {
        phpjvm = Installation.unpackInto(directory);
        phpjvm.getOutput("mkdir src; cp examples/lazy.php src");
    }

    private static Stream<Path> listPages() throws IOException {
        try (Stream<Path> docs = Files.list(Path.of("../docs"))) {
            return Stream.concat(Stream.of(Path.of("../README.md")), docs.sorted().toList().stream());
        }
    }

    @TestFactory
    Stream<DynamicTest> examplesRunSuccessfully() throws IOException {
        return listPages()
                .map(page -> dynamicTest(page.toString(), () -> {
                    lastScript = Files.readString(Path.of("../examples/lazy.php"));
                    for (CodeBlock block : CodeBlock.parseAll(Files.readString(page))) {
                        try {
                            checkBlock(block);
                        } catch (AssertionError e) {
                            fail(page + ", in the example\n" + block.text() + e.getMessage());
                        } finally {
                            for (Process server : servers) Installation.stopProcess(server);
                            servers.clear();
                            address = null;
                        }
                    }
                }));
    }

    @Test
    void documentationLinksResolve() throws IOException {
        for (Path page : listPages().toList()) {
            for (MatchResult link : findMatches("]\\(([\\w./-]+)(#[\\w-]+)?\\)", Files.readString(page)))
                assertTrue(Files.exists(page.resolveSibling(link.group(1))), page + ": " + link.group());
        }
    }

    private void checkBlock(CodeBlock block) throws Exception {
        switch (block.language()) {
            case "php" -> assertOutput(block, runPhp(block.text()));
            case "java" -> assertOutput(block, runJava(block.text()));
            case "sh" -> assertOutput(block, runCommands(block.text()));
            case "console" -> checkTranscript(block.text());
            case "xml" ->
                assertTrue(Files.readString(Path.of("../examples/maven/pom.xml"))
                        .replaceAll("\\s", "")
                        .contains(block.text().replaceAll("\\s", "")));
            // JavaToolsTest replays the debugger transcript.
            case "text", "jdb" -> {}
            default -> fail("A block needs one of the languages that docs/testing.md lists");
        }
    }

    private static void assertOutput(CodeBlock block, String output) {
        if (block.output() != null) assertEquals(block.output(), output);
    }

    private String runPhp(String code) throws Exception {
        lastScript = code.startsWith("<?php") ? code : "<?php " + code;
        Files.writeString(phpjvm.directory().resolve("example.php"), lastScript);
        String output = code.contains("oxphp_worker(")
                ? runCommands("phpjvm serve example.php\ncurl -f http://127.0.0.1:8080/")
                : phpjvm.getOutput("phpjvm run -d phpjvm.check_counts=1 example.php");
        assertFalse(output.matches("(?s).*\n(Warning|Notice|Deprecated): .*"), output);
        return output;
    }

    /** {@code code} is a list of statements or an annotated method. */
    private String runJava(String code) throws Exception {
        String main = "public static void main(String[] arguments) throws Exception {\n";
        String members = code.startsWith("@") ? code + main + "}" : main + code + "}";
        Files.writeString(phpjvm.directory().resolve("Example.java"), IMPORTS + "class Example {" + members + "}");
        return phpjvm.getOutput("java -XX:TieredStopAtLevel=1 -cp lib/phpjvm.jar Example.java");
    }

    private String runCommands(String text) throws Exception {
        StringBuilder output = new StringBuilder();
        for (String line : text.replace("\\\n", "").split("\n", -1)) {
            String command = line.replaceFirst("(^|\\s+)# .*", "");
            if (command.isBlank() || NO_EXAMPLE.matcher(command).find()) continue;
            if (SERVER.matcher(command).find()) startServer(prepareCommand(command));
            else output.append(phpjvm.getOutput(prepareCommand(command)));
        }
        return output.toString();
    }

    private void checkTranscript(String text) throws Exception {
        for (MatchResult step : findMatches("(?m)^\\$ (.*)\\n((?:(?!\\$ ).*\\n)*)", text)) {
            if (NO_EXAMPLE.matcher(step.group(1)).find()) continue;
            String command = prepareCommand(step.group(1));
            String output = step.group(2).isEmpty()
                    ? phpjvm.getOutput(command)
                    : phpjvm.runCommand(command).output();
            assertTrue(("\n" + output + "\n").contains("\n" + step.group(2)), () -> "It prints\n" + output);
        }
    }

    /**
     * Writes the page's last script under each file name in {@code command}, and directs requests to the block's
     * server.
     */
    private String prepareCommand(String command) throws IOException {
        for (MatchResult name : findMatches("(?<= )\\w+\\.php\\b", command))
            Files.writeString(phpjvm.directory().resolve(name.group()), lastScript);
        if (!command.startsWith("curl ")) return command;
        assertNotNull(address, "No server has been started");
        return command.replace("curl ", "curl -sS ").replaceAll("https?://[^/'\" ]+", address);
    }

    /** Starts the server on an ephemeral port, ignoring the port in {@code command}. */
    private void startServer(String command) throws IOException {
        String onFreePorts =
                command.replaceAll(" --listen \\S+", "").replaceAll("--metrics \\S+", "--metrics 127.0.0.1:0");
        Process server =
                phpjvm.createShell(onFreePorts + " --listen 127.0.0.1:0").start();
        servers.add(server);
        BufferedReader log = server.inputReader(StandardCharsets.UTF_8);
        address = log.lines()
                .flatMap(line -> findMatches("listening on (\\S+)", line).stream())
                .findFirst()
                .orElseThrow(() -> new AssertionError("No server has started"))
                .group(1);
    }

    private static List<MatchResult> findMatches(String pattern, String text) {
        return Pattern.compile(pattern).matcher(text).results().toList();
    }
}
