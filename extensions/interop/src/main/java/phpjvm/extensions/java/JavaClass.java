package phpjvm.extensions.java;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.InterfaceProxy;

/** The members of a Java class that any code may use. Shared by all contexts. */
final class JavaClass {
    private static final ClassValue<JavaClass> INSTANCES = new ClassValue<>() {
        @Override
        protected JavaClass computeValue(Class<?> type) {
            return new JavaClass(type);
        }
    };

    final Class<?> type;
    final OverloadSet constructors;

    /** By name, which PHP matches without regard to case if no name is exact. */
    final Map<String, OverloadSet> instanceMethods = new TreeMap<>();

    final Map<String, OverloadSet> staticMethods = new TreeMap<>();
    final Map<String, Field> fields = new TreeMap<>();

    /** The method that calling an instance as a PHP callable runs, or null. */
    final @Nullable String functionalMethod;

    private JavaClass(Class<?> type) {
        this.type = type;
        boolean isInstantiable = isAccessible(type) && !Modifier.isAbstract(type.getModifiers());
        constructors = new OverloadSet(
                "__construct", isInstantiable ? List.<Executable>of(type.getConstructors()) : List.of());
        Map<String, Map<List<Class<?>>, Executable>> methods = new HashMap<>();
        Set<String> functionalMethods = new TreeSet<>();
        // The class itself may be private, such as an iterator, so its methods are reached through its supertypes.
        for (Class<?> supertype : listSupertypes(type)) {
            if (!isAccessible(supertype)) continue;
            for (Method method : supertype.getMethods()) {
                if (!isAccessible(method.getDeclaringClass())) continue;
                methods.computeIfAbsent(method.getName(), _ -> new LinkedHashMap<>())
                        .merge(
                                List.of(method.getParameterTypes()),
                                method,
                                (first, second) -> first.isSynthetic() ? second : first);
            }
            for (Field field : supertype.getFields())
                if (isAccessible(field.getDeclaringClass())) fields.putIfAbsent(field.getName(), field);
            Method functional = supertype.isAnnotationPresent(FunctionalInterface.class)
                    ? InterfaceProxy.findFunctionalMethod(supertype)
                    : null;
            if (functional != null) functionalMethods.add(functional.getName());
        }
        methods.forEach((name, overloads) -> overloads.values().stream()
                .collect(Collectors.groupingBy(method -> Modifier.isStatic(method.getModifiers())))
                .forEach((isStatic, group) ->
                        (isStatic ? staticMethods : instanceMethods).put(name, new OverloadSet(name, group))));
        functionalMethod =
                functionalMethods.size() == 1 ? functionalMethods.iterator().next() : null;
    }

    static JavaClass of(Class<?> type) {
        return INSTANCES.get(type);
    }

    static boolean isAccessible(Class<?> type) {
        return Modifier.isPublic(type.getModifiers()) && type.getModule().isExported(type.getPackageName());
    }

    /** Returns {@code type}, its superclasses and all their interfaces. */
    static Set<Class<?>> listSupertypes(Class<?> type) {
        Set<Class<?>> supertypes = new LinkedHashSet<>(List.of(type));
        if (type.getSuperclass() != null) supertypes.addAll(listSupertypes(type.getSuperclass()));
        for (Class<?> parent : type.getInterfaces()) supertypes.addAll(listSupertypes(parent));
        return supertypes;
    }

    @Nullable
    OverloadSet findMethod(String name, boolean isStatic) {
        Map<String, OverloadSet> methods = isStatic ? staticMethods : instanceMethods;
        OverloadSet exact = methods.get(name);
        if (exact != null) return exact;
        return methods.values().stream()
                .filter(method -> method.name.equalsIgnoreCase(name))
                .findFirst()
                .orElse(null);
    }

    @Nullable
    Field findField(String name, boolean isStatic) {
        Field field = fields.get(name);
        return field != null && Modifier.isStatic(field.getModifiers()) == isStatic ? field : null;
    }
}
