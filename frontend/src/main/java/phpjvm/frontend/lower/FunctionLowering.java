package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.ClosureUse;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ir.BasicBlock;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Instruction;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Var;
import phpjvm.frontend.program.DeclarationMapper;
import phpjvm.frontend.source.Span;
import phpjvm.runtime.call.FrameRecords;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.CallStack;

/** Lowers a script, function, method, hook, closure, thunk or initializer: its parameters, body and exit blocks. */
final class FunctionLowering {
    private final UnitLowering unit;
    private final FunctionDecl function;
    private final String name;
    private final LexicalContext lexicalContext;
    private final List<ParamInfo> captures;
    private int flags;
    private @Nullable TypeInfo returnType;

    /** The type of an untyped parameter. Non-null only for a set hook, where it is the property's type. */
    private @Nullable TypeInfo implicitParamType;

    /** The result if control reaches the end of the body. */
    private Const implicitResult = Const.NULL;

    private FunctionLowering(
            UnitLowering unit,
            FunctionDecl function,
            String name,
            int flags,
            LexicalContext outer,
            List<ParamInfo> captures) {
        this.unit = unit;
        this.function = function;
        this.name = name;
        this.flags = flags;
        this.captures = captures;
        this.returnType = DeclarationMapper.toTypeInfo(function.returnType());
        Map<String, Param> lazyParameters = new HashMap<>(outer.lazyParameters());
        Set<String> capturedNames = new HashSet<>();
        for (ParamInfo capture : captures) capturedNames.add(capture.name());
        lazyParameters.keySet().retainAll(capturedNames);
        for (Param param : function.params()) if (param.isLazy()) lazyParameters.put(param.name(), param);
        this.lexicalContext = outer.withLazyParameters(lazyParameters);
    }

    static void lowerScript(UnitLowering unit, Stmt.Block statements, Const implicitResult) {
        FunctionLowering lowering = new FunctionLowering(
                unit,
                createSyntheticFunction(FunctionDecl.Kind.FUNCTION, statements, null, 1),
                "",
                Flags.SCRIPT,
                LexicalContext.FILE,
                List.of());
        lowering.implicitResult = implicitResult;
        lowering.lowerDeclaration();
    }

    static FunctionInfo lowerFunction(UnitLowering unit, FunctionDecl function) {
        LexicalContext innerContext = new LexicalContext(null, function.name(), function.name(), "", true, Map.of());
        return new FunctionLowering(unit, function, function.name(), 0, innerContext, List.of()).lowerDeclaration();
    }

    static FunctionInfo lowerMethod(UnitLowering unit, FunctionDecl method, LexicalContext cls) {
        FunctionLowering lowering = createForMember(unit, method, cls);
        if (lowering.returnType == null && method.name().equalsIgnoreCase("__toString"))
            lowering.returnType = TypeInfo.parse("string");
        return lowering.lowerDeclaration();
    }

    static FunctionInfo lowerHook(
            UnitLowering unit,
            FunctionDecl hook,
            LexicalContext property,
            @Nullable TypeInfo result,
            @Nullable TypeInfo propertyType) {
        FunctionLowering lowering = createForMember(unit, hook, property);
        lowering.returnType = result;
        lowering.implicitParamType = propertyType;
        return lowering.lowerDeclaration();
    }

    private static FunctionLowering createForMember(UnitLowering unit, FunctionDecl method, LexicalContext cls) {
        LexicalContext innerContext = new LexicalContext(
                cls.cls(),
                method.name(),
                cls.getClassName() + "::" + method.name(),
                cls.property(),
                cls.scopeIsFixed(),
                Map.of());
        return new FunctionLowering(
                unit,
                method,
                method.name(),
                DeclarationMapper.toMemberFlags(method.modifiers()) | (method.hasBody() ? 0 : Flags.ABSTRACT),
                innerContext,
                List.of());
    }

    static FunctionInfo lowerClosure(UnitLowering unit, FunctionDecl closure, LexicalContext outer, boolean isUnbound) {
        String name = outer.getClosureName(closure);
        LexicalContext innerContext = new LexicalContext(outer.cls(), name, name, "", false, outer.lazyParameters());
        return new FunctionLowering(
                        unit,
                        closure,
                        name,
                        Flags.CLOSURE
                                | (isUnbound ? Flags.UNBOUND_CLOSURE : 0)
                                | DeclarationMapper.toMemberFlags(closure.modifiers()),
                        innerContext,
                        collectCaptures(unit, closure, outer))
                .lowerDeclaration();
    }

