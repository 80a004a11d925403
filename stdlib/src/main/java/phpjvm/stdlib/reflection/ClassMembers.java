package phpjvm.stdlib.reflection;

import java.util.ArrayList;
import java.util.List;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;

/** Lists the members of a class that reflection exposes. */
final class ClassMembers {
    private ClassMembers() {}

    /** Returns the properties of {@code cls}, excluding inherited private ones. */
    static List<Property> listProperties(PhpClass cls) {
        List<Property> properties = new ArrayList<>();
        for (Property property : cls.properties.values())
            if (property.owner == cls || !property.hasFlag(Flags.PRIVATE)) properties.add(property);
        return properties;
    }

    static List<PhpFunction> listMethods(PhpClass cls) {
        List<PhpFunction> methods = new ArrayList<>();
        for (PhpFunction method : cls.methods.values())
            if (method.scope == cls || !method.hasFlag(Flags.PRIVATE)) methods.add(method);
        return methods;
    }

    static boolean hasAbstractMembers(PhpClass cls) {
        for (PhpFunction method : cls.methods.values()) if (method.hasFlag(Flags.ABSTRACT)) return true;
        for (Property property : cls.properties.values()) if (property.hasFlag(Flags.ABSTRACT)) return true;
        return cls.hasFlag(Flags.ABSTRACT);
    }

    /** Returns true if {@code cls} has hooked properties or implements Iterator or IteratorAggregate. */
    static boolean hasCustomIteration(PhpClass cls) {
        for (Property property : cls.properties.values()) if (property.isHooked()) return true;
        return !cls.hasFlag(Flags.INTERFACE) && (cls.isSubtypeOf("Iterator") || cls.isSubtypeOf("IteratorAggregate"));
    }
}
