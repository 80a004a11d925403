package phpjvm.codegen.builtins;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import phpjvm.codegen.asm.Asm;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.ByReference;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.PreferRef;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.annotation.Variadic;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.builtin.PassedArguments;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.Generator;
import phpjvm.runtime.decl.AttributeInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Initializer;
import phpjvm.runtime.decl.JavaMethod;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.SymbolTable;

/** Derives a built-in's PHP signature from its Java method. */
final class SignatureReader {
    private static final Map<Class<?>, String> PHP_TYPES = Map.ofEntries(
            Map.entry(void.class, "void"),
            Map.entry(long.class, "int"),
            Map.entry(Long.class, "int"),
            Map.entry(double.class, "float"),
            Map.entry(Double.class, "float"),
            Map.entry(boolean.class, "bool"),
            Map.entry(Boolean.class, "bool"),
            Map.entry(String.class, "string"),
            Map.entry(CharSequence.class, "string"),
            Map.entry(PhpArray.class, "array"),
            Map.entry(Object.class, "mixed"),
            Map.entry(Object[].class, "mixed"),
            Map.entry(Callback.class, "callable"),
            Map.entry(Resource.class, "resource"),
            Map.entry(PhpObject.class, "object"),
            Map.entry(Closure.class, "Closure"),
            Map.entry(Generator.class, "Generator"),
            Map.entry(ThrowableObject.class, "Throwable"),
            Map.entry(Ref.class, ""));

    private static final Map<Class<?>, Character> INJECTED = Map.of(
            Context.class,
            JavaMethod.CONTEXT,
            Caller.class,
            JavaMethod.CALLER,
            SymbolTable.class,
            JavaMethod.VARIABLES,
            PassedArguments.class,
            JavaMethod.PASSED_ARGUMENTS);

    private static final Origin SENSITIVE = new Origin(
            0, 0, "", List.of(new AttributeInfo("SensitiveParameter", Initializer.of(PhpArray.EMPTY, "[]"), 0)));

    private final Method method;
    private final DefaultValues defaults;

    SignatureReader(Method method, DefaultValues defaults) {
        this.method = method;
        this.defaults = defaults;
    }

    /**
     * Returns the built-ins of {@code declaringClass} in source order, preceded by those of superclasses without
     * {@link BuiltinClass}.
     */
    static List<Method> findAnnotatedMethods(Class<?> declaringClass) throws IOException {
        List<Method> methods = new ArrayList<>();
        for (Method method : declaringClass.getDeclaredMethods()) {
            if (!method.isBridge()
                    && (method.isAnnotationPresent(Builtin.class) || method.isAnnotationPresent(BuiltinConstant.class)))
                methods.add(method);
        }
        if (methods.size() > 1) {
            List<String> order = readDeclarationOrder(declaringClass);
            methods.sort(Comparator.comparingInt(
                    method -> order.indexOf(method.getName() + Type.getMethodDescriptor(method))));
        }
        Class<?> parent = declaringClass.getSuperclass();
        if (parent != null
                && Builtins.isLibraryClass(parent.getName())
                && !parent.isAnnotationPresent(BuiltinClass.class)) {
            methods.addAll(0, findAnnotatedMethods(parent));
        }
        return methods;
    }

    /** Reads the method order from the class file, because reflection does not preserve it. */
    private static List<String> readDeclarationOrder(Class<?> declaringClass) throws IOException {
        org.objectweb.asm.tree.ClassNode node = new org.objectweb.asm.tree.ClassNode();
        try (InputStream bytes =
                declaringClass.getResourceAsStream("/" + Asm.getInternalName(declaringClass) + ".class")) {
            new ClassReader(bytes).accept(node, ClassReader.SKIP_CODE);
        }
        return node.methods.stream().map(method -> method.name + method.desc).toList();
    }

    /** Stores the deprecation {@code reason} in the doc comment field, which is otherwise unused for built-ins. */
    static Origin createDeprecationOrigin(String reason) {
        return reason.isEmpty() ? Origin.NONE : new Origin(0, 0, " " + reason, List.of());
    }

