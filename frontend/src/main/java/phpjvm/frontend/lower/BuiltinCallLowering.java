package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ir.Callee;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Site;
import phpjvm.frontend.ir.Temp;
import phpjvm.frontend.printer.AstPrinter;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.JavaMethod;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.site.BuiltinSite;
import phpjvm.runtime.value.Null;

/** Lowers calls to built-in functions by name, as direct calls of their Java methods or as intrinsics. */
final class BuiltinCallLowering {
    /** Calls with more arguments use the generic path, so that no instruction exceeds the JVM method size limit. */
    private static final int MAX_ARGUMENTS = 64;

    private static final Map<String, RuntimeHelper> TYPE_TESTS = Map.of(
            "is_null",
            RuntimeHelper.IS_NULL,
            "is_bool",
            RuntimeHelper.IS_BOOL,
            "is_int",
            RuntimeHelper.IS_INT,
            "is_float",
            RuntimeHelper.IS_FLOAT,
            "is_string",
            RuntimeHelper.IS_STRING,
            "is_array",
            RuntimeHelper.IS_ARRAY,
            "is_object",
            RuntimeHelper.IS_OBJECT);

    private final LoweringContext body;

    BuiltinCallLowering(LoweringContext body) {
        this.body = body;
    }

    /** Returns null if the call needs the generic path, which includes every call with an invalid argument list. */
    @Nullable
    PreparedCall prepareCall(Name name, Expr.Call call, CallLowering.CallMode use) {
        FunctionInfo function = body.unit.findBuiltin(name);
        if (function == null || call.arguments().firstClassCallable() || function.hasFlag(Flags.DEPRECATED))
            return null;
        List<Argument> arguments = call.arguments().items();
        if (function.name().equals("assert") && !use.isDeferred()) return prepareAssert(call);
        if (arguments.stream().anyMatch(argument -> argument.spread() || argument.name() != null)) return null;
        int maxArguments = function.hasFlag(Flags.VARIADIC)
                ? MAX_ARGUMENTS
                : function.params().size();
        if (arguments.size() < function.getRequiredCount() || arguments.size() > maxArguments) return null;
        for (int i = 0; i < arguments.size(); i++) {
            Expr value = arguments.get(i).value();
            boolean requiresVariable =
                    function.hasParamFlag(i, Flags.BY_REFERENCE) && !function.hasParamFlag(i, Flags.PREFER_REFERENCE);
            if (requiresVariable && !use.isDeferred() && !body.lvalues.isWritable(value)) return null;
        }
        if (name.fallback() == null
                && function.name().equals("call_user_func")
                && arguments.size() <= FunctionBody.MAX_DIRECT_ARGUMENTS + 1
                && !use.isDeferred()) return prepareCallUserFunc(function, arguments, use);
        int line = body.out.line;
        int priority = body.arguments.allocateUnwindPriority();
        List<Operand> operands = new ArrayList<>();
        for (Argument argument : arguments)
            operands.add(ArgumentLowering.withUnwindPriority(
                    lowerArgument(function, operands.size(), argument.value(), use), priority));
        return new PreparedCall(
                operands,
                operandValues -> {
                    body.out.line = line;
                    Operand inline = name.fallback() == null && function.name().equals("call_user_func_array")
                            ? emitCallUserFuncArray(function, operandValues, use)
                            : emitIntrinsic(function.name(), operandValues);
                    return inline != null ? inline : emitDirectCall(function, operandValues);
                },
                Const.UNDEFINED);
    }

    /**
     * Lowers {@code call_user_func()} to a direct call of its callback, with no stack frame of its own, as PHP does.
     */
    private PreparedCall prepareCallUserFunc(
            FunctionInfo function, List<Argument> arguments, CallLowering.CallMode use) {
        IrBuilder out = body.out;
        int line = out.line;
        Operand callback = emitArgumentConversion(
                function, 0, body.lowerExpression(arguments.get(0).value()));
        Operand code = out.emitCall(RuntimeHelper.GET_TARGET_BODY, callback);
        List<Operand> operands =
                new ArrayList<>(List.of(code, out.emitCall(RuntimeHelper.GET_TARGET_SELF, callback), callback));
        for (int i = 1; i < arguments.size(); i++)
            operands.add(out.emitCall(
                    RuntimeHelper.PASS_BY_VALUE,
                    code,
                    Const.of(i - 1),
                    body.lowerExpression(arguments.get(i).value())));
        return new PreparedCall(
                operands,
                operandValues -> {
                    out.line = line;
                    if (use == CallLowering.CallMode.DISCARDED) {
                        if (body.calls.mayBeNoDiscard("")) out.emitVoidCall(RuntimeHelper.WARN_IF_NO_DISCARD, code);
                        out.emitVoidCall(RuntimeHelper.MARK_RESULT_UNUSED, code);
                    }
                    return body.calls.emitInvoke(operandValues, false, Types.MIXED);
                },
                Const.UNDEFINED);
    }

