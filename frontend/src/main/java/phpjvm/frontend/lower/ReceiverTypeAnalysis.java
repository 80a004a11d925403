package phpjvm.frontend.lower;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.program.DeclarationMapper;
import phpjvm.frontend.program.DeclaredProperty;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;

/** Infers the class of a method call's receiver from type declarations. */
final class ReceiverTypeAnalysis {
    private final LoweringContext body;

    ReceiverTypeAnalysis(LoweringContext body) {
        this.body = body;
    }

    /** Returns the parameter that {@code expression} reads if the function never reassigns it, otherwise null. */
    @Nullable
    Param findInvariantParameter(Expr expression) {
        if (!(expression instanceof Expr.Variable variable)
                || body.scope.hasTable()
                || body.features.mutableVariables.contains(variable.name())) return null;
        for (Param param : body.declaration.params())
            if (param.name().equals(variable.name()) && !param.byReference() && !param.isLazy() && !param.variadic())
                return param;
        return null;
    }

    /** Returns a class or interface that the value of {@code expression} is an instance of, or null if unknown. */
    @Nullable
    ClassDecl inferClass(Expr expression) {
        ClassDecl enclosingClass = body.scope.hasThis() ? body.lexicalContext.getFixedClass() : null;
        if (Exprs.isVariableNamed(expression, "this")) return enclosingClass;
        Param param = findInvariantParameter(expression);
        if (param != null) return inferClass(DeclarationMapper.getParameterType(param));
        if (!(expression instanceof Expr.PropertyFetch fetch)
                || !Exprs.isVariableNamed(fetch.object(), "this")
                || !(fetch.name() instanceof Identifier name)) return null;
        for (ClassDecl cls = enclosingClass; cls != null; cls = body.unit.findPrecedingParent(cls)) {
            for (DeclaredProperty property : DeclaredProperty.collectProperties(cls)) {
                if (!property.name().equals(name.text())) continue;
                boolean visible =
                        !property.hasFlag(Flags.STATIC) && (cls == enclosingClass || !property.hasFlag(Flags.PRIVATE));
                return visible ? inferClass(property.type()) : null;
            }
        }
        return null;
    }

    private @Nullable ClassDecl inferClass(@Nullable TypeInfo type) {
        boolean isSingleClass = type != null && type.classes().size() == 1 && Types.isSubset(type.mask(), Types.NULL);
        return type != null && isSingleClass
                ? body.unit.findTopLevelClass(type.classes().get(0).get(0))
                : null;
    }
}
