package phpjvm.runtime.value;

import java.util.List;
import java.util.Objects;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;

/** Enforces the types of all properties that are bound to a reference. */
public final class TypedReferences {
    private TypedReferences() {}

    @OutOfLine
    static Object coerceValue(List<Property> constraints, Object value, boolean strict) {
        Object result = null;
        for (Property property : constraints) {
            Object coerced = Objects.requireNonNull(property.type).coerceValue(value, strict);
            if (coerced == null) {
                throw Errors.newTypeError("Cannot assign " + Values.getValueName(value) + " to reference held by "
                        + describeProperty(property));
            }
            if (result != null && !Comparison.isIdentical(result, coerced) && result != coerced) {
                throw Errors.newTypeError("Cannot assign " + Values.getValueName(value) + " to reference held by "
                        + describeProperty(constraints.get(0)) + " and " + describeProperty(property)
                        + ", as this would result in an inconsistent type conversion");
            }
            result = coerced;
        }
        return result == null ? value : result;
    }

    /**
     * Checks that {@code property} may be bound to {@code ref}, and coerces the value if {@code ref} has no other
     * constraint.
     */
    public static void checkBinding(Property property, Ref ref, boolean strict) {
        Object value = ref.getBoxed();
        if (property.type == null || property.type.acceptsValue(value)) return;
        Object coerced = property.coerceValue(value, strict);
        if (!ref.getConstraints().isEmpty()) {
            throw Errors.newTypeError("Reference with value of type " + Values.getTypeName(value) + " held by "
                    + describeProperty(ref.getConstraints().get(0)) + " is not compatible with "
                    + describeProperty(property));
        }
        ref.set(coerced);
    }

    public static void checkArrayAutovivification(Ref ref) {
        for (Property property : ref.getConstraints()) {
            if (!allowsArray(property)) {
                throw Errors.newTypeError(
                        "Cannot auto-initialize an array inside a reference held by " + describeProperty(property));
            }
        }
    }

    public static void checkArrayAutovivification(Property property) {
        if (!allowsArray(property))
            throw Errors.newTypeError("Cannot auto-initialize an array inside " + describeProperty(property));
    }

    private static boolean allowsArray(Property property) {
        return property.type == null || property.type.info.allowsAny(Types.ARRAY | Types.ITERABLE);
    }

    public static String describeProperty(Property property) {
        return "property " + property.getQualifiedName() + " of type " + property.getDeclaredType();
    }
}
