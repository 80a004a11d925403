package phpjvm.frontend.lint;

import java.util.Objects;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.resolve.CalleeResolver;
import phpjvm.frontend.resolve.DeclarationIndex;
import phpjvm.frontend.resolve.Scope;

/** The warnings about {@code defer}. */
record DeferWarnings(DeclarationIndex index, CalleeResolver resolver, WarningSink sink) {
    void checkNode(Node node, Scope scope) {
        switch (node) {
            case Stmt.Defer defer -> checkReferenceArguments(defer.call(), scope);
            case Stmt.Expression statement
            when statement.expression() instanceof Expr.Call call && call.callee() instanceof Name name ->
                checkUndeclaredDeferFunction(name);
            default -> {}
        }
    }

    private void checkReferenceArguments(Expr call, Scope scope) {
        ArgumentList arguments = Exprs.getCallArguments(call);
        for (int i = 0; arguments != null && i < arguments.items().size(); i++) {
            Argument argument = arguments.items().get(i);
            if (!Exprs.isVariable(argument.value())
                    || resolver.getPassingMode(call, argument, i, scope) != CalleeResolver.PassingMode.BY_REFERENCE)
                continue;
            sink.reportWarning(
                    argument.value(),
                    "The by-reference parameter of this deferred call receives a copy of argument #" + (i + 1),
                    "to modify the original, defer a closure that captures local variables by reference:"
                            + " defer (function () use (&$variable) { ... })();");
        }
    }

    private void checkUndeclaredDeferFunction(Name name) {
        if (!Objects.requireNonNullElse(name.fallback(), name.resolved()).equalsIgnoreCase("defer")
                || !index.findFunction(name).declarations().isEmpty()) return;
        sink.reportWarning(
                name,
                "This statement calls a function defer(), which the program does not declare",
                "to defer the call, remove the outer parentheses: defer f($x);");
    }
}
