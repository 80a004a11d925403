package phpjvm.regex;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.net.URLDecoder;
import java.util.StringJoiner;
import phpjvm.regex.jit.CodeGenerator;
import phpjvm.regex.syntax.Flags;
import phpjvm.regex.syntax.RegexSyntaxException;
import phpjvm.regex.vm.Interpreter;
import phpjvm.runtime.text.Utf8;

/** A test case in the line format of answer.php. Computes this engine's result in that script's output format. */
record MatchCase(String pattern, String modifiers, String subject) {
    enum Tier {
        INTERPRETED,
        COMPILED,
        /** Compiled with a small method size limit, to test the splitting of large patterns. */
        SPLIT
    }

    static MatchCase parseLine(String line) {
        String[] fields = line.split("\t", -1);
        return new MatchCase(decodeField(fields[0]), fields[1], decodeField(fields[2]));
    }

    static String getExpectedResult(String line) {
        return line.substring(line.lastIndexOf('\t') + 1);
    }

    String toLine() {
        return encodeField(pattern) + "\t" + modifiers + "\t" + encodeField(subject);
    }

    private static String decodeField(String field) {
        return URLDecoder.decode(field.replace("+", "%2B"), ISO_8859_1);
    }

    private static String encodeField(String bytes) {
        StringBuilder field = new StringBuilder();
        for (int i = 0; i < bytes.length(); i++) {
            char c = bytes.charAt(i);
            field.append(c < ' ' || c > '~' || c == '%' ? "%%%02X".formatted((int) c) : String.valueOf(c));
        }
        return field.toString();
    }

    String computeResult(Tier tier) {
        Regex regex;
        try {
            regex = Regex.compile(pattern, modifiers.chars().reduce(0, (all, c) -> all | Flags.ofModifier((char) c)));
        } catch (RegexSyntaxException e) {
            return "Compilation failed: " + e.getMessage();
        }
        if (regex.isUtf8() && !Utf8.isValid(subject, 0)) {
            return "Malformed UTF-8 characters, possibly incorrectly encoded";
        }
        switch (tier) {
            case INTERPRETED -> regex.compiled = Interpreter.INSTANCE;
            case COMPILED -> regex.installEngine(CodeGenerator.compileProgram(regex.program));
            case SPLIT -> regex.installEngine(CodeGenerator.compileProgram(regex.program, 300));
        }
        return matchAll(regex);
    }

    /** Implements the loop of preg_match_all: after an empty match, retries for a non-empty one before advancing. */
    private String matchAll(Regex regex) {
        Matcher matcher = new Matcher();
        StringJoiner matches = new StringJoiner(" ").setEmptyValue("no match");
        int options = 0;
        for (int offset = 0; offset <= subject.length(); ) {
            int groups = matcher.find(regex, subject, offset, options);
            if (groups == Matcher.BACKTRACK_LIMIT) return "Backtrack limit exhausted";
            if (groups == Matcher.DEPTH_LIMIT) return "JIT stack limit exhausted";
            if (groups > 0) {
                matches.add(formatGroups(matcher, groups));
                offset = matcher.end(0);
                options = offset == matcher.start(0) ? Matcher.ANCHORED | Matcher.NOT_EMPTY_AT_START : 0;
            } else if (options != 0 && offset < subject.length()) {
                offset += regex.isUtf8() ? Utf8.getSequenceLength(subject.charAt(offset)) : 1;
                options = 0;
            } else {
                break;
            }
        }
        return matches.toString();
    }

    private static String formatGroups(Matcher matcher, int groups) {
        StringJoiner spans = new StringJoiner(",");
        for (int group = 0; group < groups; group++) {
            spans.add(matcher.start(group) < 0 ? "_" : matcher.start(group) + "-" + matcher.end(group));
        }
        return matcher.getMark() == null ? spans.toString() : spans + ":" + matcher.getMark();
    }
}