    /** Lowers the body of a lazy argument, which captures variables as an arrow function does. */
    static FunctionInfo lowerThunk(UnitLowering unit, Expr argument, LexicalContext outer) {
        FunctionDecl arrow = createSyntheticFunction(
                FunctionDecl.Kind.ARROW, null, argument, argument.span().getLine());
        return new FunctionLowering(
                        unit, arrow, "{lazy}", Flags.HIDDEN | Flags.LAZY, outer, collectCaptures(unit, arrow, outer))
                .lowerDeclaration();
    }

    static FunctionInfo lowerInitializer(UnitLowering unit, Expr expression, LexicalContext outer) {
        FunctionDecl function = createSyntheticFunction(
                FunctionDecl.Kind.FUNCTION, null, expression, expression.span().getLine());
        String name = outer.cls() == null || expression instanceof Expr.ConstantFetch
                ? FunctionInfo.FRAMELESS_INITIALIZER_NAME
                : FunctionInfo.INITIALIZER_NAME;
        return new FunctionLowering(unit, function, name, Flags.HIDDEN, outer, List.of()).lowerDeclaration();
    }

    private static FunctionDecl createSyntheticFunction(
            FunctionDecl.Kind kind, Stmt.@Nullable Block body, @Nullable Expr expression, int line) {
        Span span =
                body != null ? body.span() : Objects.requireNonNull(expression).span();
        return new FunctionDecl(
                kind,
                "",
                List.of(),
                Set.of(),
                false,
                List.of(),
                null,
                List.of(),
                null,
                body,
                expression,
                false,
                null,
                line,
                span);
    }

    private static List<ParamInfo> collectCaptures(UnitLowering unit, FunctionDecl closure, LexicalContext outer) {
        Map<String, Integer> flags = new LinkedHashMap<>();
        for (ClosureUse use : closure.uses()) flags.put(use.name(), use.byReference() ? Flags.BY_REFERENCE : 0);
        if (closure.kind() == FunctionDecl.Kind.ARROW)
            for (String name : FunctionFeatures.findCapturedVariables(unit, closure)) flags.put(name, Flags.OPTIONAL);
        List<ParamInfo> captures = new ArrayList<>();
        flags.forEach((name, captureFlags) -> captures.add(new ParamInfo(
                name, outer.lazyParameters().containsKey(name) ? Flags.LAZY : captureFlags, null, null, Origin.NONE)));
        return captures;
    }

    private FunctionInfo lowerDeclaration() {
        int id = unit.reserveFunctionId();
        Node content = function.body() != null ? function.body() : function.expression();
        FunctionFeatures features = content == null ? null : FunctionFeatures.of(unit, content);
        List<ParamInfo> params = lowerParams();
        flags |= computeFlags(features);
        LoweringContext body = features == null
                ? null
                : new LoweringContext(
                        unit, function, lexicalContext, flags, function.generator() ? null : returnType, features);
        if (body != null) {
            body.frameRecords.key = FrameRecords.computeKey(name, id);
            lowerBody(body, params);
        }
        FunctionInfo info = new FunctionInfo(
                id,
                name,
                lexicalContext.getClassName(),
                flags,
                params,
                returnType,
                captures,
                body == null ? List.of() : body.staticVariables,
                unit.createOrigin(
                        function.line(), function.span(), function.docComment(), function.attributes(), lexicalContext),
                null);
        unit.defineFunction(info, body == null ? null : body.out.function);
        return info;
    }

    private int computeFlags(@Nullable FunctionFeatures features) {
        boolean variadic = function.params().stream().anyMatch(Param::variadic);
        boolean readsArguments =
                features != null && features.needsArguments && (flags & (Flags.SCRIPT | Flags.HIDDEN)) == 0;
        return (variadic ? Flags.VARIADIC : 0)
                | (variadic || readsArguments || function.params().size() > FunctionBody.MAX_DIRECT_ARGUMENTS
                        ? Flags.ARGUMENT_ARRAY
                        : 0)
                | (function.returnsReference() ? Flags.BY_REFERENCE : 0)
                | (function.generator() ? Flags.GENERATOR : 0)
                | (features != null && features.hasCleanup ? Flags.HAS_CLEANUP : 0)
                | (features != null && features.variables.contains("this") ? Flags.USES_THIS : 0)
                | (unit.strict ? Flags.STRICT : 0)
                | (Attribute.containsName(function.attributes(), "NoDiscard") ? Flags.NO_DISCARD : 0)
                | UnitLowering.getAttributeFlags(function.attributes());
    }

