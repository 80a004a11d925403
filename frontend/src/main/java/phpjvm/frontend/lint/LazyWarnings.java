package phpjvm.frontend.lint;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.TreeQueries;
import phpjvm.frontend.resolve.CalleeResolver;
import phpjvm.frontend.resolve.Callees;
import phpjvm.frontend.resolve.ClassHierarchy;
import phpjvm.frontend.resolve.DeclarationIndex;
import phpjvm.frontend.resolve.Scope;
import phpjvm.frontend.resolve.VariableWrites;

/** The warnings about lazy parameters and their arguments in one file. */
final class LazyWarnings {
    private final Script script;
    private final DeclarationIndex index;
    private final ClassHierarchy hierarchy;
    private final CalleeResolver resolver;
    private final WarningSink sink;

    /** The operands of {@code defer}, whose arguments are always eager. */
    private final Set<Node> deferredCalls = Collections.newSetFromMap(new IdentityHashMap<>());

    /** For a function or the script, the number of references to each of its variables. */
    private final IdentityHashMap<Node, Map<String, Integer>> referenceCounts = new IdentityHashMap<>();

    LazyWarnings(Script script, DeclarationIndex index, CalleeResolver resolver, WarningSink sink) {
        this.script = script;
        this.index = index;
        this.hierarchy = new ClassHierarchy(index);
        this.resolver = resolver;
        this.sink = sink;
    }

    void checkNode(Node node, Scope scope) {
        switch (node) {
            case Expr.Isset isset -> isset.operands().forEach(operand -> checkSlotTest("isset", operand, scope));
            case Expr.Empty empty -> checkSlotTest("empty", empty.operand(), scope);
            case Expr.Closure closure -> checkClosure(closure.function());
            case ClassDecl cls -> index.getLazyMethodNames().forEach(name -> checkOverride(cls, name));
            case Stmt.Defer defer -> deferredCalls.add(defer.call());
            default -> checkArguments(node, scope);
        }
    }

    private void checkSlotTest(String construct, Expr operand, Scope scope) {
        if (!(operand instanceof Expr.Variable variable) || !scope.hasLazyModifier(operand)) return;
        String name = variable.name();
        sink.reportWarning(
                operand,
                construct + "() does not evaluate lazy parameter $" + name
                        + ": a suspended argument is always set and not empty",
                "to test the value, write " + (construct.equals("isset") ? "$" + name + " !== null" : "!$" + name));
    }

    private void checkClosure(FunctionDecl closure) {
        for (Param param : closure.params()) {
            if (!param.isLazy()) continue;
            sink.reportWarning(
                    param,
                    "Lazy parameter $" + param.name() + " of a closure is always passed eagerly",
                    "a call through a value suspends no argument; use a named function or method, or pass a closure");
        }
    }

    private void checkOverride(ClassDecl cls, String name) {
        FunctionDecl method = hierarchy.findMethod(cls, name);
        if (method == null) return;
        boolean declaresMethod = ClassHierarchy.findDeclaredMethod(cls, name) != null;
        for (Param param : findEagerOverrides(cls, method)) {
            if (!declaresMethod && isReportedForParent(cls, method)) continue;
            sink.reportWarning(
                    declaresMethod ? param : cls,
                    "Parameter $" + param.name() + " of " + cls.getDisplayName() + "::" + method.name()
                            + "() overrides a lazy parameter and is not lazy",
                    "calls on this class evaluate the argument eagerly; mark the parameter lazy or #[\\PhpJvm\\Lazy]");
        }
    }

    private boolean isReportedForParent(ClassDecl cls, FunctionDecl method) {
        return cls.parent() != null
                && index.findClasses(cls.parent()).stream()
                        .anyMatch(parent -> hierarchy.findMethod(parent, method.name()) == method
                                && !findEagerOverrides(parent, method).isEmpty());
    }

    /** Returns the eager parameters of {@code method} that are lazy in a method that it overrides in {@code cls}. */
    private List<Param> findEagerOverrides(ClassDecl cls, FunctionDecl method) {
        List<Param> eager = new ArrayList<>();
        for (FunctionDecl overridden : hierarchy.findOverriddenMethods(cls, method.name())) {
            for (int i = 0; i < overridden.params().size(); i++) {
                Param param = Callees.findParameter(method, i);
                if (overridden.params().get(i).isLazy() && param != null && !param.isLazy()) eager.add(param);
            }
        }
        return eager;
    }

    private void checkArguments(Node call, Scope scope) {
        ArgumentList arguments = TreeQueries.getArguments(call);
        if (arguments == null || scope.constant() || deferredCalls.contains(call)) return;
        Callees callees = resolver.findLikelyLazyCallees(call, scope);
        for (int i = 0; i < arguments.items().size(); i++) {
            Argument argument = arguments.items().get(i);
            if (callees.anyParameterMatches(argument, i, Param::isLazy) && resolver.canSuspend(argument))
                checkWrites(argument.value(), scope);
        }
    }

    private void checkWrites(Expr argument, Scope scope) {
        for (VariableWrites.Write write : VariableWrites.findWrites(argument, resolver, scope)) {
            if (write.kind() == VariableWrites.Kind.POSSIBLE_REFERENCE || isLocalTo(argument, write.name(), scope))
                continue;
            sink.reportWarning(
                    write.node(),
                    "This lazy argument "
                            + (write.kind() == VariableWrites.Kind.ASSIGNMENT
                                    ? "assigns to $"
                                    : "takes a reference to $")
                            + write.name() + ", and modifies only its own copy",
                    "a lazy argument captures variables by value; modify $" + write.name()
                            + " in a statement before the call");
        }
    }

    /** Returns true if no code of the enclosing function outside {@code argument} references the variable {@code name}. */
    private boolean isLocalTo(Expr argument, String name, Scope scope) {
        Node function = scope.function() == null ? script : scope.function();
        Map<String, Integer> counts = referenceCounts.computeIfAbsent(function, LazyWarnings::countReferences);
        return !(scope.function() == null && index.isSharedGlobal(name))
                && counts.getOrDefault(name, 0) <= countReferences(argument).getOrDefault(name, 0);
    }

    private static Map<String, Integer> countReferences(Node root) {
        Map<String, Integer> counts = new HashMap<>();
        for (String name : TreeQueries.findVariableNames(root)) counts.merge(name, 1, Integer::sum);
        return counts;
    }
}
