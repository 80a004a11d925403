package phpjvm.regex.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.regex.charset.CharClass;
import phpjvm.regex.syntax.Flags;
import phpjvm.regex.syntax.GroupReference;
import phpjvm.regex.syntax.LengthAnalysis;
import phpjvm.regex.syntax.Node;
import phpjvm.regex.syntax.Node.QuantifierMode;
import phpjvm.regex.syntax.Node.VerbKind;
import phpjvm.regex.syntax.ParsedPattern;
import phpjvm.regex.syntax.RegexSyntaxException;
import phpjvm.regex.vm.Instruction;
import phpjvm.regex.vm.Instruction.Op;
import phpjvm.regex.vm.Program;

/**
 * Lowers a syntax tree to instructions. Counted groups are unrolled, as in PCRE2, so the machine needs no counters. A
 * called group is emitted as a separate subroutine, so calls add no cost to the main pattern.
 */
public final class Lowering {
    private static final int MAX_NODES = 200_000;

    /**
     * Limits captures to about twice PCRE2's 8,191. With many more, each retry is too slow for the backtrack limit to
     * bound the time.
     */
    private static final int NODES_PER_CAPTURE = 12;

    private final ParsedPattern syntax;
    private final LengthAnalysis lengths;
    private final InstructionBuilder code;
    private final @Nullable Node leadingRepeat;
    private final List<Subroutine> subroutines = new ArrayList<>();
    private final Map<Integer, Subroutine> subroutinesByGroup = new HashMap<>();
    private int nodeCount;
    private int nextRegister;

    /** The number of emitted instructions that write a register that is live after the enclosing atomic group. */
    private int persistentWriteCount;

    /**
     * The number of enclosing constructs that may skip the current node; {@code loopDepth} counts those that may repeat
     * it.
     */
    private int optionalDepth;

    private int loopDepth;

    private @Nullable Subroutine subroutine;
    private Scope scope = new Scope(Instruction.NONE);

    /** The register with the stack height to which (*THEN) backtracks. */
    private int thenRegister = Instruction.NONE;

    /** The construct that (*ACCEPT) terminates: the pattern, an assertion or a subroutine. */
    private static final class Scope {
        /**
         * The register with the stack height to which (*COMMIT), (*PRUNE) and (*SKIP) backtrack, or NONE if they end
         * the attempt.
         */
        final int failRegister;

        final List<Instruction> accepts = new ArrayList<>();

        /** For each open group, its register and the register of its start position. */
        final List<int[]> openGroups = new ArrayList<>();

        Scope(int failRegister) {
            this.failRegister = failRegister;
        }
    }

    private static final class Subroutine {
        final int group;
        final List<Instruction> calls = new ArrayList<>();
        final List<Integer> writtenRegisters = new ArrayList<>();
        int entry;

        Subroutine(int group) {
            this.group = group;
        }
    }

    private Lowering(ParsedPattern syntax) {
        this.syntax = syntax;
        lengths = new LengthAnalysis(syntax.groups);
        code = new InstructionBuilder(syntax.hasFlag(Flags.UTF));
        leadingRepeat = syntax.readsCaptures || syntax.hasCutVerb ? null : findLeadingRepeat(syntax.root);
        nextRegister = Program.getCallRegister(syntax.groups.count) + 2;
    }

    public static Program lowerPattern(ParsedPattern syntax) throws RegexSyntaxException {
        return new Lowering(syntax).buildProgram();
    }

    private Program buildProgram() throws RegexSyntaxException {
        emitNode(syntax.root);
        code.bindJumps(scope.accepts);
        Instruction ifEmpty = syntax.hasFlag(Flags.NOT_EMPTY) ? code.addInstruction(Op.IF_AT, 0) : null;
        code.addInstruction(Op.MATCH);
        if (ifEmpty != null) {
            ifEmpty.target = code.createLabel();
            code.addInstruction(Op.FAIL);
        }
        for (int i = 0; i < subroutines.size(); i++) emitSubroutine(subroutines.get(i));
        for (Subroutine callee : subroutines) linkSubroutine(callee);
        return new Program(code.toArray(), syntax.groups.count, nextRegister, syntax.hasFlag(Flags.UTF));
    }

