package phpjvm.runtime.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares a built-in PHP class, interface or enum. A concrete Java subclass of PhpObject with a public (PhpClass)
 * constructor also stores the instance state. Any other Java type only declares members, and instances use the parent's
 * Java class.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface BuiltinClass {
    String value();

    /** Further names of the class, which resolve to it as {@code class_alias()} names do. */
    String[] aliases() default {};

    String parent() default "";

    String[] interfaces() default {};

    /** {@link phpjvm.runtime.decl.Flags}. A Java interface implies the INTERFACE flag. */
    int flags() default 0;

    /** The Java class of the instances, if it is a class of the runtime. */
    Class<?> instances() default Void.class;

    /** The message of the Error that {@code new} throws, for a class that only built-ins instantiate. */
    String instantiationError() default "";

    /** For an attribute class, the flags of its {@code #[Attribute]}. */
    long attributeTargets() default 0;

    Prop[] properties() default {};

    /** An enum's cases, each "Name" or "Name = value". */
    String[] cases() default {};

    /** A Java class marked {@link Constants} that declares the constants, for a class that has many. */
    Class<?> constants() default Void.class;

    /** Marks a Java class whose fields are all constants of the built-in class that names it. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface Constants {}

    /** A declared property. An empty {@code type} means untyped, and an empty {@code value} means no default. */
    @Retention(RetentionPolicy.RUNTIME)
    @interface Prop {
        String name();

        String type() default "";

        String value() default "";

        int flags() default phpjvm.runtime.decl.Flags.PUBLIC;
    }
}
