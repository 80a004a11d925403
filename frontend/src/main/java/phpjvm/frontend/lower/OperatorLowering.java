package phpjvm.frontend.lower;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.UnaryOperator;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Temp;
import phpjvm.runtime.Superglobals;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.site.PropertySite;

/** Lowers unary and binary operators and branch conditions. */
final class OperatorLowering {
    /** Longer concatenations are split, so that no instruction exceeds the JVM method size limit. */
    private static final int MAX_CONCAT_OPERANDS = 16;

    private final LoweringContext body;

    OperatorLowering(LoweringContext body) {
        this.body = body;
    }

    /**
     * Lowers {@code condition} to branches, without materializing a boolean for {@code !}, {@code &&} and {@code ||}.
     */
    void lowerCondition(Expr condition, BasicBlock ifTrue, BasicBlock ifFalse) {
        IrBuilder out = body.out;
        if (condition instanceof Expr.Unary unary && unary.operator() == UnaryOperator.NOT) {
            lowerCondition(unary.operand(), ifFalse, ifTrue);
        } else if (condition instanceof Expr.Binary binary
                && body.unit.constantFolder.skipsRightOperand(binary, body.lexicalContext)) {
            // PHP does not compile the right side, so it has not been checked.
            lowerCondition(binary.left(), ifTrue, ifFalse);
        } else if (condition instanceof Expr.Binary binary
                && (binary.operator() == BinaryOperator.AND || binary.operator() == BinaryOperator.OR)) {
            BasicBlock right = new BasicBlock();
            boolean and = binary.operator() == BinaryOperator.AND;
            lowerCondition(binary.left(), and ? right : ifTrue, and ? ifFalse : right);
            out.startBlock(right);
            lowerCondition(binary.right(), ifTrue, ifFalse);
        } else {
            out.emitBranch(body.emitToBool(body.lowerExpression(condition)), ifTrue, ifFalse);
        }
    }

    Operand lowerUnary(Expr.Unary node) {
        IrBuilder out = body.out;
        return switch (node.operator()) {
            case NOT -> out.emitCall(RuntimeHelper.NEGATE_BOOL, body.emitToBool(body.lowerExpression(node.operand())));
            case BIT_NOT -> {
                Operand operand = body.lowerExpression(node.operand());
                yield emitOverloadable("~", operand, operand, () -> out.emitCall(RuntimeHelper.BIT_NOT, operand));
            }
            case PLUS -> emitBinary(BinaryOperator.MULTIPLY, body.lowerExpression(node.operand()), Const.of(1));
            case MINUS -> emitBinary(BinaryOperator.MULTIPLY, body.lowerExpression(node.operand()), Const.of(-1));
            case SILENCE -> lowerSilenced(() -> body.lowerExpression(node.operand()));
        };
    }

    Operand lowerSilenced(Supplier<Operand> operand) {
        IrBuilder out = body.out;
        Temp level = out.emitCall(RuntimeHelper.BEGIN_SILENCE);
        Operand value = out.emitWithCleanup(() -> out.emitVoidCall(RuntimeHelper.END_SILENCE, level), operand);
        out.emitVoidCall(RuntimeHelper.END_SILENCE, level);
        return value;
    }

    Operand lowerBinary(Expr.Binary node) {
        IrBuilder out = body.out;
        return switch (node.operator()) {
            case AND, OR ->
                out.emitConditional(
                        (trueBlock, falseBlock) -> lowerCondition(node, trueBlock, falseBlock),
                        () -> Const.TRUE,
                        () -> Const.FALSE);
            case COALESCE -> {
                Operand first = body.lvalues.lowerSilentRead(node.left());
                yield out.emitConditional(
                        out.emitCall(RuntimeHelper.IS_NULL, first),
                        () -> body.lowerExpression(node.right()),
                        () -> narrowToNonNull(first));
            }
            case PIPE ->
                body.calls.lowerPipe(body.lowerExpression(node.left()), node.right(), CallLowering.CallMode.VALUE);
            case CONCAT -> lowerConcatChain(node);
            default -> {
                Supplier<Operand> left = body.expressions.lowerWithDelayedRead(node.left());
                Supplier<Operand> right = body.expressions.lowerWithDelayedRead(node.right());
                Operand first = left.get();
                Operand second = right.get();
                yield swapsOperands(node)
                        ? emitBinary(node.operator(), second, first)
                        : emitBinary(node.operator(), first, second);
            }
        };
    }

