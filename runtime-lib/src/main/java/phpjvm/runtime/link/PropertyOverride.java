package phpjvm.runtime.link;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.TypeInfo;

/**
 * Checks a property against the ancestor's property that it overrides, and inherits the hooks that it does not declare.
 */
final class PropertyOverride {
    private static final int SET_VISIBILITY = Flags.PUBLIC_SET | Flags.PROTECTED_SET | Flags.PRIVATE_SET;

    private final Linker linker;
    private final Property own;
    private final Property inherited;

    PropertyOverride(Linker linker, Property own, Property inherited) {
        this.linker = linker;
        this.own = own;
        this.inherited = inherited;
    }

    void applyOverride() {
        if (inherited.hasFlag(Flags.FINAL))
            throw linker.reportFatal("Cannot override final property " + inherited.getQualifiedName());
        if (inherited.hasFlag(Flags.PRIVATE)) return;
        if (linker.checksEnabled) checkModifiers();
        // The property may be inherited, and so shared with other classes, when it is checked against an interface.
        boolean isOwn = own.owner == linker.cls;
        if (isOwn && !inherited.owner.hasFlag(Flags.INTERFACE)) own.root = inherited.root;
        if (isOwn && !inherited.hasFlag(Flags.VIRTUAL)) own.flags &= ~Flags.VIRTUAL;
        PhpFunction getHook = inheritHook(own.getHook, inherited.getHook, own.isReadable(), inherited.isReadable());
        PhpFunction setHook = inheritHook(own.setHook, inherited.setHook, own.isWritable(), inherited.isWritable());
        if (!Objects.equals(getHook, own.getHook) || !Objects.equals(setHook, own.setHook)) {
            Property changed = isOwn ? own : own.copy();
            changed.getHook = getHook;
            changed.setHook = setHook;
            linker.cls.properties.put(own.name, changed);
        }
        if (linker.checksEnabled) checkType();
        linker.inheritanceChecker.recordOverride(own, own.info.origin());
    }

    private void checkModifiers() {
        if (own.hasFlag(Flags.STATIC) != inherited.hasFlag(Flags.STATIC)) {
            throw linker.reportFatal("Cannot redeclare " + (inherited.hasFlag(Flags.STATIC) ? "static " : "non static ")
                    + inherited.getQualifiedName() + " as " + (own.hasFlag(Flags.STATIC) ? "static " : "non static ")
                    + getQualifiedName());
        }
        if (own.hasFlag(Flags.READONLY) != inherited.hasFlag(Flags.READONLY) && !inherited.hasFlag(Flags.ABSTRACT)) {
            throw linker.reportFatal(
                    "Cannot redeclare " + (inherited.hasFlag(Flags.READONLY) ? "readonly" : "non-readonly")
                            + " property " + inherited.getQualifiedName() + " as "
                            + (own.hasFlag(Flags.READONLY) ? "readonly " : "non-readonly ")
                            + getQualifiedName());
        }
        if (own.hasFlag(SET_VISIBILITY)
                && (!inherited.hasFlag(Flags.VIRTUAL) || inherited.setHook != null)
                && own.getWriteVisibility()
                        > Math.max(inherited.getWriteVisibility(), inherited.flags & Flags.VISIBILITY)) {
            String classSuffix = " (as in class " + inherited.owner.getDisplayName() + ")";
            throw linker.reportFatal("Set access level of " + getQualifiedName() + " must be "
                    + (inherited.hasFlag(SET_VISIBILITY)
                            ? Flags.getVisibilityName(inherited.getWriteVisibility()) + "(set)" + classSuffix
                                    + " or weaker"
                            : "omitted" + classSuffix));
        }
        if ((own.flags & Flags.VISIBILITY) > (inherited.flags & Flags.VISIBILITY)) {
            throw linker.reportFatal("Access level to " + getQualifiedName() + " must be "
                    + InheritanceChecker.formatAccessLevel(inherited.flags, "class", inherited.owner));
        }
    }

    private String getQualifiedName() {
        return linker.cls.getDisplayName() + "::$" + own.name;
    }

