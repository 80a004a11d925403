package phpjvm.extensions.java.convert;

/** A value cannot be converted between Java and PHP. The context remains usable. */
public final class ConversionException extends IllegalArgumentException {
    private static final long serialVersionUID = 1;

    /** The default depth limit of json_encode(). */
    private static final int MAX_DEPTH = 512;

    public ConversionException(String message) {
        super(message);
    }

    ConversionException(String message, Throwable cause) {
        super(message, cause);
    }

    static void checkDepth(int depth) {
        if (depth >= MAX_DEPTH)
            throw new ConversionException("The value contains itself, or nests over " + MAX_DEPTH + " levels deep");
    }
}
