package phpjvm.extensions.java.convert;

import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.Map;

/** Queries on Java's generic types. */
final class GenericTypes {
    private GenericTypes() {}

    /** Returns the class that values of {@code type} must have. */
    static Class<?> getRawClass(Type type) {
        return switch (type) {
            case ParameterizedType parameterized -> (Class<?>) parameterized.getRawType();
            case GenericArrayType array ->
                getRawClass(array.getGenericComponentType()).arrayType();
            case TypeVariable<?> variable -> getRawClass(variable.getBounds()[0]);
            case WildcardType wildcard -> getRawClass(wildcard.getUpperBounds()[0]);
            default -> (Class<?>) type;
        };
    }

    /** Returns type argument {@code index} of {@code type}, or Object if it has none. */
    static Type getArgument(Type type, int index) {
        if (type instanceof WildcardType wildcard) return getArgument(wildcard.getUpperBounds()[0], index);
        return type instanceof ParameterizedType parameterized && index < parameterized.getActualTypeArguments().length
                ? parameterized.getActualTypeArguments()[index]
                : Object.class;
    }

    /** Adds what {@code type} and its superinterfaces bind each type variable to. */
    static void collectBindings(Type type, Map<Type, Type> bindings) {
        Class<?> raw = getRawClass(type);
        if (type instanceof ParameterizedType) {
            for (int i = 0; i < raw.getTypeParameters().length; i++)
                bindings.put(
                        raw.getTypeParameters()[i], bindings.getOrDefault(getArgument(type, i), getArgument(type, i)));
        }
        for (Type parent : raw.getGenericInterfaces()) collectBindings(parent, bindings);
    }
}
