package phpjvm.extensions.java;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.ForeignClass;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;

/** Defines the PHP class that mirrors a Java class in one context, and resolves its members on demand. */
final class ClassMirror implements ForeignClass {
    private final JavaBridge bridge;
    final JavaClass javaClass;
    private final PhpClass cls;
    private final Map<OverloadSet, JavaCall> calls = new HashMap<>();

    private ClassMirror(JavaBridge bridge, JavaClass javaClass, PhpClass cls) {
        this.bridge = bridge;
        this.javaClass = javaClass;
        this.cls = cls;
    }

    static PhpClass defineClass(Context context, JavaBridge bridge, JavaClass javaClass) {
        Class<?> type = javaClass.type;
        List<String> interfaces = new ArrayList<>();
        for (Class<?> parent : type.getInterfaces()) interfaces.add(bridge.getMirror(parent).name);
        List<FunctionInfo> methods = List.of();
        String parent = "";
        if (!type.isInterface()) {
            parent = type == Object.class
                    ? JavaObject.NAME
                    : type == Throwable.class ? JavaException.NAME : bridge.getMirror(type.getSuperclass()).name;
            interfaces.addAll(JavaProtocols.listInterfaces(type));
            methods = JavaProtocols.listMethods(context, javaClass);
        }
        int flags = Flags.BUILTIN | Flags.NO_DYNAMIC_PROPERTIES | (type.isInterface() ? Flags.INTERFACE : 0);
        String name = ClassNames.toPhpName(type);
        // Two class loaders may each have a class of one name.
        while (context.classes.findLoaded(name) != null) name += "_";
        PhpClass cls = context.classes.defineBuiltin(new ClassInfo(
                0,
                name,
                flags,
                parent,
                interfaces,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                methods,
                0,
                "",
                "",
                Origin.NONE));
        cls.foreign = new ClassMirror(bridge, javaClass, cls);
        return cls;
    }

    static ClassMirror of(PhpClass cls) {
        if (cls.foreign instanceof ClassMirror mirror) return mirror;
        throw Errors.newError(
                "Class " + cls.getDisplayName() + " cannot extend a Java class; implement a Java interface instead");
    }

    @Override
    public @Nullable FunctionBody findMethod(String name, boolean isStatic) {
        // getMessage() and its kin are final in PHP.
        PhpFunction phpMethod = cls.findMethod(Bytes.toLowerCase(name));
        if (phpMethod != null && phpMethod.hasFlag(Flags.FINAL)) return null;
        OverloadSet overloads = javaClass.findMethod(Bytes.toJava(name), isStatic);
        if (overloads == null) return null;
        if (isStatic || isReflective(javaClass.type)) requireClassAccess();
        JavaCall call = calls.get(overloads);
        if (call == null) {
            call = overloads
                    .getLinker()
                    .createCall(bridge, JavaCall.createFunction(cls, overloads, isStatic), overloads);
            calls.put(overloads, call);
        }
        return call;
    }

    /** Returns true if the methods of {@code type} lead to other classes. */
    private static boolean isReflective(Class<?> type) {
        return Stream.of(Class.class, ClassLoader.class, Module.class, ModuleLayer.class)
                        .anyMatch(gateway -> gateway.isAssignableFrom(type))
                || List.of("java.lang.reflect", "java.lang.invoke", "java.lang.constant", "jdk.internal.constant")
                        .contains(type.getPackageName());
    }

    FunctionBody getConstructor() {
        requireClassAccess();
        OverloadSet constructors = javaClass.constructors;
        if (constructors.candidates.isEmpty())
            throw Errors.newError(
                    "Cannot instantiate " + cls.name + ", which is abstract or has no public constructor");
        return calls.computeIfAbsent(
                constructors,
                _ -> new JavaCall(bridge, JavaCall.createFunction(cls, constructors, false), constructors));
    }

    @Override
    public @Nullable Object findConstant(String name) {
        Field field = javaClass.findField(Bytes.toJava(name), true);
        return field == null || !Modifier.isFinal(field.getModifiers()) ? null : readField(field, null);
    }

    /** {@code receiver} is null for a static field. */
    Object readField(Field field, @Nullable Object receiver) {
        if (Modifier.isStatic(field.getModifiers())) requireClassAccess();
        return bridge.toPhp(bridge.callJava(() -> field.get(receiver)));
    }

    /** Returns null if the class has no public instance field {@code name}. */
    @Nullable
    Object readProperty(@Nullable Object receiver, String name) {
        Field field = javaClass.findField(Bytes.toJava(name), false);
        return field == null ? null : readField(field, receiver);
    }

    /** Returns false if the class has no public instance field {@code name}. */
    boolean writeProperty(@Nullable Object receiver, String name, Object value) {
        Field field = javaClass.findField(Bytes.toJava(name), false);
        if (field == null) return false;
        if (Modifier.isFinal(field.getModifiers()))
            throw Errors.newError("Cannot modify final field " + cls.name + "::$" + name);
        Object coerced =
                bridge.coerceOrThrow(bridge.toJava(value), field.getGenericType(), () -> cls.name + "::$" + name);
        return bridge.callJava(() -> {
            field.set(receiver, coerced);
            return true;
        });
    }

    private void requireClassAccess() {
        if (!bridge.allowsClasses()) throw Errors.newError("The host program has not allowed this use of " + cls.name);
    }
}
