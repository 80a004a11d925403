package phpjvm.api;

import org.jspecify.annotations.Nullable;

/**
 * Values are copied between Java and PHP; objects and resources are passed as a {@link PhpHandle}.
 *
 * <p>PHP values convert to null, Boolean, Long and Double; String, or byte[] for a string that is not UTF-8; and List
 * for a list array, otherwise Map. PHP also accepts Java's other numbers up to 64 bits, any CharSequence, ByteBuffer,
 * Collection or array, and a {@link PhpCallback}. Any other Java object is passed as itself, and PHP code can call its public methods.
 */
public final class PhpValues {
    private PhpValues() {}

    /**
     * Converts a PHP value whose Java type depends on its data to {@code type}: any string to a byte[], any array to a
     * Map or a Java array, an int to an Integer or a Double, and an object to an interface.
     *
     * @throws ClassCastException if {@code value} has an incompatible type
     * @throws ArithmeticException if {@code value} overflows an Integer
     */
    @SuppressWarnings("unchecked") // The Class of a primitive type is parameterized with its wrapper type.
    public static <T> @Nullable T as(Class<T> type, @Nullable Object value) {
        return value == null ? null : (T) HandleTarget.COERCION.coerceValue(value, type);
    }
}