    private static @Nullable Node findLeadingRepeat(Node node) {
        if (node instanceof Node.Capture capture) return findLeadingRepeat(capture.body());
        if (node instanceof Node.Sequence sequence) {
            for (Node item : sequence.items()) {
                if (!(item instanceof Node.Assertion)) return findLeadingRepeat(item);
            }
        }
        return node instanceof Node.Repeat repeat && repeat.max() == Node.UNBOUNDED ? repeat : null;
    }

    private int allocateRegister() {
        if (subroutine != null) subroutine.writtenRegisters.add(nextRegister);
        nextRegister += 2;
        return nextRegister - 2;
    }

    private void emitNode(Node node) throws RegexSyntaxException {
        nodeCount += node instanceof Node.Capture ? NODES_PER_CAPTURE : 1;
        if (nodeCount > MAX_NODES) throw new RegexSyntaxException("regular expression is too large", 0);
        if (node instanceof Node.Literal literal) code.addLiteral(literal.character());
        else if (node instanceof Node.Chars chars) code.addFixedRepeat(chars.set(), 1);
        else if (node instanceof Node.Sequence sequence) emitSequence(sequence.items());
        else if (node instanceof Node.Repeat repeat) emitRepeat(repeat);
        else if (node instanceof Node.Capture capture) emitCapture(capture);
        else if (node instanceof Node.Assertion assertion) code.addInstruction(Op.ASSERT).anchor = assertion.anchor();
        else if (node instanceof Node.Alternation alternation) emitAlternation(alternation);
        else if (node instanceof Node.Atomic atomic) emitAtomic(atomic.body());
        else if (node instanceof Node.Lookaround look) emitLookaround(look);
        else if (node instanceof Node.Backreference reference) emitBackreference(reference);
        else if (node instanceof Node.Call call) emitCall(call.target().groups[0]);
        else if (node instanceof Node.Conditional conditional) emitConditional(conditional);
        else if (node instanceof Node.Verb verb) emitVerb(verb);
        else if (node instanceof Node.Keep) recordPersistentWrite(code.addInstruction(Op.SAVE, 0));
        else if (node instanceof Node.Grapheme) code.addInstruction(Op.GRAPHEME);
        else throw new IllegalArgumentException("a condition outside a conditional group");
    }

    /**
     * Emits {@code items}. Consecutive empty groups, which routers use to identify branches, become one instruction.
     */
    private void emitSequence(List<Node> items) throws RegexSyntaxException {
        Instruction emptyGroups = null;
        for (Node item : items) {
            if (subroutine == null && item instanceof Node.Capture capture && capture.body() == Node.EMPTY) {
                if (emptyGroups == null || emptyGroups.register + 2 * emptyGroups.max != 2 * capture.group())
                    emptyGroups = recordPersistentWrite(code.addInstruction(Op.CLOSE_EMPTY, 2 * capture.group()));
                emptyGroups.max++;
                nodeCount++;
            } else {
                emptyGroups = null;
                emitNode(item);
            }
        }
    }

    private Instruction recordPersistentWrite(Instruction write) {
        persistentWriteCount++;
        return write;
    }

    /** Returns the class of {@code node} if it matches exactly one character without side effects, otherwise null. */
    private static @Nullable CharClass toCharClass(Node node) {
        if (node instanceof Node.Chars chars) return chars.set();
        if (node instanceof Node.Literal literal) return CharClass.of(literal.character());
        if (!(node instanceof Node.Alternation alternation)) return null;
        List<CharClass> parts = new ArrayList<>();
        for (Node branch : alternation.branches()) {
            CharClass part = toCharClass(branch);
            if (part == null) return null;
            parts.add(part);
        }
        return CharClass.ofUnion(parts);
    }

