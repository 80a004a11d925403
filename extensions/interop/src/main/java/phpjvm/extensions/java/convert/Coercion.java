package phpjvm.extensions.java.convert;

import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Type;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Coerces the default Java form of a PHP value to a declared Java type, including the elements of generic types. */
public abstract class Coercion {
    /** Returns the PHP object that {@code value} stands for, or null. */
    public abstract @Nullable ProxyTarget findTarget(@Nullable Object value);

    /** Returns the Java class that the PHP class {@code name} mirrors, or null. */
    public @Nullable Class<?> findClass(String name) {
        return null;
    }

    /**
     * @throws ClassCastException if {@code value} has an incompatible type
     * @throws ArithmeticException if {@code value} is out of the range of an integer type
     */
    public final @Nullable Object coerceValue(@Nullable Object value, Type type) {
        Class<?> raw = GenericTypes.getRawClass(type);
        if (raw == void.class || raw == Void.class) return null;
        if (value == null && !raw.isPrimitive()) return null;
        Class<?> boxed = raw.isPrimitive() ? MethodType.methodType(raw).wrap().returnType() : raw;
        ProxyTarget target = findTarget(value);
        Object result;
        if (raw == Object.class) result = value;
        else if (value instanceof ArrayCopy copy) result = coerceArray(copy, type, raw);
        else if (target != null)
            result = raw.isInstance(value) && raw != Iterable.class ? value : coerceObject(target, type, raw);
        else result = boxed.isInstance(value) ? value : coerceScalar(value, boxed);
        if (boxed.isInstance(result)) return result;
        throw new ClassCastException("Cannot convert " + describeValue(value) + " to " + type.getTypeName());
    }

    private @Nullable Object coerceScalar(@Nullable Object value, Class<?> boxed) {
        if (value instanceof Long number && boxed == Integer.class) return (int) checkRange(number, Integer.SIZE);
        if (value instanceof Long number && boxed == Short.class) return (short) checkRange(number, Short.SIZE);
        if (value instanceof Long number && boxed == Byte.class) return (byte) checkRange(number, Byte.SIZE);
        if (value instanceof Long number && boxed == Double.class) return number.doubleValue();
        if ((value instanceof Long || value instanceof Double) && boxed == Float.class)
            return ((Number) value).floatValue();
        if (!(value instanceof String text)) return null;
        if (boxed == byte[].class) return text.getBytes(StandardCharsets.UTF_8);
        if (boxed == char[].class) return text.toCharArray();
        if (boxed == Character.class && text.length() == 1) return text.charAt(0);
        return boxed == Class.class ? findClass(text) : null;
    }

    private static long checkRange(long value, int bitCount) {
        if (value >> (bitCount - 1) != value >> (Long.SIZE - 1))
            throw new ArithmeticException(value + " is out of the range of the Java type");
        return value;
    }

    private @Nullable Object coerceArray(ArrayCopy copy, Type type, Class<?> raw) {
        if (Map.class.isAssignableFrom(raw)) {
            Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
            BiConsumer<Object, @Nullable Object> put = (key, item) -> {
                Type keyType = GenericTypes.getArgument(type, 0);
                // PHP stores the key "1" as an int.
                Object declaredKey =
                        keyType == String.class && key instanceof Long ? key.toString() : coerceValue(key, keyType);
                map.put(declaredKey, coerceValue(item, GenericTypes.getArgument(type, 1)));
            };
            if (copy instanceof ArrayCopy.OfMap entries) entries.forEach(put);
            else copy.values().forEach(item -> put.accept((long) map.size(), item));
            return map;
        }
        if (raw.isArray()) {
            Type component =
                    type instanceof GenericArrayType generic ? generic.getGenericComponentType() : raw.componentType();
            Object array = Array.newInstance(raw.componentType(), copy.values().size());
            int index = 0;
            for (Object item : copy.values()) Array.set(array, index++, coerceValue(item, component));
            return array;
        }
        Collection<@Nullable Object> items =
                Set.class.isAssignableFrom(raw) ? new LinkedHashSet<>() : new ArrayList<>();
        if (!raw.isInstance(items)) return null;
        for (Object item : copy.values()) items.add(coerceValue(item, GenericTypes.getArgument(type, 0)));
        return items;
    }

    private @Nullable Object coerceObject(ProxyTarget target, Type type, Class<?> raw) {
        if ((raw == Iterable.class || raw == Iterator.class) && target.isInstanceOf("Traversable")) {
            Type elementType = GenericTypes.getArgument(type, 0);
            Iterable<@Nullable Object> iterable =
                    () -> new TraversableIterator(this, target, item -> coerceValue(item, elementType));
            return raw == Iterable.class ? iterable : iterable.iterator();
        }
        return InterfaceProxy.canImplement(target, raw) ? InterfaceProxy.createProxy(this, target, type) : null;
    }

    /** Returns the type of {@code value} for messages, as PHP code would name it. */
    public final String describeValue(@Nullable Object value) {
        return switch (value) {
            case null -> "null";
            case Long _ -> "int";
            case Double _ -> "float";
            case Boolean _ -> "bool";
            case String _ -> "string";
            case byte[] _ -> "non-UTF-8 string";
            case ArrayCopy _ -> "array";
            default ->
                findTarget(value) != null ? value.toString() : value.getClass().getName();
        };
    }
}
