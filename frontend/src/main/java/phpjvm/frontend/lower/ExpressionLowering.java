package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.IncludeKind;
import phpjvm.frontend.ast.MagicKind;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.NameOrExpr;
import phpjvm.frontend.ast.UnaryOperator;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Site;
import phpjvm.frontend.source.Span;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.lazy.Thunk;
import phpjvm.runtime.site.ClassConstantSite;
import phpjvm.runtime.site.ClosureSite;
import phpjvm.runtime.site.ConstantSite;

/** Lowers each expression to an operand with its value. */
final class ExpressionLowering implements Expr.Visitor<Operand> {
    private static final String NOT_A_VARIABLE = "Only variables should be assigned by reference";

    private final LoweringContext body;

    ExpressionLowering(LoweringContext body) {
        this.body = body;
    }

    Operand lowerExpression(Expr expression) {
        body.out.line = expression.span().getLine();
        Object constant = body.foldConstant(expression);
        return constant != null ? new Const(constant) : expression.accept(this);
    }

    /**
     * Lowers an operand. A simple variable is read only when the supplier is called, because PHP reads it after
     * evaluating the operator's other operands.
     */
    Supplier<Operand> lowerWithDelayedRead(Expr expression) {
        if (expression instanceof Expr.Variable variable && !body.scope.isLazy(variable.name()))
            return body.lvalues.lowerLValue(variable)::emitRead;
        Operand value = lowerExpression(expression);
        return () -> value;
    }

    /** Lowers an expression whose result is unused. */
    void lowerUnused(Expr expression) {
        body.out.line = expression.span().getLine();
        if (expression instanceof Expr.Assign assignment) lowerAssign(assignment, false);
        else if (expression instanceof Expr.CompoundAssign assignment)
            body.operators.lowerCompoundAssign(assignment, false);
        else if (expression instanceof Expr.Variable variable && !body.scope.isLazy(variable.name()))
            body.lvalues.lowerLValue(variable).emitSilentRead();
        else if (expression instanceof Expr.IncDec incDec) lowerIncDec(incDec, false);
        else if (expression instanceof Expr.AssignReference assignment) lowerReferenceAssign(assignment);
        else if (Exprs.isCall(expression))
            body.lvalues.lowerChain(
                    Const.NULL,
                    chain -> body.calls
                            .prepareCall(expression, chain, CallLowering.CallMode.DISCARDED)
                            .emitCall());
        else if (expression instanceof Expr.Unary unary && unary.operator() == UnaryOperator.SILENCE)
            body.operators.lowerSilenced(() -> lowerUnusedToNull(unary.operand()));
        else if (expression instanceof Expr.Binary pipe && pipe.operator() == BinaryOperator.PIPE)
            body.calls.lowerPipe(lowerExpression(pipe.left()), pipe.right(), CallLowering.CallMode.DISCARDED);
        else lowerExpression(expression);
    }

    private Operand lowerUnusedToNull(Expr expression) {
        lowerUnused(expression);
        return Const.NULL;
    }

    void emitEcho(Operand value) {
        body.out.emitVoidCall(RuntimeHelper.ECHO, body.emitToString(value));
    }

    /** Suspends the generator with the result {@code returned}, and returns the value that it is resumed with. */
    Operand emitSuspend(Operand returned) {
        BasicBlock resumed = new BasicBlock();
        body.frameRecords.emitExit();
        body.out.emitTerminator(Op.Terminator.SUSPEND, List.of(returned), List.of(resumed));
        body.out.startBlock(resumed);
        body.frameRecords.emitResumption();
        return body.out.emitCall(RuntimeHelper.TAKE_SENT_VALUE, getGenerator());
    }

    private Operand getGenerator() {
        return Objects.requireNonNull(body.scope.generator).createUse();
    }

    private Operand lowerRead(Expr expression) {
        return body.lvalues.lowerChain(
                Const.NULL, chain -> body.lvalues.lowerLValue(expression, chain).emitRead());
    }