    private void emitAlternation(Node.Alternation alternation) throws RegexSyntaxException {
        CharClass set = toCharClass(alternation);
        if (set != null) code.addFixedRepeat(set, 1);
        else emitBranches(alternation.branches(), Instruction.NONE);
    }

    /**
     * Emits {@code branches}. For a lookbehind, {@code behind} is the register of the position at which each branch
     * must end.
     */
    private void emitBranches(List<Node> branches, int behind) throws RegexSyntaxException {
        boolean hasAlternatives = branches.size() > 1;
        int outerThen = thenRegister;
        if (hasAlternatives && syntax.hasThen) thenRegister = allocateRegister();
        if (hasAlternatives) optionalDepth++;
        List<Instruction> exits = new ArrayList<>();
        for (int i = 0; i < branches.size(); i++) {
            Instruction split = i + 1 < branches.size() ? code.addSplit() : null;
            if (hasAlternatives && syntax.hasThen) code.addInstruction(Op.SAVE, thenRegister);
            if (behind == Instruction.NONE) emitNode(branches.get(i));
            else emitLookbehindBranch(branches.get(i), behind);
            if (split != null) {
                exits.add(code.addInstruction(Op.JUMP));
                split.other = code.createLabel();
            }
        }
        code.bindJumps(exits);
        if (hasAlternatives) optionalDepth--;
        thenRegister = outerThen;
    }

    private void emitLookbehindBranch(Node branch, int endRegister) throws RegexSyntaxException {
        LengthAnalysis.LengthRange span = lengths.measureNode(branch);
        Instruction back = code.addInstruction(Op.BACK);
        back.min = span.min();
        back.max = span.max();
        emitNode(branch);
        if (span.min() == span.max()) return;
        Instruction endCheck = code.addInstruction(Op.IF_AT, endRegister);
        code.addInstruction(Op.FAIL);
        endCheck.target = code.createLabel();
    }

    private void emitCapture(Node.Capture capture) throws RegexSyntaxException {
        int group = 2 * capture.group();
        if (subroutine != null && !syntax.readsCaptures) {
            // Captures set in a subroutine are discarded when it returns.
            emitNode(capture.body());
        } else if (optionalDepth == 0 && !syntax.readsCaptures && !syntax.hasAccept) {
            // Every successful match executes these stores last, so values from failed attempts need no undo frame.
            code.addInstruction(Op.STORE, group);
            emitNode(capture.body());
            code.addInstruction(Op.STORE, group + 1);
        } else {
            int[] open = {group, allocateRegister()};
            if (subroutine != null && !subroutine.writtenRegisters.contains(group))
                subroutine.writtenRegisters.add(group);
            code.addInstruction(loopDepth > 0 ? Op.SAVE : Op.STORE, open[1]);
            scope.openGroups.add(open);
            emitNode(capture.body());
            emitGroupClose(scope.openGroups.removeLast());
        }
    }

    private void emitGroupClose(int[] open) {
        recordPersistentWrite(code.addInstruction(Op.CLOSE, open[0])).other = open[1];
    }

    private void emitRepeat(Node.Repeat repeat) throws RegexSyntaxException {
        CharClass set = toCharClass(repeat.body());
        if (set != null) {
            code.addClassRepeat(set, repeat, repeat == leadingRepeat && subroutine == null);
            return;
        }
        if (repeat.mode() == QuantifierMode.POSSESSIVE) {
            emitAtomic(new Node.Repeat(repeat.body(), repeat.min(), repeat.max(), QuantifierMode.GREEDY));
            return;
        }
        optionalDepth++;
        boolean unbounded = repeat.max() == Node.UNBOUNDED;
        for (int i = unbounded ? 1 : 0; i < repeat.min(); i++) emitNode(repeat.body());
        List<Instruction> splits = new ArrayList<>();
        if (unbounded) emitLoop(repeat, splits);
        for (int i = repeat.min(); !unbounded && i < repeat.max(); i++) {
            splits.add(code.addSplit());
            emitNode(repeat.body());
        }
        for (Instruction split : splits) {
            split.other = repeat.mode() == QuantifierMode.LAZY ? split.target : code.createLabel();
            if (repeat.mode() == QuantifierMode.LAZY) split.target = code.createLabel();
        }
        optionalDepth--;
    }

