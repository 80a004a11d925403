package phpjvm.frontend.program;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.TypeNode;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;

/** Converts declared types and modifiers to the runtime's metadata. */
public final class DeclarationMapper {
    private DeclarationMapper() {}

    public static int toFlags(Collection<Modifier> modifiers) {
        int flags = 0;
        for (Modifier modifier : modifiers) {
            flags |= switch (modifier) {
                case PUBLIC -> Flags.PUBLIC;
                case PROTECTED -> Flags.PROTECTED;
                case PRIVATE -> Flags.PRIVATE;
                case PUBLIC_SET -> Flags.PUBLIC_SET;
                case PROTECTED_SET -> Flags.PROTECTED_SET;
                case PRIVATE_SET -> Flags.PRIVATE_SET;
                case STATIC -> Flags.STATIC;
                case ABSTRACT -> Flags.ABSTRACT;
                case FINAL -> Flags.FINAL;
                case READONLY -> Flags.READONLY;
            };
        }
        return flags;
    }

    /** Returns the flags of a member, whose default visibility is public. */
    public static int toMemberFlags(Set<Modifier> modifiers) {
        int flags = toFlags(modifiers);
        return (flags & Flags.VISIBILITY) == 0 ? flags | Flags.PUBLIC : flags;
    }

    public static @Nullable TypeInfo toTypeInfo(@Nullable TypeNode node) {
        return node == null ? null : convertType(node);
    }

    /** Returns the type of {@code param}. A default value of null makes it nullable. */
    public static @Nullable TypeInfo getParameterType(Param param) {
        TypeInfo type = toTypeInfo(param.type());
        return type != null && param.defaultValue() instanceof Expr.NullLiteral ? type.withNull() : type;
    }

    /** Runs for nearly every script, so it uses no pattern switch, whose first execution generates a class. */
    private static TypeInfo convertType(TypeNode node) {
        if (node instanceof TypeNode.Builtin builtin)
            return TypeInfo.of(builtin.type().getMask());
        if (node instanceof TypeNode.Named named)
            return TypeInfo.ofIntersection(List.of(named.name().resolved()));
        if (node instanceof TypeNode.OrNull nullable)
            return convertType(nullable.type()).withNull();
        if (node instanceof TypeNode.Union union) {
            TypeInfo type = TypeInfo.of(0);
            for (TypeNode member : union.types()) type = type.withUnion(convertType(member));
            return type;
        }
        List<String> classNames = new ArrayList<>();
        for (TypeNode member : ((TypeNode.Intersection) node).types())
            classNames.add(convertType(member).toString());
        return TypeInfo.ofIntersection(classNames);
    }
}