    /** Returns the effective get or set hook. A backed property satisfies an abstract hook. */
    private @Nullable PhpFunction inheritHook(
            @Nullable PhpFunction ownHook,
            @Nullable PhpFunction inheritedHook,
            boolean ownSupportsAccess,
            boolean inheritedSupportsAccess) {
        if (ownHook != null && inheritedSupportsAccess)
            linker.inheritanceChecker.recordOverride(ownHook, ownHook.info.origin());
        if (inheritedHook == null || inheritedHook == ownHook) return ownHook;
        if (ownHook == null) return inheritedHook.hasFlag(Flags.ABSTRACT) && ownSupportsAccess ? null : inheritedHook;
        if (inheritedHook.hasFlag(Flags.FINAL))
            throw linker.reportFatal("Cannot override final property hook " + inheritedHook.getQualifiedName() + "()");
        if (ownHook.hasFlag(Flags.ABSTRACT) && !inheritedHook.hasFlag(Flags.ABSTRACT))
            linker.inheritanceChecker.checkAbstractTraitMethod(ownHook, inheritedHook);
        else linker.inheritanceChecker.checkSignature(ownHook, inheritedHook, inheritedHook.scope);
        return ownHook;
    }

    /** Property types are invariant, except that a get-only type is covariant and a set-only type is contravariant. */
    private void checkType() {
        TypeInfo ownType = own.info.type();
        TypeInfo inheritedType = inherited.info.type();
        if (inheritedType == null && ownType != null) {
            throw linker.reportFatal("Type of " + getQualifiedName()
                    + " must be omitted to match the parent definition in class " + inherited.owner.getDisplayName());
        }
        if (inheritedType == null) return;
        boolean mayNarrow = inherited.hasFlag(Flags.VIRTUAL) && inherited.setHook == null;
        boolean mayWiden = inherited.hasFlag(Flags.VIRTUAL) && inherited.getHook == null;
        if (!Variance.isTriviallyEqual(ownType, inheritedType)) {
            String message = "Type of " + own.getQualifiedName() + " must be "
                    + (mayNarrow ? "subtype of " : mayWiden ? "supertype of " : "")
                    + Variance.formatType(inheritedType, inherited.owner) + " (as in class "
                    + inherited.owner.getDisplayName() + ")";
            if (ownType == null) throw linker.reportFatal(message);
            if (!mayWiden)
                linker.inheritanceChecker.requireSubtype(ownType, own.owner, inheritedType, inherited.owner, message);
            if (!mayNarrow)
                linker.inheritanceChecker.requireSubtype(inheritedType, inherited.owner, ownType, own.owner, message);
        }
        TypeInfo accepted = inherited.setHook == null ? null : inherited.getSettableType();
        if (ownType != null
                && accepted != null
                && own.setHook == null
                && !Variance.isTriviallyEqual(accepted, ownType)) {
            linker.inheritanceChecker.requireSubtype(
                    accepted,
                    inherited.owner,
                    ownType,
                    own.owner,
                    "Set type of " + own.getQualifiedName() + " must be supertype of "
                            + Variance.formatType(accepted, inherited.owner) + " (as in "
                            + inherited.owner.getKindName() + " " + inherited.owner.getDisplayName() + ")");
        }
    }

    /** Checks the rules that depend on whether {@code property} is virtual, which is known only after inheritance. */
    static void verifyHooks(Linker linker, Property property) {
        PhpFunction getHook = property.getHook;
        PhpFunction setHook = property.setHook;
        if (property.hasFlag(Flags.VIRTUAL) && property.info.initializer() != null)
            throw linker.reportFatal(
                    "Cannot specify default value for virtual hooked property " + property.getQualifiedName());
        if (!property.hasFlag(Flags.VIRTUAL)
                && getHook != null
                && getHook.hasFlag(Flags.BY_REFERENCE)
                && setHook != null) {
            throw linker.reportFatal("Get hook of backed property " + property.owner.getDisplayName() + "::"
                    + property.name + " with set hook may not return by reference");
        }
        boolean hasAbstractHook = (getHook != null && getHook.hasFlag(Flags.ABSTRACT))
                || (setHook != null && setHook.hasFlag(Flags.ABSTRACT));
        if (property.hasFlag(Flags.ABSTRACT) && !hasAbstractHook)
            throw linker.reportFatal(
                    "Abstract property " + property.getQualifiedName() + " must specify at least one abstract hook");
        if (property.hasFlag(Flags.VIRTUAL)
                && property.hasFlag(SET_VISIBILITY)
                && (getHook == null || setHook == null)) {
            throw linker.reportFatal((getHook == null ? "Write-only" : "Read-only") + " virtual property "
                    + property.getQualifiedName() + " must not specify asymmetric visibility");
        }
        TypeInfo accepted = property.getSettableType();
        if (setHook == null || setHook.scope != property.owner || accepted == null) return;
        if (Variance.isTriviallyEqual(property.info.type(), accepted)) return;
        linker.inheritanceChecker.requireSubtype(
                property.info.type(),
                property.owner,
                accepted,
                property.owner,
                "Type of parameter $" + setHook.info.params().get(0).name() + " of hook " + property.getQualifiedName()
                        + "::set must be compatible with property type");
    }
}
