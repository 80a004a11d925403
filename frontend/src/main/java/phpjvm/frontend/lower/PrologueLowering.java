package phpjvm.frontend.lower;

import java.util.ArrayList;
import java.util.List;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ir.Const;
import phpjvm.frontend.ir.Implicit;
import phpjvm.frontend.ir.Op;
import phpjvm.frontend.ir.Operand;
import phpjvm.frontend.ir.RuntimeHelper;
import phpjvm.frontend.ir.Site;
import phpjvm.frontend.ir.Var;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.lazy.Thunk;
import phpjvm.runtime.site.ParameterSite;

/** Emits the function prologue, which checks the arguments and binds them and the captures to variables. */
final class PrologueLowering {
    private static final int ARGUMENT_TYPES = Types.MIXED | Types.UNDEFINED;

    private final LoweringContext body;
    private final IrBuilder out;
    private final LocalScope scope;
    private final List<ParamInfo> params;
    private final List<ParamInfo> captures;
    private final List<Var> argumentVariables = new ArrayList<>();

    PrologueLowering(LoweringContext body, List<ParamInfo> params, List<ParamInfo> captures) {
        this.body = body;
        this.out = body.out;
        this.scope = body.scope;
        this.params = params;
        this.captures = captures;
    }

    void lowerPrologue() {
        // Before anything can throw, every argument must be in a variable that unwinding releases.
        receiveArguments();
        body.frameRecords.emitEntry(
                argumentVariables.subList(0, params.size() - (body.hasFlag(Flags.VARIADIC) ? 1 : 0)),
                (int) params.stream()
                        .filter(param -> !param.hasFlag(Flags.OPTIONAL | Flags.VARIADIC))
                        .count(),
                scope.restArguments);
        if (body.hasFlag(Flags.DEPRECATED)) out.emitVoidCall(RuntimeHelper.WARN_DEPRECATED);
        for (int i = 0; i < params.size(); i++) checkParameter(i);
        for (int i = 0; i < params.size() && scope.hasTable(); i++) {
            scope.initializeVariable(params.get(i).name(), out.emitTake(argumentVariables.get(i)));
            body.frameRecords.emitMoveToCell(
                    argumentVariables.get(i), scope.getVariable(params.get(i).name()));
        }
        for (int i = 0; i < captures.size(); i++) bindCapture(i);
        for (ParamInfo param : params) if (param.hasFlag(Flags.PROMOTED)) body.lvalues.promoteParameter(param);
        if (body.hasFlag(Flags.GENERATOR)) emitGeneratorCreation();
    }

    private static int getEntryTypes(ParamInfo param) {
        return param.hasFlag(Flags.BY_REFERENCE)
                ? Types.REFERENCE
                : param.hasFlag(Flags.LAZY) ? Types.MIXED | Types.INTERNAL : Types.MIXED;
    }

    private void receiveArguments() {
        for (ParamInfo param : params) {
            Var variable = scope.getVariable(param.name());
            argumentVariables.add(scope.hasTable() ? scope.createSyntheticVariable(param.name()) : variable);
        }
        if (body.hasFlag(Flags.ARGUMENT_ARRAY)) {
            receiveArgumentArray();
            return;
        }
        if (body.hasFlag(Flags.LAZY)) receiveCaptures();
        for (int i = 0; i < params.size(); i++)
            argumentVariables.get(i).entryTypes = getEntryTypes(params.get(i)) | Types.UNDEFINED;
        out.function.parameters.addAll(argumentVariables);
        out.function.hasBorrowedMask = !argumentVariables.isEmpty();
    }

    /** A thunk's body borrows its captures: the first few as tagged values, and the rest in an array. */
    private void receiveCaptures() {
        for (int i = 0; i <= Thunk.TAGGED_CAPTURE_COUNT; i++) {
            Var borrowedCapture = out.function.newVar("%capture" + i);
            borrowedCapture.entryTypes =
                    i < Thunk.TAGGED_CAPTURE_COUNT ? ARGUMENT_TYPES | Types.REFERENCE | Types.INTERNAL : Types.NATIVE;
            out.function.parameters.add(borrowedCapture);
        }
    }

