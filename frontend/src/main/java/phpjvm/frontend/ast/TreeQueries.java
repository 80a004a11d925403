package phpjvm.frontend.ast;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/** Queries on syntax trees, for the desugarer and the warnings. */
public final class TreeQueries {
    private TreeQueries() {}

    /** Returns the nodes of type {@code kind} under {@code root}, excluding nested functions and classes. */
    public static <T extends Node> List<T> findInFunction(Node root, Class<T> kind) {
        List<T> found = new ArrayList<>();
        collectNodes(root, kind, found);
        return found;
    }

    private static <T extends Node> void collectNodes(Node node, Class<T> kind, List<T> found) {
        if (kind.isInstance(node)) found.add(kind.cast(node));
        if (node instanceof FunctionDecl || node instanceof ClassDecl) return;
        Children.forEachChild(node, child -> collectNodes(child, kind, found));
    }

    public static boolean containsDefer(Node node) {
        return !findInFunction(node, Stmt.Defer.class).isEmpty();
    }

    public static boolean containsYield(Node node) {
        return !findInFunction(node, Expr.Yield.class).isEmpty()
                || !findInFunction(node, Expr.YieldFrom.class).isEmpty();
    }

    /**
     * Returns the array, object or class operand of an element, property or method access, or null for any other node.
     */
    public static @Nullable Node getBase(Node node) {
        return switch (node) {
            case Expr.Index index -> index.base();
            case Expr.PropertyFetch fetch -> fetch.object();
            case Expr.MethodCall call -> call.object();
            case Expr.StaticPropertyFetch fetch -> fetch.owner();
            case Expr.StaticCall call -> call.owner();
            default -> null;
        };
    }

    /** Returns the arguments of a call or of {@code new}, or null for any other node. */
    public static @Nullable ArgumentList getArguments(Node node) {
        return switch (node) {
            case Expr.New creation -> creation.arguments();
            case Expr.NewAnonymous creation -> creation.arguments();
            default -> Exprs.getCallArguments(node);
        };
    }

    /** Returns the method name of an instance or static call, or null for any other node. */
    public static @Nullable MemberName getMethodName(Node node) {
        return switch (node) {
            case Expr.MethodCall call -> call.name();
            case Expr.StaticCall call -> call.name();
            default -> null;
        };
    }

    /**
     * Returns the name in every reference to a variable under {@code root}, including parameters, static variables and
     * the captures of nested closures.
     */
    public static List<String> findVariableNames(Node root) {
        List<String> names = new ArrayList<>();
        collectVariableNames(root, names);
        return names;
    }

    private static void collectVariableNames(Node node, List<String> names) {
        switch (node) {
            case Expr.Variable variable -> names.add(variable.name());
            case Param param -> names.add(param.name());
            case ClosureUse use -> names.add(use.name());
            case Stmt.Static statement -> statement.variables().forEach(variable -> names.add(variable.name()));
            case Expr.Closure closure
            when closure.function().kind() == FunctionDecl.Kind.CLOSURE ->
                closure.function().uses().forEach(use -> names.add(use.name()));
            case Stmt.FunctionDeclaration _, ClassDecl _ -> {}
            default -> Children.forEachChild(node, child -> collectVariableNames(child, names));
        }
    }

    /** Returns the first operand of a chain of element, property and method accesses. */
    public static Node getChainRoot(Node node) {
        Node base = getBase(node);
        return base == null ? node : getChainRoot(base);
    }

    /** A {@code ?->} access. {@code span} starts at the object operand. */
    public record Nullsafe(Span span, MemberName member) {}

    /** Returns the last {@code ?->} that can short-circuit {@code node}, or null. */
    public static @Nullable Nullsafe findLastNullsafe(Node node) {
        for (Node current = node; current != null; current = getBase(current)) {
            if (current instanceof Expr.MethodCall call && call.nullsafe())
                return new Nullsafe(call.span(), call.name());
            if (current instanceof Expr.PropertyFetch fetch && fetch.nullsafe()) {
                return new Nullsafe(fetch.span(), fetch.name());
            }
        }
        return null;
    }
}
