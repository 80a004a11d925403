package phpjvm.runtime.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.error.FatalError;

/**
 * Checks a class's methods and constants against those that they override. A check that needs an unloaded class is
 * deferred until the class being linked can act as a parent, because the unloaded class may extend it.
 */
final class InheritanceChecker {
    private final Linker linker;
    private final PhpClass cls;
    private final List<Obligation> pendingChecks = new ArrayList<>(0);
    private @Nullable Variance variance;

    /** The methods, hooks and properties with #[\Override] that have a matching parent member. */
    private final List<Object> overridingMembers = new ArrayList<>(0);

    /** A type compatibility check that may be deferred. */
    interface Obligation {
        Variance.Verdict checkTypes(Variance variance);

        /** Reports a {@code verdict} other than YES. */
        void reportFailure(Variance.Verdict verdict, Variance variance);
    }

    InheritanceChecker(Linker linker) {
        this.linker = linker;
        this.cls = linker.cls;
    }

    /** Checks {@code own}, which may be inherited, against the method {@code lowerName} of {@code ancestor}. */
    void checkMethod(PhpFunction own, PhpClass ancestor, String lowerName) {
        PhpFunction inherited = Objects.requireNonNull(ancestor.findMethod(lowerName));
        boolean isConstructor = lowerName.equals("__construct");
        if (inherited.hasFlag(Flags.PRIVATE) && !inherited.hasFlag(Flags.ABSTRACT) && !isConstructor) return;
        if (linker.checksEnabled) checkModifiers(own, inherited);
        PhpFunction prototype = Objects.requireNonNullElse(ancestor.findMethodPrototype(lowerName), inherited);
        // Only an abstract constructor constrains the signatures of subclasses.
        if (isConstructor && !prototype.hasFlag(Flags.ABSTRACT)) return;
        if (own.scope == cls) own.root = prototype.scope;
        if (!cls.hasFlag(Flags.INTERFACE)) cls.prototypes.put(lowerName, prototype);
        if (!linker.checksEnabled) return;
        PhpFunction checkedAgainst = isConstructor ? prototype : inherited;
        if ((own.flags & Flags.VISIBILITY) > (inherited.flags & Flags.VISIBILITY)) {
            throw linker.reportFatal(
                    "Access level to " + own.getQualifiedName() + "() must be "
                            + formatAccessLevel(inherited.flags, "class", checkedAgainst.scope),
                    own);
        }
        checkSignature(own, checkedAgainst, checkedAgainst.scope);
    }

    /** Checks {@code own} against the abstract trait method {@code required}, ignoring visibility. */
    void checkAbstractTraitMethod(PhpFunction own, PhpFunction required) {
        checkModifiers(own, required);
        recordOverride(own, own.info.origin());
        checkOrDefer(new SignatureCheck(
                linker, own, own.scope != null && own.scope.hasFlag(Flags.TRAIT) ? cls : own.scope, required, cls));
    }

    private void checkModifiers(PhpFunction own, PhpFunction inherited) {
        if (inherited.hasFlag(Flags.FINAL))
            throw linker.reportFatal("Cannot override final method " + inherited.getQualifiedName() + "()", own);
        if (own.hasFlag(Flags.STATIC) != inherited.hasFlag(Flags.STATIC))
            throw own.hasFlag(Flags.STATIC)
                    ? reportModifierChange(own, inherited, "non static", "static")
                    : reportModifierChange(own, inherited, "static", "non static");
        if (own.hasFlag(Flags.ABSTRACT) && !inherited.hasFlag(Flags.ABSTRACT))
            throw reportModifierChange(own, inherited, "non abstract", "abstract");
    }

    private FatalError reportModifierChange(PhpFunction own, PhpFunction inherited, String from, String to) {
        return linker.reportFatal(
                "Cannot make " + from + " method "
                        + Objects.requireNonNull(inherited.scope).getDisplayName() + "::" + own.name + "() " + to
                        + " in class " + Objects.requireNonNull(own.scope).getDisplayName(),
                own);
    }

    /** Returns text such as "protected (as in class A) or weaker". */
    static String formatAccessLevel(int flags, String kind, @Nullable PhpClass owner) {
        return Flags.getVisibilityName(flags) + " (as in " + kind + " "
                + Objects.requireNonNull(owner).getDisplayName() + ")"
                + ((flags & Flags.PUBLIC) != 0 ? "" : " or weaker");
    }

