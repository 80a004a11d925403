package phpjvm.frontend.check;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.runtime.decl.TypeInfo;

/** The file, class body or function being checked. */
final class Scope {
    final @Nullable ClassScope owner;
    final @Nullable FunctionDecl function;

    /** The function's name in error messages; empty outside a function. */
    final String name;

    final JumpChecks jumps;
    final Set<String> lazyVariables = new HashSet<>();
    final Set<String> staticVariables = new HashSet<>();

    /** The name of the property if the function is a hook. */
    @Nullable
    String property;

    @Nullable
    TypeInfo returnType;

    boolean assignsResponseHeader;

    Scope(@Nullable ClassScope owner, @Nullable FunctionDecl function, String name, Reporter reporter) {
        this.owner = owner;
        this.function = function;
        this.name = name;
        this.jumps = new JumpChecks(reporter);
    }

    static Scope ofFile(Reporter reporter) {
        return new Scope(null, null, "", reporter);
    }

    /**
     * Returns the function's name as a message prefix. PHP truncates it at the NUL byte in an anonymous class's name.
     */
    String getMessagePrefix() {
        int anonymous = name.indexOf(ClassScope.ANONYMOUS + "::");
        return (anonymous < 0 ? name : name.substring(0, anonymous) + ClassScope.ANONYMOUS) + "()";
    }

    boolean isClosure() {
        return function != null && function.name().isEmpty();
    }

    boolean returnsReference() {
        return function != null && function.returnsReference();
    }

    /** Returns false if the class scope is determined at run time: in closures, traits and top-level code. */
    boolean isClassScopeKnown() {
        return !isClosure() && (owner == null ? function != null : !owner.hasKind(ClassDecl.Kind.TRAIT));
    }

    /** Returns {@code "function"} or {@code "method"}, for error messages. */
    String getFunctionKind() {
        return owner == null ? "function" : "method";
    }
}
