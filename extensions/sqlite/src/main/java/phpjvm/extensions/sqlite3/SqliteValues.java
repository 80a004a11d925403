package phpjvm.extensions.sqlite3;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** SQLite's storage classes, and conversions of PHP values to what the JDBC driver takes. */
public final class SqliteValues {
    public static final int INTEGER = 1;
    public static final int FLOAT = 2;
    public static final int TEXT = 3;
    public static final int BLOB = 4;
    public static final int NULL = 5;

    /** Text that is not UTF-8, which a Java string cannot carry. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record RawText(byte[] bytes) {}

    private SqliteValues() {}

    /** Converts {@code value} to the {@code storageClass}, for {@link SqliteQuery#start}. */
    public static @Nullable Object toArgument(Object value, int storageClass) {
        if (value == Null.NULL) return null;
        return switch (storageClass) {
            case INTEGER -> Values.toInt(value);
            case FLOAT -> Values.toFloat(value);
            case BLOB -> Bytes.toArray(Values.toStr(value));
            case NULL -> null;
            default -> {
                String bytes = Values.toStr(value);
                yield Utf8.isValid(bytes, 0) ? Bytes.toJava(bytes) : new RawText(Bytes.toArray(bytes));
            }
        };
    }

    /** Returns true if the driver had to replace bytes while decoding {@code text}, or may have. */
    static boolean isLossy(String text) {
        return text.indexOf('\uFFFD') >= 0;
    }
}
