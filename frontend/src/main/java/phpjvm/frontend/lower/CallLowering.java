package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.MemberName;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Implicit;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Site;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.ir.VarUse;
import phpjvm.frontend.program.DeclarationMapper;
import phpjvm.runtime.builtin.ResponseHeaders;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.site.DynamicNameSite;
import phpjvm.runtime.site.FunctionSite;
import phpjvm.runtime.site.MethodSite;
import phpjvm.runtime.site.PropertySite;

/** Resolves the target of a function, method or constructor call and emits the call. */
final class CallLowering {
    private final LoweringContext body;

    /** When a call runs, and whether its result is used. */
    enum CallMode {
        VALUE,
        DISCARDED,
        /** The call runs when the enclosing function exits. */
        DEFERRED,
        /** The call is pushed on a defer stack; its operands are those of {@link RuntimeHelper#PUSH_DEFERRED}. */
        STACKED;

        boolean isDeferred() {
            return this == DEFERRED || this == STACKED;
        }
    }

    /**
     * A resolved callee.
     *
     * @param owner the value that keeps {@code self} alive, if that is not {@code self}
     * @param name the unqualified name in lower case, or empty for a call through a value
     * @param known a declaration that the callee is or overrides
     * @param mayBeLazy whether the program declares a lazy parameter under this name
     * @param exact whether the callee is {@code known} itself
     */
    record Target(
            Operand code,
            Operand self,
            Operand owner,
            String name,
            @Nullable FunctionDecl known,
            boolean exact,
            boolean mayBeLazy) {}

    CallLowering(LoweringContext body) {
        this.body = body;
    }

    PreparedCall prepareCall(Expr call, LValueLowering.NullsafeChain chain, CallMode use) {
        PreparedCall prepared = prepareAnyCall(call, chain, use);
        if (use == CallMode.STACKED
                || !body.features.variables.contains(ResponseHeaders.VARIABLE)
                || !(call instanceof Expr.Call named && named.callee() instanceof Name name)
                || !ResponseHeaders.FUNCTIONS.contains(
                        Names.toLowerCase(Objects.requireNonNullElse(name.fallback(), name.resolved()))))
            return prepared;
        return new PreparedCall(
                prepared.operands(),
                operands -> assignResponseHeaders(prepared.emitCallWith(operands)),
                prepared.code());
    }

    /** Assigns $http_response_header after a call that may have opened a URL, and returns the call's {@code result}. */
    private Operand assignResponseHeaders(Operand result) {
        if (body.features.needsSymbolTable)
            body.out.emitCall(RuntimeHelper.ASSIGN_RESPONSE_HEADERS, body.scope.getTable());
        return result;
    }

    private PreparedCall prepareAnyCall(Expr call, LValueLowering.NullsafeChain chain, CallMode use) {
        ArgumentList arguments = Objects.requireNonNull(Exprs.getCallArguments(call));
        body.out.line = call.span().getLine();
        if (call instanceof Expr.HookCall hook) return prepareCall(resolveParentHook(hook), arguments, use);
        if (call instanceof Expr.Call named && named.callee() instanceof Name name && use != CallMode.STACKED) {
            PreparedCall direct = body.builtins.prepareCall(name, named, use);
            if (direct != null) return direct;
        }
        Target target = call instanceof Expr.Call function
                ? resolveFunction(function)
                : call instanceof Expr.MethodCall method
                        ? resolveMethod(method, chain)
                        : resolveStaticMethod((Expr.StaticCall) call, chain);
        return prepareCall(target, arguments, use);
    }

