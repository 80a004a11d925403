package phpjvm.runtime.link;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.AttributeMessages;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.TraitRuleInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.FatalError;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Null;

/** Copies the members of traits into the class that uses them, before it inherits from its parent. */
final class TraitLinker {
    private static final String INCOMPATIBLE_DEFINITION =
            "However, the definition differs and is considered incompatible";

    private final Linker linker;
    private final PhpClass cls;

    /** For each trait, the lower-case names of the methods that {@code insteadof} excludes. */
    private final Map<PhpClass, Set<String>> excluded = new HashMap<>();

    private final List<Alias> aliases = new ArrayList<>();

    /** Maps each copied method to the trait's original. */
    private final Map<PhpFunction, PhpFunction> originals = new HashMap<>();

    private record Alias(PhpFunction method, String name, int flags) {}

    /** Loads the traits. */
    TraitLinker(Linker linker) {
        this.linker = linker;
        this.cls = linker.cls;
        for (String name : cls.info.traits()) {
            PhpClass trait = linker.context.classes.findClass(name);
            if (trait == null) throw Errors.newError("Trait \"" + name + "\" not found");
            if (!trait.hasFlag(Flags.TRAIT))
                throw Errors.newError(
                        cls.getDisplayName() + " cannot use " + trait.getDisplayName() + " - it is not a trait");
            if (trait.info.origin().findAttribute("Deprecated") != null) {
                linker.context.errors.raiseError(
                        ErrorLevels.USER_DEPRECATED,
                        "Trait " + trait.name + " used by " + cls.getDisplayName() + " is deprecated"
                                + AttributeMessages.formatDeprecationSuffix(trait.info.origin(), trait.unit, trait));
            }
            if (excluded.putIfAbsent(trait, new HashSet<>()) == null) cls.traits.add(trait);
        }
    }

    void bindConcreteMembers() {
        for (TraitRuleInfo rule : cls.info.traitRules()) if (!rule.excluded().isEmpty()) readPrecedence(rule);
        for (TraitRuleInfo rule : cls.info.traitRules()) if (rule.excluded().isEmpty()) readAlias(rule);
        bindMethods(false);
        for (PhpClass trait : cls.traits)
            for (ClassConstant constant : trait.constants.values()) addMember(trait, constant);
        for (PhpClass trait : cls.traits)
            for (Property property : trait.properties.values()) addMember(trait, property);
    }

    /** Binds abstract methods. This runs last, because an inherited method may implement them. */
    void bindAbstractMethods() {
        bindMethods(true);
    }

    // Precedence and alias rules.

    private PhpClass requireUsedTrait(String name) {
        PhpClass trait = linker.context.classes.findLoaded(name);
        if (trait == null) throw linker.reportFatal("Could not find trait " + name);
        if (!trait.hasFlag(Flags.TRAIT)) {
            throw linker.reportFatal("Class " + trait.name
                    + " is not a trait, Only traits may be used in 'as' and 'insteadof' statements");
        }
        if (!cls.traits.contains(trait))
            throw linker.reportFatal("Required Trait " + trait.name + " wasn't added to " + cls.getDisplayName());
        return trait;
    }

    private Set<String> getExcludedMethods(PhpClass trait) {
        return Objects.requireNonNull(excluded.get(trait));
    }

    private void readPrecedence(TraitRuleInfo rule) {
        PhpClass selectedTrait = requireUsedTrait(rule.trait());
        String lowerName = Bytes.toLowerCase(rule.method());
        if (selectedTrait.findMethod(lowerName) == null) {
            throw linker.reportFatal("A precedence rule was defined for " + selectedTrait.name + "::" + rule.method()
                    + " but this method does not exist");
        }
        for (String name : rule.excluded()) {
            PhpClass excludedTrait = requireUsedTrait(name);
            if (!getExcludedMethods(excludedTrait).add(lowerName)) {
                throw linker.reportFatal("Failed to evaluate a trait precedence (" + rule.method()
                        + "). Method of trait " + excludedTrait.name + " was defined to be excluded multiple times");
            }
            if (excludedTrait == selectedTrait) {
                throw linker.reportFatal(
                        "Inconsistent insteadof definition. The method " + rule.method() + " is to be used from "
                                + selectedTrait.name + ", but " + selectedTrait.name + " is also on the exclude list");
            }
        }
    }