    private Operand lowerCall(Expr call) {
        return body.lvalues.lowerChain(
                Const.NULL,
                chain -> body.calls
                        .prepareCall(call, chain, CallLowering.CallMode.VALUE)
                        .emitCall());
    }

    @Override
    public Operand visitNullLiteral(Expr.NullLiteral node) {
        return Const.NULL;
    }

    @Override
    public Operand visitBoolLiteral(Expr.BoolLiteral node) {
        return Const.of(node.value());
    }

    @Override
    public Operand visitIntLiteral(Expr.IntLiteral node) {
        return Const.of(node.value());
    }

    @Override
    public Operand visitFloatLiteral(Expr.FloatLiteral node) {
        return new Const(node.value());
    }

    @Override
    public Operand visitStringLiteral(Expr.StringLiteral node) {
        return Const.of(node.value());
    }

    @Override
    public Operand visitInterpolation(Expr.Interpolation node) {
        return body.operators.lowerInterpolation(node.parts());
    }

    @Override
    public Operand visitShellExec(Expr.ShellExec node) {
        Name function = new Name("shell_exec", "shell_exec", null, Name.Kind.ORDINARY, node.span());
        return lowerCall(createCall(function, new Expr.Interpolation(node.parts(), node.span())));
    }

    static Expr.Call createCall(NameOrExpr callee, Expr argument) {
        Span span = argument.span();
        return new Expr.Call(
                callee, new ArgumentList(List.of(new Argument(null, argument, false, span)), false, span), span);
    }

    @Override
    public Operand visitArrayLiteral(Expr.ArrayLiteral node) {
        return body.arrays.lowerLiteral(node);
    }

    @Override
    public Operand visitMagicConstant(Expr.MagicConstant node) {
        return body.out.emitCall(
                node.kind() == MagicKind.FILE
                        ? RuntimeHelper.GET_FILE_NAME
                        : node.kind() == MagicKind.DIR
                                ? RuntimeHelper.GET_DIRECTORY_NAME
                                : RuntimeHelper.GET_SCOPE_NAME);
    }

    @Override
    public Operand visitConstantFetch(Expr.ConstantFetch node) {
        return body.out.emitCall(
                RuntimeHelper.GET_CONSTANT,
                Site.of(
                        ConstantSite.class,
                        node.name().resolved(),
                        Objects.requireNonNullElse(node.name().fallback(), "")));
    }

    @Override
    public Operand visitClassConstantFetch(Expr.ClassConstantFetch node) {
        Operand cls = body.lowerClassReference(node.owner(), true);
        if (node.name() instanceof Expr name)
            return body.out.emitCall(RuntimeHelper.GET_DYNAMIC_CLASS_CONSTANT, cls, lowerExpression(name));
        String owner = node.owner() instanceof Name className ? className.resolved() : "static";
        return body.out.emitCall(
                RuntimeHelper.GET_CLASS_CONSTANT,
                Site.of(ClassConstantSite.class, owner, ((Identifier) node.name()).text()),
                cls);
    }

    @Override
    public Operand visitClassNameFetch(Expr.ClassNameFetch node) {
        if (node.owner() instanceof Name special)
            return body.out.emitCall(
                    RuntimeHelper.RESOLVE_SPECIAL_CLASS_NAME,
                    body.scope.getReceiver(),
                    Const.of(special.resolved()),
                    Const.of(body.inConstantExpression));
        return body.out.emitCall(RuntimeHelper.GET_OBJECT_CLASS_NAME, lowerExpression((Expr) node.owner()));
    }

    @Override
    public Operand visitVariable(Expr.Variable node) {
        return lowerRead(node);
    }

    @Override
    public Operand visitVariableVariable(Expr.VariableVariable node) {
        return lowerRead(node);
    }

    @Override
    public Operand visitIndex(Expr.Index node) {
        return lowerRead(node);
    }

    @Override
    public Operand visitPropertyFetch(Expr.PropertyFetch node) {
        return lowerRead(node);
    }

    @Override
    public Operand visitStaticPropertyFetch(Expr.StaticPropertyFetch node) {
        return lowerRead(node);
    }