    PreparedCall prepareCall(Target target, ArgumentList arguments, CallMode use) {
        IrBuilder out = body.out;
        int line = out.line;
        if (arguments.firstClassCallable()) {
            if (body.inConstantExpression) out.emitVoidCall(RuntimeHelper.REJECT_MAGIC_CALL, target.code);
            Operand closure = out.emitCall(RuntimeHelper.NEW_FIRST_CLASS_CALLABLE, target.code, target.self);
            out.emitKeepAlive(target.owner);
            return new PreparedCall(List.of(), _ -> closure, Const.UNDEFINED);
        }
        ArgumentLowering.LoweredArguments passed = body.arguments.lowerArguments(target, arguments.items(), use);
        List<Operand> operands = new ArrayList<>(List.of(
                target.code,
                target.self,
                use == CallMode.STACKED && target.owner == Const.UNDEFINED ? target.self : target.owner));
        operands.addAll(passed.operands());

        return new PreparedCall(
                operands,
                operandValues -> {
                    out.line = line;
                    if (use == CallMode.DISCARDED && mayBeNoDiscard(target.name))
                        out.emitVoidCall(RuntimeHelper.WARN_IF_NO_DISCARD, operandValues.get(0));
                    int types = inferResultTypes(target);
                    boolean resultUnused = use != CallMode.VALUE && (types & Types.REF_COUNTED) != 0;
                    if (resultUnused) out.emitVoidCall(RuntimeHelper.MARK_RESULT_UNUSED, operandValues.get(0));
                    // A callee may free an unused result and return null, whatever return type it declares.
                    return emitInvoke(operandValues, passed.asList(), resultUnused ? types | Types.NULL : types);
                },
                target.code);
    }

    /** Returns true if a call of {@code lowerName}, which is empty for a call through a value, may reach a NoDiscard function. */
    boolean mayBeNoDiscard(String lowerName) {
        Set<String> names = body.unit.index.names.noDiscard();
        return lowerName.isEmpty()
                ? !names.isEmpty()
                : names.contains(lowerName)
                        || names.contains("__call")
                        || names.contains("__callstatic")
                        || body.unit.isNoDiscardBuiltin(lowerName);
    }

    /** Emits the call. The operands are the callee, {@code self}, the owner of {@code self} and the arguments. */
    Operand emitInvoke(List<Operand> operandValues, boolean asList, int resultTypes) {
        List<Operand> operands = new ArrayList<>(operandValues);
        Operand owner = operands.remove(2);
        Operand result = body.out.emitWithResult(
                asList ? new Op.Call(RuntimeHelper.INVOKE_WITH_ARGUMENTS, resultTypes, 0) : new Op.Invoke(resultTypes),
                operands);
        body.out.emitKeepAlive(owner);
        return result;
    }

    private int inferResultTypes(Target target) {
        FunctionDecl known = target.known;
        if (known != null
                && target.exact
                && !known.generator()
                && known.body() != null
                && !body.unit.returnsValue(known.body())) return Types.NULL;
        TypeInfo type =
                known == null || known.returnsReference() ? null : DeclarationMapper.toTypeInfo(known.returnType());

        return type == null || type.getValueTypes() == 0 ? Types.MIXED : type.getValueTypes();
    }

    Target resolveFunction(Expr.Call call) {
        if (call.callee() instanceof Expr callee)
            return resolveCallable(
                    body.lowerExpression(callee), call.arguments().span().getLine());
        Name name = (Name) call.callee();
        String lowerName = Names.toLowerCase(name.resolved());
        FunctionDecl known = body.unit.findTopLevelFunction(lowerName);
        Set<String> lazy = body.unit.index.names.lazyFunctions();
        boolean mayBeLazy = body.unit.lazyCalls == LazyCalls.SAME_FILE
                ? known != null && known.span().start() < call.span().start()
                : lazy.contains(lowerName)
                        || (name.fallback() != null && lazy.contains(Names.toLowerCase(name.fallback())));
        Operand code = known == body.declaration
                ? Implicit.OWN_BODY
                : body.out.emitCall(
                        RuntimeHelper.RESOLVE_FUNCTION,
                        Site.of(FunctionSite.class, name.resolved(), Objects.requireNonNullElse(name.fallback(), "")));
        return new Target(
                code, Const.UNDEFINED, Const.UNDEFINED, Names.stripNamespace(lowerName), known, true, mayBeLazy);
    }

