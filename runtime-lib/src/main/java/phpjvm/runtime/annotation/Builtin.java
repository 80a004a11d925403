package phpjvm.runtime.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a public Java method as a PHP function, or as a method of the enclosing {@link BuiltinClass}. The PHP
 * signature is derived from the Java signature; docs/builtins.md lists the parameter types and the reference-counting
 * rules.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.METHOD)
public @interface Builtin {
    /** The PHP name, followed by any aliases. */
    String[] value();

    /** Additional {@link phpjvm.runtime.decl.Flags}, such as FINAL, PROTECTED or TENTATIVE. */
    int flags() default 0;

    /** The suffix of the deprecation message, such as "since 8.1, use foo() instead". */
    String deprecated() default "";
}
