package phpjvm.frontend.lower;

import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.IfBranch;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Site;
import phpjvm.frontend.ir.Temp;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.site.ReturnSite;
import phpjvm.runtime.value.Null;

/** Lowers statements to IR. */
final class StatementLowering implements Stmt.Visitor<StatementLowering> {
    private final LoweringContext body;

    StatementLowering(LoweringContext body) {
        this.body = body;
    }

    void lowerStatement(Stmt statement) {
        body.out.line = statement.span().getLine();
        statement.accept(this);
        long interval =
                body.unit.tickIntervals.floorEntry(statement.span().start()).getValue();
        if (interval > 0 && !(statement instanceof Stmt.Block || statement instanceof Stmt.Label))
            body.out.emitVoidCall(RuntimeHelper.COUNT_TICK, new Const(interval));
    }

    @Override
    public StatementLowering visitBlock(Stmt.Block node) {
        node.statements().forEach(this::lowerStatement);
        return this;
    }

    @Override
    public StatementLowering visitNop(Stmt.Nop node) {
        return this;
    }

    @Override
    public StatementLowering visitExpression(Stmt.Expression node) {
        body.expressions.lowerUnused(node.expression());
        return this;
    }

    @Override
    public StatementLowering visitEcho(Stmt.Echo node) {
        for (Expr value : node.values()) body.expressions.emitEcho(body.lowerExpression(value));
        return this;
    }

    @Override
    public StatementLowering visitInlineHtml(Stmt.InlineHtml node) {
        body.expressions.emitEcho(Const.of(node.text()));
        return this;
    }

    @Override
    public StatementLowering visitIf(Stmt.If node) {
        IrBuilder out = body.out;
        BasicBlock done = new BasicBlock();
        for (IfBranch branch : node.branches()) {
            BasicBlock then = new BasicBlock();
            BasicBlock otherwise = new BasicBlock();
            body.operators.lowerCondition(branch.condition(), then, otherwise);
            out.startBlock(then);
            lowerStatement(branch.body());
            out.emitJump(done);
            out.startBlock(otherwise);
        }
        if (node.otherwise() != null) lowerStatement(node.otherwise());
        out.startBlock(done);
        return this;
    }

    @Override
    public StatementLowering visitWhile(Stmt.While node) {
        new LoopLowering(body).lowerPreTestLoop(node, List.of(node.condition()), List.of(), node.body());
        return this;
    }

    @Override
    public StatementLowering visitDoWhile(Stmt.DoWhile node) {
        new LoopLowering(body).lowerDoWhile(node);
        return this;
    }

    @Override
    public StatementLowering visitFor(Stmt.For node) {
        node.initializers().forEach(body.expressions::lowerUnused);
        new LoopLowering(body).lowerPreTestLoop(node, node.conditions(), node.steps(), node.body());
        return this;
    }

    @Override
    public StatementLowering visitForeach(Stmt.Foreach node) {
        new LoopLowering(body).lowerForeach(node);
        return this;
    }

    @Override
    public StatementLowering visitSwitch(Stmt.Switch node) {
        new SwitchLowering(body).lowerSwitch(node);
        return this;
    }

    @Override
    public StatementLowering visitBreak(Stmt.Break node) {
        body.cleanupStack.emitBreak(node.getDepth(), false);
        return this;
    }

    @Override
    public StatementLowering visitContinue(Stmt.Continue node) {
        body.cleanupStack.emitBreak(node.getDepth(), true);
        return this;
    }

    @Override
    public StatementLowering visitReturn(Stmt.Return node) {
        lowerReturn(node.value());
        return this;
    }

    boolean returnsReference() {
        return body.hasFlag(Flags.BY_REFERENCE) && !body.hasFlag(Flags.GENERATOR);
    }