    private Target resolveCallable(Operand value, int line) {
        IrBuilder out = body.out;
        out.line = line;
        Temp target = out.emitCall(RuntimeHelper.RESOLVE_CALL_TARGET, value);
        return new Target(
                out.emitCall(RuntimeHelper.GET_TARGET_BODY, target),
                out.emitCall(RuntimeHelper.GET_TARGET_SELF, target),
                target,
                "",
                null,
                false,
                false);
    }

    /** Lowers {@code $value |> $callable}. */
    Operand lowerPipe(Operand value, Expr callable, CallMode use) {
        Target target =
                resolveCallable(body.lowerExpression(callable), callable.span().getLine());
        body.out.emitVoidCall(RuntimeHelper.REQUIRE_BY_VALUE, target.code, Const.of(0));
        if (use == CallMode.DISCARDED && mayBeNoDiscard(""))
            body.out.emitVoidCall(RuntimeHelper.WARN_IF_NO_DISCARD, target.code);
        return emitInvoke(List.of(target.code, target.self, target.owner, value), false, Types.MIXED);
    }

    private Target resolveMethod(Expr.MethodCall call, LValueLowering.NullsafeChain chain) {
        Param invariantParam = body.receivers.findInvariantParameter(call.object());
        Operand object = invariantParam != null
                ? body.scope.getVariable(invariantParam.name()).createUse()
                : body.lvalues.lowerLValue(call.object(), chain).emitRead();
        if (call.nullsafe()) body.lvalues.emitNullsafeCheck(object, chain);
        boolean ofThis = Exprs.isVariableNamed(call.object(), "this");
        Operand site = lowerMethodSite(call.name(), ofThis ? "$this" : "->");
        Operand code = body.out.emitCall(RuntimeHelper.RESOLVE_METHOD, site, object);
        return createMethodTarget(code, object, call.name(), body.receivers.inferClass(call.object()), false);
    }

    private Target resolveStaticMethod(Expr.StaticCall call, LValueLowering.NullsafeChain chain) {
        IrBuilder out = body.out;
        Operand cls = call.owner() instanceof Expr owner
                ? body.emitClassOfValue(body.lvalues.lowerLValue(owner, chain).emitRead(), true)
                : body.lowerClassReference(call.owner(), true);
        Name owner = call.owner() instanceof Name name ? name : null;
        Operand code = out.emitCall(
                RuntimeHelper.RESOLVE_STATIC_METHOD,
                lowerMethodSite(call.name(), "::" + (owner == null ? "" : owner.resolved())),
                cls,
                body.scope.getReceiver());
        Operand self = owner != null
                        && Names.toLowerCase(owner.resolved()).equals("closure")
                        && !call.arguments().firstClassCallable()
                ? emitClosureCaller(call.name())
                : out.emitCall(
                        RuntimeHelper.GET_STATIC_CALL_SELF,
                        code,
                        cls,
                        body.scope.getReceiver(),
                        Const.of(owner != null && owner.isSpecial()));
        return createMethodTarget(
                code,
                self,
                call.name(),
                owner == null ? null : findKnownClass(owner),
                owner != null && owner.kind() != Name.Kind.STATIC);
    }

    /**
     * The static methods of Closure need their caller, which the JVM stack does not provide, so it is passed as
     * {@code self}.
     */
    private Operand emitClosureCaller(MemberName method) {
        if (!(method instanceof Identifier name
                && Names.toLowerCase(name.text()).equals("getcurrent")))
            return body.out.emitCall(RuntimeHelper.NEW_CALLER, body.scope.getReceiver());
        return body.out.emitCall(
                RuntimeHelper.NEW_CALLER, body.hasFlag(Flags.CLOSURE) ? body.scope.self.createUse() : Const.UNDEFINED);
    }

    private @Nullable ClassDecl findKnownClass(Name name) {
        return switch (name.kind()) {
            case SELF, STATIC -> body.lexicalContext.getFixedClass();
            case PARENT -> null;
            case ORDINARY -> body.unit.findTopLevelClass(name.resolved());
        };
    }

