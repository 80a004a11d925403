package phpjvm.frontend.resolve;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.TreeQueries;
import phpjvm.frontend.ast.TypeNode;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;

/** Resolves calls to the declarations of a program. */
public final class CalleeResolver {
    /** How a call passes an argument. */
    public enum PassingMode {
        BY_VALUE,
        BY_REFERENCE,
        UNKNOWN
    }

    private final DeclarationIndex index;
    private final boolean sameFileCalls;

    /** @param sameFileCalls whether only positional arguments to functions declared earlier in a file are lazy */
    public CalleeResolver(DeclarationIndex index, boolean sameFileCalls) {
        this.index = index;
        this.sameFileCalls = sameFileCalls;
    }

    /** Returns every declaration whose lazy parameters may suspend an argument of {@code call}. */
    public Callees findLazyCallees(Node call, Scope scope) {
        if (!sameFileCalls) return findCallees(call, scope);
        return call instanceof Expr.Call named && named.callee() instanceof Name name
                ? index.findEarlierFunction(name)
                : Callees.NONE;
    }

    /** Like {@link #findLazyCallees}, but for a receiver of a known class returns only that class's method. */
    public Callees findLikelyLazyCallees(Node call, Scope scope) {
        return sameFileCalls ? findLazyCallees(call, scope) : findLikelyCallees(call, scope);
    }

    /** Returns false if {@code argument} is evaluated eagerly even for a lazy parameter. */
    public boolean canSuspend(Argument argument) {
        if (argument.spread() || (sameFileCalls && argument.name() != null)) return false;
        // `$a[]` compiles only as an argument by reference.
        for (Node current = argument.value(); current != null; current = TreeQueries.getBase(current)) {
            if (current instanceof Expr.Index element && element.index() == null) return false;
        }
        return !TreeQueries.containsYield(argument);
    }

    public PassingMode getPassingMode(Node call, Argument argument, int position, Scope scope) {
        Callees callees = findLikelyCallees(call, scope);
        if (callees.declarations().isEmpty()) {
            return call instanceof Expr.Call named && named.callee() instanceof Name name
                    ? getBuiltinPassingMode(name, argument, position)
                    : PassingMode.UNKNOWN;
        }
        if (!callees.anyParameterMatches(argument, position, Param::byReference)) return PassingMode.BY_VALUE;
        return new Callees(callees.declarations(), true).allParametersMatch(argument, position, Param::byReference)
                ? PassingMode.BY_REFERENCE
                : PassingMode.UNKNOWN;
    }

    private static PassingMode getBuiltinPassingMode(Name name, Argument argument, int position) {
        FunctionInfo builtin = new Builtins()
                .findFunction(Names.toLowerCase(Objects.requireNonNullElse(name.fallback(), name.resolved())));
        if (builtin == null) return PassingMode.UNKNOWN;
        int parameter = argument.name() == null ? position : builtin.getParamPosition(argument.name());
        return builtin.hasParamFlag(parameter, Flags.BY_REFERENCE) ? PassingMode.BY_REFERENCE : PassingMode.BY_VALUE;
    }

    private Callees findCallees(Node call, Scope scope) {
        return switch (call) {
            case Expr.Call named when named.callee() instanceof Name name -> index.findFunction(name);
            case Expr.New creation when creation.type() instanceof Name type -> index.findConstructors(type);
            case Expr.NewAnonymous creation ->
                new Callees(
                        index.findConstructors(List.of(creation.declaration())).declarations(),
                        ClassHierarchy.findDeclaredMethod(creation.declaration(), DeclarationIndex.CONSTRUCTOR)
                                != null);
            case Expr.StaticCall staticCall
            when staticCall.owner() instanceof Name owner
                    && staticCall.name() instanceof Identifier method
                    && DeclarationIndex.isConstructor(method.text()) ->
                index.findConstructors(resolveParent(owner, scope));
            default ->
                TreeQueries.getMethodName(call) instanceof Identifier method
                        ? index.findMethods(method.text())
                        : Callees.NONE;
        };
    }

    private Callees findLikelyCallees(Node call, Scope scope) {
        if (!(TreeQueries.getMethodName(call) instanceof Identifier method)) return findCallees(call, scope);
        ClassHierarchy hierarchy = new ClassHierarchy(index);
        List<FunctionDecl> methods = findReceiverClasses(TreeQueries.getBase(call), scope).stream()
                .map(cls -> hierarchy.findMethod(cls, method.text()))
                .filter(Objects::nonNull)
                .toList();
        return methods.isEmpty() ? findCallees(call, scope) : new Callees(methods, false);
    }

    /** Returns the classes that the source states for {@code receiver}; empty if it states none. */
    private List<ClassDecl> findReceiverClasses(@Nullable Node receiver, Scope scope) {
        List<ClassDecl> owner = scope.owner() == null ? List.of() : List.of(scope.owner());
        return switch (receiver) {
            case Name name when name.kind() == Name.Kind.SELF || name.kind() == Name.Kind.STATIC -> owner;
            case Name name -> index.findClasses(resolveParent(name, scope));
            case Expr.New creation when creation.type() instanceof Name type -> findReceiverClasses(type, scope);
            case TypeNode.Named type -> findReceiverClasses(type.name(), scope);
            case TypeNode.OrNull nullable -> findReceiverClasses(nullable.type(), scope);
            case Expr.Variable variable when variable.name().equals("this") -> owner;
            case Expr.Variable variable -> findReceiverClasses(findParameterType(variable.name(), scope), scope);
            case null, default -> List.of();
        };
    }

    private static @Nullable TypeNode findParameterType(String name, Scope scope) {
        if (scope.function() == null) return null;
        for (Param param : scope.function().params()) {
            if (param.name().equals(name)) return param.type();
        }
        return null;
    }

    private static Name resolveParent(Name name, Scope scope) {
        Name parent = scope.owner() == null ? null : scope.owner().parent();
        return name.kind() == Name.Kind.PARENT && parent != null ? parent : name;
    }
}
