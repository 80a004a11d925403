package phpjvm.frontend.check;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.MemberName;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.check.VariableChecks.Access;

/** Checks calls and their arguments. */
final class CallChecks extends AbstractChecker {

    /**
     * The functions declared so far in this file, by lower-case name. PHP knows their by-reference parameters at
     * compile time.
     */
    private final Map<String, FunctionDecl> declaredFunctions = new HashMap<>();

    CallChecks(Checks checks) {
        super(checks);
    }

    void declareFunction(FunctionDecl function) {
        declaredFunctions.putIfAbsent(Names.toLowerCase(function.name()), function);
    }

    void checkCall(Expr expression) {
        if (expression instanceof Expr.Call call) {
            checkRead(call.callee());
            if (InlinedCalls.isInlined(call, getScope().function != null)) {
                call.arguments().items().forEach(argument -> checkRead(argument.value()));
            } else {
                checkArguments(call.arguments(), declaredFunctions.get(InlinedCalls.getStaticFunctionName(call)));
            }
        } else if (expression instanceof Expr.MethodCall call) {
            checkRead(call.object());
            checkMethodName(call.name());
            checkArguments(call.arguments(), null);
            if (call.arguments().firstClassCallable() && Exprs.isShortCircuited(call)) {
                reportError(call, "Cannot combine nullsafe operator with Closure creation");
            }
        } else if (expression instanceof Expr.StaticCall call) {
            checks.types.checkClassReference(call.owner());
            checkMethodName(call.name());
            checkArguments(call.arguments(), null);
        } else if (expression instanceof Expr.HookCall call) {
            checks.properties.checkParentHookCall(call);
            checkArguments(call.arguments(), null);
        }
    }

    private void checkMethodName(MemberName name) {
        setPosition(name);
        checkRead(name);
        if (checks.constantTypes.isNonString(name)) {
            reportError(name, "Method name must be a string");
        }
    }

    void checkConstructorArguments(ArgumentList arguments) {
        if (arguments.firstClassCallable()) {
            reportError(
                    arguments, "Cannot create Closure for new expression", "write fn (...$args) => new ...(...$args)");
        }
        checkArguments(arguments, null);
    }

    private void checkArguments(ArgumentList arguments, @Nullable FunctionDecl callee) {
        boolean sawNamed = false;
        boolean sawSpread = false;
        int position = 0;
        for (Argument argument : arguments.items()) {
            if (argument.spread() && sawNamed) {
                reportError(
                        argument,
                        "Cannot use argument unpacking after named arguments",
                        "move it before the named arguments");
            } else if (!argument.spread() && argument.name() == null && sawSpread) {
                reportError(
                        argument,
                        "Cannot use positional argument after argument unpacking",
                        "move it before the '...'");
            } else if (!argument.spread() && argument.name() == null && sawNamed) {
                reportPositionalAfterNamed(argument);
            }
            sawNamed |= argument.name() != null;
            sawSpread |= argument.spread();
            Expr value = argument.value();
            if (argument.spread() || Exprs.isShortCircuited(value)) {
                checkRead(value);
            } else if (callee == null || sawNamed) {
                checks.variables.checkAccess(value, Access.ARGUMENT);
            } else {
                checks.variables.checkAccess(
                        value,
                        isPassedByReference(callee.params(), position) ? Access.REFERENCE_ARGUMENT : Access.READ);
            }
            position++;
        }
    }

    void reportPositionalAfterNamed(Argument argument) {
        reportError(argument, "Cannot use positional argument after named argument", "name this argument too");
    }

    private static boolean isPassedByReference(List<Param> params, int position) {
        if (params.isEmpty()) {
            return false;
        }
        Param param = params.get(Math.min(position, params.size() - 1));
        return param.byReference() && (position < params.size() || param.variadic());
    }

    /** Reports a write or reference to the result of a call that PHP compiles to an opcode. */
    void rejectInlinedResult(Expr expression) {
        if (expression instanceof Expr.Clone
                || (expression instanceof Expr.Call call
                        && InlinedCalls.isInlined(call, getScope().function != null))) {
            reportError(
                    expression,
                    "Cannot use result of built-in function in write context",
                    "store the result in a variable first");
        }
    }
}
