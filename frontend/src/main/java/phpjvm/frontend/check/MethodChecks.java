package phpjvm.frontend.check;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Param;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;

/** Checks method modifiers and bodies, and the signatures of magic methods. */
final class MethodChecks extends AbstractChecker {
    /** The required signature of a magic method. */
    private record MagicSignature(
            List<Integer> params,
            boolean isStatic,
            boolean mustBePublic,
            @Nullable TypeInfo result) {
        static MagicSignature of(int result, Integer... params) {
            return new MagicSignature(List.of(params), false, true, TypeInfo.of(result));
        }
    }

    private static final Map<String, MagicSignature> MAGIC_SIGNATURES = Map.ofEntries(
            Map.entry("__construct", new MagicSignature(List.of(), false, false, null)),
            Map.entry("__destruct", new MagicSignature(List.of(), false, false, null)),
            Map.entry("__clone", new MagicSignature(List.of(), false, false, TypeInfo.of(Types.VOID))),
            Map.entry("__get", MagicSignature.of(Types.MIXED, Types.STRING)),
            Map.entry("__set", MagicSignature.of(Types.VOID, Types.STRING, Types.MIXED)),
            Map.entry("__isset", MagicSignature.of(Types.BOOL, Types.STRING)),
            Map.entry("__unset", MagicSignature.of(Types.VOID, Types.STRING)),
            Map.entry("__call", MagicSignature.of(Types.MIXED, Types.STRING, Types.ARRAY)),
            Map.entry(
                    "__callstatic",
                    new MagicSignature(List.of(Types.STRING, Types.ARRAY), true, true, TypeInfo.of(Types.MIXED))),
            Map.entry("__tostring", MagicSignature.of(Types.STRING)),
            Map.entry(
                    "__debuginfo",
                    new MagicSignature(
                            List.of(), false, true, TypeInfo.of(Types.ARRAY).withNull())),
            Map.entry("__serialize", MagicSignature.of(Types.ARRAY)),
            Map.entry("__unserialize", MagicSignature.of(Types.VOID, Types.ARRAY)),
            Map.entry("__set_state", new MagicSignature(List.of(Types.ARRAY), true, true, TypeInfo.of(Types.OBJECT))),
            Map.entry("__invoke", MagicSignature.of(Types.MIXED)),
            Map.entry("__sleep", MagicSignature.of(Types.ARRAY)),
            Map.entry("__wakeup", MagicSignature.of(Types.VOID)));

    MethodChecks(Checks checks) {
        super(checks);
    }

    static boolean isPublic(Set<Modifier> modifiers) {
        return !modifiers.contains(Modifier.PRIVATE) && !modifiers.contains(Modifier.PROTECTED);
    }

    void checkMethod(ClassScope owner, FunctionDecl method) {
        String key = Names.toLowerCase(method.name());
        String name = owner.formatMemberName(method.name());
        if (method.hasModifier(Modifier.PRIVATE) && method.hasModifier(Modifier.FINAL) && !key.equals("__construct")) {
            reportWarning(method, "Private methods cannot be final as they are never overridden by other classes");
        }
        String message = findModifierError(owner, method, name + "()");
        if (message != null) {
            reportError(method, message);
        }
        if (!owner.methods.add(key)) {
            reportError(
                    method,
                    "Cannot redeclare " + name + "()",
                    "a class has one method of each name, whatever its case");
        }
        Scope inner = new Scope(owner, method, name, checks.reporter);
        inner.returnType = key.equals("__tostring") ? TypeInfo.of(Types.STRING) : null;
        List<Optional<TypeInfo>> paramTypes = checks.functions.checkFunction(method, inner);
        MagicSignature magic = MAGIC_SIGNATURES.get(key);
        if (magic != null) {
            setPosition(method);
            if (key.equals("__construct") || key.equals("__invoke") || checkMagicArity(method, name, magic)) {
                checkMagicModifiers(method, name, magic);
                checkMagicParameters(method, name, magic, paramTypes);
                checkMagicReturnType(method, name, magic, inner.returnType);
            }
        }
    }