    void lowerReturn(@Nullable Expr value) {
        IrBuilder out = body.out;
        TypeInfo type = body.returnType == null || body.returnType.allowsAny(Types.VOID) ? null : body.returnType;
        Site site = Site.of(ReturnSite.class);
        Operand result;
        if (returnsReference()) {
            boolean isVoid = body.returnType != null && type == null;
            result = value == null
                    ? out.emitCall(
                            RuntimeHelper.GET_RESULT_REFERENCE,
                            Const.UNDEFINED,
                            Const.NULL,
                            Const.of(isVoid ? "" : formatReferenceNotice("returned")))
                    : body.lvalues.lowerReference(value, formatReferenceNotice("returned"));
            if (type != null) emitReferenceTypeCheck(type, site, result);
        } else {
            result = value == null ? Const.NULL : body.lowerExpression(value);
            if (type != null && type.allowsAny(Types.STATIC)) {
                result = out.emitWithResult(
                        new Op.Call(RuntimeHelper.CHECK_STATIC, type.getValueTypes(), 0),
                        List.of(site, body.scope.getReceiver(), result));
            } else if (type != null && type.mask() != Types.MIXED) {
                result = emitReturnTypeCheck(type, site, result);
            }
        }
        // A finally block may assign to the returned reference.
        boolean checksAgain = returnsReference() && body.cleanupStack.isInTryWithFinally();
        body.cleanupStack.emitReturn(result, returned -> {
            if (checksAgain && type != null) emitReferenceTypeCheck(type, site, returned);
        });
    }

    private void emitReferenceTypeCheck(TypeInfo type, Site site, Operand reference) {
        IrBuilder out = body.out;
        if (type.allowsAny(Types.STATIC))
            out.emitCall(
                    RuntimeHelper.CHECK_STATIC,
                    site,
                    body.scope.getReceiver(),
                    out.emitCall(RuntimeHelper.DEREFERENCE, reference));
        else out.emitCall(RuntimeHelper.CHECK_REFERENCE, site, reference);
    }

    private Operand emitReturnTypeCheck(TypeInfo type, Site site, Operand result) {
        Op.Call check = PrologueLowering.createTypeCheck(type);
        if (check.callee() != RuntimeHelper.CHECK_OBJECT) return body.out.emitWithResult(check, List.of(site, result));
        body.out.emitVoidCall(RuntimeHelper.CHECK_OBJECT, site, result);
        return body.out.emitWithResult(new Op.Move(type.getValueTypes()), List.of(result));
    }

    static String formatReferenceNotice(String verb) {
        return "Only variable references should be " + verb + " by reference";
    }

    void lowerImplicitReturn(Const result) {
        if (body.returnType != null && !body.returnType.allowsAny(Types.VOID)) {
            body.out.emitVoidCall(
                    RuntimeHelper.THROW_MISSING_RETURN, Site.of(ReturnSite.class), body.scope.getReceiver());
            // The helper always throws. This jump keeps null out of the inferred return type.
            body.out.emitJump(body.out.handler);
        } else if (returnsReference()) {
            lowerReturn(null);
        } else {
            body.cleanupStack.emitReturn(result);
        }
    }

    @Override
    public StatementLowering visitGoto(Stmt.Goto node) {
        if (body.unit.emitsPolls) body.out.emitVoidCall(RuntimeHelper.POLL);
        body.cleanupStack.emitGoto(node.label());
        return this;
    }

    @Override
    public StatementLowering visitLabel(Stmt.Label node) {
        body.out.startBlock(body.cleanupStack.getLabelBlock(node.name()));
        return this;
    }

    @Override
    public StatementLowering visitTry(Stmt.Try node) {
        new TryLowering(body, node).lowerTry();
        return this;
    }

    @Override
    public StatementLowering visitDefer(Stmt.Defer node) {
        body.defers.lowerDefer(node);
        return this;
    }

    @Override
    public StatementLowering visitGlobal(Stmt.Global node) {
        IrBuilder out = body.out;
        for (Expr variable : node.variables()) {
            Operand name = variable instanceof Expr.VariableVariable computed
                    ? body.emitToString(body.lowerExpression(computed.name()))
                    : Const.of(((Expr.Variable) variable).name());
            Operand reference = out.emitCall(
                    RuntimeHelper.GET_CELL_REFERENCE,
                    out.emitCall(RuntimeHelper.GET_CELL, out.emitCall(RuntimeHelper.GET_GLOBAL_TABLE), name));
            (variable instanceof Expr.Variable
                            ? body.lvalues.lowerLValue(variable)
                            : body.lvalues.lookUpDynamicVariable(() -> name))
                    .emitBind(reference);
        }
        return this;
    }

