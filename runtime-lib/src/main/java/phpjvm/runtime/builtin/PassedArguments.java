package phpjvm.runtime.builtin;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;

/**
 * The arguments of the function that called a built-in. A built-in receives them by declaring a parameter of this type.
 */
public record PassedArguments(@Nullable PhpArray values) {}