    private static @Nullable String findModifierError(ClassScope owner, FunctionDecl method, String name) {
        boolean inInterface = owner.hasKind(ClassDecl.Kind.INTERFACE);
        boolean inTrait = owner.hasKind(ClassDecl.Kind.TRAIT);
        if (method.hasModifier(Modifier.ABSTRACT) && !inTrait && !owner.declaration.hasModifier(Modifier.ABSTRACT)) {
            if (owner.declaration.isAnonymous()) {
                return "Anonymous class method " + method.name() + "() must not be abstract";
            }
            return owner.hasKind(ClassDecl.Kind.CLASS)
                    ? "Class " + owner.name + " declares abstract method " + method.name()
                            + "() and must therefore be declared abstract"
                    : (inInterface ? "Interface" : "Enum") + " method " + name + " must not be abstract";
        }
        if (inInterface && !isPublic(method.modifiers())) {
            return "Access type for interface method " + name + " must be public";
        }
        if (inInterface && method.hasModifier(Modifier.FINAL)) {
            return "Interface method " + name + " must not be final";
        }
        if (!inInterface && !method.hasModifier(Modifier.ABSTRACT)) {
            return method.hasBody() ? null : "Non-abstract method " + name + " must contain body";
        }
        String subject = (inInterface ? "Interface" : "Abstract") + " function " + name;
        if (method.hasModifier(Modifier.PRIVATE) && !inTrait) {
            return subject + " cannot be declared private";
        }
        return method.hasBody() ? subject + " cannot contain body" : null;
    }

    private boolean checkMagicArity(FunctionDecl method, String name, MagicSignature magic) {
        int count = 0;
        boolean byReference = false;
        for (Param param : method.params()) {
            count += param.variadic() ? 0 : 1;
            byReference |= param.byReference() && !param.variadic();
        }
        int expected = magic.params().size();
        if (count != expected) {
            String rule = expected == 0
                    ? "cannot take arguments"
                    : "must take exactly " + expected + (expected == 1 ? " argument" : " arguments");
            reportError(method, "Method " + name + "() " + rule);
        } else if (byReference) {
            reportError(method, "Method " + name + "() cannot take arguments by reference");
        }
        return count == expected;
    }

    private void checkMagicModifiers(FunctionDecl method, String name, MagicSignature magic) {
        if (method.hasModifier(Modifier.STATIC) != magic.isStatic()) {
            reportError(method, "Method " + name + "() " + (magic.isStatic() ? "must" : "cannot") + " be static");
        }
        if (magic.mustBePublic() && !isPublic(method.modifiers())) {
            reportWarning(method, "The magic method " + name + "() must have public visibility");
        }
    }

    private void checkMagicParameters(
            FunctionDecl method, String name, MagicSignature magic, List<Optional<TypeInfo>> types) {
        for (int i = 0; i < magic.params().size(); i++) {
            int expected = magic.params().get(i);
            Param param = method.params().get(i);
            if (expected != Types.MIXED
                    && types.get(i).isPresent()
                    && !types.get(i).get().allowsAny(expected)) {
                reportError(
                        param,
                        name + "(): Parameter #" + (i + 1) + " ($" + param.name() + ") must be of type "
                                + TypeInfo.of(expected) + " when declared");
            }
        }
    }

    private void checkMagicReturnType(
            FunctionDecl method, String name, MagicSignature magic, @Nullable TypeInfo declared) {
        TypeInfo expected = magic.result();
        if (declared != null && expected == null) {
            reportError(method, "Method " + name + "() cannot declare a return type");
        } else if (declared != null && expected != null && !isCompatible(declared, expected)) {
            reportError(method, name + "(): Return type must be " + expected + " when declared");
        }
        boolean returnsNothing = expected == null || expected.allowsAny(Types.VOID);
        if (returnsNothing && Attribute.containsName(method.attributes(), "nodiscard")) {
            reportError(method, "Method " + name + " cannot be #[\\NoDiscard]");
        }
    }

    private static boolean isCompatible(TypeInfo declared, TypeInfo expected) {
        if (expected.isMixed() || declared.allowsAny(Types.NEVER)) {
            return true;
        }
        return Types.isSubset(declared.mask(), expected.mask() | Types.STATIC)
                && (!declared.hasClassType() || expected.allowsAny(Types.OBJECT));
    }
}