    @Override
    public Operand visitCall(Expr.Call node) {
        return lowerCall(node);
    }

    @Override
    public Operand visitMethodCall(Expr.MethodCall node) {
        return lowerCall(node);
    }

    @Override
    public Operand visitStaticCall(Expr.StaticCall node) {
        return lowerCall(node);
    }

    @Override
    public Operand visitHookCall(Expr.HookCall node) {
        return lowerCall(node);
    }

    @Override
    public Operand visitNew(Expr.New node) {
        Operand cls = body.lowerClassReference(node.type(), true);
        body.out.line = node.type().span().getLine();
        return body.calls.lowerNew(cls, node.type(), node.arguments());
    }

    @Override
    public Operand visitNewAnonymous(Expr.NewAnonymous node) {
        return body.calls.lowerNew(
                body.out.emitCall(RuntimeHelper.DECLARE_CLASS, Const.of(body.unit.declareClass(node.declaration()))),
                node.declaration(),
                node.arguments());
    }

    @Override
    public Operand visitClosure(Expr.Closure node) {
        UnitLowering unit = body.unit;
        FunctionInfo closure = unit.getFunction(unit.lowerOnce(
                node.function(),
                () -> FunctionLowering.lowerClosure(
                                unit,
                                node.function(),
                                body.lexicalContext,
                                body.hasFlag(Flags.STATIC | Flags.UNBOUND_CLOSURE))
                        .id()));
        return body.out.emitCall(
                RuntimeHelper.NEW_CLOSURE, lowerCaptures(Site.of(ClosureSite.class, closure.id()), closure, 0));
    }

    /** Wraps a lazy argument in a thunk. */
    Operand lowerThunk(Expr argument) {
        UnitLowering unit = body.unit;
        FunctionInfo thunk = unit.getFunction(unit.lowerOnce(
                argument,
                () -> FunctionLowering.lowerThunk(unit, argument, body.lexicalContext)
                        .id()));
        return body.out.emitWithResult(
                new Op.MakeThunk(thunk.id()),
                lowerCaptures(
                        body.out.emitCall(RuntimeHelper.GET_BODY, Site.of(ClosureSite.class, thunk.id())),
                        thunk,
                        Thunk.TAGGED_CAPTURE_COUNT));
    }

    /** The captures after the first {@code fixedCount} are variadic operands. */
    private List<Operand> lowerCaptures(Operand code, FunctionInfo closure, int fixedCount) {
        List<Operand> operands = new ArrayList<>(List.of(code, body.scope.getReceiver()));
        List<ParamInfo> captures = closure.captures();
        int variadicStart = Math.min(fixedCount, captures.size());
        for (ParamInfo capture : captures.subList(0, variadicStart)) operands.add(lowerCapture(capture));
        operands.addAll(
                body.out.emitVariadicOperands(captures.subList(variadicStart, captures.size()), this::lowerCapture));
        return operands;
    }

    private Operand lowerCapture(ParamInfo capture) {
        if (capture.hasFlag(Flags.LAZY | Flags.OPTIONAL)) return body.scope.emitCapture(capture.name());
        LValue variable = body.lvalues.lookUpVariable(capture.name());
        return capture.hasFlag(Flags.BY_REFERENCE) ? variable.emitReference() : variable.emitRead();
    }

    @Override
    public Operand visitAssign(Expr.Assign node) {
        return lowerAssign(node, true);
    }

    private Operand lowerAssign(Expr.Assign node, boolean resultUsed) {
        if (node.target() instanceof Expr.ArrayLiteral pattern)
            return body.arrays.assignPattern(pattern, node.value(), resultUsed);
        LValue target = body.lvalues.lowerLValue(node.target());
        Operand value = lowerExpression(node.value());
        body.out.line = node.target().span().getLine();
        return target.emitAssign(value, resultUsed);
    }

    @Override
    public Operand visitAssignReference(Expr.AssignReference node) {
        return body.out.emitCall(RuntimeHelper.DEREFERENCE, lowerReferenceAssign(node));
    }

