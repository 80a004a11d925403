package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.MatchArm;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.SwitchCase;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Temp;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.NumericStrings;

/** Lowers {@code switch} and {@code match}. */
final class SwitchLowering {
    /** With fewer labels, sequential comparisons are faster than a jump table. */
    private static final int MIN_JUMP_TABLE_LABELS = 5;

    private final LoweringContext body;
    private final IrBuilder out;

    private record Label(Expr test, int arm) {}

    SwitchLowering(LoweringContext body) {
        this.body = body;
        this.out = body.out;
    }

    void lowerSwitch(Stmt.Switch node) {
        Supplier<Operand> subject = body.expressions.lowerWithDelayedRead(node.subject());
        BasicBlock done = new BasicBlock();
        List<BasicBlock> arms = new ArrayList<>();
        List<Label> labels = new ArrayList<>();
        BasicBlock defaultBlock = done;
        for (SwitchCase clause : node.cases()) {
            arms.add(new BasicBlock());
            if (clause.test() != null) labels.add(new Label(clause.test(), arms.size() - 1));
            else defaultBlock = arms.getLast();
        }

        BasicBlock fallback = defaultBlock;
        // A variable subject is not copied, so its value can be freed inside the switch.
        body.cleanupStack.lowerBreakable(
                node, node.subject() instanceof Expr.Variable ? null : subject.get(), done, done, () -> {
                    emitDispatch(subject, labels, arms, fallback, false);
                    for (int i = 0; i < arms.size(); i++) {
                        out.startBlock(arms.get(i));
                        node.cases().get(i).body().forEach(body.statements::lowerStatement);
                    }
                    out.emitJump(done);
                });
    }

    Operand lowerMatch(Expr.Match node) {
        Supplier<Operand> subject = lowerMatchSubject(node);
        int line = out.line;
        List<BasicBlock> arms = new ArrayList<>();
        List<Label> labels = new ArrayList<>();
        BasicBlock unhandled = new BasicBlock();
        BasicBlock defaultBlock = unhandled;
        for (MatchArm arm : node.arms()) {
            arms.add(new BasicBlock());
            for (Expr condition : arm.conditions()) labels.add(new Label(condition, arms.size() - 1));
            if (arm.conditions().isEmpty()) defaultBlock = arms.getLast();
        }
        emitDispatch(subject, labels, arms, defaultBlock, true);
        out.startBlock(unhandled);
        out.line = line;
        out.emitThrow(out.emitCall(
                RuntimeHelper.NEW_UNHANDLED_MATCH_ERROR,
                node.subject() instanceof Expr.Variable variable
                        ? body.lvalues.lowerSilentRead(variable)
                        : subject.get()));
        Temp result = out.function.newTemp();
        BasicBlock done = new BasicBlock();
        for (int i = 0; i < arms.size(); i++) {
            out.startBlock(arms.get(i));
            out.emitMove(result, body.lowerExpression(node.arms().get(i).result()));
            out.emitJump(done);
        }
        out.startBlock(done);
        if (!(node.subject() instanceof Expr.Variable)) out.emitKeepAlive(subject.get());
        return result;
    }

    /** Reads a variable subject for each arm, unless PHP compiles the arms to a jump table. */
    private Supplier<Operand> lowerMatchSubject(Expr.Match node) {
        boolean hasLiteralArms = node.arms().stream()
                .flatMap(arm -> arm.conditions().stream())
                .map(body::foldConstant)
                .allMatch(value -> value instanceof Long || value instanceof String);
        if (!hasLiteralArms) return body.expressions.lowerWithDelayedRead(node.subject());
        Operand value = body.lowerExpression(node.subject());
        return () -> value;
    }

    /** Branches to an arm. A variable {@code subject} is read after each label is evaluated, as in PHP. */
    private void emitDispatch(
            Supplier<Operand> subject,
            List<Label> labels,
            List<BasicBlock> arms,
            BasicBlock defaultBlock,
            boolean strictComparison) {
        PhpArray table = labels.size() < MIN_JUMP_TABLE_LABELS ? null : buildJumpTable(labels);
        if (table != null) {
            List<BasicBlock> targets = new ArrayList<>(arms);
            targets.add(defaultBlock);
            out.emitSwitch(
                    out.emitCall(RuntimeHelper.FIND_ARM, new Const(table), Const.of(strictComparison), subject.get()),
                    targets);
            return;
        }
        int line = out.line;
        for (Label label : labels) {
            BasicBlock next = new BasicBlock();
            Operand test = body.lowerExpression(label.test);
            // PHP folds the first label while it is still at the line of the subject.
            if (label == labels.getFirst() && test instanceof Const && isConstantName(label.test)) out.line = line;
            out.emitBranch(
                    strictComparison
                            ? body.operators.emitIdentical(subject.get(), test)
                            : out.emitCall(RuntimeHelper.IS_EQUAL, subject.get(), test),
                    arms.get(label.arm),
                    next);
            out.startBlock(next);
        }
        out.emitJump(defaultBlock);
    }

    private static boolean isConstantName(Expr label) {
        return label instanceof Expr.ConstantFetch
                || label instanceof Expr.NullLiteral
                || label instanceof Expr.BoolLiteral;
    }

    /**
     * Maps each label to its arm index. Returns null unless the labels are all constant ints or all constant
     * non-numeric strings.
     */
    private @Nullable PhpArray buildJumpTable(List<Label> labels) {
        PhpArray table = new PhpArray();
        boolean hasIntLabels = body.foldConstant(labels.get(0).test) instanceof Long;
        for (Label label : labels) {
            Object value = body.foldConstant(label.test);
            if (value == null
                    || !(hasIntLabels
                            ? value instanceof Long
                            : value instanceof String text && NumericStrings.parseNumeric(text) == null)) return null;
            if (!table.containsKey(value)) table.put(value, (long) label.arm);
        }
        return table.makeLiteral();
    }
}