    private Operand lowerArgument(FunctionInfo function, int position, Expr value, CallLowering.CallMode use) {
        if (!function.hasParamFlag(position, Flags.BY_REFERENCE)) return body.lowerExpression(value);
        return use.isDeferred()
                ? body.out.emitCall(RuntimeHelper.NEW_REFERENCE, body.lowerExpression(value))
                : body.lvalues.lowerReference(value, "");
    }

    /**
     * Lowers {@code assert()}. The argument is evaluated only if assertions are enabled, and its source text is the
     * default description.
     */
    private PreparedCall prepareAssert(Expr.Call call) {
        List<Argument> arguments = new ArrayList<>(call.arguments().items());
        if (arguments.size() == 1 && !arguments.get(0).spread()) {
            Argument assertion = arguments.get(0);
            String source = "assert(" + (assertion.name() == null ? "" : assertion.name() + ": ")
                    + AstPrinter.print(assertion.value()) + ")";
            arguments.add(new Argument(
                    assertion.name() == null ? null : "description",
                    new Expr.StringLiteral(source, assertion.span()),
                    false,
                    assertion.span()));
        }
        ArgumentList argumentsWithDescription =
                new ArgumentList(arguments, false, call.arguments().span());
        Operand result = body.out.emitConditional(
                body.out.emitCall(RuntimeHelper.ARE_ASSERTIONS_ENABLED),
                () -> body.calls
                        .prepareCall(
                                body.calls.resolveFunction(call), argumentsWithDescription, CallLowering.CallMode.VALUE)
                        .emitCall(),
                () -> Const.TRUE);
        return new PreparedCall(List.of(), _ -> result, Const.UNDEFINED);
    }

    /**
     * Lowers {@code call_user_func_array()} without a stack frame. As in PHP, this applies only where no namespaced
     * function can shadow the name.
     */
    private Operand emitCallUserFuncArray(FunctionInfo function, List<Operand> arguments, CallLowering.CallMode use) {
        Operand callback = emitArgumentConversion(function, 0, arguments.get(0));
        Operand array = emitArgumentConversion(function, 1, arguments.get(1));
        if (use == CallLowering.CallMode.DISCARDED && body.calls.mayBeNoDiscard(""))
            body.out.emitVoidCall(
                    RuntimeHelper.WARN_IF_NO_DISCARD, body.out.emitCall(RuntimeHelper.GET_TARGET_BODY, callback));
        return body.out.emitCall(RuntimeHelper.CALL_WITH, callback, array);
    }

    private @Nullable Operand emitIntrinsic(String name, List<Operand> arguments) {
        IrBuilder out = body.out;
        RuntimeHelper test = TYPE_TESTS.get(name);
        if (test != null) return out.emitCall(test, arguments);
        if (name.equals("count") && arguments.size() == 1)
            return out.emitCall(RuntimeHelper.COUNT_ELEMENTS, Site.of(BuiltinSite.class, name, 0), arguments.get(0));
        if (name.equals("strlen"))
            return out.emitCall(
                    RuntimeHelper.GET_LENGTH,
                    emitArgumentConversion(Objects.requireNonNull(body.unit.findBuiltin(name)), 0, arguments.get(0)));
        if ((!name.equals("min") && !name.equals("max")) || arguments.size() < 2) return null;
        Operand extremum = arguments.get(0);
        for (Operand other : arguments.subList(1, arguments.size())) {
            boolean swaps = name.equals("min") && arguments.size() > 2;
            extremum = out.emitCall(
                    name.equals("min")
                            ? RuntimeHelper.SELECT_MIN
                            : arguments.size() > 2 ? RuntimeHelper.SELECT_RUNNING_MAX : RuntimeHelper.SELECT_MAX,
                    swaps ? other : extremum,
                    swaps ? extremum : other);
        }
        return extremum;
    }

    private Operand emitDirectCall(FunctionInfo function, List<Operand> arguments) {
        List<Operand> liveOperands = new ArrayList<>(arguments);
        Operand result = body.frameRecords.emitBuiltinCall(
                function, arguments, () -> emitConversionsAndCall(function, arguments, liveOperands));
        // Keep each original argument alive across the call, even if only its conversion was passed.
        // Arguments are released before an unused result.
        liveOperands.forEach(body.out::emitKeepAlive);
        body.out.emitKeepAlive(result);
        return result;
    }

