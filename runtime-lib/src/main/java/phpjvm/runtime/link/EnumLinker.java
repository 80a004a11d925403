package phpjvm.runtime.link;

import java.util.List;
import java.util.Objects;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.EnumCases;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.PropertyInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.value.Bytes;

/** Declares the implicit members of an enum, and rejects the forbidden ones. */
final class EnumLinker {
    private EnumLinker() {}

    static void declareMembers(Linker linker) {
        PhpClass cls = linker.cls;
        int backingType = cls.info.backingType();
        cls.flags |= Flags.NO_DYNAMIC_PROPERTIES;
        if (cls.unit == null) cls.flags &= ~Flags.FINAL;
        cls.cases = new EnumCases(cls);
        declareProperty(cls, "name", Types.STRING);
        declareMethod(linker, "UnitEnum", "cases");
        if (backingType == 0) return;
        declareProperty(cls, "value", backingType);
        declareMethod(linker, "BackedEnum", "from");
        declareMethod(linker, "BackedEnum", "tryfrom");
    }

    private static void declareProperty(PhpClass cls, String name, int type) {
        PropertyInfo info = new PropertyInfo(
                name, Flags.PUBLIC | Flags.READONLY, new TypeInfo(type, List.of()), null, -1, null, null, Origin.NONE);
        cls.properties.put(name, new Property(info, cls, null));
    }

    private static void declareMethod(Linker linker, String interfaceName, String lowerName) {
        PhpClass cls = linker.cls;
        PhpFunction declared = Objects.requireNonNull(
                linker.context.classes.requireClass(interfaceName).findMethod(lowerName));
        PhpFunction method = new PhpFunction(linker.context, declared.info, null, cls);
        method.flags &= ~Flags.ABSTRACT;
        if (cls.methods.putIfAbsent(lowerName, method) != null)
            throw linker.reportFatal("Cannot redeclare " + cls.name + "::" + lowerName + "()");
    }

    static void verifyMembers(Linker linker) {
        PhpClass cls = linker.cls;
        for (Property property : cls.properties.values())
            if (property.unit != null) throw linker.reportFatal(linker.describeClass() + " cannot include properties");
        for (String magic : List.of(
                "__construct",
                "__destruct",
                "__clone",
                "__get",
                "__set",
                "__unset",
                "__isset",
                "__toString",
                "__debugInfo",
                "__serialize",
                "__unserialize",
                "__sleep",
                "__wakeup",
                "__set_state")) {
            if (cls.findMethod(Bytes.toLowerCase(magic)) != null)
                throw linker.reportFatal(linker.describeClass() + " cannot include magic method " + magic);
        }
        if (cls.isSubtypeOf("Serializable"))
            throw linker.reportFatal(linker.describeClass() + " cannot implement the Serializable interface");
    }
}
