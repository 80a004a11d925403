package phpjvm.runtime.value;

/** PHP's null. Java's null is never a PHP value: it means undefined. */
public final class Null {
    public static final Null NULL = new Null();

    private Null() {}

    @Override
    public String toString() {
        return "null";
    }
}