    private void readAlias(TraitRuleInfo rule) {
        String name = rule.method();
        PhpFunction found = null;
        List<PhpClass> candidates = rule.trait().isEmpty() ? cls.traits : List.of(requireUsedTrait(rule.trait()));
        for (PhpClass trait : candidates) {
            PhpFunction method = trait.findMethod(Bytes.toLowerCase(name));
            if (method == null) continue;
            if (found != null) {
                String first = Objects.requireNonNull(found.scope).name;
                throw linker.reportFatal("An alias was defined for method " + name + "(), which exists in both " + first
                        + " and " + trait.name + ". Use " + first + "::" + name + " or " + trait.name + "::" + name
                        + " to resolve the ambiguity");
            }
            found = method;
        }
        if (found == null) {
            throw linker.reportFatal(
                    !rule.trait().isEmpty()
                            ? "An alias was defined for " + candidates.get(0).name + "::" + name
                                    + " but this method does not exist"
                            : rule.alias().isEmpty()
                                    ? "The modifiers of the trait method " + name
                                            + "() are changed, but this method does not exist. Error"
                                    : "An alias (" + rule.alias() + ") was defined for method " + name
                                            + "(), but this method does not exist");
        }
        aliases.add(new Alias(found, rule.alias(), rule.flags()));
    }

    // Methods.

    private void bindMethods(boolean isAbstract) {
        for (PhpClass trait : cls.traits) {
            for (Map.Entry<String, PhpFunction> entry : trait.methods.entrySet()) {
                PhpFunction method = entry.getValue();
                if (method.hasFlag(Flags.ABSTRACT) != isAbstract) continue;
                int flags = method.flags;
                for (Alias alias : aliases) {
                    if (alias.method != method) continue;
                    int modified = (alias.flags & Flags.VISIBILITY) == 0
                            ? method.flags | alias.flags
                            : (method.flags & ~Flags.VISIBILITY) | alias.flags;
                    int privateFinal = Flags.PRIVATE | Flags.FINAL;
                    if ((modified & privateFinal) == privateFinal
                            && !method.hasFlag(Flags.FINAL)
                            && !(alias.name.isEmpty() ? method.name : alias.name).equalsIgnoreCase("__construct"))
                        linker.context.errors.raiseError(
                                ErrorLevels.COMPILE_WARNING,
                                "Private methods cannot be final as they are never overridden by other classes",
                                linker.getLocation());
                    if (alias.name.isEmpty()) flags = modified;
                    else addMember(method, alias.name, modified);
                }
                if (!getExcludedMethods(trait).contains(entry.getKey())) addMember(method, method.name, flags);
            }
        }
    }

    private void addMember(PhpFunction method, String name, int flags) {
        String lowerName = Bytes.toLowerCase(name);
        PhpFunction existing = cls.findMethod(lowerName);
        if (existing == null) {
            PhpFunction copy = new PhpFunction(linker.context, method.info, method.unit, cls);
            copy.name = name;
            copy.flags = flags;
            cls.methods.put(lowerName, copy);
            originals.put(copy, method);
            return;
        }
        PhpFunction existingOriginal = originals.get(existing);
        if (existingOriginal != null
                && existing.hasBody(method.info)
                && ((existing.flags ^ flags) & Flags.VISIBILITY) == 0) return;
        if (method.hasFlag(Flags.ABSTRACT)) {
            linker.inheritanceChecker.checkAbstractTraitMethod(
                    existingOriginal != null && existingOriginal.hasFlag(Flags.ABSTRACT) ? existingOriginal : existing,
                    method);
        } else if (existingOriginal != null) {
            throw linker.reportFatal("Trait method " + method.getQualifiedName() + " has not been applied as "
                    + cls.getDisplayName() + "::"
                    + name + ", because of collision with " + Objects.requireNonNull(existingOriginal.scope).name + "::"
                    + existing.name);
        }
    }

    // Constants and properties, which may be declared twice if the declarations are compatible.

