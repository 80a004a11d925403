package phpjvm.runtime.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes the PHP extension that a package of an extension module implements. It is optional. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PACKAGE)
public @interface BuiltinExtension {
    /** The PHP name, which may differ from the last segment of the package name only in letter case. */
    String value();

    /** A string literal with one of these prefixes, such as "sqlite:", counts as a reference to the extension. */
    String[] stringPrefixes() default {};

    /** The class that needs at least one extension such as this one, as PDO needs a driver. */
    String driverFor() default "";
}
