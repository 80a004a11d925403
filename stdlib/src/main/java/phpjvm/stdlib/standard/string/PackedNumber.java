package phpjvm.stdlib.standard.string;

import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Values;

/** The binary layout of a numeric pack() code. */
record PackedNumber(int size, boolean bigEndian, boolean signed, boolean isFloat) {
    private static final boolean NATIVE_BIG_ENDIAN = ByteOrder.nativeOrder().equals(ByteOrder.BIG_ENDIAN);

    /** Returns null if {@code code} is not a numeric format code. */
    static @Nullable PackedNumber of(char code) {
        int size = switch (code) {
            case 'c', 'C' -> 1;
            case 's', 'S', 'n', 'v' -> 2;
            case 'i', 'I', 'l', 'L', 'N', 'V', 'f', 'g', 'G' -> 4;
            case 'q', 'Q', 'J', 'P', 'd', 'e', 'E' -> 8;
            default -> 0;
        };
        if (size == 0) return null;
        boolean bigEndian = "nNJGE".indexOf(code) >= 0 || (NATIVE_BIG_ENDIAN && "vVPge".indexOf(code) < 0);
        return new PackedNumber(size, bigEndian, "csilq".indexOf(code) >= 0, "fgGdeE".indexOf(code) >= 0);
    }

    private int getByteShift(int index) {
        return 8 * (bigEndian ? size - 1 - index : index);
    }

    void writeValue(Object value, StringBuilder out) {
        long bits;
        if (!isFloat) bits = Values.toInt(value);
        else if (size == Float.BYTES) bits = Float.floatToRawIntBits((float) Values.toFloat(value));
        else bits = Double.doubleToRawLongBits(Values.toFloat(value));
        for (int i = 0; i < size; i++) out.append((char) (bits >>> getByteShift(i) & 0xff));
    }

    Object readValue(String bytes, int index) {
        long bits = 0;
        for (int i = 0; i < size; i++) bits |= (long) bytes.charAt(index + i) << getByteShift(i);
        if (isFloat)
            return size == Float.BYTES ? (double) Float.intBitsToFloat((int) bits) : Double.longBitsToDouble(bits);
        int unused = Long.SIZE - 8 * size;
        return signed ? bits << unused >> unused : bits;
    }
}