    /** Checks signature compatibility. {@code inheritedScope} resolves {@code self} in the inherited signature. */
    void checkSignature(PhpFunction own, PhpFunction inherited, @Nullable PhpClass inheritedScope) {
        recordOverride(own, own.info.origin());
        if (!Variance.isTriviallyEqual(own.info, inherited.info))
            checkOrDefer(new SignatureCheck(linker, own, own.scope, inherited, inheritedScope));
    }

    void checkConstant(ClassConstant own, ClassConstant inherited) {
        if (inherited.info.hasFlag(Flags.FINAL))
            throw linker.reportFatal(
                    own.getQualifiedName() + " cannot override final constant " + inherited.getQualifiedName());
        if (own.owner != cls) {
            throw linker.reportFatal(linker.describeClass() + " inherits both " + own.getQualifiedName() + " and "
                    + inherited.getQualifiedName() + ", which is ambiguous");
        }
        if ((own.info.flags() & Flags.VISIBILITY) > (inherited.info.flags() & Flags.VISIBILITY)) {
            throw linker.reportFatal("Access level to " + own.getQualifiedName() + " must be "
                    + formatAccessLevel(inherited.info.flags(), inherited.owner.getKindName(), inherited.owner));
        }
        TypeInfo type = inherited.info.type();
        if (type == null) return;
        requireSubtype(
                own.info.type(),
                cls,
                type,
                inherited.owner,
                "Type of " + own.getQualifiedName() + " must be compatible with " + inherited.getQualifiedName()
                        + " of type " + Variance.formatType(type, inherited.owner));
    }

    void requireSubtype(@Nullable TypeInfo sub, PhpClass subScope, TypeInfo sup, PhpClass supScope, String message) {
        if (sub == null) throw linker.reportFatal(message);
        checkOrDefer(new Obligation() {
            @Override
            public Variance.Verdict checkTypes(Variance types) {
                return types.checkSubtype(sub, subScope, sup, supScope);
            }

            @Override
            public void reportFailure(Variance.Verdict verdict, Variance types) {
                throw linker.reportFatal(message);
            }
        });
    }

    private void checkOrDefer(Obligation obligation) {
        if (variance == null) variance = new Variance(cls.context.classes, cls.context.classes.pendingVarianceLoads);
        Variance.Verdict verdict = obligation.checkTypes(variance);
        if (verdict == Variance.Verdict.UNKNOWN) pendingChecks.add(obligation);
        else if (verdict != Variance.Verdict.YES) obligation.reportFailure(verdict, variance);
    }

    void recordOverride(Object member, Origin origin) {
        if (origin.findAttribute("Override") != null) overridingMembers.add(member);
    }

    boolean hasPendingChecks() {
        return !pendingChecks.isEmpty();
    }

    /** Runs the deferred checks with the classes that are now loaded. */
    void finishChecks() {
        for (Obligation obligation : pendingChecks) {
            Variance.Verdict verdict = obligation.checkTypes(Objects.requireNonNull(variance));
            if (verdict != Variance.Verdict.YES) obligation.reportFailure(verdict, variance);
        }
        if (!cls.hasFlag(Flags.TRAIT)) checkOverrideAttributes();
    }

    private void checkOverrideAttributes() {
        for (PhpFunction method : cls.methods.values()) checkOverrideAttribute(method);
        for (Property property : cls.properties.values()) {
            if (property.owner != cls) continue;
            if (property.info.origin().findAttribute("Override") != null && !overridingMembers.contains(property)) {
                throw linker.reportFatal(property.getQualifiedName()
                        + " has #[\\Override] attribute, but no matching parent property exists");
            }
            checkOverrideAttribute(property.getHook);
            checkOverrideAttribute(property.setHook);
        }
    }

    private void checkOverrideAttribute(@Nullable PhpFunction method) {
        if (method == null || method.scope != cls || method.info.origin().findAttribute("Override") == null) return;
        if (overridingMembers.contains(method)) return;
        throw linker.reportFatal(
                method.getQualifiedName() + "() has #[\\Override] attribute, but no matching parent method exists",
                method);
    }
}
