package phpjvm.runtime.link;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.classes.ClassTable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.PropertyInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.value.Bytes;

/** Checks subtyping of declared types and signatures against the classes that are loaded. */
public final class Variance {
    private final ClassTable classes;

    /** Collects the names of the unloaded classes that make a verdict UNKNOWN. */
    private final Set<String> missingClasses;

    /** Ordered from compatible to incompatible. */
    enum Verdict {
        YES,
        /** Only the tentative return type of a built-in method is violated. */
        TENTATIVE_MISMATCH,
        UNKNOWN,
        NO;

        Verdict and(Verdict other) {
            return compareTo(other) > 0 ? this : other;
        }

        Verdict or(Verdict other) {
            return compareTo(other) < 0 ? this : other;
        }
    }

    public Variance(ClassTable classes, Set<String> missingClasses) {
        this.classes = classes;
        this.missingClasses = missingClasses;
    }

    String getFirstMissingClass() {
        return missingClasses.iterator().next();
    }

    /** Fast path: returns true if the signatures are equal without resolving any class. */
    static boolean isTriviallyEqual(FunctionInfo own, FunctionInfo inherited) {
        int passing = Flags.BY_REFERENCE | Flags.VARIADIC | Flags.OPTIONAL;
        if (own.params().size() != inherited.params().size()) return false;
        for (int i = 0; i < own.params().size(); i++) {
            ParamInfo ownParam = own.params().get(i);
            ParamInfo inheritedParam = inherited.params().get(i);
            if (((ownParam.flags() ^ inheritedParam.flags()) & passing) != 0
                    || !isTriviallyEqual(ownParam.type(), inheritedParam.type())) return false;
        }
        return own.hasFlag(Flags.BY_REFERENCE) == inherited.hasFlag(Flags.BY_REFERENCE)
                && isTriviallyEqual(own.returnType(), inherited.returnType());
    }

    static boolean isTriviallyEqual(@Nullable TypeInfo one, @Nullable TypeInfo other) {
        if (one == null || other == null) return one == null && other == null;
        if (one.mask() != other.mask() || !one.classes().equals(other.classes())) return false;
        for (List<String> names : one.classes()) if (names.contains("self") || names.contains("parent")) return false;
        return true;
    }

    /** Returns true if {@code info} can be checked against {@code parent} without loading another class. */
    public boolean canCheckWithoutLoading(ClassInfo info, PhpClass parent) {
        PhpClass cls = new PhpClass(parent.context, info, null, info.name());
        cls.parent = parent;
        for (FunctionInfo own : info.methods()) {
            PhpFunction inherited = parent.findMethod(Bytes.toLowerCase(own.name()));
            if (inherited != null && inherited == parent.constructor) {
                inherited = Objects.requireNonNullElse(parent.findMethodPrototype("__construct"), inherited);
                if (!inherited.hasFlag(Flags.ABSTRACT)) continue;
            }
            if (inherited == null || inherited.hasFlag(Flags.PRIVATE) || isTriviallyEqual(own, inherited.info))
                continue;
            Verdict verdict = checkSignature(own, cls, inherited.info, Objects.requireNonNull(inherited.scope));
            if (verdict == Verdict.NO || verdict == Verdict.UNKNOWN) return verdict == Verdict.NO;
        }
        for (PropertyInfo own : info.properties()) {
            Property inherited = parent.properties.get(own.name());
            if (inherited == null || inherited.hasFlag(Flags.PRIVATE)) continue;
            if (isUnknown(own.type(), cls, inherited.info.type(), inherited.owner)) return false;
        }
        for (ConstantInfo own : info.constants()) {
            ClassConstant inherited = parent.constants.get(own.name());
            if (inherited == null || inherited.info.hasFlag(Flags.PRIVATE)) continue;
            if (isUnknown(own.type(), cls, inherited.info.type(), inherited.owner)) return false;
        }
        return true;
    }

    /** Returns true if the set hook of {@code property} can be checked against its type without loading a class. */
    public boolean canCheckSetHook(PhpClass cls, PropertyInfo property) {
        return !isUnknown(
                property.type(),
                cls,
                Objects.requireNonNull(property.setHook()).params().get(0).type(),
                cls);
    }

    private boolean isUnknown(@Nullable TypeInfo sub, PhpClass subScope, @Nullable TypeInfo sup, PhpClass supScope) {
        return sub != null && sup != null && checkSubtype(sub, subScope, sup, supScope) == Verdict.UNKNOWN;
    }

