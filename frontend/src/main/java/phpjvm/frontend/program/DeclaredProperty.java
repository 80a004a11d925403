package phpjvm.frontend.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Member;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.source.Span;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;

/** A property declared in a class body or promoted from a constructor parameter. */
public record DeclaredProperty(
        String name,
        int flags,
        @Nullable TypeInfo type,
        @Nullable Expr initial,
        List<FunctionDecl> hooks,
        List<Attribute> attributes,
        @Nullable String docComment,
        Span span) {
    public boolean hasFlag(int flag) {
        return (flags & flag) != 0;
    }

    public static List<DeclaredProperty> collectProperties(ClassDecl cls) {
        int implied = cls.hasModifier(Modifier.READONLY) ? Flags.READONLY : 0;
        List<DeclaredProperty> properties = new ArrayList<>();
        for (Member member : cls.members()) {
            if (member instanceof Member.Properties group) {
                for (Declarator declarator : group.properties()) {
                    properties.add(new DeclaredProperty(
                            declarator.name(),
                            toPropertyFlags(group.modifiers()) | implied,
                            DeclarationMapper.toTypeInfo(group.type()),
                            declarator.value(),
                            group.hooks(),
                            group.attributes(),
                            declarator.docComment(),
                            declarator.span()));
                }
            } else if (member instanceof Member.Method method) {
                for (Param param : method.function().params()) {
                    if (!param.isPromoted()) continue;
                    properties.add(new DeclaredProperty(
                            param.name(),
                            toPropertyFlags(param.modifiers()) | implied | Flags.PROMOTED,
                            DeclarationMapper.toTypeInfo(param.type()),
                            null,
                            param.hooks(),
                            param.attributes(),
                            param.docComment(),
                            param.span()));
                }
            }
        }
        return properties;
    }

    private static int toPropertyFlags(Set<Modifier> modifiers) {
        int flags = DeclarationMapper.toMemberFlags(modifiers);
        return (flags & Flags.PRIVATE_SET) != 0 ? flags | Flags.FINAL : flags;
    }
}
