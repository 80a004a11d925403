package phpjvm.frontend.ast;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/**
 * A function, method, closure, arrow function or property hook. Its span starts at its attributes or modifiers.
 *
 * @param name qualified for a function, as written for a method or hook, empty for a closure or arrow function
 * @param modifiers the explicit modifiers, without an implicit {@code public}
 * @param paramsSpan the parameter list with its parentheses; null for a hook that has none
 * @param body null if the function is abstract or has an expression body
 * @param expression the expression body of an arrow function or short hook
 * @param line the start line that PHP reports
 */
public record FunctionDecl(
        Kind kind,
        String name,
        List<Attribute> attributes,
        Set<Modifier> modifiers,
        boolean returnsReference,
        List<Param> params,
        @Nullable Span paramsSpan,
        List<ClosureUse> uses,
        @Nullable TypeNode returnType,
        Stmt.@Nullable Block body,
        @Nullable Expr expression,
        boolean generator,
        @Nullable String docComment,
        int line,
        Span span)
        implements Node {
    /** The declaration syntax. */
    public enum Kind {
        FUNCTION,
        METHOD,
        CLOSURE,
        ARROW,
        HOOK
    }

    public boolean hasModifier(Modifier modifier) {
        return modifiers.contains(modifier);
    }

    public boolean hasBody() {
        return body != null || expression != null;
    }

    /** Returns this closure's name, given the qualified name of the enclosing function, which is empty if there is none. */
    public String getClosureName(String enclosingFunction) {
        String location = enclosingFunction.isEmpty()
                ? span.file().getPath()
                : enclosingFunction.startsWith("{") ? enclosingFunction : enclosingFunction + "()";
        return "{closure:" + location + ":" + line + "}";
    }
}
