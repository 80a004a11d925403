package phpjvm.frontend;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Loads files of test cases. A case is one line of input, in which a pilcrow represents a newline, followed by the
 * expected lines indented by four spaces. Lines that start with two slashes are comments.
 */
public final class Cases {
    private static final String INDENT = "    ";
    private static final String PILCROW_BYTES = "\u00c2\u00b6";

    private record Case(String input, List<String> expected) {}

    private Cases() {}

    /** Reads the resource {@code name}, relative to this package, as one byte per char. */
    public static String readResource(String name) {
        try (InputStream in = Cases.class.getResourceAsStream(name)) {
            return new String(in.readAllBytes(), StandardCharsets.ISO_8859_1);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Stream<DynamicTest> createTests(String name, UnaryOperator<String> function) {
        List<Case> cases = new ArrayList<>();
        for (String line : readResource(name).lines().toList()) {
            if (line.startsWith(INDENT)) {
                cases.getLast().expected().add(line.substring(INDENT.length()));
            } else if (!line.isEmpty() && !line.startsWith("//")) {
                cases.add(new Case(line, new ArrayList<>()));
            }
        }
        assertFalse(cases.isEmpty(), name);
        return cases.stream()
                .map(testCase -> dynamicTest(
                        testCase.input(),
                        () -> assertEquals(
                                String.join("\n", testCase.expected()),
                                function.apply(testCase.input().replace(PILCROW_BYTES, "\n")),
                                testCase.input())));
    }
}