    private Operand lowerMethodSite(MemberName name, String receiver) {
        Operand site = name instanceof Identifier identifier
                ? Site.of(MethodSite.class, identifier.text()).withDiscriminator(receiver)
                : body.out.emitCall(
                        RuntimeHelper.GET_METHOD_SITE,
                        Site.of(DynamicNameSite.class, PropertySite.ASSIGN).withDiscriminator(receiver),
                        body.lowerExpression((Expr) name));
        body.out.line = name.span().getLine();
        return site;
    }

    /** Creates the target of a method call. If {@code cls} is not null, the receiver is an instance of it. */
    private Target createMethodTarget(
            Operand code, Operand self, MemberName name, @Nullable ClassDecl cls, boolean exact) {
        String lowerName = name instanceof Identifier identifier ? Names.toLowerCase(identifier.text()) : "";
        FunctionDecl known = cls == null ? null : body.unit.findMethod(cls, lowerName);
        // An override must have compatible by-reference parameters and return type, unless it is a constructor.
        // A call to an inaccessible method may resolve to __call() instead.
        boolean inaccessible = known != null
                && cls != body.lexicalContext.getFixedClass()
                && (DeclarationMapper.toMemberFlags(known.modifiers()) & Flags.PUBLIC) == 0;
        boolean onThis = self instanceof VarUse use && use.variable == body.scope.self;
        boolean overridable = known != null
                && !exact
                && (lowerName.equals("__construct") || (known.hasModifier(Modifier.PRIVATE) && !onThis));
        boolean mayBeLazy = body.unit.lazyCalls == LazyCalls.EVERYWHERE
                && body.unit.index.names.lazyMethods().contains(lowerName);
        return new Target(
                code, self, Const.UNDEFINED, lowerName, inaccessible || overridable ? null : known, exact, mayBeLazy);
    }

    /** Lowers {@code new}. {@code type} is a class name, an expression or an anonymous class declaration. */
    Operand lowerNew(Operand cls, Node type, ArgumentList arguments) {
        IrBuilder out = body.out;
        Temp object = out.emitCall(RuntimeHelper.COPY_PROTOTYPE, out.emitCall(RuntimeHelper.GET_PROTOTYPE, cls));
        ClassDecl known = type instanceof ClassDecl declaration
                ? declaration
                : type instanceof Name name && name.kind() != Name.Kind.STATIC ? findKnownClass(name) : null;
        MemberName name = new Identifier("__construct", arguments.span());
        out.emitWithCleanup(() -> out.emitVoidCall(RuntimeHelper.CANCEL_DESTRUCTOR, object), () -> {
            Site site = Site.of(MethodSite.class, "__construct")
                    .withDiscriminator("new "
                            + (type instanceof Name className
                                    ? className.resolved()
                                    : type.span().start()));
            Target target = createMethodTarget(
                    out.emitCall(RuntimeHelper.RESOLVE_CONSTRUCTOR, site, cls), object, name, known, true);
            if (type instanceof Expr) target = new Target(target.code, object, Const.UNDEFINED, "", null, false, false);
            prepareCall(target, arguments, CallMode.DISCARDED).emitCall();
            // The constructor call is complete, so reset the receiver's unwind priority.
            return ArgumentLowering.withUnwindPriority(object, 0);
        });
        // PHP adds an object to the root buffer after construction, which determines the order of cycle collection.
        if (body.unit.index.observesCycles()) out.emitVoidCall(RuntimeHelper.ADD_POSSIBLE_ROOT, object);
        // Otherwise an unused object would be freed under the next statement's exception handler.
        out.emitKeepAlive(object);
        return object;
    }

    private Target resolveParentHook(Expr.HookCall call) {
        String kind = Names.toLowerCase(call.hook().text());
        Operand code = body.out.emitCall(
                RuntimeHelper.RESOLVE_PARENT_HOOK, Const.of(call.property().text()), Const.of(kind.equals("set")));
        return new Target(code, body.scope.emitThis(), Const.UNDEFINED, kind, null, false, false);
    }
}
