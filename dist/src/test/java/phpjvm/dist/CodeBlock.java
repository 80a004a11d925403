package phpjvm.dist;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A Markdown code block. An indented block contains shell commands; a block inside a list is a fragment, and is
 * skipped.
 *
 * @param output the text block that directly follows it, or null
 */
record CodeBlock(String language, String text, String output) {
    private static final Pattern BLOCK = Pattern.compile(
            "(?m)^```(?<language>\\w*)\\n(?<text>(?s:.*?))^```\\n(?:\\n```text\\n(?<output>(?s:.*?))^```\\n)?"
                    + "|(?<=\\n\\n)(?<indented>(?: {4}\\S.*\\n)(?: {4}.*\\n)*)");

    static List<CodeBlock> parseAll(String page) {
        List<CodeBlock> blocks = new ArrayList<>();
        for (Matcher found = BLOCK.matcher(page); found.find(); ) {
            String text = Objects.requireNonNullElseGet(
                    found.group("text"), () -> found.group("indented").replaceAll("(?m)^ {4}", ""));
            String language = Objects.requireNonNullElse(found.group("language"), "sh");
            boolean isTranscript = language.matches("|sh") && text.startsWith("$ ");
            blocks.add(new CodeBlock(isTranscript ? "console" : language, text, found.group("output")));
        }
        return blocks;
    }
}