    private List<ParamInfo> lowerParams() {
        List<Param> declared = function.params();
        // A default before a required parameter can never be used.
        int required = declared.size();
        while (required > 0
                && (declared.get(required - 1).defaultValue() != null
                        || declared.get(required - 1).variadic())) required--;
        List<ParamInfo> params = new ArrayList<>();
        for (Param param : declared) {
            Expr initial = params.size() < required ? null : param.defaultValue();
            int paramFlags = (param.byReference() ? Flags.BY_REFERENCE : 0)
                    | (param.variadic() ? Flags.VARIADIC : 0)
                    | (param.isLazy() ? Flags.LAZY : 0)
                    | (param.isPromoted() ? Flags.PROMOTED : 0)
                    | (initial != null ? Flags.OPTIONAL : 0);
            params.add(new ParamInfo(
                    param.name(),
                    paramFlags,
                    param.type() == null ? implicitParamType : DeclarationMapper.getParameterType(param),
                    initial == null ? null : unit.lowerDefaultValue(initial, lexicalContext),
                    unit.createOrigin(param.span().getLine(), param.span(), null, param.attributes(), lexicalContext)));
        }
        return params;
    }

    private void lowerBody(LoweringContext body, List<ParamInfo> params) {
        IrBuilder out = body.out;
        new PrologueLowering(body, params, captures).lowerPrologue();
        if (!body.hasFlag(Flags.HIDDEN)) {
            if (unit.emitsPolls) out.emitVoidCall(RuntimeHelper.POLL);
            if (unit.countsCalls) out.emitVoidCall(RuntimeHelper.COUNT_CALL);
        }
        if (function.body() != null) {
            body.statements.lowerStatement(function.body());
            out.line = function.span().getEndLine();
            body.statements.lowerImplicitReturn(implicitResult);
        } else if (returnType != null && returnType.allowsAny(Types.NEVER)) {
            body.expressions.lowerUnused(Objects.requireNonNull(function.expression()));
            body.statements.lowerImplicitReturn(implicitResult);
        } else {
            body.statements.lowerReturn(function.expression());
        }
        out.startBlock(body.cleanupStack.normalExit);
        body.defers.emitDeferredCalls();
        Operand result = body.hasFlag(Flags.SCRIPT | Flags.HIDDEN | Flags.GENERATOR | Flags.BY_REFERENCE)
                ? body.cleanupStack.result
                : emitUnusedResultRelease(body);
        body.frameRecords.emitExit();
        out.line = CallStack.EPILOGUE_LINE;
        // If a destructor throws here, PHP's caller releases the result, so it is released after the other variables.
        Var cancelled = out.function.newVar("%cancelled");
        out.emitWithCleanup(() -> out.emitStore(Op.Store.BIND, cancelled, result), () -> {
            body.scope.releaseVariables();
            return result;
        });
        out.emitTerminator(
                Op.Terminator.RETURN,
                List.of(
                        body.statements.returnsReference()
                                ? out.emitCall(RuntimeHelper.RETURN_REFERENCE, result)
                                : result),
                List.of());
        lowerUnwinding(body, cancelled);
    }

    /** If the caller does not use the result, releases it before the variables. */
    private static Operand emitUnusedResultRelease(LoweringContext body) {
        IrBuilder out = body.out;
        Var resultUnused = out.function.newVar("%resultUnused");
        out.emitAtEntry(() -> out.emitStore(Op.Store.BIND, resultUnused, out.emitCall(RuntimeHelper.IS_RESULT_UNUSED)));
        return out.emitWithResult(
                new Op.Call(RuntimeHelper.RELEASE_IF_UNUSED, 0, Types.MIXED & ~Types.REF_COUNTED),
                List.of(resultUnused.createUse(), body.cleanupStack.result));
    }

    private static void lowerUnwinding(LoweringContext body, Var cancelledResult) {
        IrBuilder out = body.out;
        BasicBlock release = IrBuilder.createUnwindingBlock();
        out.line = body.declaration.span().getEndLine();
        out.startBlock(out.unwindExit);
        body.defers.emitDeferredCallsForUnwinding(release);
        out.handler = release;
        out.line = CallStack.EPILOGUE_LINE;
        out.startBlock(release);
        body.frameRecords.emitExit();
        body.defers.releaseResult();
        body.scope.releaseVariables();
        out.emitStore(Op.Store.END, cancelledResult);
        out.emitTerminator(Op.Terminator.RETHROW, List.of(out.function.pendingException.createUse()), List.of());
        for (Instruction instruction : release.instructions) instruction.handler = null;
    }
}
