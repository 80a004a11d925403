package phpjvm.conformance;

import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import phpjvm.runtime.builtin.Builtins;

/** Checks that the manual's list of built-ins matches the built-in index. */
final class BuiltinListTest {
    private static final Path PAGE = Path.of("../docs/builtin-list.md");
    private static final int MAX_LINE_WIDTH = 120;
    private static final String UPDATE_COMMAND =
            "mvn -pl conformance -am test -Dtest=BuiltinListTest -Dsurefire.failIfNoSpecifiedTests=false -Dgolden.update";

    private final Builtins builtins = new Builtins();
    private final StringBuilder page = new StringBuilder("""
            # Built-ins

            Every function, class and constant that phpjvm has, by extension. [Compatibility](compatibility.md) lists where
            they differ from PHP's. This page is generated:

                %s
            """.formatted(UPDATE_COMMAND));

    @Test
    void builtinListMatchesIndex() throws IOException {
        for (String extension : sortNames(builtins.listExtensions().stream())) {
            page.append("\n## ").append(extension).append('\n');
            appendSection("Functions", getNames(extension, Builtins.FUNCTION));
            appendSection(
                    "Classes",
                    getNames(extension, Builtins.CLASS)
                            .map(name -> builtins.findClass(name).name()));
            appendSection(
                    "Constants",
                    Stream.concat(
                            getNames(extension, Builtins.CONSTANT), getNames(extension, Builtins.COMPUTED_CONSTANT)));
        }
        page.append("\n## Only in [a server](worker.md)\n");
        appendSection("Functions", builtins.listNames(Builtins.SERVER_FUNCTION).stream());
        if (System.getProperty("golden.update") != null) Files.writeString(PAGE, page);
        assertTrue(Files.readString(PAGE).contentEquals(page), PAGE + " is out of date; run: " + UPDATE_COMMAND);
    }

    private Stream<String> getNames(String extension, String kind) {
        return builtins.listExtensionMembers(extension, kind).stream();
    }

    private static List<String> sortNames(Stream<String> names) {
        return names.distinct().sorted(String.CASE_INSENSITIVE_ORDER).toList();
    }

    private void appendSection(String kind, Stream<String> unsorted) {
        List<String> names = sortNames(unsorted);
        if (names.isEmpty()) return;
        page.append("\n**").append(kind).append(":**");
        for (String name : names) {
            boolean fits = page.length() - page.lastIndexOf("\n") + name.length() + 2 <= MAX_LINE_WIDTH;
            page.append(fits ? " `" : "\n`").append(name).append('`');
        }
        page.append('\n');
    }
}