    private void receiveArgumentArray() {
        Var array = out.function.newVar("%arguments");
        array.entryTypes = Types.NATIVE;
        out.function.parameters.add(array);
        int fixed = body.hasFlag(Flags.VARIADIC) ? params.size() - 1 : params.size();
        for (int i = 0; i < fixed; i++) {
            Op take = new Op.Call(RuntimeHelper.TAKE_ARGUMENT, getEntryTypes(params.get(i)) | Types.UNDEFINED, 0);
            out.emitStore(
                    Op.Store.BIND,
                    argumentVariables.get(i),
                    out.emitWithResult(take, List.of(array.createUse(), Const.of(i))));
        }
        Var rest = fixed < params.size() ? argumentVariables.get(fixed) : scope.createSyntheticVariable("rest");
        out.emitStore(Op.Store.BIND, rest, out.emitCall(RuntimeHelper.TAKE_REST, array.createUse(), Const.of(fixed)));
        scope.argumentArray = array;
        scope.restArguments = rest;
        // The arguments of a variadic parameter also stay alive as passed, until after the function's variables are
        // released.
        if (fixed < params.size()) {
            scope.restArguments = scope.createSyntheticVariable("rest");
            out.emitStore(
                    Op.Store.BIND,
                    scope.restArguments,
                    out.emitCall(RuntimeHelper.ORDER_FOR_RELEASE, rest.createUse()));
        }
    }

    private void checkParameter(int position) {
        ParamInfo param = params.get(position);
        Var variable = argumentVariables.get(position);
        Site site = Site.of(ParameterSite.class, position);
        out.line = param.origin().line();
        if (param.hasFlag(Flags.VARIADIC)) {
            if (param.type() == null) return;
            out.emitUpdate(variable, new Op.Call(RuntimeHelper.MAKE_WRITABLE, 0, 0));
            out.emitUpdate(variable, new Op.Call(RuntimeHelper.CHECK_VARIADIC, 0, 0), site);
            return;
        }
        Expr initial = body.declaration.params().get(position).defaultValue();
        if (initial != null && param.hasFlag(Flags.OPTIONAL)) {
            out.emitIf(out.emitCall(RuntimeHelper.IS_UNDEFINED, variable.createUse()), true, () -> {
                Operand value = body.lowerConstantExpression(initial);
                out.emitStore(
                        Op.Store.BIND,
                        variable,
                        param.hasFlag(Flags.BY_REFERENCE) ? out.emitCall(RuntimeHelper.NEW_REFERENCE, value) : value);
            });
        }
        Op.Call check = param.hasFlag(Flags.BY_REFERENCE)
                ? new Op.Call(RuntimeHelper.CHECK_REFERENCE, 0, 0)
                : param.type() == null
                        ? new Op.Call(RuntimeHelper.CHECK_PASSED, getEntryTypes(param), Types.MIXED)
                        : param.hasFlag(Flags.LAZY)
                                ? new Op.Call(RuntimeHelper.CHECK_LAZY, getEntryTypes(param), 0)
                                : createTypeCheck(param.type());
        out.emitUpdate(variable, check, site);
    }

    /** Returns the helper call that checks a value against the declared {@code type}. */
    static Op.Call createTypeCheck(TypeInfo type) {
        RuntimeHelper helper = !type.classes().isEmpty()
                ? (Types.isSubset(type.mask(), Types.NULL) ? RuntimeHelper.CHECK_OBJECT : RuntimeHelper.CHECK_TYPE)
                : switch (type.mask()) {
                    case Types.INT -> RuntimeHelper.CHECK_INT;
                    case Types.FLOAT -> RuntimeHelper.CHECK_FLOAT;
                    case Types.BOOL -> RuntimeHelper.CHECK_BOOL;
                    case Types.STRING -> RuntimeHelper.CHECK_STRING;
                    case Types.ARRAY -> RuntimeHelper.CHECK_ARRAY;
                    case Types.MIXED -> RuntimeHelper.CHECK_PASSED;
                    default -> RuntimeHelper.CHECK_TYPE;
                };
        return new Op.Call(helper, type.getValueTypes(), type.mask() & Types.MIXED);
    }

    private void bindCapture(int index) {
        ParamInfo capture = captures.get(index);
        int types = capture.hasFlag(Flags.OPTIONAL) ? ARGUMENT_TYPES : getEntryTypes(capture);
        boolean lazy = body.hasFlag(Flags.LAZY);
        Operand source = (lazy
                        ? out.function.parameters.get(1 + Math.min(index, Thunk.TAGGED_CAPTURE_COUNT))
                        : scope.self)
                .createUse();
        Operand content = lazy && index < Thunk.TAGGED_CAPTURE_COUNT
                ? out.emitWithResult(new Op.Move(types), List.of(source))
                : out.emitWithResult(
                        new Op.Call(RuntimeHelper.GET_CAPTURE, types, 0),
                        List.of(source, Const.of(lazy ? index - Thunk.TAGGED_CAPTURE_COUNT : index)));
        scope.initializeVariable(capture.name(), content);
    }

    private void emitGeneratorCreation() {
        Var generator = out.function.newVar("%generator");
        scope.generator = generator;
        out.emitStore(
                Op.Store.BIND,
                generator,
                out.emitCall(RuntimeHelper.NEW_GENERATOR, Implicit.FRAME, scope.self.createUse()));
        body.frameRecords.emitSave(generator);
        body.expressions.emitSuspend(generator.createUse());
    }
}
