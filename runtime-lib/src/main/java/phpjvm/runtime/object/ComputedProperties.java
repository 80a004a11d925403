package phpjvm.runtime.object;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;

/** A built-in object with computed properties. {@link PropertyAccess} consults it first for every name. */
public interface ComputedProperties {
    /** Returns the unowned value, or null if {@code name} is not a computed property. */
    @Nullable
    Object readComputed(String name);

    /** Returns true if isset() is false for {@code name} although it is readable. */
    default boolean isComputedUnset(String name) {
        return false;
    }

    /** Returns true if {@code name} is a computed property and the write was handled. */
    boolean writeComputed(String name, Object value);

    /** Returns true if {@code empty()} holds for the property {@code name} although its value is truthy. */
    default boolean isComputedEmpty(String name) {
        return false;
    }

    /** Throws if the property must not be modified indirectly or bound by reference. */
    default void checkIndirectWrite(String name) {}

    /** Called before a compound assignment, increment or decrement reads the property. Throws if that is not allowed. */
    default void checkUpdate(String name) {}

    /** Called before a property is unset. Throws if that is not allowed. */
    default void checkUnset(String name) {}

    /** Adds the computed properties that get_object_vars() returns to {@code properties}. */
    default void collectComputed(PhpArray properties) {}
}