    @Override
    public StatementLowering visitStatic(Stmt.Static node) {
        IrBuilder out = body.out;
        for (Declarator variable : node.variables()) {
            Expr initial = variable.value();
            Object constant = initial == null ? Null.NULL : body.foldConstant(initial);
            body.staticVariables.add(new ParamInfo(
                    variable.name(), 0, null, constant == null ? null : Initializer.of(constant, ""), Origin.NONE));
            Temp cell = out.emitCall(
                    RuntimeHelper.GET_CELL,
                    out.emitCall(RuntimeHelper.GET_STATIC_TABLE, body.scope.self.createUse()),
                    Const.of(variable.name()));
            out.emitIf(
                    out.emitCall(
                            RuntimeHelper.IS_UNDEFINED, out.emitCall(RuntimeHelper.CAPTURE_CELL, cell, Const.TRUE)),
                    true,
                    () -> out.emitVoidCall(
                            RuntimeHelper.INITIALIZE_STATIC,
                            cell,
                            initial == null ? Const.NULL : body.lowerExpression(initial)));
            body.lvalues.lookUpVariable(variable.name()).emitBind(out.emitCall(RuntimeHelper.GET_CELL_REFERENCE, cell));
        }
        return this;
    }

    @Override
    public StatementLowering visitUnset(Stmt.Unset node) {
        for (Expr target : node.targets()) body.lvalues.lowerLValue(target).emitUnset();
        return this;
    }

    @Override
    public StatementLowering visitFunctionDeclaration(Stmt.FunctionDeclaration node) {
        body.unit
                .declareFunction(node.function())
                .ifPresent(id -> body.out.emitVoidCall(RuntimeHelper.DECLARE_FUNCTION, Const.of(id)));
        return this;
    }

    @Override
    public StatementLowering visitClassDeclaration(Stmt.ClassDeclaration node) {
        body.out.line = node.declaration().line();
        body.out.emitCall(RuntimeHelper.DECLARE_CLASS, Const.of(body.unit.declareClass(node.declaration())));
        return this;
    }

    @Override
    public StatementLowering visitConst(Stmt.Const node) {
        for (Declarator constant : node.constants()) {
            Operand value = body.lowerConstantExpression(Objects.requireNonNull(constant.value()));
            body.out.emitVoidCall(
                    RuntimeHelper.DECLARE_CONSTANT,
                    Const.of(constant.name()),
                    value,
                    Const.of(defineAttributeCarrier(constant, node.attributes())));
        }
        return this;
    }

    /**
     * Stores a constant's attributes on a bodiless function with the constant's name. Returns its id, or -1 if
     * {@code attributes} is empty.
     */
    private int defineAttributeCarrier(Declarator constant, List<Attribute> attributes) {
        if (attributes.isEmpty()) return -1;
        int id = body.unit.reserveFunctionId();
        Origin origin = body.unit.createOrigin(
                constant.span().getLine(), constant.span(), null, attributes, body.lexicalContext);
        body.unit.defineFunction(
                new FunctionInfo(
                        id,
                        constant.name(),
                        "",
                        Flags.HIDDEN | Flags.ABSTRACT,
                        List.of(),
                        null,
                        List.of(),
                        List.of(),
                        origin,
                        null),
                null);
        return id;
    }

    @Override
    public StatementLowering visitNamespace(Stmt.Namespace node) {
        return node.body() == null ? this : visitBlock(node.body());
    }

    @Override
    public StatementLowering visitUse(Stmt.Use node) {
        return this;
    }

    @Override
    public StatementLowering visitDeclare(Stmt.Declare node) {
        TreeMap<Integer, Long> intervals = body.unit.tickIntervals;
        for (Declarator directive : node.directives()) {
            if (!directive.name().equalsIgnoreCase("ticks")
                    || directive.value() == null
                    || !(body.foldConstant(directive.value()) instanceof Long interval)) continue;
            if (node.body() != null)
                intervals.putIfAbsent(
                        node.span().end(),
                        intervals.floorEntry(node.span().start()).getValue());
            intervals.put(
                    node.body() == null
                            ? node.span().start()
                            : node.body().span().start(),
                    interval);
        }
        if (node.body() != null) lowerStatement(node.body());
        return this;
    }

    @Override
    public StatementLowering visitHaltCompiler(Stmt.HaltCompiler node) {
        return this;
    }
}
