package phpjvm.frontend.desugar;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import phpjvm.frontend.ast.BuiltinType;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.TypeNode;
import phpjvm.frontend.resolve.Callees;
import phpjvm.frontend.resolve.ClassHierarchy;
import phpjvm.frontend.resolve.DeclarationIndex;
import phpjvm.frontend.source.Span;

/**
 * Rewrites the types of lazy parameters. Such a parameter must also accept a suspended argument, so its type becomes a
 * union with the support class. By contravariance, so must the type of an eager parameter that overrides it.
 */
final class LazyTypes {
    /** The spans of the eager parameters that override a widened one. */
    private final Set<Span> widenedOverrides = new HashSet<>();

    LazyTypes(DeclarationIndex index) {
        ClassHierarchy hierarchy = new ClassHierarchy(index);
        List<ClassDecl> classes = index.getClasses();
        for (String name : index.getLazyMethodNames()) {
            int previousCount;
            do {
                previousCount = widenedOverrides.size();
                for (ClassDecl cls : classes) addOverrides(hierarchy, cls, name);
            } while (widenedOverrides.size() > previousCount);
        }
    }

    private void addOverrides(ClassHierarchy hierarchy, ClassDecl cls, String name) {
        FunctionDecl method = hierarchy.findMethod(cls, name);
        if (method == null) return;
        for (FunctionDecl overridden : hierarchy.findOverriddenMethods(cls, name)) {
            for (int i = 0; i < overridden.params().size(); i++) {
                Param param = Callees.findParameter(method, i);
                if (param != null
                        && !param.isLazy()
                        && isWidened(overridden.params().get(i))) widenedOverrides.add(param.span());
            }
        }
    }

    private boolean isWidened(Param param) {
        return param.type() != null
                && (param.isLazy() || widenedOverrides.contains(param.span()))
                && !includesType(param.type(), BuiltinType.OBJECT);
    }

    /** Adds the support class to the type of {@code param} if it must accept a suspended argument. */
    void widenType(Param param, Edits edits) {
        TypeNode type = param.type();
        if (type == null || !isWidened(param)) return;
        String prefix = SupportClass.LAZY.getClassName() + "|";
        int start = type.span().start();
        switch (type) {
            case TypeNode.OrNull _ -> edits.replaceText(start, start + 1, prefix + "null|");
            case TypeNode.Intersection _ -> {
                edits.insertText(start, prefix + "(");
                edits.insertText(type.span().end(), ")");
            }
            case TypeNode.Builtin _, TypeNode.Named _, TypeNode.Union _ -> edits.insertText(start, prefix);
        }
    }

    /** Returns the source of the original {@code type} of {@code param} on one line, with implicit nullability made explicit. */
    static String formatDeclaredType(Param param, TypeNode type) {
        boolean addsNull = param.defaultValue() instanceof Expr.NullLiteral && !includesType(type, BuiltinType.NULL);
        return addsNull ? "null|" + formatUnionMember(type) : formatType(type);
    }

    private static String formatType(TypeNode type) {
        return switch (type) {
            case TypeNode.Builtin builtin -> builtin.type().getKeyword();
            case TypeNode.Named named -> named.name().text();
            case TypeNode.OrNull nullable -> "?" + formatType(nullable.type());
            case TypeNode.Union union ->
                union.types().stream().map(LazyTypes::formatUnionMember).collect(Collectors.joining("|"));
            case TypeNode.Intersection intersection ->
                intersection.types().stream().map(LazyTypes::formatType).collect(Collectors.joining("&"));
        };
    }

    private static String formatUnionMember(TypeNode type) {
        return type instanceof TypeNode.Intersection ? "(" + formatType(type) + ")" : formatType(type);
    }

    private static boolean includesType(TypeNode type, BuiltinType expected) {
        return switch (type) {
            case TypeNode.Builtin builtin -> builtin.type() == expected || builtin.type() == BuiltinType.MIXED;
            case TypeNode.OrNull nullable -> expected == BuiltinType.NULL || includesType(nullable.type(), expected);
            case TypeNode.Union union -> union.types().stream().anyMatch(member -> includesType(member, expected));
            case TypeNode.Named _, TypeNode.Intersection _ -> false;
        };
    }
}
