package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.TreeQueries;
import phpjvm.frontend.check.InlinedCalls;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Temp;
import phpjvm.runtime.decl.Flags;

/** Lowers call arguments by value, by reference or lazily, according to the parameter that receives each. */
final class ArgumentLowering {
    /**
     * Longer argument lists are collected in an {@link Arguments}, so that no instruction exceeds the JVM method size
     * limit.
     */
    private static final int MAX_OPERANDS = 16;

    private final LoweringContext body;
    private int lastUnwindPriority;

    /** One operand per argument or, if {@code asList} is true, a single {@link Arguments} operand. */
    record LoweredArguments(List<Operand> operands, boolean asList) {}

    ArgumentLowering(LoweringContext body) {
        this.body = body;
    }

    /** Returns the unwind priority for the arguments of a new call. Its receiver uses that value minus one. */
    int allocateUnwindPriority() {
        lastUnwindPriority += 2;
        return lastUnwindPriority;
    }

    static Operand withUnwindPriority(Operand operand, int priority) {
        if (operand instanceof Temp temp) temp.unwindPriority = priority;
        return operand;
    }

    LoweredArguments lowerArguments(CallLowering.Target target, List<Argument> arguments, CallLowering.CallMode use) {
        IrBuilder out = body.out;
        int priority = allocateUnwindPriority();
        withUnwindPriority(target.self(), priority - 1);
        withUnwindPriority(target.owner(), priority - 1);
        boolean allPositional = arguments.stream().noneMatch(argument -> argument.spread() || argument.name() != null);
        if (allPositional && arguments.size() <= MAX_OPERANDS && use != CallLowering.CallMode.STACKED) {
            List<Operand> operands = new ArrayList<>();
            for (Argument argument : arguments)
                operands.add(withUnwindPriority(lowerArgument(target, argument, operands.size(), use), priority));
            return new LoweredArguments(operands, false);
        }
        Operand list = withUnwindPriority(out.emitCall(RuntimeHelper.NEW_ARGUMENTS, target.code()), priority);
        for (int i = 0; i < arguments.size(); i++) {
            Argument argument = arguments.get(i);
            if (argument.spread()) lowerSpread(target, list, argument.value(), use);
            else
                out.emitVoidCall(
                        RuntimeHelper.ADD_ARGUMENT,
                        list,
                        argument.name() == null ? Const.UNDEFINED : Const.of(argument.name()),
                        lowerArgument(target, argument, i, use));
        }
        return new LoweredArguments(List.of(list), true);
    }

    private void lowerSpread(CallLowering.Target target, Operand list, Expr source, CallLowering.CallMode use) {
        IrBuilder out = body.out;
        if (use.isDeferred()
                || !(source instanceof Expr.Variable)
                || !body.lvalues.isWritable(source)
                || (target.exact()
                        && target.known() != null
                        && target.known().params().stream().noneMatch(Param::byReference))) {
            out.emitVoidCall(
                    use.isDeferred() ? RuntimeHelper.SPREAD_COPIES : RuntimeHelper.SPREAD,
                    list,
                    body.lowerExpression(source));
            return;
        }
        LValue lvalue = body.lvalues.lowerLValue(source);
        out.emitVoidCall(
                RuntimeHelper.SPREAD,
                list,
                out.emitConditional(
                        out.emitCall(RuntimeHelper.TAKES_NO_REFERENCES, target.code()),
                        lvalue::emitRead,
                        lvalue::emitReference));
    }

    private Operand lowerArgument(CallLowering.Target target, Argument argument, int index, CallLowering.CallMode use) {
        IrBuilder out = body.out;
        Expr value = argument.value();
        Param param = findKnownParam(target, argument, index);
        boolean modeKnown = param != null || (target.exact() && target.known() != null);
        Operand position = argument.name() == null
                ? Const.of(index)
                : out.emitCall(RuntimeHelper.GET_NAMED_POSITION, target.code(), Const.of(argument.name()));
        boolean byValue = modeKnown && (param == null || !param.byReference());
        if (use.isDeferred())
            return byValue
                    ? body.lowerExpression(value)
                    : out.emitCall(RuntimeHelper.PASS_COPY, target.code(), position, body.lowerExpression(value));
        Supplier<Operand> eagerLowering = () -> byValue
                ? body.lowerExpression(value)
                : lowerPossibleReference(target.code(), position, value, modeKnown);
        boolean positionalOnly = body.unit.lazyCalls == LazyCalls.SAME_FILE && argument.name() != null;
        if (!target.mayBeLazy() || positionalOnly || FunctionFeatures.of(body.unit, value).hasYield)
            return eagerLowering.get();
        if (modeKnown && target.exact())
            return param != null && param.isLazy()
                    ? lowerLazyArgument(value, param.isTypedLazy())
                    : eagerLowering.get();
        return out.emitConditional(
                out.emitCall(RuntimeHelper.TAKES_LAZY, target.code(), position),
                () -> lowerLazyArgument(value, target.code(), position),
                eagerLowering);
    }