    Verdict checkSignature(FunctionInfo own, PhpClass ownScope, FunctionInfo inherited, PhpClass inheritedScope) {
        int preservedFlags = Flags.BY_REFERENCE | Flags.VARIADIC;
        if (own.getRequiredCount() > inherited.getRequiredCount()
                || (inherited.flags() & preservedFlags & ~own.flags()) != 0) return Verdict.NO;
        Verdict verdict = Verdict.YES;
        for (int i = 0; i < Math.max(own.params().size(), inherited.params().size()); i++) {
            ParamInfo inheritedParam = inherited.getParamAt(i);
            if (inheritedParam == null) break;
            ParamInfo ownParam = own.getParamAt(i);
            if (ownParam == null || ((ownParam.flags() ^ inheritedParam.flags()) & Flags.BY_REFERENCE) != 0)
                return Verdict.NO;
            if (ownParam.type() == null || ownParam.type().mask() == Types.MIXED) continue;
            if (inheritedParam.type() == null) return Verdict.NO;
            verdict = verdict.and(checkSubtype(inheritedParam.type(), inheritedScope, ownParam.type(), ownScope));
        }
        if (inherited.returnType() == null) return verdict;
        Verdict result = own.returnType() == null
                ? Verdict.NO
                : checkSubtype(own.returnType(), ownScope, inherited.returnType(), inheritedScope);
        return verdict.and(
                result == Verdict.NO && inherited.hasFlag(Flags.TENTATIVE) ? Verdict.TENTATIVE_MISMATCH : result);
    }

    Verdict checkSubtype(TypeInfo declaredSub, PhpClass subScope, TypeInfo declaredSup, PhpClass supScope) {
        TypeInfo sub = resolveType(declaredSub, subScope);
        TypeInfo sup = resolveType(declaredSup, supScope);
        if (sub.mask() == Types.NEVER || (sup.mask() == Types.MIXED && !sub.allowsAny(Types.VOID))) return Verdict.YES;
        int added = sub.mask() & ~sup.mask();
        if (added == Types.STATIC && checkIntersection(List.of(subScope.name), sup, subScope) == Verdict.YES) added = 0;
        if (added != 0) return Verdict.NO;
        Verdict verdict = Verdict.YES;
        for (List<String> alternative : sub.classes())
            verdict = verdict.and(checkIntersection(alternative, sup, subScope));
        if (verdict == Verdict.UNKNOWN) {
            recordMissingClasses(sub, subScope);
            recordMissingClasses(sup, subScope);
        }
        return verdict;
    }

    /** Checks that the intersection of the given classes is a subtype of {@code sup}. */
    private Verdict checkIntersection(List<String> intersection, TypeInfo sup, PhpClass scope) {
        Verdict verdict = Verdict.NO;
        for (String name : intersection) {
            if (!sup.allowsAny(Types.OBJECT | Types.CALLABLE | Types.STATIC)) break;
            PhpClass cls = findClass(name, scope);
            boolean couldBeStatic = sup.allowsAny(Types.STATIC) && scope.hasFlag(Flags.FINAL);
            if (cls == null && (couldBeStatic || sup.allowsAny(Types.OBJECT | Types.CALLABLE)))
                verdict = Verdict.UNKNOWN;
            if (cls == null) continue;
            if (sup.allowsAny(Types.OBJECT) || (couldBeStatic && cls == scope)) return Verdict.YES;
            if (sup.allowsAny(Types.CALLABLE) && cls.name.equals("Closure")) return Verdict.YES;
        }
        for (List<String> alternative : sup.classes()) {
            Verdict all = Verdict.YES;
            for (String required : alternative) {
                Verdict any = Verdict.NO;
                for (String name : intersection) any = any.or(checkSubclass(name, required, scope));
                all = all.and(any);
            }
            verdict = verdict.or(all);
        }
        return verdict;
    }

    private Verdict checkSubclass(String subName, String supName, PhpClass scope) {
        if (Bytes.toLowerCase(subName).equals(Bytes.toLowerCase(supName))) return Verdict.YES;
        PhpClass sub = findClass(subName, scope);
        PhpClass sup = findClass(supName, scope);
        if (sub == null || sup == null) return Verdict.UNKNOWN;
        return isDescendant(sub, sup, new HashSet<>()) ? Verdict.YES : Verdict.NO;
    }

    /** Follows ancestors by name, because an unlinked class has only their names. */
    private boolean isDescendant(@Nullable PhpClass sub, PhpClass sup, Set<PhpClass> seen) {
        if (sub == null || !seen.add(sub)) return false;
        if (sub.isSubtypeOf(sup) || sub.isLinked) return sub.isSubtypeOf(sup);
        List<String> ancestors = Linker.getInterfaceNames(sub.info);
        if (!sub.info.parent().isEmpty()) ancestors.add(sub.info.parent());
        for (String name : ancestors) if (isDescendant(classes.findIncludingUnlinked(name), sup, seen)) return true;
        return false;
    }

    private @Nullable PhpClass findClass(String name, PhpClass scope) {
        return name.equalsIgnoreCase(scope.name) ? scope : classes.findIncludingUnlinked(name);
    }

    private void recordMissingClasses(TypeInfo type, PhpClass scope) {
        for (List<String> names : type.classes())
            for (String name : names) if (findClass(name, scope) == null) missingClasses.add(name);
    }

    /** Returns {@code type} with {@code self}, {@code parent} and {@code iterable} expanded. */
    private static TypeInfo resolveType(TypeInfo type, PhpClass scope) {
        return type.resolveRelativeNames(scope.name, scope.parent == null ? scope.info.parent() : scope.parent.name)
                .withoutIterable();
    }

    static String formatType(TypeInfo type, PhpClass scope) {
        return resolveType(type, scope).toString().replace(scope.name, scope.getDisplayName());
    }
}
