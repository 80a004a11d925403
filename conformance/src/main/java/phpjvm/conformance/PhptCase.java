package phpjvm.conformance;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import phpjvm.runtime.launch.IniOptions;
import phpjvm.runtime.value.Bytes;

/** A test in PHP's .phpt format: a script, its settings and input, and its expected output. */
public record PhptCase(Path path, Map<String, String> sections) {
    /** The ini settings under which the expected output was recorded. */
    private static final Map<String, String> BASE_SETTINGS = Map.of(
            "display_errors",
            "1",
            "log_errors",
            "0",
            "short_open_tag",
            "0",
            "zend.assertions",
            "1",
            "zend.exception_ignore_args",
            "1",
            "fatal_error_backtraces",
            "0");

    private static final Pattern SECTION = Pattern.compile("(?md)^--([A-Z_]+)--[ \\t]*\\r?(?:\\n|\\z)");
    private static final Pattern PLACEHOLDER = Pattern.compile("(?s)%r(.*?)%r|%([esSaAwidxc0f])");
    private static final Map<String, String> PLACEHOLDERS = Map.ofEntries(
            Map.entry("e", "/"),
            Map.entry("s", "[^\\r\\n]+"),
            Map.entry("S", "[^\\r\\n]*"),
            Map.entry("a", ".+"),
            Map.entry("A", ".*"),
            Map.entry("w", "\\s*"),
            Map.entry("i", "[+-]?\\d+"),
            Map.entry("d", "\\d+"),
            Map.entry("x", "[0-9a-fA-F]+"),
            Map.entry("c", "."),
            Map.entry("0", "\\x00"),
            Map.entry("f", "[+-]?(?:\\d+|(?=\\.\\d))(?:\\.\\d+)?(?:[Ee][+-]?\\d+)?"));

    public static PhptCase read(Path path) throws IOException {
        String text = Bytes.of(Files.readAllBytes(path));
        Map<String, String> sections = new HashMap<>();
        Matcher header = SECTION.matcher(text);
        for (boolean more = header.find(); more; ) {
            String name = header.group(1);
            int start = header.end();
            more = header.find();
            sections.put(name, text.substring(start, more ? header.start() : text.length()));
        }
        return new PhptCase(path, sections);
    }

    public String getSection(String name) {
        return sections.getOrDefault(name, "");
    }

    public Map<String, String> getSettings() {
        Map<String, String> settings = new HashMap<>(BASE_SETTINGS);
        for (String line : getSection("INI")
                .replace("{PWD}", String.valueOf(path.getParent()))
                .lines()
                .toList()) {
            if (line.contains("=")) IniOptions.addOption(settings, line.strip().replaceFirst("\\s*=\\s*", "="));
        }
        return settings;
    }

    public String getExpectedOutput() {
        return normalizeOutput(sections.containsKey("EXPECT") ? getSection("EXPECT") : getSection("EXPECTF"));
    }

    static String normalizeOutput(String text) {
        return text.replace("\r\n", "\n").trim();
    }

    public boolean matchesOutput(String output) {
        return sections.containsKey("EXPECT")
                ? normalizeOutput(output).equals(getExpectedOutput())
                : matchesFormat(getExpectedOutput(), normalizeOutput(output));
    }

    static boolean matchesFormat(String format, String text) {
        StringBuilder regex = new StringBuilder();
        Matcher placeholder = PLACEHOLDER.matcher(format);
        int from = 0;
        for (; placeholder.find(); from = placeholder.end()) {
            regex.append(Pattern.quote(format.substring(from, placeholder.start())));
            regex.append("(?:")
                    .append(
                            placeholder.group(1) != null
                                    ? placeholder.group(1).replaceAll("\\\\0(?![0-7])", "\\\\x00")
                                    : PLACEHOLDERS.get(placeholder.group(2)))
                    .append(')');
        }
        regex.append(Pattern.quote(format.substring(from)));
        try {
            return Pattern.compile(regex.toString(), Pattern.DOTALL)
                    .matcher(new StepLimitedCharSequence(text))
                    .matches();
        } catch (IllegalArgumentException | StackOverflowError _) {
            return false;
        }
    }

    /** Bounds the backtracking of a failing match. */
    private static final class StepLimitedCharSequence implements CharSequence {
        private final String text;
        private int remainingReads = 50_000_000;

        StepLimitedCharSequence(String text) {
            this.text = text;
        }

        @Override
        public char charAt(int index) {
            if (remainingReads-- == 0) throw new IllegalArgumentException("too much backtracking");
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.substring(start, end);
        }

        @Override
        public String toString() {
            return text;
        }
    }
}