    /** PHP's compiler orders the operands of a commutative operator by kind, which shows in diagnostics. */
    private boolean swapsOperands(Expr.Binary node) {
        return switch (node.operator()) {
            case MULTIPLY, BIT_AND, BIT_OR, BIT_XOR ->
                getOperandKind(node.left()).compareTo(getOperandKind(node.right())) < 0;
            default -> false;
        };
    }

    /** The kinds of an opcode's operand in PHP's VM, in ascending order. */
    private enum OperandKind {
        CONSTANT,
        TEMPORARY,
        CALL_RESULT,
        VARIABLE
    }

    private OperandKind getOperandKind(Expr operand) {
        if (operand instanceof Expr.Variable variable)
            return variable.name().equals("this") || Superglobals.isSuperglobal(variable.name())
                    ? OperandKind.TEMPORARY
                    : OperandKind.VARIABLE;
        if (Exprs.isCall(operand) || operand instanceof Expr.New || operand instanceof Expr.NewAnonymous)
            return OperandKind.CALL_RESULT;
        return body.foldConstant(operand) != null ? OperandKind.CONSTANT : OperandKind.TEMPORARY;
    }

    private Operand narrowToNonNull(Operand value) {
        return body.out.emitWithResult(new Op.Move(~Types.NULL), List.of(value));
    }

    /** Emits {@code standard}, preceded by a test for an overloading operand if the file may have one. */
    private Operand emitOverloadable(String symbol, Operand left, Operand right, Supplier<Operand> standard) {
        if (!body.unit.overloadsOperators) return standard.get();
        IrBuilder out = body.out;
        return out.emitConditional(
                out.emitCall(RuntimeHelper.IS_OVERLOADED, left, right),
                () -> out.emitCall(RuntimeHelper.APPLY_OVERLOADED, new Const(symbol), left, right),
                standard);
    }

    /** Emits {@code ++} or {@code --}, which add or subtract 1 for an overloading operand. */
    Operand emitIncDec(LValue target, boolean increments, boolean returnsOldValue, boolean resultUsed) {
        if (!body.unit.overloadsOperators) return target.emitIncDec(increments, returnsOldValue, resultUsed);
        return target.emitIncDec(
                old -> emitOverloadable(
                        increments ? "+" : "-", old, Const.of(1), () -> target.emitStep(increments, old)),
                increments,
                returnsOldValue,
                resultUsed);
    }