    /** Returns the reference that the target is bound to, or a new one if the source is not a variable. */
    Operand lowerReferenceAssign(Expr.AssignReference node) {
        LValue target = body.lvalues.lowerLValue(node.target());
        if (!Exprs.isCall(node.source()) || Exprs.isShortCircuited(node.source()))
            return emitBind(target, body.lvalues.lowerReference(node.source(), NOT_A_VARIABLE));
        PreparedCall call =
                body.calls.prepareCall(node.source(), new LValueLowering.NullsafeChain(), CallLowering.CallMode.VALUE);
        Operand result = call.emitCall();
        Supplier<Operand> reference = () ->
                body.out.emitCall(RuntimeHelper.GET_RESULT_REFERENCE, call.code(), result, Const.of(NOT_A_VARIABLE));
        // A result that is not a reference is assigned by value, through any existing reference.
        Supplier<Operand> assignment = () -> {
            // An element is created before the notice.
            boolean assignsFirst = target instanceof ElementLValue;
            if (assignsFirst) target.emitAssign(result, false);
            Operand copy = reference.get();
            if (!assignsFirst) target.emitAssign(result, false);
            return copy;
        };
        return call.code() == Const.UNDEFINED
                ? assignment.get()
                : body.out.emitConditional(
                        body.out.emitCall(RuntimeHelper.RETURNS_REFERENCE, call.code()),
                        () -> emitBind(target, reference.get()),
                        assignment);
    }

    private static Operand emitBind(LValue target, Operand reference) {
        target.emitBind(reference);
        return reference;
    }

    @Override
    public Operand visitCompoundAssign(Expr.CompoundAssign node) {
        return body.operators.lowerCompoundAssign(node, true);
    }

    @Override
    public Operand visitIncDec(Expr.IncDec node) {
        return lowerIncDec(node, true);
    }

    private Operand lowerIncDec(Expr.IncDec node, boolean resultUsed) {
        return body.operators.emitIncDec(
                body.lvalues.lowerLValue(node.target()),
                node.operator().isIncrement(),
                !node.operator().isPrefix(),
                resultUsed);
    }

    @Override
    public Operand visitUnary(Expr.Unary node) {
        return body.operators.lowerUnary(node);
    }

    @Override
    public Operand visitBinary(Expr.Binary node) {
        return body.operators.lowerBinary(node);
    }

    @Override
    public Operand visitCast(Expr.Cast node) {
        Operand value = lowerExpression(node.operand());
        return switch (node.type()) {
            case INT -> body.out.emitConversion(RuntimeHelper.TO_INT, Types.INT, value);
            case FLOAT -> body.out.emitConversion(RuntimeHelper.TO_FLOAT, Types.FLOAT, value);
            case STRING -> body.emitToString(value);
            case BOOL -> body.emitToBool(value);
            case ARRAY -> body.out.emitConversion(RuntimeHelper.TO_ARRAY, Types.ARRAY, value);
            case OBJECT -> body.out.emitConversion(RuntimeHelper.TO_OBJECT, Types.OBJECT, value);
            case VOID, UNSET -> Const.NULL;
        };
    }

    @Override
    public Operand visitTernary(Expr.Ternary node) {
        Expr then = node.then();
        if (then != null)
            return body.out.emitConditional(
                    (trueBlock, falseBlock) -> body.operators.lowerCondition(node.condition(), trueBlock, falseBlock),
                    () -> lowerExpression(then),
                    () -> lowerExpression(node.otherwise()));
        Operand first = lowerExpression(node.condition());
        return body.out.emitConditional(body.emitToBool(first), () -> first, () -> lowerExpression(node.otherwise()));
    }

    @Override
    public Operand visitInstanceOf(Expr.InstanceOf node) {
        Operand value = lowerExpression(node.operand());
        return value instanceof Const
                ? Const.FALSE
                : body.out.emitCall(RuntimeHelper.IS_INSTANCE, value, body.lowerClassReference(node.type(), false));
    }

