package phpjvm.runtime.link;

import java.util.ArrayList;
import java.util.List;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ErrorLevels;

/** Adds interfaces and their members to a class, and enforces the restrictions on built-in interfaces. */
final class InterfaceLinker {
    private final Linker linker;
    private final PhpClass cls;

    InterfaceLinker(Linker linker) {
        this.linker = linker;
        this.cls = linker.cls;
    }

    void implementInterfaces(List<PhpClass> declared) {
        PhpClass parent = cls.parent;
        // A built-in class lists Stringable first.
        boolean stringableFirst = !linker.checksEnabled
                && !declared.isEmpty()
                && declared.get(0).name.equals("Stringable");
        if (stringableFirst && parent != null) cls.interfaces.add(declared.get(0));
        if (parent != null && (declared.isEmpty() || !linker.checksEnabled)) addInheritedInterfaces(parent);
        else if (parent != null) cls.interfaces.addAll(parent.interfaces);
        int inherited = cls.interfaces.size();
        List<PhpClass> added = new ArrayList<>();
        for (PhpClass iface : declared) {
            if (!iface.hasFlag(Flags.INTERFACE)) {
                throw linker.reportFatal(cls.getDisplayName() + " cannot implement " + iface.getDisplayName()
                        + " - it is not an interface");
            }
            int position = cls.interfaces.indexOf(iface);
            if (position < 0) {
                cls.interfaces.add(iface);
                added.add(iface);
                if (!linker.checksEnabled) addInheritedInterfaces(iface);
            } else if (linker.checksEnabled && position >= inherited) {
                throw linker.reportFatal(
                        linker.describeClass() + " cannot implement previously implemented interface " + iface.name);
            } else if (!cls.isSubtypeOf(iface)) {
                added.add(iface);
            } else {
                linker.inheritConstants(iface);
            }
        }
        for (PhpClass iface : added) cls.addAncestor(iface);
        checkRules(0, inherited);
        for (PhpClass iface : added) inheritMembers(iface);
        // Only a trait can have added __toString() without Stringable.
        if (cls.findMethod("__tostring") != null && !cls.hasFlag(Flags.TRAIT) && !cls.isSubtypeOf("Stringable")) {
            PhpClass stringable = linker.context.classes.requireClass("Stringable");
            cls.interfaces.add(stringable);
            cls.addAncestor(stringable);
            inheritMembers(stringable);
        }
    }

    private void inheritMembers(PhpClass iface) {
        linker.inheritConstants(iface);
        linker.inheritMethods(iface);
        linker.inheritProperties(iface);
        checkRules(iface);
        int previousCount = cls.interfaces.size();
        addInheritedInterfaces(iface);
        checkRules(previousCount, cls.interfaces.size());
    }

    /** Adds the interfaces of {@code ancestor} in reverse order, as PHP does. */
    private void addInheritedInterfaces(PhpClass ancestor) {
        for (int i = ancestor.interfaces.size() - 1; i >= 0; i--)
            if (!cls.interfaces.contains(ancestor.interfaces.get(i))) cls.interfaces.add(ancestor.interfaces.get(i));
    }

    private void checkRules(int from, int to) {
        for (int i = from; i < to; i++) checkRules(cls.interfaces.get(i));
    }

    private void checkRules(PhpClass iface) {
        if (!linker.checksEnabled || iface.unit != null || cls.hasFlag(Flags.INTERFACE)) return;
        switch (iface.name) {
            case "Traversable" -> checkTraversable();
            case "Iterator", "IteratorAggregate" -> {
                if (cls.isSubtypeOf("Iterator") && cls.isSubtypeOf("IteratorAggregate")) {
                    throw linker.reportFatal("Class " + cls.getDisplayName()
                            + " cannot implement both Iterator and IteratorAggregate at the same time");
                }
            }
            case "Throwable" -> {
                if (!cls.isSubtypeOf("Exception") && !cls.isSubtypeOf("Error")) {
                    throw linker.reportFatal(linker.describeClass() + " cannot implement interface Throwable"
                            + (cls.hasFlag(Flags.ENUM) ? "" : ", extend Exception or Error instead"));
                }
            }
            case "DateTimeInterface" -> {
                if (!cls.isSubtypeOf("DateTime") && !cls.isSubtypeOf("DateTimeImmutable"))
                    throw linker.reportFatal("DateTimeInterface can't be implemented by user classes");
            }
            case "UnitEnum", "BackedEnum" -> checkEnumInterface(iface);
            case "Serializable" -> checkSerializable();
            default -> {}
        }
    }

    private void checkTraversable() {
        if (cls.hasFlag(Flags.ABSTRACT) || cls.isSubtypeOf("Iterator") || cls.isSubtypeOf("IteratorAggregate")) return;
        throw linker.reportFatal(
                ErrorLevels.CORE_ERROR,
                linker.describeClass()
                        + " must implement interface Traversable as part of either Iterator or IteratorAggregate",
                new CallStack.Location("Unknown", 0));
    }

    private void checkEnumInterface(PhpClass iface) {
        String message = cls.getDisplayName() + " cannot implement interface " + iface.name;
        if (!cls.hasFlag(Flags.ENUM)) throw linker.reportFatal("Non-enum class " + message);
        if (iface.name.equals("BackedEnum") && cls.info.backingType() == 0)
            throw linker.reportFatal("Non-backed enum " + message);
    }

    private void checkSerializable() {
        if (cls.hasFlag(Flags.ABSTRACT)
                || (cls.findMethod("__serialize") != null && cls.findMethod("__unserialize") != null)) return;
        linker.addDeprecation(
                cls.getDisplayName()
                        + " implements the Serializable interface, which is deprecated. Implement __serialize()"
                        + " and __unserialize() instead (or in addition, if support for old PHP versions is necessary)",
                linker.getLocation());
    }
}
