package phpjvm.runtime.link;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import phpjvm.runtime.Context;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.PropertyInfo;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.ErrorReporting;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.FatalError;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.value.Bytes;

/**
 * Links a declared class to its ancestors. The steps run in PHP's order, which determines the order of members and
 * which of several errors is reported. Built-in classes skip the checks.
 */
public final class Linker {
    public final PhpClass cls;
    final Context context;
    final boolean checksEnabled;
    final InheritanceChecker inheritanceChecker;
    private final ClassInfo info;

    /** The linkers of ancestors that still had pending variance checks. */
    private final List<Linker> uncheckedAncestors = new ArrayList<>(0);

    /** Deprecations are deferred, because no error handler may run while the class is partially linked. */
    private final List<ErrorReporting.Report> deprecations = new ArrayList<>(0);

    private boolean checksFinished;

    /** True if a variance check of another class has used this unlinked class. */
    public boolean hasDependents;

    public Linker(PhpClass cls) {
        this.cls = cls;
        this.info = cls.info;
        this.context = cls.context;
        this.checksEnabled = cls.unit != null;
        this.inheritanceChecker = new InheritanceChecker(this);
    }

    /** Loads the ancestors, which may throw, then inherits from them. An inheritance error is fatal. */
    public void linkClass() {
        PhpClass parent = info.parent().isEmpty() ? null : loadAncestor(info.parent(), "Class");
        TraitLinker traits = info.traits().isEmpty() ? null : new TraitLinker(this);
        List<PhpClass> interfaces = new ArrayList<>();
        for (String name : getInterfaceNames(info)) interfaces.add(loadAncestor(name, "Interface"));
        cls.parent = parent;

        declareOwnMembers();
        if (traits != null) traits.bindConcreteMembers();
        if (parent != null) inheritFromParent(parent);
        if (traits != null) traits.bindAbstractMethods();
        if (!interfaces.isEmpty() || (parent != null && !parent.interfaces.isEmpty()) || traits != null)
            new InterfaceLinker(this).implementInterfaces(interfaces);
        cls.constructor = cls.findMethod("__construct");
        cls.destructor = cls.findMethod("__destruct");
        PropertySlotAllocator.assignSlots(cls);
        if (checksEnabled) verifyClass();
    }

    /** Loads a parent or interface, which may have pending checks that depend on this class. */
    private PhpClass loadAncestor(String name, String kind) {
        Linker ancestorLinker = context.classes.findLinker(name);
        if (ancestorLinker != null && ancestorLinker.cls.isLinked) {
            uncheckedAncestors.add(ancestorLinker);
            return ancestorLinker.cls;
        }
        PhpClass found = context.classes.findClass(name);
        if (found == null) throw Errors.newError(kind + " \"" + name + "\" not found");
        return found;
    }

    /** Returns the declared interfaces, plus those implied by an enum or by __toString(). */
    public static List<String> getInterfaceNames(ClassInfo info) {
        List<String> names = new ArrayList<>(info.interfaces());
        if (info.hasFlag(Flags.ENUM) && !(info.hasFlag(Flags.BUILTIN) && info.backingType() != 0))
            names.add("UnitEnum");
        if (info.backingType() != 0) names.add("BackedEnum");
        if (info.hasFlag(Flags.TRAIT) || !declaresToString(info)) return names;
        if (!info.hasFlag(Flags.BUILTIN)) {
            for (String name : names) if (name.equalsIgnoreCase("Stringable")) return names;
            names.add("Stringable");
        } else if (!info.name().equals("Stringable")) {
            names.add(0, "Stringable");
        }
        return names;
    }

    private static boolean declaresToString(ClassInfo info) {
        for (FunctionInfo method : info.methods()) if (method.name().equalsIgnoreCase("__toString")) return true;
        return false;
    }

