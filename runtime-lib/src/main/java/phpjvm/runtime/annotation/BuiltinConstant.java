package phpjvm.runtime.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a public static final field as a PHP constant, or as a constant of the enclosing {@link BuiltinClass}. A Map
 * field declares one constant per entry.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.FIELD, ElementType.METHOD})
public @interface BuiltinConstant {
    /** The PHP name, if it differs from the field name. A static method computes its constant once per context. */
    String value() default "";

    /** The suffix of the deprecation message, such as "since 8.4". */
    String deprecated() default "";
}
