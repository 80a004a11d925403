package phpjvm.extensions.java;

import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.java.convert.ArrayCopy;
import phpjvm.extensions.java.convert.InterfaceProxy;
import phpjvm.runtime.value.Bytes;

/**
 * Ranks the parameter types that can take an argument. For a scalar or a Java object the cost depends only on its
 * {@link ArgumentKind}, which is what lets {@link CallLinker} reuse a choice.
 */
final class ConversionCost {
    static final long IMPOSSIBLE = 1L << 40;

    /** The cost of one rank. The elements of an array add less than this. */
    private static final long RANK = 64;

    /** In order of preference. Object also stands for the other supertypes of the value's default Java form. */
    private static final List<Class<?>> INT_TYPES = List.of(
            long.class,
            int.class,
            Long.class,
            Integer.class,
            double.class,
            float.class,
            Object.class,
            Double.class,
            Float.class,
            short.class,
            byte.class,
            Short.class,
            Byte.class);

    private static final List<Class<?>> WIDE_INT_TYPES =
            List.of(long.class, Long.class, Object.class, double.class, Double.class, float.class, Float.class);
    private static final List<Class<?>> FLOAT_TYPES =
            List.of(double.class, Double.class, float.class, Object.class, Float.class);
    private static final List<Class<?>> STRING_TYPES =
            List.of(String.class, Object.class, byte[].class, char[].class, Class.class);
    private static final List<Class<?>> CHARACTER_TYPES =
            List.of(String.class, Object.class, char.class, Character.class, byte[].class, char[].class);

    private ConversionCost() {}

    /** {@code value} is in its default Java form. */
    static long getCost(@Nullable Object value, Class<?> type) {
        return switch (value) {
            case null -> type.isPrimitive() ? IMPOSSIBLE : 0;
            case Long number -> rankType(number == number.intValue() ? INT_TYPES : WIDE_INT_TYPES, value, type);
            case Double _ -> rankType(FLOAT_TYPES, value, type);
            case String text -> rankType(text.length() == 1 ? CHARACTER_TYPES : STRING_TYPES, value, type);
            case ArrayCopy copy -> rankForArray(copy, type);
            case PhpReference reference -> rankForObject(reference, type);
            default ->
                rankType(
                        List.of(
                                value.getClass(),
                                MethodType.methodType(value.getClass()).unwrap().returnType(),
                                Object.class),
                        value,
                        type);
        };
    }

    private static long rankType(List<Class<?>> preferences, Object value, Class<?> type) {
        int index = preferences.indexOf(type);
        if (index < 0 && type.isInstance(value)) index = preferences.indexOf(Object.class);
        return index < 0 ? IMPOSSIBLE : index * RANK;
    }

    private static long rankForArray(ArrayCopy copy, Class<?> type) {
        boolean isList = copy instanceof List;
        if (type == Object.class) return 3 * RANK;
        if (Map.class.isAssignableFrom(type))
            return !type.isAssignableFrom(LinkedHashMap.class) ? IMPOSSIBLE : isList ? 4 * RANK : 0;
        long penalty = isList ? 0 : 4 * RANK;
        if (!type.isArray())
            return type.isAssignableFrom(ArrayList.class)
                    ? penalty
                    : type.isAssignableFrom(LinkedHashSet.class) ? penalty + RANK : IMPOSSIBLE;
        long worst = 0;
        for (Object item : copy.values()) worst = Math.max(worst, getCost(item, type.componentType()));
        return worst >= IMPOSSIBLE ? IMPOSSIBLE : penalty + 2 * RANK + worst / RANK;
    }

    private static long rankForObject(PhpReference reference, Class<?> type) {
        if (type == Object.class) return 4 * RANK;
        if (!type.isInterface()) return IMPOSSIBLE;
        if (reference.isInstanceOf(Bytes.toJava(ClassNames.toPhpName(type)))) return 0;
        if ((type == Iterable.class || type == Iterator.class) && reference.isInstanceOf("Traversable"))
            return type == Iterable.class ? 0 : RANK;
        if (!InterfaceProxy.canImplement(reference, type)) return IMPOSSIBLE;
        Method method = InterfaceProxy.findFunctionalMethod(type);
        if (method == null) return 3 * RANK;
        // Of submit(Runnable) and submit(Callable), the second keeps a closure's result.
        return (method.getParameterCount() == reference.getParameterCount() ? RANK : 2 * RANK)
                + (method.getReturnType() == void.class ? 1 : 0);
    }
}
