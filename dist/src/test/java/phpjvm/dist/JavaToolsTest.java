package phpjvm.dist;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.Reader;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The JDK's profiler and debugger show PHP's functions and lines, as docs/java-tools.md says. */
final class JavaToolsTest {
    private static Installation phpjvm;

    @BeforeAll
    static void buildJar(@TempDir Path directory) throws Exception {
        phpjvm = Installation.unpackInto(directory);
        phpjvm.getOutput("PHPJVM_CACHE= phpjvm build examples/profiling/primes.php -o primes.jar");
    }

    @Test
    void profileHasPhpLines() throws Exception {
        phpjvm.getOutput("java -XX:StartFlightRecording=filename=primes.jfr,settings=profile -jar primes.jar");
        assertTrue(RecordingFile.readAllEvents(phpjvm.directory().resolve("primes.jfr")).stream()
                .filter(event -> event.getEventType().getName().equals("jdk.ExecutionSample"))
                .flatMap(event -> event.getStackTrace().getFrames().stream())
                .anyMatch(frame -> frame.getMethod().getType().getName().endsWith(".countPrimes$2")
                        && frame.getLineNumber() == 16));
    }

    @Test
    @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
    void debuggerMatchesManualTranscript() throws Exception {
        String transcript = CodeBlock.parseAll(Files.readString(Path.of("../docs/java-tools.md"))).stream()
                .filter(block -> block.language().equals("jdb"))
                .findFirst()
                .orElseThrow()
                .text();
        List<String> lines = transcript.lines().toList();
        Process jdb = phpjvm.createShell(lines.get(0).substring("$ ".length())).start();
        try (Reader output = jdb.inputReader(StandardCharsets.UTF_8);
                Writer input = jdb.outputWriter(StandardCharsets.UTF_8)) {
            for (String line : lines) if (line.startsWith("> ")) input.append(line.substring(2) + "\n");
            input.flush();
            readUntil(output, "php[1] ");
            input.append("where\n").flush();
            assertEquals(extractLocations(transcript), extractLocations(readUntil(output, "Thread.java")));
        } finally {
            Installation.stopProcess(jdb);
        }
    }

    private static String readUntil(Reader output, String end) throws IOException {
        StringBuilder text = new StringBuilder();
        while (text.indexOf(end, text.length() - end.length()) < 0) {
            int next = output.read();
            assertTrue(next >= 0, text::toString);
            text.append((char) next);
        }
        return text.toString();
    }

    private static List<String> extractLocations(String transcript) {
        Matcher locations = Pattern.compile("\\(\\w+\\.php:\\d+\\)").matcher(transcript);
        return locations.results().map(match -> match.group()).toList();
    }
}
