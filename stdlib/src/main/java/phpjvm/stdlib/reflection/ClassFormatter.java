package phpjvm.stdlib.reflection;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;

/** Formats the {@code __toString()} output of a reflected class, property or class constant. */
final class ClassFormatter {
    private static final String INDENT = "    ";

    private final PhpClass cls;
    private final StringBuilder text = new StringBuilder();

    private ClassFormatter(PhpClass cls) {
        this.cls = cls;
    }

    static String formatClass(PhpClass cls, @Nullable PhpObject object) {
        ClassFormatter writer = new ClassFormatter(cls);
        writer.appendHeading(object != null);
        writer.appendConstants();
        writer.appendSection("Static properties", writer.formatProperties(true), "");
        writer.appendSection("Static methods", writer.formatMethods(true), "\n");
        writer.appendSection("Properties", writer.formatProperties(false), "");
        if (object != null) {
            List<String> dynamic = new ArrayList<>();
            for (String name : ReflectionProperty.listDynamicNames(object))
                // PHP omits a name that is also an inherited private property.
                if (object.cls.findSlot(name) == null) dynamic.add(formatDynamicProperty(name, INDENT));
            writer.appendSection("Dynamic properties", dynamic, "");
        }
        writer.appendSection("Methods", writer.formatMethods(false), "\n");
        return writer.text + "}\n";
    }

    static String formatDocComment(@Nullable Unit unit, Origin origin, String indent) {
        return Reflection.getDocCommentOrFalse(unit, origin) instanceof String comment ? indent + comment + "\n" : "";
    }

    private void appendHeading(boolean isObject) {
        Origin origin = cls.info.origin();
        text.append(formatDocComment(cls.unit, origin, ""));
        text.append(
                isObject
                        ? "Object of class"
                        : Bytes.toUpperCase(cls.getKindName().substring(0, 1))
                                + cls.getKindName().substring(1));
        text.append(cls.unit == null ? " [ <internal:" + ExtensionLookup.findExtension(cls) + "> " : " [ <user> ");
        if (ClassMembers.hasCustomIteration(cls)) text.append("<iterateable> ");
        if (cls.getKindName().equals("class")) {
            if (ClassMembers.hasAbstractMembers(cls)) text.append("abstract ");
            if (cls.hasFlag(Flags.FINAL)) text.append("final ");
            if (cls.hasFlag(Flags.READONLY)) text.append("readonly ");
        }
        text.append(cls.getKindName() + " " + cls.getDisplayName());
        if (cls.parent != null) text.append(" extends " + cls.parent.getDisplayName());
        if (cls.info.backingType() != 0) text.append(cls.info.backingType() == Types.INT ? ": int" : ": string");
        String separator = cls.hasFlag(Flags.INTERFACE) ? " extends " : " implements ";
        for (PhpClass interfaceClass : cls.interfaces) {
            text.append(separator + interfaceClass.name);
            separator = ", ";
        }
        text.append(" ] {\n");
        if (cls.unit != null)
            text.append("  @@ " + cls.unit.path + " " + origin.line() + "-" + origin.endLine() + "\n");
    }

    private void appendSection(String title, List<String> entries, String separator) {
        text.append("\n  - " + title + " [" + entries.size() + "] {\n" + String.join(separator, entries) + "  }\n");
    }

    private void appendConstants() {
        List<String> cases = new ArrayList<>();
        List<String> constants = new ArrayList<>();
        for (ClassConstant constant : cls.constants.values()) {
            if (!constant.info.hasFlag(Flags.ENUM_CASE)) {
                constants.add(formatConstant(constant, INDENT));
                continue;
            }
            Object backing = ((PhpObject) constant.getValue()).getPropertyUnchecked("value");
            cases.add(formatDocComment(constant.unit, constant.info.origin(), INDENT) + INDENT + "Case "
                    + constant.info.name() + (backing == null ? "" : " = " + backing) + "\n");
        }
        if (!cases.isEmpty()) appendSection("Enum cases", cases, "");
        appendSection("Constants", constants, "");
    }

    private List<String> formatProperties(boolean statics) {
        List<String> entries = new ArrayList<>();
        for (Property property : ClassMembers.listProperties(cls))
            if (property.hasFlag(Flags.STATIC) == statics) entries.add(formatProperty(property, INDENT));
        return entries;
    }

    private List<String> formatMethods(boolean statics) {
        List<String> entries = new ArrayList<>();
        for (PhpFunction method : ClassMembers.listMethods(cls))
            if (method.hasFlag(Flags.STATIC) == statics)
                entries.add(FunctionFormatter.formatFunction(method, cls, null, INDENT));
        return entries;
    }

    static String formatConstant(ClassConstant constant, String indent) {
        Object value = constant.getValue();
        TypeInfo type = ReflectionClassConstant.getDeclaredType(constant);
        return formatDocComment(constant.unit, constant.info.origin(), indent) + indent + "Constant [ "
                + (constant.info.hasFlag(Flags.FINAL) ? "final " : "") + Flags.getVisibilityName(constant.info.flags())
                + " "
                + (type == null ? Values.getTypeName(value) : type) + " " + constant.info.name() + " ] { "
                + formatValueSummary(value)
                + " }\n";
    }

    static String formatValueSummary(Object value) {
        return value instanceof PhpArray ? "Array" : value instanceof PhpObject ? "Object" : Values.toStr(value);
    }

    static String formatDynamicProperty(String name, String indent) {
        return indent + "Property [ <dynamic> public $" + name + " ]\n";
    }

    static String formatProperty(Property property, String indent) {
        List<String> words =
                Reflection.listModifierNames(ReflectionProperty.getModifierFlags(property) & ~Flags.VIRTUAL);
        if (property.hasFlag(Flags.VIRTUAL)) words.add("virtual");
        TypeInfo type = property.getDeclaredType();
        if (type != null) words.add(type.toString());
        words.add("$" + property.name);
        Initializer initial = property.info.initializer();
        if (ReflectionProperty.hasDefault(property))
            words.add("= "
                    + (initial == null
                            ? "NULL"
                            : InitializerFormatter.formatInitializer(initial, property.unit == null)));
        if (property.isHooked())
            words.add("{" + formatHook(property.getHook, "get") + formatHook(property.setHook, "set") + " }");
        return formatDocComment(property.unit, property.info.origin(), indent) + indent + "Property [ "
                + String.join(" ", words) + " ]\n";
    }

    private static String formatHook(@Nullable PhpFunction hook, String kind) {
        return hook == null ? "" : (hook.hasFlag(Flags.FINAL) ? " final " : " ") + kind + ";";
    }
}