    private void addMember(PhpClass trait, ClassConstant constant) {
        String name = constant.info.name();
        ClassConstant copy = new ClassConstant(constant.info, cls, constant.unit);
        ClassConstant existing = cls.constants.putIfAbsent(name, copy);
        if (existing == null) return;
        if (existing.info.hasFlag(Flags.ENUM_CASE)) {
            throw linker.reportFatal("Cannot use trait " + trait.name + ", because " + constant.getQualifiedName()
                    + " conflicts with enum case " + existing.getQualifiedName());
        }
        if (((existing.info.flags() ^ constant.info.flags()) & (Flags.VISIBILITY | Flags.FINAL)) == 0
                && isSameType(existing.info.type(), constant.info.type())
                && isSameValue(existing.info.initializer(), existing.unit, constant.info.initializer(), constant.unit))
            return;
        PhpClass first = cls;
        for (PhpClass preceding : getPrecedingTraits(trait))
            if (preceding.constants.containsKey(name)) first = preceding;
        throw reportConflict(first, trait, "constant (" + name + ")", INCOMPATIBLE_DEFINITION);
    }

    private void addMember(PhpClass trait, Property property) {
        Property copy = new Property(property.info, cls, property.unit);
        Property existing = cls.properties.putIfAbsent(property.name, copy);
        if (existing == null && cls.hasFlag(Flags.READONLY) && !property.hasFlag(Flags.READONLY)) {
            throw linker.reportFatal("Readonly class " + cls.getDisplayName()
                    + " cannot use trait with a non-readonly property " + property.getQualifiedName());
        }
        if (existing == null) return;
        PhpClass first = cls;
        for (PhpClass preceding : getPrecedingTraits(trait))
            if (preceding.properties.containsKey(property.name)) first = preceding;
        if (existing.isHooked() || copy.isHooked()) {
            throw reportConflict(
                    first,
                    trait,
                    "hooked property ($" + property.name + ")",
                    "Conflict resolution between hooked properties is currently not supported");
        }
        if (((existing.flags ^ copy.flags) & (Flags.VISIBILITY | Flags.STATIC | Flags.READONLY)) == 0
                && isSameType(existing.info.type(), copy.info.type())
                && isSameValue(getInitializer(existing), existing.unit, getInitializer(copy), copy.unit)) return;
        throw reportConflict(first, trait, "property ($" + property.name + ")", INCOMPATIBLE_DEFINITION);
    }

    /** Returns the traits used before {@code trait}, in reverse order. */
    private List<PhpClass> getPrecedingTraits(PhpClass trait) {
        List<PhpClass> preceding = new ArrayList<>(cls.traits.subList(0, cls.traits.indexOf(trait)));
        Collections.reverse(preceding);
        return preceding;
    }

    private static @Nullable Initializer getInitializer(Property property) {
        return property.info.initializer() == null && property.type == null
                ? Initializer.of(Null.NULL, "null")
                : property.info.initializer();
    }

    private boolean isSameType(@Nullable TypeInfo one, @Nullable TypeInfo other) {
        if (one == null || other == null) return one == null && other == null;
        Variance variance = new Variance(linker.context.classes, new HashSet<>());
        return variance.checkSubtype(one, cls, other, cls).and(variance.checkSubtype(other, cls, one, cls))
                == Variance.Verdict.YES;
    }

    private boolean isSameValue(
            @Nullable Initializer one, @Nullable Unit oneUnit, @Nullable Initializer other, @Nullable Unit otherUnit) {
        if (one == null || other == null) return one == null && other == null;
        Object first = RefCounts.retainAndGet(Unit.evaluateInitializer(one, oneUnit, cls));
        try {
            Object second = Unit.evaluateInitializer(other, otherUnit, cls);
            boolean same = Comparison.isIdentical(first, second);
            RefCounts.freeIfUnowned(second);
            return same;
        } finally {
            RefCounts.release(first);
        }
    }

    private FatalError reportConflict(PhpClass first, PhpClass second, String member, String reason) {
        return linker.reportFatal(first.getDisplayName() + " and " + second.name + " define the same " + member
                + " in the composition of " + cls.getDisplayName() + ". " + reason + ". Class was composed");
    }
}