    @Override
    public Operand visitMatch(Expr.Match node) {
        return new SwitchLowering(body).lowerMatch(node);
    }

    @Override
    public Operand visitIsset(Expr.Isset node) {
        return lowerIsset(node.operands());
    }

    private Operand lowerIsset(List<Expr> operands) {
        Operand first = body.lvalues.lowerIsset(operands.get(0), false);
        return operands.size() == 1
                ? first
                : body.out.emitConditional(
                        first, () -> lowerIsset(operands.subList(1, operands.size())), () -> Const.FALSE);
    }

    @Override
    public Operand visitEmpty(Expr.Empty node) {
        return body.out.emitCall(RuntimeHelper.NEGATE_BOOL, body.lvalues.lowerIsset(node.operand(), true));
    }

    @Override
    public Operand visitInclude(Expr.Include node) {
        List<Operand> operands = new ArrayList<>(List.of(
                body.scope.getTable(), body.scope.getReceiver(), body.emitToString(lowerExpression(node.operand()))));
        if (node.kind() == IncludeKind.EVAL) operands.add(Const.of(body.out.line));
        RuntimeHelper helper = switch (node.kind()) {
            case INCLUDE -> RuntimeHelper.INCLUDE;
            case INCLUDE_ONCE -> RuntimeHelper.INCLUDE_ONCE;
            case REQUIRE -> RuntimeHelper.REQUIRE;
            case REQUIRE_ONCE -> RuntimeHelper.REQUIRE_ONCE;
            case EVAL -> RuntimeHelper.EVAL;
        };
        return body.out.emitCall(helper, operands);
    }

    @Override
    public Operand visitClone(Expr.Clone node) {
        return body.out.emitCall(RuntimeHelper.CLONE_OBJECT, lowerExpression(node.operand()));
    }

    @Override
    public Operand visitPrint(Expr.Print node) {
        emitEcho(lowerExpression(node.operand()));
        return Const.of(1);
    }

    @Override
    public Operand visitThrow(Expr.Throw node) {
        body.out.emitThrow(body.out.emitCall(RuntimeHelper.TO_THROW, lowerExpression(node.operand())));
        return Const.NULL;
    }

    @Override
    public Operand visitYield(Expr.Yield node) {
        Supplier<Operand> key = node.key() == null ? null : lowerWithDelayedRead(node.key());
        Supplier<Operand> yielded = lowerYieldedValue(node.value());
        if (body.hasFlag(Flags.HAS_CLEANUP))
            body.out.emitVoidCall(RuntimeHelper.PREPARE_YIELD, getGenerator(), hasPendingCleanup());
        Operand value = yielded.get();
        if (key == null) body.out.emitVoidCall(RuntimeHelper.YIELD_VALUE, getGenerator(), value);
        else body.out.emitVoidCall(RuntimeHelper.YIELD_ENTRY, getGenerator(), key.get(), value);
        return emitSuspend(Const.NULL);
    }

    private Supplier<Operand> lowerYieldedValue(@Nullable Expr value) {
        if (value != null && !body.hasFlag(Flags.BY_REFERENCE)) return lowerWithDelayedRead(value);
        Operand known = value == null
                ? Const.NULL
                : body.lvalues.lowerReference(value, StatementLowering.formatReferenceNotice("yielded"));
        return () -> known;
    }

    /**
     * Returns a true constant if destroying the generator at this yield must run a finally block or a deferred call.
     */
    private Const hasPendingCleanup() {
        return body.features.hasDefer || body.features.yieldsBeforeConstructor || body.cleanupStack.isInTryWithFinally()
                ? Const.TRUE
                : Const.FALSE;
    }

    @Override
    public Operand visitYieldFrom(Expr.YieldFrom node) {
        body.out.emitVoidCall(
                RuntimeHelper.YIELD_FROM,
                getGenerator(),
                lowerExpression(node.operand()),
                Const.of(node.span().getLine()),
                hasPendingCleanup());
        return emitSuspend(Const.NULL);
    }
}