    private void emitLoop(Node.Repeat repeat, List<Instruction> splits) throws RegexSyntaxException {
        int top = code.createLabel();
        if (repeat.min() == 0) splits.add(code.addSplit());
        // An iteration that matches the empty string ends the loop.
        boolean mayBeEmpty =
                syntax.hasAccept || lengths.measureNode(repeat.body()).min() == 0;
        int start = mayBeEmpty ? code.addInstruction(Op.SAVE, allocateRegister()).register : Instruction.NONE;
        loopDepth++;
        emitNode(repeat.body());
        loopDepth--;
        Instruction ifEmpty = mayBeEmpty ? code.addInstruction(Op.IF_AT, start) : null;
        Instruction backEdge = code.addInstruction(repeat.min() == 0 ? Op.JUMP : Op.SPLIT);
        backEdge.target = top;
        if (repeat.min() > 0) splits.add(backEdge);
        if (ifEmpty != null) ifEmpty.target = code.createLabel();
    }

    private void emitAtomic(Node body) throws RegexSyntaxException {
        int register = code.addInstruction(Op.ENTER, allocateRegister()).register;
        int writesBefore = persistentWriteCount;
        emitNode(body);
        emitCut(register, writesBefore);
    }

    private void emitCut(int register, int writesBefore) {
        code.addInstruction(persistentWriteCount == writesBefore ? Op.CUT : Op.CUT_CHOICES, register);
    }

    private void emitLookaround(Node.Lookaround look) throws RegexSyntaxException {
        Instruction enter = code.addInstruction(look.atomic() ? Op.ENTER : Op.SAVE, allocateRegister());
        if (look.negated()) {
            Instruction split = code.addSplit();
            emitLookaroundBody(look, enter.register, true);
            code.addInstruction(Op.FAIL);
            split.other = code.createLabel();
        } else {
            emitLookaroundBody(look, enter.register, false);
            code.addInstruction(Op.RESTORE, enter.register);
        }
        enter.other = code.createLabel();
    }

    /**
     * Emits the body of {@code look}. If {@code failsLocally}, a backtracking verb fails only the body, not the match.
     */
    private void emitLookaroundBody(Node.Lookaround look, int register, boolean failsLocally)
            throws RegexSyntaxException {
        Scope outer = scope;
        int outerThen = thenRegister;
        int writesBefore = persistentWriteCount;
        thenRegister = emitVerbBarrier();
        scope = new Scope(failsLocally ? thenRegister : outer.failRegister);
        if (failsLocally) optionalDepth++;
        emitBranches(look.branches(), look.behind() ? register : Instruction.NONE);
        if (failsLocally) optionalDepth--;
        code.bindJumps(scope.accepts);
        if (look.atomic()) emitCut(register, writesBefore);
        scope = outer;
        thenRegister = outerThen;
    }

    private int emitVerbBarrier() {
        return syntax.hasCutVerb ? code.addInstruction(Op.SAVE, allocateRegister()).register : Instruction.NONE;
    }