    /** Returns one declaration for each PHP name of the method. */
    List<FunctionInfo> createFunctionInfos(int id, String className, String adapter) {
        if (!Modifier.isPublic(method.getModifiers())
                || !Modifier.isPublic(method.getDeclaringClass().getModifiers()))
            throw createDeclarationError("is not public");
        StringBuilder passing = new StringBuilder();
        List<ParamInfo> params = new ArrayList<>();
        for (Parameter parameter : method.getParameters()) {
            char kind = getPassingKind(parameter);
            passing.append(kind);
            if (!JavaMethod.isInjected(kind)) params.add(createParamInfo(parameter, kind, className.isEmpty()));
        }
        Builtin builtin = method.getAnnotation(Builtin.class);
        String[] names = builtin != null
                ? builtin.value()
                : new String[] {method.getAnnotation(BuiltinConstant.class).value()};
        String deprecated = builtin == null ? "" : builtin.deprecated();
        int flags = Flags.BUILTIN | (builtin == null ? 0 : builtin.flags());
        if ((flags & Flags.VISIBILITY) == 0) flags |= Flags.PUBLIC;
        if (!deprecated.isEmpty()) flags |= Flags.DEPRECATED;
        if (Modifier.isAbstract(method.getModifiers())) flags |= Flags.ABSTRACT;
        if (!className.isEmpty()
                && Modifier.isStatic(method.getModifiers())
                && passing.indexOf("" + JavaMethod.THIS) < 0) flags |= Flags.STATIC;
        if (!params.isEmpty() && params.getLast().hasFlag(Flags.VARIADIC)) flags |= Flags.VARIADIC;
        TypeInfo result = names[0].equals("__construct") || names[0].equals("__destruct")
                ? null
                : resolveType(
                        method.getAnnotation(PhpType.class), method.getReturnType(), method.getAnnotatedReturnType());
        JavaMethod java = new JavaMethod(
                Asm.getInternalName(method.getDeclaringClass()),
                method.getName(),
                Type.getMethodDescriptor(method),
                adapter,
                passing.toString());
        List<FunctionInfo> functions = new ArrayList<>();
        for (String name : names)
            functions.add(new FunctionInfo(
                    id,
                    name,
                    className,
                    flags,
                    params,
                    result,
                    List.of(),
                    List.of(),
                    createDeprecationOrigin(deprecated),
                    java));
        return functions;
    }

    private static char getPassingKind(Parameter parameter) {
        Class<?> type = parameter.getType();
        if (parameter.isAnnotationPresent(This.class)) return JavaMethod.THIS;
        if (parameter.isAnnotationPresent(Variadic.class)) return JavaMethod.NAMED_REST;
        if (type == Object[].class) return JavaMethod.REST;
        if (type == Callback.class) return JavaMethod.CALLABLE;
        if (type == CharSequence.class) return JavaMethod.CHAR_SEQUENCE;
        boolean nullable = type != Object.class && type != Ref.class && isNullable(parameter.getAnnotatedType());
        return INJECTED.getOrDefault(type, nullable ? JavaMethod.NULLABLE : JavaMethod.VALUE);
    }

    private ParamInfo createParamInfo(Parameter parameter, char kind, boolean ofFunction) {
        Named named = parameter.getAnnotation(Named.class);
        String name = named != null
                ? named.value()
                : ofFunction
                        ? parameter.getName().replaceAll("([A-Z])", "_$1").toLowerCase(Locale.ROOT)
                        : parameter.getName();
        Default defaultValue = parameter.getAnnotation(Default.class);
        boolean prefersReference = parameter.isAnnotationPresent(PreferRef.class);
        int flags = (defaultValue == null ? 0 : Flags.OPTIONAL) | (prefersReference ? Flags.PREFER_REFERENCE : 0);
        if (parameter.getType() == Ref.class || prefersReference || parameter.isAnnotationPresent(ByReference.class))
            flags |= Flags.BY_REFERENCE;
        if (kind == JavaMethod.REST || kind == JavaMethod.NAMED_REST) flags |= Flags.VARIADIC;
        TypeInfo type = resolveType(
                parameter.getAnnotation(PhpType.class),
                kind == JavaMethod.NAMED_REST ? Object.class : parameter.getType(),
                parameter.getAnnotatedType());
        Initializer value = defaultValue == null ? null : defaults.parseInitializer(defaultValue.value());
        if (value != null && value.value() instanceof Long intValue && parameter.getType() == double.class)
            value = Initializer.of(intValue.doubleValue(), value.text());
        return new ParamInfo(
                name, flags, type, value, parameter.isAnnotationPresent(Sensitive.class) ? SENSITIVE : Origin.NONE);
    }

    private @Nullable TypeInfo resolveType(@Nullable PhpType declared, Class<?> java, AnnotatedType annotated) {
        if (java.isPrimitive() && !PHP_TYPES.containsKey(java))
            throw createDeclarationError("uses " + java + " where PHP has long and double");
        if (declared != null) return declared.value().isEmpty() ? null : TypeInfo.parse(declared.value());
        BuiltinClass cls = java.getAnnotation(BuiltinClass.class);
        String name = cls != null ? cls.value() : PHP_TYPES.get(java);
        if (name == null) throw createDeclarationError("needs @PhpType for " + java.getName());
        if (name.isEmpty()) return null;
        return TypeInfo.parse(isNullable(annotated) && !name.equals("mixed") ? "?" + name : name);
    }

    private static boolean isNullable(AnnotatedType type) {
        return type.isAnnotationPresent(Nullable.class);
    }

    private IllegalArgumentException createDeclarationError(String problem) {
        return new IllegalArgumentException("The built-in " + method + " " + problem);
    }
}