    private void declareOwnMembers() {
        for (FunctionInfo method : info.methods())
            cls.methods.put(Bytes.toLowerCase(method.name()), new PhpFunction(context, method, cls.unit, cls));
        // A built-in class declares its properties and constants after the inherited ones.
        if (!checksEnabled && cls.parent != null) {
            cls.properties.putAll(cls.parent.properties);
            cls.constants.putAll(cls.parent.constants);
        }
        for (PropertyInfo property : info.properties())
            cls.properties.put(property.name(), new Property(property, cls, cls.unit));
        // A built-in class lists its inherited constants first.
        if (cls.hasFlag(Flags.BUILTIN) && cls.parent != null) cls.constants.putAll(cls.parent.constants);
        for (ConstantInfo constant : info.constants())
            cls.constants.put(constant.name(), new ClassConstant(constant, cls, cls.unit));
        if (cls.hasFlag(Flags.ENUM)) EnumLinker.declareMembers(this);
    }

    private void inheritFromParent(PhpClass parent) {
        if (checksEnabled) checkMayExtend(parent);
        cls.addAncestor(parent);
        cls.flags |= parent.flags & (Flags.DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE);
        inheritProperties(parent);
        inheritConstants(parent);
        inheritMethods(parent);
    }

    private void checkMayExtend(PhpClass parent) {
        boolean readonly = cls.hasFlag(Flags.READONLY);
        if (parent.hasFlag(Flags.INTERFACE | Flags.TRAIT | Flags.ENUM | Flags.FINAL)) {
            String kind = parent.getKindName().equals("class") ? "final class" : parent.getKindName();
            throw reportFatal(
                    "Class " + cls.getDisplayName() + " cannot extend " + kind + " " + parent.getDisplayName());
        }
        if (readonly != parent.hasFlag(Flags.READONLY)) {
            throw reportFatal(
                    (readonly ? "Readonly" : "Non-readonly") + " class " + cls.getDisplayName() + " cannot extend "
                            + (readonly ? "non-readonly" : "readonly") + " class " + parent.getDisplayName());
        }
    }

    void inheritMethods(PhpClass ancestor) {
        for (Map.Entry<String, PhpFunction> entry : ancestor.methods.entrySet()) {
            PhpFunction own = cls.methods.putIfAbsent(entry.getKey(), entry.getValue());
            if (own != null && own != entry.getValue()) inheritanceChecker.checkMethod(own, ancestor, entry.getKey());
        }
    }

    void inheritProperties(PhpClass ancestor) {
        for (Property inherited : ancestor.properties.values()) {
            Property own = cls.properties.putIfAbsent(inherited.name, inherited);
            if (own != null && own != inherited) new PropertyOverride(this, own, inherited).applyOverride();
        }
    }

    void inheritConstants(PhpClass ancestor) {
        for (ClassConstant inherited : ancestor.constants.values()) {
            if (inherited.info.hasFlag(Flags.PRIVATE)) continue;
            ClassConstant own = cls.constants.putIfAbsent(inherited.info.name(), inherited);
            if (checksEnabled && own != null && own.owner != inherited.owner)
                inheritanceChecker.checkConstant(own, inherited);
        }
    }

    private void verifyClass() {
        if (!cls.hasFlag(Flags.INTERFACE | Flags.TRAIT)) checkAbstractMethodsImplemented();
        if (cls.hasFlag(Flags.ENUM)) EnumLinker.verifyMembers(this);
        for (Property property : cls.properties.values())
            if (property.owner == cls && property.isHooked()) PropertyOverride.verifyHooks(this, property);
        cls.isLinked = true;
        if (inheritanceChecker.hasPendingChecks() || !uncheckedAncestors.isEmpty())
            loadPendingClasses(context.classes.pendingVarianceLoads);
        finishChecks();
    }

