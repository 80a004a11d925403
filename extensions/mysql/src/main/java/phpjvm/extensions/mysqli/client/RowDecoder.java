package phpjvm.extensions.mysqli.client;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;

/** Decodes rows of the text and binary protocols to the values that PHP gives. */
final class RowDecoder {
    /** The value of {@link Column#decimals} for a float without a declared scale. */
    private static final int UNSPECIFIED_DECIMALS = 31;

    private static final MathContext FLOAT_DIGITS = new MathContext(6);

    private RowDecoder() {}

    static Object[] decodeText(byte[] packet, List<Column> columns, boolean parsesNumbers) {
        PacketReader reader = new PacketReader(packet);
        Object[] values = new Object[columns.size()];
        for (int i = 0; i < values.length; i++)
            values[i] = reader.skipNull() ? Null.NULL : convertText(reader.readString(), columns.get(i), parsesNumbers);
        return values;
    }

    private static Object convertText(String text, Column column, boolean parsesNumbers) {
        if (column.type() == Column.BIT)
            return parsesNumbers ? decodeBits(text) : decodeBits(text).toString();
        if (!parsesNumbers) return text;
        if (column.type() == Column.FLOAT || column.type() == Column.DOUBLE) return Double.parseDouble(text);
        if (column.getIntegerSize() == 0 || column.hasFlag(Column.ZEROFILL_FLAG)) return text;
        return column.hasFlag(Column.UNSIGNED_FLAG)
                ? MysqlSession.toUnsigned(Long.parseUnsignedLong(text))
                : (Object) Long.parseLong(text);
    }

    private static Object decodeBits(String bytes) {
        return MysqlSession.toUnsigned(new BigInteger(1, Bytes.toArray(bytes)).longValue());
    }

    static Object[] decodeBinary(byte[] packet, List<Column> columns) {
        Object[] values = new Object[columns.size()];
        PacketReader reader = new PacketReader(packet);
        // A header byte, then a bitmap of nulls that starts at bit 2.
        reader.skipBytes(1 + (values.length + 9) / 8);
        for (int i = 0; i < values.length; i++) {
            boolean isNull = (packet[1 + (i + 2) / 8] >> ((i + 2) % 8) & 1) != 0;
            values[i] = isNull ? Null.NULL : readBinaryValue(reader, columns.get(i));
        }
        return values;
    }

    private static Object readBinaryValue(PacketReader reader, Column column) {
        if (column.getIntegerSize() > 0) return readInteger(reader, column);
        return switch (column.type()) {
            case Column.FLOAT -> widenFloat(Float.intBitsToFloat((int) reader.readInt(4)), column.decimals());
            case Column.DOUBLE -> Double.longBitsToDouble(reader.readInt(8));
            case Column.BIT -> decodeBits(reader.readString());
            case Column.DATE, Column.DATETIME, Column.TIMESTAMP -> formatDate(readPadded(reader), column);
            case Column.TIME -> formatTime(readPadded(reader), column);
            default -> reader.readString();
        };
    }

    private static Object readInteger(PacketReader reader, Column column) {
        int unusedBits = Long.SIZE - 8 * column.getIntegerSize();
        long value = reader.readInt(column.getIntegerSize());
        if (column.hasFlag(Column.ZEROFILL_FLAG)) {
            String digits = Long.toUnsignedString(value);
            return "0".repeat((int) Math.max(0, column.length() - digits.length())) + digits;
        }
        return column.hasFlag(Column.UNSIGNED_FLAG)
                ? MysqlSession.toUnsigned(value)
                : (Object) (value << unusedBits >> unusedBits);
    }

    /** Returns the double that the server would print for {@code value}, without the noise of a plain widening. */
    private static double widenFloat(float value, int decimals) {
        BigDecimal exact = new BigDecimal((double) value);
        return (decimals >= UNSPECIFIED_DECIMALS
                        ? exact.round(FLOAT_DIGITS)
                        : exact.setScale(decimals, java.math.RoundingMode.HALF_EVEN))
                .doubleValue();
    }

    /** The server omits a temporal value's trailing fields if they are zero. */
    private static PacketReader readPadded(PacketReader reader) {
        return new PacketReader(Arrays.copyOf(Bytes.toArray(reader.readString()), 12));
    }

    private static String formatDate(PacketReader fields, Column column) {
        String date = padDigits(fields.readInt(2), 4) + "-" + padDigits(fields.readInt(1), 2) + "-"
                + padDigits(fields.readInt(1), 2);
        return column.type() == Column.DATE ? date : date + " " + formatClock(0, fields, column);
    }

    private static String formatTime(PacketReader fields, Column column) {
        return (fields.readInt(1) != 0 ? "-" : "") + formatClock(fields.readInt(4), fields, column);
    }

    private static String formatClock(long days, PacketReader fields, Column column) {
        String clock = padDigits(days * 24 + fields.readInt(1), 2) + ":" + padDigits(fields.readInt(1), 2) + ":"
                + padDigits(fields.readInt(1), 2);
        int decimals = column.decimals();
        return decimals == 0 || decimals > 6
                ? clock
                : clock + "." + padDigits(fields.readInt(4), 6).substring(0, decimals);
    }

    private static String padDigits(long value, int width) {
        String digits = Long.toString(value);
        return "0".repeat(Math.max(0, width - digits.length())) + digits;
    }
}
