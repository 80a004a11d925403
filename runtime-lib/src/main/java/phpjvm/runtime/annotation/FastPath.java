package phpjvm.runtime.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * A fast path of a runtime helper, whose guards the compiler emits at each call site in a loop. The JVM then profiles
 * each call site separately, whereas branches inside a helper share one profile among all callers. The method takes the
 * helper's operands, and applies if those that it declares as long or double are ints or floats.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface FastPath {
    /** The names of the helpers. */
    Specialized[] of();

    /**
     * The guards, each of which takes a prefix of the operands. A guard contains one comparison, because branches
     * inside it would share one profile.
     */
    Condition[] when();

    /** True if this fast path applies only when the result is used as an array or object operand. */
    boolean forContainers() default false;

    /** The helpers that have fast paths. */
    enum Specialized {
        ADD,
        SUBTRACT,
        MULTIPLY,
        INCREMENT,
        DECREMENT,
        GET_ELEMENT,
        GET_ELEMENT_FOR_UPDATE,
        SET_ELEMENT,
        SET_UPDATED_ELEMENT,
        APPEND_ELEMENT,
        GET_NEXT_POSITION,
        GET_CURRENT_KEY,
        GET_CURRENT_VALUE,
        GET_CELL_VALUE,
        ASSIGN_CELL
    }

    /** The preconditions of fast paths. One {@link Guard} method tests each. */
    enum Condition {
        CAN_ADD_EXACTLY,
        CAN_SUBTRACT_EXACTLY,
        CAN_MULTIPLY_EXACTLY,
        CAN_INCREMENT,
        CAN_DECREMENT,
        IS_ARRAY,
        HAS_INT_STORAGE,
        IS_IN_RANGE,
        HAS_FLOAT_STORAGE,
        HAS_BOXED_STORAGE,
        IS_LIST,
        IS_ARRAY_ELEMENT,
        HAS_CAPACITY,
        IS_INT_CELL
    }

    /** Marks the method that tests a {@link Condition}. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.METHOD)
    @interface Guard {
        Condition value();
    }
}
