package phpjvm.codegen.builtins;

import java.io.IOException;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.BuiltinExtension;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.decl.AttributeInfo;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.ConstantInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.PropertyInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.MetadataEncoder;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;

/**
 * A build step that reads the annotations of the compiled standard library or of one extension module. It writes the index that {@link Builtins}
 * searches, and an adapter for each class that declares built-ins.
 */
public final class BuiltinIndexer {
    /** The PHP names of the extensions whose name differs from their package name. */
    private static final Map<String, String> EXTENSION_NAMES =
            Map.of("core", "Core", "spl", "SPL", "reflection", "Reflection", "simplexml", "SimpleXML");

    private final Path classDirectory;

    /** Null for the standard library. */
    private final @Nullable String module;

    private final Map<String, MetadataEncoder> extensions = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private final Map<String, String> entries = new TreeMap<>();
    private final DefaultValues defaults = new DefaultValues();

    private BuiltinIndexer(Path classDirectory, @Nullable String module) {
        this.classDirectory = classDirectory;
        this.module = module;
    }

    /** The arguments are a class directory that is also on the class path and, for an extension module, its name. */
    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        new BuiltinIndexer(Path.of(arguments[0]), arguments.length > 1 ? arguments[1] : null).indexLibrary();
    }

    private void indexLibrary() throws IOException, ReflectiveOperationException {
        List<Class<?>> declaringClasses = new ArrayList<>();
        String prefix = module == null ? Builtins.LIBRARY_PREFIX : Builtins.MODULE_PREFIX;
        try (Stream<Path> files = Files.walk(classDirectory.resolve(prefix.replace('.', '/')))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".class"))
                    .sorted()
                    .toList()) {
                String name = classDirectory.relativize(file).toString().replace(java.io.File.separatorChar, '.');
                if (name.endsWith(AdapterWriter.SUFFIX + ".class")) continue;
                declaringClasses.add(Class.forName(
                        name.substring(0, name.length() - ".class".length()),
                        false,
                        BuiltinIndexer.class.getClassLoader()));
            }
        }
        for (Class<?> declaringClass : declaringClasses) {
            BuiltinExtension extension = declaringClass.getAnnotation(BuiltinExtension.class);
            if (extension != null) extensions.put(extension.value(), new MetadataEncoder());
        }
        // Register constants first, because a default value may reference any of them.
        for (Class<?> declaringClass : declaringClasses)
            for (ConstantInfo constant : readConstants(declaringClass)) registerConstant(declaringClass, constant);
        for (Class<?> declaringClass : declaringClasses) indexClass(declaringClass);
        MetadataEncoder names = new MetadataEncoder();
        extensions.forEach((name, members) -> {
            names.writeString(name);
            entries.put(Builtins.EXTENSION + Bytes.toLowerCase(name), members.toString());
        });
        entries.put(Builtins.EXTENSION, names.toString());
        for (Map.Entry<String, byte[]> cls :
                IndexWriter.writeIndex(module, entries).entrySet()) writeClassFile(cls.getKey(), cls.getValue());
    }

    private static List<ConstantInfo> readConstants(Class<?> declaringClass) throws IllegalAccessException {
        List<ConstantInfo> constants = new ArrayList<>();
        if (declaringClass.isAnnotationPresent(BuiltinClass.Constants.class)) return constants;
        BuiltinClass declaration = declaringClass.getAnnotation(BuiltinClass.class);
        Class<?> table = declaration == null || declaration.constants() == Void.class ? null : declaration.constants();
        for (Field field : (table == null ? declaringClass : table).getDeclaredFields()) {
            BuiltinConstant annotation = field.getAnnotation(BuiltinConstant.class);
            if (annotation == null && table == null) continue;
            String deprecated = annotation == null ? "" : annotation.deprecated();
            field.setAccessible(true);
            Object value =
                    field.get(null) instanceof Integer intValue ? (Object) intValue.longValue() : field.get(null);
            String name = annotation == null || annotation.value().isEmpty() ? field.getName() : annotation.value();
            int flags = Flags.PUBLIC | Flags.BUILTIN | (deprecated.isEmpty() ? 0 : Flags.DEPRECATED);
            if (value instanceof Map<?, ?> constantMap) {
                constantMap.forEach((key, member) -> constants.add(new ConstantInfo(
                        (String) key, flags, null, Initializer.of(member, (String) key), Origin.NONE)));
                continue;
            }
            TypeInfo type = declaration != null ? new TypeInfo(Values.getType(value), List.of()) : null;
            constants.add(new ConstantInfo(
                    name,
                    flags,
                    type,
                    Initializer.of(value, name),
                    SignatureReader.createDeprecationOrigin(deprecated)));
        }
        return constants;
    }

    private void registerConstant(Class<?> declaringClass, ConstantInfo constant) {
        BuiltinClass owner = declaringClass.getAnnotation(BuiltinClass.class);
        defaults.defineConstant(owner == null ? constant.name() : owner.value() + "::" + constant.name(), constant);
        if (owner == null)
            addEntry(
                    declaringClass, Builtins.CONSTANT + constant.name(), new MetadataEncoder().writeConstant(constant));
    }

    private void indexClass(Class<?> declaringClass) throws IOException, IllegalAccessException {
        BuiltinClass declaration = declaringClass.getAnnotation(BuiltinClass.class);
        // An abstract class without @BuiltinClass is indexed through its subclasses.
        if (declaration == null && Modifier.isAbstract(declaringClass.getModifiers())) return;
        List<Method> methods = SignatureReader.findAnnotatedMethods(declaringClass);
        if (declaration == null && methods.isEmpty()) return;
        String adapter = declaringClass.getName() + AdapterWriter.SUFFIX;
        String className = declaration == null ? "" : declaration.value();
        List<FunctionInfo> functions = new ArrayList<>();
        for (int id = 0; id < methods.size(); id++) {
            Method method = methods.get(id);
            List<FunctionInfo> aliases =
                    new SignatureReader(method, defaults).createFunctionInfos(id, className, adapter);
            if (!method.isAnnotationPresent(Builtin.class)) {
                addEntry(
                        declaringClass,
                        Builtins.COMPUTED_CONSTANT + aliases.get(0).name(),
                        new MetadataEncoder().writeFunction(aliases.get(0)));
                continue;
            }
            functions.addAll(aliases);
            String name = className.isEmpty()
                    ? Bytes.toLowerCase(aliases.get(0).name())
                    : aliases.get(0).name();
            entries.put(
                    Builtins.JAVA_METHOD + method.getDeclaringClass().getName() + "." + method.getName(),
                    new MetadataEncoder()
                            .writeString(Bytes.toLowerCase(className))
                            .writeString(name)
                            .toString());
        }
        Class<?> instanceClass = declaration == null ? null : findInstanceClass(declaringClass, declaration);
        if (declaration == null) {
            for (FunctionInfo function : functions)
                addEntry(
                        declaringClass,
                        Builtins.FUNCTION + Bytes.toLowerCase(function.name()),
                        new MetadataEncoder().writeFunction(function));
        } else {
            addEntry(
                    declaringClass,
                    Builtins.CLASS + Bytes.toLowerCase(className),
                    new MetadataEncoder()
                            .writeClass(
                                    createClassInfo(declaringClass, declaration, functions, instanceClass, adapter)));
            for (String alias : declaration.aliases())
                entries.put(
                        Builtins.CLASS + Bytes.toLowerCase(alias),
                        entries.get(Builtins.CLASS + Bytes.toLowerCase(className)));
        }
        if (instanceClass != null || (!methods.isEmpty() && !declaringClass.isInterface())) {
            writeClassFile(
                    adapter,
                    AdapterWriter.writeAdapter(
                            adapter,
                            methods,
                            instanceClass,
                            declaration == null ? "" : declaration.instantiationError()));
        }
    }

    private static @Nullable Class<?> findInstanceClass(Class<?> declaringClass, BuiltinClass declaration) {
        if (declaration.instances() != Void.class) return declaration.instances();
        if (PhpObject.class.isAssignableFrom(declaringClass) && !Modifier.isAbstract(declaringClass.getModifiers()))
            return declaringClass;
        return declaration.instantiationError().isEmpty() ? null : PhpObject.class;
    }

    private ClassInfo createClassInfo(
            Class<?> declaringClass,
            BuiltinClass declaration,
            List<FunctionInfo> methods,
            @Nullable Class<?> instanceClass,
            String adapter)
            throws IllegalAccessException {
        List<PropertyInfo> properties = new ArrayList<>();
        for (BuiltinClass.Prop property : declaration.properties()) {
            TypeInfo type = property.type().isEmpty() ? null : TypeInfo.parse(property.type());
            properties.add(new PropertyInfo(
                    property.name(),
                    property.flags(),
                    type,
                    defaults.parseInitializer(property.value()),
                    -1,
                    null,
                    null,
                    Origin.NONE));
        }
        List<ConstantInfo> constants = readConstants(declaringClass);
        int backingType = 0;
        for (String enumCase : declaration.cases()) {
            String[] parts = enumCase.split(" = ", 2);
            Initializer value = parts.length == 1 ? null : defaults.parseInitializer(parts[1]);
            if (value != null) backingType = Values.getType(Objects.requireNonNull(value.value()));
            constants.add(new ConstantInfo(parts[0], Flags.PUBLIC | Flags.ENUM_CASE, null, value, Origin.NONE));
        }
        int flags = declaration.flags()
                | Flags.BUILTIN
                | (declaringClass.isInterface() ? Flags.INTERFACE : 0)
                | (declaration.cases().length > 0 ? Flags.ENUM | Flags.FINAL : 0);
        return new ClassInfo(
                0,
                declaration.value(),
                flags,
                declaration.parent(),
                List.of(declaration.interfaces()),
                List.of(),
                List.of(),
                constants,
                properties,
                methods,
                backingType,
                instanceClass == null ? "" : adapter,
                instanceClass == null ? "" : instanceClass.getName(),
                createAttributeOrigin(declaration.attributeTargets()));
    }

    private static Origin createAttributeOrigin(long targets) {
        if (targets == 0) return Origin.NONE;
        Initializer arguments = Initializer.of(PhpArray.of(targets), "");
        return new Origin(0, 0, "", List.of(new AttributeInfo("Attribute", arguments, 0)));
    }

    private void addEntry(Class<?> declaringClass, String key, MetadataEncoder declaration) {
        String extension = Objects.requireNonNull(Builtins.findExtension(declaringClass.getName()));
        if (extension.equals("server")) {
            entries.put(Builtins.SERVER_FUNCTION + key.substring(Builtins.FUNCTION.length()), declaration.toString());
            return;
        }
        extensions
                .computeIfAbsent(EXTENSION_NAMES.getOrDefault(extension, extension), _ -> new MetadataEncoder())
                .writeString(key);
        if (entries.put(key, declaration.toString()) != null)
            throw new IllegalArgumentException("Two built-ins are named " + key.substring(1));
    }

    private void writeClassFile(String className, byte[] bytes) throws IOException {
        Path file = classDirectory.resolve(className.replace('.', '/') + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
    }
}
