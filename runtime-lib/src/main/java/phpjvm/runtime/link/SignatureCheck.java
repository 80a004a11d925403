package phpjvm.runtime.link;

import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** Checks that the signature of a method or hook is compatible with the one that it overrides. */
final class SignatureCheck implements InheritanceChecker.Obligation {
    private static final int MAX_QUOTED_LENGTH = 10;

    private final Linker linker;
    private final PhpFunction own;
    private final PhpClass ownScope;
    private final PhpFunction inherited;
    private final PhpClass inheritedScope;

    SignatureCheck(
            Linker linker,
            PhpFunction own,
            @Nullable PhpClass ownScope,
            PhpFunction inherited,
            @Nullable PhpClass inheritedScope) {
        this.linker = linker;
        this.own = own;
        this.ownScope = Objects.requireNonNull(ownScope);
        this.inherited = inherited;
        this.inheritedScope = Objects.requireNonNull(inheritedScope);
    }

    @Override
    public Variance.Verdict checkTypes(Variance variance) {
        return variance.checkSignature(own.info, ownScope, inherited.info, inheritedScope);
    }

    @Override
    public void reportFailure(Variance.Verdict verdict, Variance variance) {
        String ownDeclaration = formatDeclaration(own, ownScope);
        String inheritedDeclaration = formatDeclaration(inherited, inheritedScope);
        if (verdict == Variance.Verdict.NO)
            throw linker.reportFatal(
                    "Declaration of " + ownDeclaration + " must be compatible with " + inheritedDeclaration, own);
        if (verdict == Variance.Verdict.UNKNOWN) {
            throw linker.reportFatal(
                    "Could not check compatibility between " + ownDeclaration + " and " + inheritedDeclaration
                            + ", because class " + variance.getFirstMissingClass() + " is not available",
                    own);
        }
        if (own.info.origin().findAttribute("ReturnTypeWillChange") != null) return;
        linker.addDeprecation(
                "Return type of " + ownDeclaration + " should either be compatible with " + inheritedDeclaration
                        + ", or the #[\\ReturnTypeWillChange] attribute should be used to temporarily suppress the notice",
                linker.getLocation(own));
    }

    private static String formatDeclaration(PhpFunction method, PhpClass scope) {
        StringJoiner params = new StringJoiner(", ", "(", ")");
        int required = method.info.getRequiredCount();
        for (ParamInfo param : method.info.params()) {
            boolean optional = required-- <= 0 && !param.hasFlag(Flags.VARIADIC);
            params.add(
                    (param.hasFlag(Flags.LAZY) && param.origin().findAttribute("PhpJvm\\Lazy") == null ? "lazy " : "")
                            + (param.type() == null ? "" : Variance.formatType(param.type(), scope) + " ")
                            + (param.hasFlag(Flags.BY_REFERENCE) ? "&" : "")
                            + (param.hasFlag(Flags.VARIADIC) ? "...$" : "$")
                            + param.name()
                            + (optional ? " = " + formatDefault(param.initializer(), method.unit == null) : ""));
        }
        TypeInfo result = method.info.returnType();
        return (method.hasFlag(Flags.BY_REFERENCE) ? "& " : "")
                + method.getQualifiedName()
                + params
                + (result == null ? "" : ": " + Variance.formatType(result, scope));
    }

    private static String formatDefault(@Nullable Initializer initial, boolean builtin) {
        if (initial == null) return "<default>";
        String name = builtin ? initial.text() : initial.getConstantName();
        if (name != null) return name;
        Object value = initial.value();
        if (value == null || !initial.text().isEmpty()) return "<expression>";
        if (value instanceof String text)
            return "'" + (text.length() > MAX_QUOTED_LENGTH ? text.substring(0, MAX_QUOTED_LENGTH) + "..." : text)
                    + "'";
        if (value instanceof PhpArray array) return array.isEmpty() ? "[]" : "[...]";
        return value == Null.NULL ? "null" : value instanceof Boolean ? value.toString() : Values.toStr(value);
    }
}