    private Operand emitBinary(BinaryOperator operator, Operand left, Operand right) {
        return switch (operator) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, MODULO, POWER, SHIFT_LEFT, SHIFT_RIGHT, BIT_AND, BIT_OR, BIT_XOR ->
                emitOverloadable(operator.getSymbol(), left, right, () -> emitStandardBinary(operator, left, right));
            default -> emitStandardBinary(operator, left, right);
        };
    }

    private Operand emitStandardBinary(BinaryOperator operator, Operand left, Operand right) {
        IrBuilder out = body.out;
        return switch (operator) {
            case ADD -> out.emitCall(RuntimeHelper.ADD, left, right);
            case SUBTRACT -> out.emitCall(RuntimeHelper.SUBTRACT, left, right);
            case MULTIPLY -> out.emitCall(RuntimeHelper.MULTIPLY, left, right);
            case DIVIDE -> out.emitCall(RuntimeHelper.DIVIDE, left, right);
            case MODULO -> out.emitCall(RuntimeHelper.MODULO, left, right);
            case POWER -> out.emitCall(RuntimeHelper.POWER, left, right);
            case SHIFT_LEFT -> out.emitCall(RuntimeHelper.SHIFT_LEFT, left, right);
            case SHIFT_RIGHT -> out.emitCall(RuntimeHelper.SHIFT_RIGHT, left, right);
            case BIT_AND -> out.emitCall(RuntimeHelper.BIT_AND, left, right);
            case BIT_OR -> out.emitCall(RuntimeHelper.BIT_OR, left, right);
            case BIT_XOR -> out.emitCall(RuntimeHelper.BIT_XOR, left, right);
            case EQUAL -> out.emitCall(RuntimeHelper.IS_EQUAL, left, right);
            case LESS -> out.emitCall(RuntimeHelper.IS_LESS, left, right);
            case LESS_OR_EQUAL -> out.emitCall(RuntimeHelper.IS_LESS_OR_EQUAL, left, right);
            case CONCAT -> out.emitCall(RuntimeHelper.APPEND_STRING, body.emitToString(left), body.emitToString(right));
            case NOT_EQUAL ->
                out.emitCall(RuntimeHelper.NEGATE_BOOL, out.emitCall(RuntimeHelper.IS_EQUAL, left, right));
            case IDENTICAL -> emitIdentical(left, right);
            case NOT_IDENTICAL -> out.emitCall(RuntimeHelper.NEGATE_BOOL, emitIdentical(left, right));
            case GREATER -> out.emitCall(RuntimeHelper.IS_LESS, right, left);
            case GREATER_OR_EQUAL -> out.emitCall(RuntimeHelper.IS_LESS_OR_EQUAL, right, left);
            case SPACESHIP -> out.emitCall(RuntimeHelper.COMPARE, left, right);
            case XOR -> out.emitCall(RuntimeHelper.XOR_BOOLS, body.emitToBool(left), body.emitToBool(right));
            case AND, OR, COALESCE, PIPE ->
                throw new IllegalArgumentException(operator + " does not evaluate both operands");
        };
    }

    Operand emitIdentical(Operand left, Operand right) {
        if (left instanceof Const && !(right instanceof Const)) return emitIdentical(right, left);
        return switch (right instanceof Const ? right.types() : 0) {
            case Types.NULL -> body.out.emitCall(RuntimeHelper.IS_NULL, left);
            case Types.TRUE -> body.out.emitCall(RuntimeHelper.IS_TRUE, left);
            case Types.FALSE -> body.out.emitCall(RuntimeHelper.IS_FALSE, left);
            case Types.STRING -> body.out.emitCall(RuntimeHelper.IS_IDENTICAL_TO_LITERAL, left, right);
            default -> body.out.emitCall(RuntimeHelper.IS_IDENTICAL, left, right);
        };
    }

    /** Lowers {@code a . b . c} to a single concatenation, converting each operand to a string in PHP's order. */
    private Operand lowerConcatChain(Expr.Binary node) {
        Deque<Expr> operands = new ArrayDeque<>();
        Expr leftmost = node;
        while (leftmost instanceof Expr.Binary binary
                && binary.operator() == BinaryOperator.CONCAT
                && body.foldConstant(leftmost) == null) {
            operands.push(binary.right());
            leftmost = binary.left();
        }
        Supplier<Operand> delayedRead = body.expressions.lowerWithDelayedRead(leftmost);
        Operand second = body.lowerExpression(operands.pop());
        // PHP converts a literal array before the other operand.
        if (second instanceof Const
                && second.types() == Types.ARRAY
                && !(body.foldConstant(leftmost) instanceof PhpArray)) second = body.emitToString(second);
        Operand first = delayedRead.get();
        List<Operand> parts = new ArrayList<>(List.of(body.emitToString(first), body.emitToString(second)));
        // Both operands are released only after both conversions.
        body.out.emitKeepAlive(first);
        body.out.emitKeepAlive(second);
        return emitConcat(parts, operands);
    }

    Operand lowerInterpolation(List<Expr> parts) {
        return emitConcat(new ArrayList<>(), parts);
    }

    private Operand emitConcat(List<Operand> first, Collection<Expr> rest) {
        List<Operand> parts = first;
        for (Expr part : rest) {
            if (parts.size() == MAX_CONCAT_OPERANDS)
                parts = new ArrayList<>(List.of(body.out.emitCall(RuntimeHelper.CONCAT, parts)));
            parts.add(body.emitToString(body.lowerExpression(part)));
        }
        if (parts.size() < 2) return parts.isEmpty() ? Const.of("") : parts.get(0);
        return body.out.emitCall(RuntimeHelper.CONCAT, parts);
    }

    Operand lowerCompoundAssign(Expr.CompoundAssign node, boolean resultUsed) {
        LValue target = body.lvalues.lowerLValue(node.target());
        if (node.operator() == BinaryOperator.COALESCE) {
            Operand current = target.emitSilentRead();
            return body.out.emitConditional(
                    body.out.emitCall(RuntimeHelper.IS_NULL, current),
                    () -> target.emitAssign(body.lowerExpression(node.value()), resultUsed),
                    () -> resultUsed ? narrowToNonNull(current) : Const.NULL);
        }
        Operand value = body.lowerExpression(node.value());
        body.out.line = node.target().span().getLine();
        Operand result = target.emitUpdate(
                        old -> emitBinary(node.operator(), old, value), PropertySite.ASSIGN, resultUsed)
                .newValue();
        // A value that nothing else owns is freed after the assignment.
        if (node.value() instanceof Expr.ArrayLiteral || getOperandKind(node.value()) == OperandKind.CALL_RESULT)
            body.out.emitKeepAlive(value);
        return result;
    }
}