    /** Autoloads {@code pendingNames}. Linking one of them drains the same set, which permits mutual dependencies. */
    private void loadPendingClasses(Set<String> pendingNames) {
        while (!pendingNames.isEmpty()) {
            String name = pendingNames.iterator().next();
            pendingNames.remove(name);
            try {
                context.classes.findClass(name);
            } catch (ThrownException thrown) {
                throw reportAutoloadFailure(", while autoloading " + name, thrown);
            }
        }
    }

    private void finishChecks() {
        if (checksFinished) return;
        checksFinished = true;
        for (Linker ancestor : uncheckedAncestors) ancestor.finishChecks();
        inheritanceChecker.finishChecks();
        context.classes.publishClass(cls);
    }

    void addDeprecation(String message, CallStack.Location location) {
        deprecations.add(new ErrorReporting.Report(ErrorLevels.DEPRECATED, message, () -> location));
    }

    public void raiseDeprecations() {
        for (ErrorReporting.Report report : deprecations)
            context.errors.raiseError(report.level(), report.message(), report.getLocation());
    }

    /**
     * Reports unimplemented abstract methods. An abstract class must still implement the private abstract methods of
     * its traits.
     */
    private void checkAbstractMethodsImplemented() {
        boolean isAbstract = cls.hasFlag(Flags.ABSTRACT);
        List<String> missing = new ArrayList<>(0);
        for (PhpFunction method : cls.methods.values())
            if (method.hasFlag(Flags.ABSTRACT) && (!isAbstract || method.hasFlag(Flags.PRIVATE)))
                missing.add(method.getQualifiedName());
        if (!isAbstract) {
            for (Property property : cls.properties.values()) {
                if (property.getHook != null && property.getHook.hasFlag(Flags.ABSTRACT))
                    missing.add(property.getHook.getQualifiedName());
                if (property.setHook != null && property.setHook.hasFlag(Flags.ABSTRACT))
                    missing.add(property.setHook.getQualifiedName());
            }
        }
        if (missing.isEmpty()) return;
        int count = missing.size();
        String methods = count == 1 ? " method" : " methods";
        String list = " (" + String.join(", ", missing.subList(0, Math.min(count, 3))) + (count > 3 ? ", ...)" : ")");
        throw reportFatal(
                isAbstract || cls.hasFlag(Flags.ENUM | Flags.ANONYMOUS)
                        ? describeClass() + " must implement " + count + " abstract" + methods + list
                        : describeClass() + " contains " + count + " abstract" + methods
                                + " and must therefore be declared abstract or implement the remaining" + methods
                                + list);
    }

    /** Returns the kind and name, such as "Interface Countable". */
    String describeClass() {
        return Bytes.toUpperCase(cls.getKindName().substring(0, 1))
                + cls.getKindName().substring(1) + " " + cls.getDisplayName();
    }

    CallStack.Location getLocation() {
        return new CallStack.Location(
                cls.unit == null ? "Unknown" : cls.unit.path, cls.info.origin().line());
    }

    CallStack.Location getLocation(PhpFunction method) {
        return new CallStack.Location(
                method.unit == null ? getLocation().file() : method.unit.path,
                method.info.origin().line());
    }

    FatalError reportFatal(String message) {
        return reportFatal(ErrorLevels.COMPILE_ERROR, message, getLocation());
    }

    FatalError reportFatal(String message, PhpFunction method) {
        return reportFatal(ErrorLevels.COMPILE_ERROR, message, getLocation(method));
    }

    FatalError reportFatal(int level, String message, CallStack.Location location) {
        for (ErrorReporting.Report report : deprecations)
            context.errors.reportError(report.level(), report.message(), report.getLocation(), "");
        return context.errors.reportFatal(level, message, location);
    }

    /** Reports an autoloader's exception as a fatal error, because a partially linked class cannot be removed. */
    public FatalError reportAutoloadFailure(String detail, ThrownException thrown) {
        return reportFatal("During inheritance of " + cls.getDisplayName() + detail + ": Uncaught "
                + thrown.getException().toStr());
    }
}
