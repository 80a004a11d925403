package phpjvm.frontend.ast;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.Span;

/** A parameter. {@code name} has no dollar sign. {@code lazySpan} is the span of the {@code lazy} modifier, or null. */
public record Param(
        String name,
        List<Attribute> attributes,
        Set<Modifier> modifiers,
        @Nullable Span lazySpan,
        @Nullable TypeNode type,
        boolean byReference,
        boolean variadic,
        @Nullable Expr defaultValue,
        List<FunctionDecl> hooks,
        @Nullable String docComment,
        Span span)
        implements Node {
    /** The attribute that makes a parameter lazy in valid PHP. */
    public static final String LAZY_ATTRIBUTE = "PhpJvm\\Lazy";

    /** Returns true for the {@code lazy} modifier and for {@code #[\PhpJvm\Lazy]}. */
    public boolean isLazy() {
        return hasLazyModifier() || Attribute.containsName(attributes, LAZY_ATTRIBUTE);
    }

    public boolean hasLazyModifier() {
        return lazySpan != null;
    }

    /** Returns true if evaluating a suspended argument must check its type. */
    public boolean isTypedLazy() {
        return type != null
                && !(type instanceof TypeNode.Builtin builtin && builtin.type() == BuiltinType.MIXED)
                && isLazy();
    }

    /** Returns true if this constructor parameter also declares a property. */
    public boolean isPromoted() {
        return !modifiers.isEmpty() || !hooks.isEmpty();
    }
}