    private static @Nullable Param findKnownParam(CallLowering.Target target, Argument argument, int index) {
        List<Param> params = target.known() == null ? List.of() : target.known().params();
        // An override may rename its parameters.
        if (params.isEmpty() || (argument.name() != null && !target.exact())) return null;
        for (int i = 0; i < params.size(); i++) {
            Param param = params.get(i);
            if (param.variadic()
                    || (argument.name() == null ? i == index : param.name().equals(argument.name()))) return param;
        }
        return null;
    }

    /** Passes a lazy parameter on as it is, except to a typed parameter, which attaches its check to a new thunk. */
    private Operand lowerLazyArgument(Expr value, boolean isTyped) {
        return !isTyped && value instanceof Expr.Variable variable && body.scope.isLazy(variable.name())
                ? body.scope.emitCapture(variable.name())
                : body.expressions.lowerThunk(value);
    }

    private Operand lowerLazyArgument(Expr value, Operand code, Operand position) {
        if (!(value instanceof Expr.Variable variable && body.scope.isLazy(variable.name())))
            return body.expressions.lowerThunk(value);
        return body.out.emitConditional(
                body.out.emitCall(RuntimeHelper.TAKES_TYPED_LAZY, code, position),
                () -> lowerLazyArgument(value, true),
                () -> lowerLazyArgument(value, false));
    }

    /** Lowers {@code $a = &$b} or {@code [&$a] = $b} to the reference to {@code $b}. Returns null for another {@code value}. */
    private @Nullable Operand lowerReferenceAssignment(Expr value) {
        if (value instanceof Expr.AssignReference assignment) return body.expressions.lowerReferenceAssign(assignment);
        return value instanceof Expr.Assign assignment && assignment.target() instanceof Expr.ArrayLiteral pattern
                ? body.arrays.bindPattern(pattern, assignment.value())
                : null;
    }

    private Operand lowerPossibleReference(Operand code, Operand position, Expr value, boolean knownByReference) {
        IrBuilder out = body.out;
        if (body.lvalues.isWritable(value) && !(Exprs.isVariableNamed(value, "this") && !knownByReference)) {
            out.line = value.span().getLine();
            LValue lvalue = body.lvalues.lowerLValue(value);
            Supplier<Operand> reference = isMemberOfTemporary(value)
                    ? () -> out.emitThrowError("Cannot use temporary expression in write context")
                    : lvalue::emitReference;
            return knownByReference
                    ? reference.get()
                    : out.emitConditional(
                            out.emitCall(RuntimeHelper.TAKES_REFERENCE, code, position), reference, lvalue::emitRead);
        }
        if (Exprs.isVariableNamed(value, "this"))
            return out.emitCall(RuntimeHelper.PASS_COPY, code, position, body.lowerExpression(value));
        if (Exprs.isCall(value) && !Exprs.isShortCircuited(value)) {
            PreparedCall call =
                    body.calls.prepareCall(value, new LValueLowering.NullsafeChain(), CallLowering.CallMode.VALUE);
            return out.emitCall(RuntimeHelper.PASS_RESULT, code, position, call.code(), call.emitCall());
        }
        Operand bound = lowerReferenceAssignment(value);
        if (bound != null)
            return out.emitConditional(
                    out.emitCall(RuntimeHelper.TAKES_REFERENCE, code, position),
                    () -> bound,
                    () -> out.emitCall(RuntimeHelper.DEREFERENCE, bound));
        Operand result = body.lowerExpression(value);
        if (value instanceof Expr.New || value instanceof Expr.NewAnonymous) {
            return out.emitCall(RuntimeHelper.PASS_RESULT, code, position, Const.UNDEFINED, result);
        }
        out.emitVoidCall(RuntimeHelper.REQUIRE_BY_VALUE, code, position);
        return result;
    }

    private boolean isMemberOfTemporary(Expr value) {
        Expr root = value;
        while (root instanceof Expr.Index || root instanceof Expr.PropertyFetch)
            root = (Expr) Objects.requireNonNull(TreeQueries.getBase(root));
        return root instanceof Expr.Call call
                ? InlinedCalls.isInlined(call, !body.hasFlag(Flags.SCRIPT))
                : !Exprs.isVariable(root)
                        && !Exprs.isCall(root)
                        && !(root instanceof Expr.New || root instanceof Expr.NewAnonymous);
    }
}
