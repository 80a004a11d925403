package phpjvm.frontend.resolve;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.ClosureUse;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.TreeQueries;

/**
 * The lexical context of a node.
 *
 * @param function the enclosing function, or null at the top level
 * @param lazyParameters the function's own and captured lazy parameters, by name
 * @param suspended whether the node is part of a lazy argument
 * @param constant whether the node is part of a constant expression, in which no argument is suspended
 */
public record Scope(
        @Nullable ClassDecl owner,
        @Nullable FunctionDecl function,
        Map<String, Param> lazyParameters,
        boolean suspended,
        boolean constant) {
    public static final Scope TOP_LEVEL = new Scope(null, null, Map.of(), false, false);

    public Scope enterClass(ClassDecl declaration) {
        return new Scope(declaration, null, Map.of(), false, true);
    }

    public Scope enterConstantExpression() {
        return new Scope(owner, function, lazyParameters, suspended, true);
    }

    public Scope enterSuspendedArgument() {
        return new Scope(owner, function, lazyParameters, true, false);
    }

    public Scope enterFunction(FunctionDecl inner) {
        Map<String, Param> lazy = new HashMap<>(lazyParameters);
        if (inner.kind() != FunctionDecl.Kind.ARROW) {
            lazy.keySet().retainAll(inner.uses().stream().map(ClosureUse::name).toList());
        }
        for (Param param : inner.params()) {
            if (param.isLazy()) lazy.put(param.name(), param);
            else lazy.remove(param.name());
        }
        return new Scope(inner.kind() == FunctionDecl.Kind.FUNCTION ? null : owner, inner, lazy, false, false);
    }

    /** Returns true if {@code node} is a lazy parameter of either form. */
    public boolean isLazy(@Nullable Node node) {
        return findLazyParameter(node) != null;
    }

    /** Returns true if {@code node} is a parameter with the {@code lazy} modifier, which isset() does not evaluate. */
    public boolean hasLazyModifier(@Nullable Node node) {
        Param param = findLazyParameter(node);
        return param != null && param.hasLazyModifier();
    }

    public boolean referencesLazy(Node node) {
        return !lazyParameters.isEmpty()
                && TreeQueries.findInFunction(node, Expr.Variable.class).stream()
                        .anyMatch(this::isLazy);
    }

    private @Nullable Param findLazyParameter(@Nullable Node node) {
        return node instanceof Expr.Variable variable ? lazyParameters.get(variable.name()) : null;
    }
}
