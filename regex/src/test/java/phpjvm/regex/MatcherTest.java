package phpjvm.regex;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import phpjvm.regex.jit.CodeGenerator;
import phpjvm.regex.jit.SplitEngine;
import phpjvm.regex.syntax.RegexSyntaxException;
import phpjvm.runtime.text.Utf8;

/** Tests the API contracts that the comparison with PHP does not cover. */
class MatcherTest {
    private final Matcher matcher = new Matcher();

    private static Regex compileRegex(String pattern) throws RegexSyntaxException {
        return Regex.compile(pattern, 0);
    }

    private static String getCompileError(String pattern) {
        return assertThrows(RegexSyntaxException.class, () -> compileRegex(pattern))
                .getMessage();
    }

    @Test
    void offsetDoesNotChangeSubjectStart() throws Exception {
        assertEquals(Matcher.NO_MATCH, matcher.find(compileRegex("^b"), "ab", 1, 0));
        assertEquals(1, matcher.find(compileRegex("(?<=a)\\Gb"), "ab", 1, 0));
        assertEquals(Matcher.NO_MATCH, matcher.find(compileRegex("b"), "aab", 1, Matcher.ANCHORED));
    }

    @Test
    void notEmptyOptionsRejectEmptyMatches() throws Exception {
        assertEquals(1, matcher.find(compileRegex("a*"), "bb", 0, Matcher.NOT_EMPTY_AT_START));
        assertEquals(1, matcher.start(0));
        assertEquals(Matcher.NO_MATCH, matcher.find(compileRegex("(*NOTEMPTY)a*"), "bb", 0, 0));
    }

    @Test
    void unmatchedGroupsAreResetBetweenSearches() throws Exception {
        Regex regex = compileRegex("(?<first>a)?(b)(c)?");
        assertEquals(4, matcher.find(regex, "abc", 0, 0));
        assertEquals(3, matcher.find(regex, "b", 0, 0));
        assertEquals(
                List.of(-1, -1, -1, -1), List.of(matcher.start(1), matcher.end(1), matcher.start(3), matcher.end(3)));
        assertEquals("first", regex.getGroupName(1));
        assertNull(regex.getGroupName(2));
    }

    @Test
    void loopsAndRecursionOverLongSubjectsNeedNoJavaStack() throws Exception {
        String letters = "ab".repeat(250_000);
        assertEquals(2, matcher.find(compileRegex("^(a|b|ab)*$"), letters, 0, 0));
        assertEquals(letters.length(), matcher.end(0));
        assertEquals(2, matcher.find(compileRegex("^(<(?1)?>)$"), "<".repeat(100_000) + ">".repeat(100_000), 0, 0));
    }

    @Test
    void matcherIsReusableAfterLimitError() throws Exception {
        matcher.setBacktrackLimit(100);
        assertEquals(Matcher.BACKTRACK_LIMIT, matcher.find(compileRegex("(a+)+\\d"), "a".repeat(20), 0, 0));
        matcher.setDepthLimit(10);
        assertEquals(Matcher.DEPTH_LIMIT, matcher.find(compileRegex("(a|ab)*"), "a".repeat(20), 0, 0));
        assertEquals(2, matcher.find(compileRegex("(a|ab)*"), "a", 0, 0));
    }

    @Test
    void oversizedPatternsAreRejected() {
        assertEquals("parentheses are too deeply nested at offset 251", getCompileError("(".repeat(100_000)));
        assertEquals(
                "regular expression is too large at offset 0", getCompileError("(?:(?:(?:){65535}){65535}){65535}"));
    }

    @Test
    void unsupportedFeatureErrorNamesFeature() {
        assertEquals("(*sr: is not supported by phpjvm at offset 5", getCompileError("(*sr:a)"));
    }

    @Test
    void patternIsCompiledAtThresholdDuringSearch() throws Exception {
        Regex regex = compileRegex("[ab](?:a|bc)\\d");
        assertEquals(1, matcher.find(regex, "aa1", 0, 0));
        assertNull(regex.compiled);
        assertEquals(1, matcher.find(regex, "a".repeat(1_000_000) + "1", 0, 0));
        assertEquals(999_998, matcher.start(0));
        assertNotNull(regex.compiled);
    }

    @Test
    void largePatternIsSplitIntoMethods() throws Exception {
        Regex regex = compileRegex(
                IntStream.range(0, 500).mapToObj(i -> "(\\w+)=" + i + ";").collect(Collectors.joining("|")));
        regex.installEngine(CodeGenerator.compileProgram(regex.program));
        assertInstanceOf(SplitEngine.class, regex.compiled);
        assertEquals(501, matcher.find(regex, "key=499;", 0, 0));
    }

    @Test
    void subjectCacheHandlesAlternatingSubjects() throws Exception {
        Regex digit = compileRegex("\\d");
        List<String> subjects = IntStream.of(3, 300, 310, 320, 5000, 255)
                .mapToObj(n -> "x".repeat(n) + "1")
                .toList();
        for (int i = 0; i < 60; i++) {
            String subject = subjects.get(i * i % 7 % subjects.size());
            assertEquals(1, matcher.find(digit, subject, 0, 0));
            assertEquals(subject.length(), matcher.end(0));
        }
    }

    @Test
    void searchDoesNotAllocate() throws Exception {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        Regex regex = compileRegex("(\\w+)(?:-(\\d+))*;");
        matcher.find(regex, "a-1;", 0, 0);
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 10_000; i++) matcher.find(regex, i % 2 == 0 ? "ab-1-2;" : "x y;", 0, 0);
        assertTrue(threads.getCurrentThreadAllocatedBytes() - before < 10_000);
    }

    @Test
    void utf8IsCheckedFromAnOffset() {
        assertFalse(Utf8.isValid("\377a", 0));
        assertTrue(Utf8.isValid("\377a\303\251", 1));
    }
}
