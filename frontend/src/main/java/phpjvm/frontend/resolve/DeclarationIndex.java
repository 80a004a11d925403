package phpjvm.frontend.resolve;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.TraitRule;

/** An index of a program's functions, classes, methods and {@code global} declarations. */
public final class DeclarationIndex {
    static final String CONSTRUCTOR = "__construct";

    // The names of functions, methods and classes are in lower case.
    private final Map<String, List<FunctionDecl>> functions = new HashMap<>();
    private final Map<String, List<FunctionDecl>> methods = new HashMap<>();
    private final Map<String, List<ClassDecl>> classes = new HashMap<>();
    private final Map<String, Set<String>> aliasTargets = new HashMap<>();
    private final Set<String> unconditionalFunctions = new HashSet<>();
    private final Set<String> lazyMethodNames = new TreeSet<>();
    private final Set<String> globalNames = new HashSet<>();
    private boolean hasDynamicGlobals;

    public DeclarationIndex(List<Script> program) {
        for (Script script : program) {
            Children.forEachDescendant(script, this::addNode);
            addUnconditionalFunctions(script);
        }
    }

    private void addNode(Node node) {
        switch (node) {
            case FunctionDecl function
            when function.kind() == FunctionDecl.Kind.FUNCTION -> addDeclaration(functions, function.name(), function);
            case FunctionDecl method
            when method.kind() == FunctionDecl.Kind.METHOD -> {
                addDeclaration(methods, method.name(), method);
                if (method.params().stream().anyMatch(Param::isLazy))
                    lazyMethodNames.add(Names.toLowerCase(method.name()));
            }
            case ClassDecl cls -> addDeclaration(classes, cls.name(), cls);
            case TraitRule.Alias rule
            when rule.alias() != null ->
                aliasTargets
                        .computeIfAbsent(Names.toLowerCase(rule.alias()), _ -> new HashSet<>())
                        .add(Names.toLowerCase(rule.method()));
            case Stmt.Global statement -> {
                for (Expr variable : statement.variables()) {
                    if (variable instanceof Expr.Variable named) globalNames.add(named.name());
                    else hasDynamicGlobals = true;
                }
            }
            case Expr.Variable variable -> hasDynamicGlobals |= variable.name().equals("GLOBALS");
            default -> {}
        }
    }

    private void addUnconditionalFunctions(Node node) {
        switch (node) {
            case Stmt.FunctionDeclaration declaration ->
                unconditionalFunctions.add(
                        Names.toLowerCase(declaration.function().name()));
            case Script _, Stmt.Namespace _, Stmt.Block _ ->
                Children.forEachChild(node, this::addUnconditionalFunctions);
            default -> {}
        }
    }

    private static <T> void addDeclaration(Map<String, List<T>> table, String name, T declaration) {
        table.computeIfAbsent(Names.toLowerCase(name), _ -> new ArrayList<>()).add(declaration);
    }

    private static <T> List<T> findDeclarations(Map<String, List<T>> table, String name) {
        return table.getOrDefault(Names.toLowerCase(name), List.of());
    }

    public List<ClassDecl> getClasses() {
        return classes.values().stream().flatMap(List::stream).toList();
    }

    public List<ClassDecl> findClasses(Name name) {
        return findDeclarations(classes, name.resolved());
    }

    /** Returns the lower-case names of the methods that have a lazy parameter in some class. */
    public Set<String> getLazyMethodNames() {
        return lazyMethodNames;
    }

    /** Returns true if a function may access the global variable {@code name}. */
    public boolean isSharedGlobal(String name) {
        return hasDynamicGlobals || globalNames.contains(name);
    }

    public Callees findFunction(Name name) {
        List<FunctionDecl> found = new ArrayList<>(findDeclarations(functions, name.resolved()));
        String effectiveName = name.resolved();
        if (name.fallback() != null && !isUnconditional(effectiveName)) {
            found.addAll(findDeclarations(functions, name.fallback()));
            effectiveName = name.fallback();
        }
        return new Callees(found, isUnconditional(effectiveName));
    }

    private boolean isUnconditional(String function) {
        return unconditionalFunctions.contains(Names.toLowerCase(function));
    }

    /** Returns the functions named {@code name} that the calling file declares before the call. */
    Callees findEarlierFunction(Name name) {
        Callees all = findFunction(name);
        List<FunctionDecl> earlier = all.declarations().stream()
                .filter(function -> function.span().file() == name.span().file()
                        && function.span().start() < name.span().start())
                .toList();
        return new Callees(
                earlier, all.complete() && earlier.size() == all.declarations().size());
    }

    /** Returns the methods of any class that are named {@code name} or have it as an alias. */
    Callees findMethods(String name) {
        Set<String> names = new HashSet<>();
        Deque<String> unvisited = new ArrayDeque<>(List.of(Names.toLowerCase(name)));
        List<FunctionDecl> found = new ArrayList<>();
        while (!unvisited.isEmpty()) {
            String next = unvisited.pop();
            if (!names.add(next)) continue;
            found.addAll(findDeclarations(methods, next));
            unvisited.addAll(aliasTargets.getOrDefault(next, Set.of()));
        }
        return new Callees(found, false);
    }

    Callees findConstructors(Name type) {
        return type.isSpecial() ? findMethods(CONSTRUCTOR) : findConstructors(findClasses(type));
    }

    /** Returns the constructors that {@code candidates} may declare, inherit or import from a trait. */
    Callees findConstructors(List<ClassDecl> candidates) {
        Set<String> visited = new HashSet<>();
        Deque<ClassDecl> unvisited = new ArrayDeque<>(candidates);
        List<FunctionDecl> found = new ArrayList<>();
        while (!unvisited.isEmpty()) {
            ClassDecl next = unvisited.pop();
            FunctionDecl own = ClassHierarchy.findDeclaredMethod(next, CONSTRUCTOR);
            if (own != null) {
                found.add(own);
                continue;
            }
            for (Name source : ClassHierarchy.getMethodSources(next)) {
                if (visited.add(Names.toLowerCase(source.resolved()))) unvisited.addAll(findClasses(source));
            }
        }
        return new Callees(found, false);
    }

    static boolean isConstructor(String method) {
        return Names.toLowerCase(method).equals(CONSTRUCTOR);
    }
}