    /** Adds to {@code liveOperands} what must stay alive until the call returns. */
    private Operand emitConversionsAndCall(FunctionInfo function, List<Operand> arguments, List<Operand> liveOperands) {
        IrBuilder out = body.out;
        JavaMethod java = Objects.requireNonNull(function.java());
        List<Operand> operands = new ArrayList<>();
        int position = 0;
        for (char kind : java.parameterKinds().toCharArray()) {
            switch (kind) {
                case JavaMethod.CONTEXT -> {}
                case JavaMethod.CALLER ->
                    operands.add(out.emitCall(RuntimeHelper.NEW_CALLER, body.scope.getReceiver()));
                case JavaMethod.VARIABLES -> operands.add(body.scope.getTable());
                case JavaMethod.PASSED_ARGUMENTS -> {
                    liveOperands.add(emitCurrentArguments(function, arguments));
                    operands.add(out.emitCall(RuntimeHelper.NEW_PASSED_ARGUMENTS, liveOperands.getLast()));
                }
                case JavaMethod.NAMED_REST ->
                    operands.add(emitList(arguments.subList(Math.min(position, arguments.size()), arguments.size())));
                case JavaMethod.REST -> {
                    for (; position < arguments.size(); position++)
                        operands.add(emitArgumentConversion(function, position, arguments.get(position)));
                }
                default -> {
                    operands.add(
                            position < arguments.size()
                                    ? emitArgumentConversion(function, position, arguments.get(position))
                                    : getDefaultArgument(function, position));
                    position++;
                }
            }
        }
        Operand result = Const.NULL;
        if (java.descriptor().endsWith(")V"))
            out.emitInstruction(new Op.Call(new Callee.Builtin(function), 0, 0), operands);
        else result = out.emitCall(new Callee.Builtin(function), operands);
        return result;
    }

    private Operand emitList(List<Operand> values) {
        Temp list = body.out.emitCall(RuntimeHelper.NEW_ARRAY, Const.of(values.size()));
        for (Operand value : values) body.out.emitVoidCall(RuntimeHelper.ADD_ITEM, list, value);
        return list;
    }

    private Operand emitCurrentArguments(FunctionInfo builtin, List<Operand> arguments) {
        LocalScope scope = body.scope;
        if (body.hasFlag(Flags.LAZY)) return new Const(PhpArray.EMPTY);
        if (scope.argumentArray == null || scope.restArguments == null) return Const.UNDEFINED;
        List<Operand> operands =
                new ArrayList<>(List.of(scope.argumentArray.createUse(), scope.restArguments.createUse()));
        List<Param> params = body.declaration.params();
        operands.addAll(body.out.emitVariadicOperands(
                params.stream().filter(param -> !param.variadic()).toList(), param -> {
                    Supplier<Operand> value = body.lvalues.lookUpVariable(param.name())::emitSilentRead;
                    // Reading a lazy parameter forces it, so read only the one at the requested position.
                    if (!param.isLazy() || builtin.name().equals("func_get_args")) return value.get();
                    if (arguments.isEmpty()) return Const.NULL;
                    return body.out.emitConditional(
                            body.out.emitCall(
                                    RuntimeHelper.IS_EQUAL, arguments.get(0), Const.of(params.indexOf(param))),
                            value,
                            () -> Const.NULL);
                }));
        return body.out.emitCall(RuntimeHelper.GET_CURRENT_ARGUMENTS, operands);
    }

    private static Operand getDefaultArgument(FunctionInfo function, int position) {
        ParamInfo param = function.params().get(position);
        Object value = param.initializer() == null || param.hasFlag(Flags.BY_REFERENCE)
                ? null
                : param.initializer().value();
        char kind = Objects.requireNonNull(function.java()).getParameterKindAt(position);
        if (kind == JavaMethod.NULLABLE && param.type() != null && !param.type().allowsAny(Types.NULL))
            return Const.UNDEFINED;
        return value == Null.NULL && (kind == JavaMethod.NULLABLE || kind == JavaMethod.CALLABLE)
                ? Const.UNDEFINED
                : new Const(value);
    }

    private Operand emitArgumentConversion(FunctionInfo function, int position, Operand argument) {
        ParamInfo param = Objects.requireNonNull(function.getParamAt(position));
        TypeInfo type = param.type();
        char kind = Objects.requireNonNull(function.java()).getParameterKindAt(position);
        if (type == null || (type.mask() == Types.MIXED && kind != JavaMethod.NULLABLE)) return argument;
        Site site = Site.of(BuiltinSite.class, function.name(), position);
        Op.Call check = PrologueLowering.createTypeCheck(type);
        if (check.callee() != RuntimeHelper.CHECK_TYPE
                && check.callee() != RuntimeHelper.CHECK_OBJECT
                && !param.hasFlag(Flags.BY_REFERENCE)) return body.out.emitWithResult(check, List.of(site, argument));
        int unchangedTypes = kind == JavaMethod.CALLABLE
                ? 0
                : type.mask() & Types.MIXED & (kind == JavaMethod.NULLABLE ? ~Types.NULL : -1);
        int types = param.hasFlag(Flags.BY_REFERENCE)
                ? Types.REFERENCE
                : kind == JavaMethod.CALLABLE
                        ? Types.INTERNAL | Types.UNDEFINED
                        : type.getValueTypes() | (kind == JavaMethod.NULLABLE ? Types.UNDEFINED : 0);
        Operand receiver = kind == JavaMethod.CALLABLE ? body.scope.getReceiver() : Const.UNDEFINED;
        return body.out.emitWithResult(
                new Op.Call(RuntimeHelper.CONVERT_ARGUMENT, types, unchangedTypes),
                List.of(site, receiver, Const.of(unchangedTypes), argument));
    }
}
