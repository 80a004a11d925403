package phpjvm.frontend.lower;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Param;

/**
 * The declarations that enclose a piece of code.
 *
 * @param function the value of {@code __FUNCTION__}
 * @param method the value of {@code __METHOD__}
 * @param property the name of the enclosing property, in a hook or default value; otherwise empty
 * @param scopeIsFixed whether the run-time class scope is always {@code cls}
 * @param lazyParameters the own and captured lazy parameters, by name
 */
record LexicalContext(
        @Nullable ClassDecl cls,
        String function,
        String method,
        String property,
        boolean scopeIsFixed,
        Map<String, Param> lazyParameters) {
    /** The top level of a file. Its scope is not fixed, because a method may include the file. */
    static final LexicalContext FILE = new LexicalContext(null, "", "", "", false, Map.of());

    static LexicalContext of(ClassDecl cls, String property) {
        return new LexicalContext(cls, "", "", property, cls.kind() != ClassDecl.Kind.TRAIT, Map.of());
    }

    LexicalContext withLazyParameters(Map<String, Param> parameters) {
        return new LexicalContext(cls, function, method, property, scopeIsFixed, parameters);
    }

    /** Returns the class that {@code self} always refers to, or null if that is unknown at compile time. */
    @Nullable
    ClassDecl getFixedClass() {
        return scopeIsFixed ? cls : null;
    }

    String getClassName() {
        return cls == null ? "" : cls.getDisplayName();
    }

    /** Returns the name of {@code closure}, which is declared in this context. */
    String getClosureName(FunctionDecl closure) {
        return closure.getClosureName(method);
    }
}
