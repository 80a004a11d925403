package phpjvm.regex;

import org.jspecify.annotations.Nullable;
import phpjvm.regex.compile.GuardAnalysis;
import phpjvm.regex.compile.Lowering;
import phpjvm.regex.compile.StartOptimizer;
import phpjvm.regex.jit.CodeGenerator;
import phpjvm.regex.syntax.Flags;
import phpjvm.regex.syntax.ParsedPattern;
import phpjvm.regex.syntax.Parser;
import phpjvm.regex.syntax.RegexSyntaxException;
import phpjvm.regex.vm.Engine;
import phpjvm.regex.vm.Program;

/**
 * A compiled PCRE2 pattern, which threads may share. Search with a {@link Matcher}:
 *
 * <pre>{@code
 * Regex regex = Regex.compile("(\\d+)px", Flags.ofModifier('i'));
 * if (matcher.find(regex, subject, 0, 0) > 0) digits = subject.substring(matcher.start(1), matcher.end(1));
 * }</pre>
 */
public final class Regex {
    /** The number of interpreted steps (tens of milliseconds) that amortizes generating and warming up a class. */
    private static final int COMPILE_THRESHOLD = 1_500_000;

    private static final int STEPS_PER_ATTEMPT = 4;
    private static final int STEPS_TO_COMPILE_INSTRUCTION = 2_000;
    private static final int MAX_COMPILED_INSTRUCTIONS = 20_000;

    final Program program;
    final StartOptimizer startOptimizer;
    final int backtrackLimit;
    final int impliedOptions;
    private final @Nullable String[] names;

    // Data races on these two fields are benign: a lost update delays compilation, and an engine has only final fields.
    @Nullable
    Engine compiled;

    private int interpretedSteps;

    private Regex(ParsedPattern syntax) throws RegexSyntaxException {
        program = Lowering.lowerPattern(syntax);
        startOptimizer = new StartOptimizer(syntax, program, GuardAnalysis.insertGuards(program, syntax.hasCutVerb));
        backtrackLimit = syntax.backtrackLimit;
        impliedOptions = syntax.hasFlag(Flags.NOT_EMPTY_AT_START) ? Matcher.NOT_EMPTY_AT_START : 0;
        names = syntax.groups.getNames();
    }

    /**
     * Compiles a pattern.
     *
     * @param pattern the text between PHP's delimiters, one byte per char
     * @param flags the union of {@link Flags#ofModifier} over the modifiers
     */
    public static Regex compile(String pattern, int flags) throws RegexSyntaxException {
        return new Regex(Parser.parse(pattern, flags));
    }

    /** Returns the number of capture groups, excluding the whole match. */
    public int getGroupCount() {
        return program.groupCount();
    }

    public boolean hasNamedGroups() {
        return names.length > 0;
    }

    /** Returns the name of {@code group}, or null. With the J modifier several groups can share a name. */
    public @Nullable String getGroupName(int group) {
        return group < names.length ? names[group] : null;
    }

    /** Returns true if the u modifier or a leading (*UTF) selects UTF-8 mode. */
    public boolean isUtf8() {
        return program.utf();
    }

    /** Records an interpreted attempt of {@code steps} instructions, and compiles the program at the threshold. */
    void recordSteps(int steps) {
        int length = program.code().length;
        if (length > MAX_COMPILED_INSTRUCTIONS) return;
        interpretedSteps += Math.min(steps, COMPILE_THRESHOLD) + STEPS_PER_ATTEMPT;
        if (interpretedSteps >= COMPILE_THRESHOLD + length * STEPS_TO_COMPILE_INSTRUCTION)
            installEngine(CodeGenerator.compileProgram(program));
    }

    void installEngine(Engine engine) {
        startOptimizer.buildPrefilter(program);
        compiled = engine;
    }
}
