package phpjvm.stdlib.standard.string;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;

/** Implements unpack(). An instance holds the state of one call; its methods return false after an error. */
public final class Unpacker {
    private static final int MAX_NAME_LENGTH = 200;

    private final PackFormat format;
    private final String data;
    private final int origin;
    private final PhpArray values = new PhpArray();
    private String name = "";
    private int dataIndex;

    private Unpacker(String format, String data, int origin) {
        this.format = new PackFormat(format);
        this.data = data;
        this.origin = origin;
        dataIndex = origin;
    }

    @Builtin("unpack")
    public static @PhpType("array|false") Object unpack(String format, String string, @Default("0") long offset) {
        if (offset < 0 || offset > string.length()) {
            throw BuiltinErrors.newArgumentValueError(3, "must be contained in argument #2 ($data)");
        }
        Unpacker unpacker = new Unpacker(format, string, (int) offset);
        while (unpacker.format.readNextCode()) if (!unpacker.readField()) return false;
        return unpacker.values;
    }

    private boolean readField() {
        if (format.count > Integer.MAX_VALUE) return reportError("integer overflow");
        name = format.readName();
        if (name.length() > MAX_NAME_LENGTH) name = name.substring(0, MAX_NAME_LENGTH);
        return switch (format.code) {
            case 'a', 'A', 'Z' -> readString();
            case 'h', 'H' -> readHex();
            case 'X', '@' -> movePosition();
            case 'x' -> readItems(null);
            default -> {
                PackedNumber number = PackedNumber.of(format.code);
                if (number == null) throw Errors.newValueError("Invalid format type " + format.code);
                yield readItems(number);
            }
        };
    }

    private boolean reportError(String message) {
        BuiltinErrors.raiseWarning(format.formatMessage(message));
        return false;
    }

    private boolean requireBytes(long size) {
        int remaining = data.length() - dataIndex;
        return size <= remaining
                || reportError("not enough input values, need " + size + " values but only " + remaining
                        + (remaining == 1 ? " was" : " were") + " provided");
    }

    private void storeValue(Object value) {
        values.put(name.isEmpty() ? "1" : name, value);
    }

    private boolean readString() {
        int size = format.count == PackFormat.ALL ? data.length() - dataIndex : (int) format.count;
        if (!requireBytes(size)) return false;
        String field = data.substring(dataIndex, dataIndex + size);
        dataIndex += size;
        if (format.code == 'A') storeValue(SliceFunctions.rtrim(field, " \t\r\n\0"));
        else storeValue(format.code == 'Z' ? Ascii.truncateAtNul(field) : field);
        return true;
    }

    private boolean readHex() {
        long count = format.count == PackFormat.ALL ? 2L * (data.length() - dataIndex) : format.count;
        if (!requireBytes((count + 1) / 2)) return false;
        byte[] digits = new byte[Sizes.checkLength(count)];
        for (int i = 0; i < digits.length; i++) {
            int shift = (i % 2 == 0) == (format.code == 'H') ? 4 : 0;
            digits[i] = (byte) Character.forDigit(data.charAt(dataIndex + i / 2) >> shift & 15, 16);
        }
        // In PHP, the position does not advance after a hexadecimal field with the count "*".
        if (format.count != PackFormat.ALL) dataIndex += (digits.length + 1) / 2;
        storeValue(Bytes.of(digits));
        return true;
    }

    private boolean movePosition() {
        format.ignoreStar();
        if (format.count == 0) return true;
        long target = format.code == '@' ? origin + format.count : dataIndex - format.count;
        if (target > data.length()) reportError("outside of string");
        else dataIndex = (int) Math.max(target, origin);
        return true;
    }

    /** Reads numbers of the layout {@code number}, or skips bytes if it is null. */
    private boolean readItems(@Nullable PackedNumber number) {
        int size = number == null ? 1 : number.size();
        long count = format.count == PackFormat.ALL ? (data.length() - dataIndex) / size : format.count;
        for (long index = 1; index <= count; index++) {
            if (!requireBytes(size)) return false;
            if (number != null) {
                Object value = number.readValue(data, dataIndex);
                if (name.isEmpty()) values.put(index, value);
                else values.put(format.count == 1 ? name : name + index, value);
            }
            dataIndex += size;
        }
        return true;
    }
}