    private void emitConditional(Node.Conditional conditional) throws RegexSyntaxException {
        Node condition = conditional.condition();
        optionalDepth++;
        if (condition instanceof Node.Lookaround look) {
            int register = allocateRegister();
            code.addInstruction(Op.ENTER, register).opensCondition = true;
            Instruction split = code.addSplit();
            emitLookaroundBody(look, register, true);
            code.addInstruction(Op.RESTORE, register);
            emitNode(look.negated() ? conditional.elseBranch() : conditional.thenBranch());
            Instruction exit = code.addInstruction(Op.JUMP);
            split.other = code.createLabel();
            emitNode(look.negated() ? conditional.thenBranch() : conditional.elseBranch());
            exit.target = code.createLabel();
        } else if (condition instanceof Node.IsSet test && !test.target().meansRecursion) {
            List<Instruction> tests = new ArrayList<>();
            for (int group : test.target().groups) tests.add(code.addInstruction(Op.IF_SET, 2 * group));
            emitNode(conditional.elseBranch());
            Instruction exit = code.addInstruction(Op.JUMP);
            code.bindJumps(tests);
            emitNode(conditional.thenBranch());
            exit.target = code.createLabel();
        } else {
            emitNode(evaluateStaticCondition(condition) ? conditional.thenBranch() : conditional.elseBranch());
        }
        optionalDepth--;
    }

    /**
     * Evaluates a condition at compile time. The innermost call is known because each subroutine is emitted separately.
     */
    private boolean evaluateStaticCondition(Node condition) {
        if (condition instanceof Node.IsSet test) return isInCallOf(test.target());
        return condition instanceof Node.InCall test ? isInCallOf(test.target()) : condition == Node.EMPTY;
    }

    private boolean isInCallOf(GroupReference target) {
        if (subroutine == null) return false;
        for (int group : target.groups) {
            if (group == subroutine.group) return true;
        }
        return target.groups.length == 0;
    }

    private void emitBackreference(Node.Backreference reference) {
        Instruction instruction = code.addInstruction(Op.BACKREFERENCE);
        instruction.folding = reference.folding();
        instruction.registers = reference.target().groups.clone();
        for (int i = 0; i < instruction.registers.length; i++) instruction.registers[i] *= 2;
    }

    private void emitCall(int group) {
        Subroutine callee = subroutinesByGroup.get(group);
        if (callee == null) {
            callee = new Subroutine(group);
            subroutinesByGroup.put(group, callee);
            subroutines.add(callee);
        }
        callee.calls.add(code.addInstruction(Op.CALL));
        if (syntax.hasPersistentEffect) persistentWriteCount++;
    }

    private void emitSubroutine(Subroutine callee) throws RegexSyntaxException {
        subroutine = callee;
        callee.entry = code.createLabel();
        callee.writtenRegisters.add(Program.getCallRegister(syntax.groups.count));
        thenRegister = emitVerbBarrier();
        scope = new Scope(thenRegister);
        emitNode(syntax.groups.getBody(callee.group));
        code.bindJumps(scope.accepts);
        code.addInstruction(Op.RETURN);
    }

    private static void linkSubroutine(Subroutine callee) {
        int[] registers = new int[callee.writtenRegisters.size()];
        for (int i = 0; i < registers.length; i++) registers[i] = callee.writtenRegisters.get(i);
        for (Instruction call : callee.calls) {
            call.target = callee.entry;
            call.registers = registers;
        }
    }

    private void emitVerb(Node.Verb verb) {
        VerbKind kind = verb.kind();
        String name = verb.name();
        if (name != null && kind != VerbKind.SKIP) recordPersistentWrite(code.addInstruction(Op.MARK)).text = name;
        if (kind == VerbKind.FAIL) {
            code.addInstruction(Op.FAIL);
        } else if (kind == VerbKind.ACCEPT) {
            for (int i = scope.openGroups.size() - 1; i >= 0; i--) emitGroupClose(scope.openGroups.get(i));
            scope.accepts.add(code.addInstruction(Op.JUMP));
        } else if (kind != VerbKind.MARK || syntax.hasNamedSkip) {
            Instruction instruction =
                    code.addInstruction(Op.VERB, kind == VerbKind.THEN ? thenRegister : scope.failRegister);
            instruction.verb = kind;
            instruction.text = name == null ? "" : name;
        }
    }
}
