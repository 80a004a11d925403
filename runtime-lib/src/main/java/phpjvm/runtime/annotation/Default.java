package phpjvm.runtime.annotation;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a parameter optional. The value is PHP source: a scalar literal, {@code []}, an enum case, {@code Name::class}, or built-in constants joined by
 * {@code |}. An empty string means no default value, and an omitted argument is then passed as Java null.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Default {
    String value();
}
