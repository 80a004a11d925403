package phpjvm.frontend.ast;

import org.jspecify.annotations.Nullable;

/** Predicates that classify expressions. */
public final class Exprs {
    private Exprs() {}

    /** Returns true if {@code node} is a variable, an array element or a property. */
    public static boolean isVariable(Node node) {
        return node instanceof Expr.Variable
                || node instanceof Expr.Index
                || node instanceof Expr.PropertyFetch
                || node instanceof Expr.StaticPropertyFetch
                || node instanceof Expr.VariableVariable;
    }

    public static boolean isCall(Node node) {
        return getCallArguments(node) != null;
    }

    /** Returns the arguments of a function, method or static call, or null for any other node. */
    public static @Nullable ArgumentList getCallArguments(Node node) {
        if (node instanceof Expr.Call call) {
            return call.arguments();
        }
        if (node instanceof Expr.MethodCall call) {
            return call.arguments();
        }
        if (node instanceof Expr.StaticCall call) {
            return call.arguments();
        }
        return node instanceof Expr.HookCall call ? call.arguments() : null;
    }

    /** Returns true for a call written with the keyword {@code exit}, {@code die} or {@code clone}. */
    public static boolean isKeywordCall(Expr expression) {
        return expression instanceof Expr.Call call
                && call.callee() instanceof Name name
                && (name.text().equalsIgnoreCase("exit")
                        || name.text().equalsIgnoreCase("die")
                        || name.text().equalsIgnoreCase("clone"));
    }

    public static boolean isVariableNamed(@Nullable Node node, String name) {
        return node instanceof Expr.Variable variable && variable.name().equals(name);
    }

    /** Returns true if a {@code ?->} in the access chain of {@code expression} can short-circuit it. */
    public static boolean isShortCircuited(Expr expression) {
        NameOrExpr current = expression;
        while (true) {
            if (current instanceof Expr.Index index) {
                current = index.base();
            } else if (current instanceof Expr.PropertyFetch fetch && !fetch.nullsafe()) {
                current = fetch.object();
            } else if (current instanceof Expr.MethodCall call && !call.nullsafe()) {
                current = call.object();
            } else if (current instanceof Expr.StaticPropertyFetch fetch) {
                current = fetch.owner();
            } else if (current instanceof Expr.StaticCall call) {
                current = call.owner();
            } else {
                return current instanceof Expr.PropertyFetch || current instanceof Expr.MethodCall;
            }
        }
    }

    /** Returns true if {@code hook} accesses {@code $this->property} outside nested functions, which makes it backed. */
    public static boolean accessesBackingValue(FunctionDecl hook, String property) {
        if (hook.expression() != null && hook.name().equalsIgnoreCase("set")) return true;
        Node body = hook.body() != null ? hook.body() : hook.expression();
        if (body == null) return false;
        for (Expr.PropertyFetch fetch : TreeQueries.findInFunction(body, Expr.PropertyFetch.class)) {
            String name = fetch.name() instanceof Identifier identifier
                    ? identifier.text()
                    : fetch.name() instanceof Expr.StringLiteral literal ? literal.value() : null;
            if (isVariableNamed(fetch.object(), "this") && property.equals(name)) return true;
        }
        return false;
    }
}
