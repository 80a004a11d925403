package phpjvm.extensions.java;

import org.jspecify.annotations.Nullable;

/** Carries a PHP exception, or the end of the program, through the Java code that called back into PHP. */
final class PhpCallbackException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Null if the program is ending. */
    final transient @Nullable PhpReference original;

    PhpCallbackException(String message, @Nullable PhpReference original) {
        super(message);
        this.original = original;
    }
}
