package phpjvm.extensions.java;

import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.InterfaceProxy;
import phpjvm.runtime.value.Bytes;

/** Describes Java classes as PHP declarations, for editors and analysers. Each overload is an {@code @method} tag. */
public final class StubWriter {
    /** PHP cannot declare a class with one of these names. */
    private static final Set<String> RESERVED_NAMES = Set.of(
            "object",
            "string",
            "int",
            "float",
            "bool",
            "iterable",
            "void",
            "null",
            "never",
            "mixed",
            "list",
            "function",
            "callable",
            "class",
            "enum",
            "array",
            "match",
            "namespace",
            "interface",
            "print",
            "switch",
            "default",
            "exit",
            "readonly",
            "parent",
            "self");

    private final StringBuilder text =
            new StringBuilder("<?php\n// Declarations of Java classes for editors. Never include this file.\n");

    private StubWriter() {}

    /** Returns the stubs of {@code types} and their supertypes. */
    public static String writeStubs(Collection<Class<?>> types) {
        StubWriter writer = new StubWriter();
        writer.text.append("\nnamespace Java {\n    class JavaObject { public function __toString(): string {} }\n");
        writer.text.append("    class JavaException extends \\Exception {}\n}\n");
        types.stream()
                .flatMap(type -> JavaClass.listSupertypes(type).stream())
                .distinct()
                .filter(StubWriter::isDeclarable)
                .sorted(Comparator.comparing(Class::getName))
                .forEach(writer::writeClass);
        return writer.text.toString();
    }

    /** Returns the public class {@code name}, written as in Java source, or null. */
    public static @Nullable Class<?> findClass(String name, ClassLoader loader) {
        return ClassNames.findClass(ClassNames.PREFIX + name, loader);
    }

    private static boolean isDeclarable(Class<?> type) {
        return JavaClass.isAccessible(type)
                && type.getCanonicalName() != null
                && !RESERVED_NAMES.contains(type.getSimpleName().toLowerCase(Locale.ROOT));
    }

    private void writeClass(Class<?> type) {
        JavaClass members = JavaClass.of(type);
        String name = getName(type);
        text.append("\nnamespace " + name.substring(1, name.lastIndexOf('\\')) + " {\n    /**\n");
        writeMethodTags(members.staticMethods, "static ");
        writeMethodTags(members.instanceMethods, "");
        for (Field field : members.fields.values()) {
            if (!Modifier.isStatic(field.getModifiers()))
                text.append("     * @property " + formatResult(field.getType()) + " $" + field.getName() + "\n");
        }
        text.append("     */\n    " + formatHeader(type) + "\n    {\n");
        for (Field field : members.fields.values()) {
            boolean isConstant = Modifier.isStatic(field.getModifiers()) && Modifier.isFinal(field.getModifiers());
            if (isConstant
                    && field.getDeclaringClass() == type
                    && field.getName().matches("\\w+"))
                text.append("        /** @var " + formatResult(field.getType()) + " */\n        public const "
                        + field.getName() + " = UNKNOWN;\n");
        }
        if (!type.isInterface()) writeDeclaredMethods(members);
        text.append("    }\n}\n");
    }

    private void writeMethodTags(Map<String, OverloadSet> methods, String modifier) {
        for (OverloadSet overloads : methods.values()) {
            for (Executable method : overloads.candidates) {
                if (method.getDeclaringClass() != Object.class)
                    text.append("     * @method " + modifier + formatResult(OverloadSet.getResultType(method)) + " "
                            + overloads.name + formatParameters(method) + "\n");
            }
        }
    }

    private void writeDeclaredMethods(JavaClass members) {
        text.append("        /**\n");
        for (Executable constructor : members.constructors.candidates)
            text.append("         * - " + formatParameters(constructor) + "\n");
        text.append("         */\n        public function __construct(mixed ...$arguments) {}\n");
        List<String> interfaces = JavaProtocols.listInterfaces(members.type);
        List<String> methods = new ArrayList<>();
        if (interfaces.contains("IteratorAggregate")) methods.add("getIterator(): \\Iterator");
        if (interfaces.contains("Countable")) methods.add("count(): int");
        if (interfaces.contains("ArrayAccess")) {
            methods.addAll(List.of(
                    "offsetExists(mixed $offset): bool",
                    "offsetGet(mixed $offset): mixed",
                    "offsetSet(mixed $offset, mixed $value): void",
                    "offsetUnset(mixed $offset): void"));
        }
        for (String method : methods) text.append("        public function " + method + " {}\n");
    }

    private static String formatHeader(Class<?> type) {
        List<String> interfaces = new ArrayList<>(JavaClass.listSupertypes(type).stream()
                .filter(parent -> parent != type && parent.isInterface() && isDeclarable(parent))
                .map(StubWriter::getName)
                .toList());
        if (type.isInterface())
            return "interface " + type.getSimpleName()
                    + (interfaces.isEmpty() ? "" : " extends " + String.join(", ", interfaces));
        for (String protocol : JavaProtocols.listInterfaces(type)) interfaces.add("\\" + protocol);
        Class<?> parent = type.getSuperclass();
        while (parent != null && !isDeclarable(parent)) parent = parent.getSuperclass();
        String base = parent != null
                ? getName(parent)
                : "\\" + (type == Throwable.class ? JavaException.NAME : JavaObject.NAME);
        return "class " + type.getSimpleName() + " extends " + base
                + (interfaces.isEmpty() ? "" : " implements " + String.join(", ", interfaces));
    }

    private static String formatParameters(Executable executable) {
        StringJoiner list = new StringJoiner(", ", "(", ")");
        for (Parameter parameter : executable.getParameters()) {
            Class<?> type = parameter.isVarArgs() ? parameter.getType().componentType() : parameter.getType();
            String alternative = InterfaceProxy.findFunctionalMethod(type) != null && type != Iterable.class
                    ? "|\\Closure"
                    : type != Object.class
                                    && (type.isAssignableFrom(ArrayList.class)
                                            || type == Set.class
                                            || type == Map.class)
                            ? "|array"
                            : "";
            list.add((type == CharSequence.class ? "string|" : "")
                    + formatResult(type)
                    + alternative
                    + (parameter.isVarArgs() ? " ...$" : " $")
                    + parameter.getName());
        }
        return list.toString();
    }

    private static String formatResult(Class<?> type) {
        Class<?> unboxed = MethodType.methodType(type).unwrap().returnType();
        if (unboxed == boolean.class) return "bool";
        if (unboxed == double.class || unboxed == float.class) return "float";
        if (unboxed == char.class || type == String.class || type == byte[].class) return "string";
        if (unboxed.isPrimitive()) return unboxed == void.class ? "void" : "int";
        if (type.isArray()) return formatResult(type.componentType()) + "[]";
        return type == Object.class ? "mixed" : getName(type);
    }

    private static String getName(Class<?> type) {
        return "\\" + Bytes.toJava(ClassNames.toPhpName(type));
    }
}
