package phpjvm.frontend.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.source.Diagnostic.Severity;

/** Checks the targets of {@code break}, {@code continue} and {@code goto} within one function. */
final class JumpChecks {
    /** The kinds of region that restrict jumps. */
    enum Kind {
        BODY,
        LOOP,
        SWITCH,
        FINALLY
    }

    private static final class Region {
        final Kind kind;
        final @Nullable Region outer;

        Region(Kind kind, @Nullable Region outer) {
            this.kind = kind;
            this.outer = outer;
        }

        /**
         * Returns the innermost finally block if {@code finallyBlock} is true, or else the innermost loop or switch,
         * starting at this region.
         */
        @Nullable
        Region findEnclosing(boolean finallyBlock) {
            Region region = this;
            while (region != null && (region.kind == Kind.BODY || (region.kind == Kind.FINALLY) != finallyBlock)) {
                region = region.outer;
            }
            return region;
        }

        @Nullable
        Region findOuterLoop() {
            return outer == null ? null : outer.findEnclosing(false);
        }

        boolean isInside(@Nullable Region other) {
            Region region = this;
            while (region != null && region != other) {
                region = region.outer;
            }
            return region == other;
        }
    }

    /** A jump statement. {@code target} is null for a {@code goto}, which is resolved once all labels are known. */
    private record Jump(
            Stmt statement, Region from, @Nullable Region target) {}

    private final Reporter reporter;
    private final Map<String, Region> labels = new HashMap<>();
    private final List<Jump> jumps = new ArrayList<>();
    private Region current = new Region(Kind.BODY, null);

    JumpChecks(Reporter reporter) {
        this.reporter = reporter;
    }

    void enterRegion(Kind kind) {
        current = new Region(kind, current);
    }

    void leaveRegion() {
        if (current.outer != null) {
            current = current.outer;
        }
    }

    void declareLabel(Stmt.Label label) {
        if (labels.putIfAbsent(label.name(), current) != null) {
            reportError(label, "Label '" + label.name() + "' already defined", "give one of them another name");
        }
    }

    void recordGoto(Stmt.Goto jump) {
        jumps.add(new Jump(jump, current, null));
    }

    void checkLoopJump(Stmt jump, String keyword, @Nullable Expr levels) {
        String quoted = "'" + keyword + "'";
        long depth = levels == null ? 1 : levels instanceof Expr.IntLiteral literal ? literal.value() : 0;
        if (levels != null && depth < 1) {
            String message = ConstantTypes.isLiteral(levels)
                    ? " operator accepts only positive integers"
                    : " operator with non-integer operand is no longer supported";
            reportError(levels, quoted + message, "write the number of levels, as in '" + keyword + " 2'");
            return;
        }
        Region target = current.findEnclosing(false);
        if (target == null) {
            reportError(
                    jump,
                    quoted + " not in the 'loop' or 'switch' context",
                    "to leave a function or file, use 'return'");
            return;
        }
        for (int level = 1; level < depth; level++) {
            target = target.findOuterLoop();
            if (target == null) {
                String hint = "the deepest target here is '" + keyword + " " + level + "'";
                reportError(jump, "Cannot " + quoted + " " + depth + " levels", hint);
                return;
            }
        }
        if (jump instanceof Stmt.Continue && target.kind == Kind.SWITCH) {
            String count = depth == 1 ? "" : " " + depth;
            String suggestion =
                    target.findOuterLoop() == null ? "" : ". Did you mean to use \"continue " + (depth + 1) + "\"?";
            String message = "\"continue" + count + "\" targeting switch is equivalent to \"break" + count + '"';
            reporter.reportDiagnostic(Severity.WARNING, jump.span(), message + suggestion, null);
        }
        jumps.add(new Jump(jump, current, target));
    }

    /** Checks the rules that PHP applies after compiling the whole function. */
    void checkJumpTargets() {
        for (Jump jump : jumps) {
            reporter.setPosition(jump.statement());
            Region target = jump.statement() instanceof Stmt.Goto gotoStatement
                    ? resolveLabel(gotoStatement, jump.from())
                    : jump.target();
            if (target == null || target.findEnclosing(true) == jump.from().findEnclosing(true)) {
                continue;
            }
            String direction = target.isInside(jump.from().findEnclosing(true)) ? "into" : "out of";
            reportError(jump.statement(), "jump " + direction + " a finally block is disallowed", null);
        }
    }

    private @Nullable Region resolveLabel(Stmt.Goto jump, Region from) {
        Region target = labels.get(jump.label());
        if (target == null) {
            reportError(
                    jump, "'goto' to undefined label '" + jump.label() + "'", "a label must be in the same function");
        } else if (!from.isInside(target.findEnclosing(false))) {
            reportError(jump, "'goto' into loop or switch statement is disallowed", "move the label before the loop");
            return null;
        }
        return target;
    }

    private void reportError(Node errorNode, String message, @Nullable String hint) {
        reporter.reportDiagnostic(Severity.COMPILE_ERROR, errorNode.span(), message, hint);
    }
}
