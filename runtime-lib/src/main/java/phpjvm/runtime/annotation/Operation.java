package phpjvm.runtime.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares the effects of a method that generated code calls. The method borrows its arguments, and the caller retains
 * the result if it stores it. Without this annotation the compiler assumes any effect and any result type. A method
 * that takes the Context and returns Object returns a tagged value.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Operation {
    Effect effect() default Effect.ANY;

    /** The {@link phpjvm.runtime.decl.Types} of the result, if narrower than the Java return type. */
    int returns() default 0;

    /** Additional result types that are possible only if every operand may have them. */
    int alsoFromOperands() default 0;

    Result result() default Result.UNOWNED;

    /** True if the method takes ownership of each tagged-value argument. */
    boolean consumes() default false;

    /** The side effects of a call, from weakest to strongest. */
    enum Effect {
        /** Does not throw, run PHP code or free a value. */
        NONE,
        /** May throw or raise a warning, but does not modify a variable, array or object itself. */
        THROWS,
        ANY,
        /** Uses its arguments after running PHP code, so the caller must keep them retained. */
        REENTERS
    }

    /** The ownership of the result. */
    enum Result {
        /** The reference count may be zero, so the caller must retain or free the result. */
        UNOWNED,
        /** Borrowed; valid until PHP code runs. */
        BORROWED,
        /** Borrowed; valid until the calling function returns. */
        STABLE,
        /** The caller owns one reference. */
        OWNED
    }
}
