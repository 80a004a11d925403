package phpjvm.stdlib.standard.string;

import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Values;

/** Implements pack(). An instance holds the state of one call. */
public final class Packer {
    private final PackFormat format;
    private final Object[] values;
    private final StringBuilder out = new StringBuilder();
    private int valueIndex;

    private Packer(String format, Object[] values) {
        this.format = new PackFormat(format);
        this.values = values;
    }

    @Builtin("pack")
    public static String pack(String format, Object... values) {
        Packer packer = new Packer(format, values);
        while (packer.format.readNextCode()) packer.writeField();
        if (packer.valueIndex < values.length)
            BuiltinErrors.raiseWarning((values.length - packer.valueIndex) + " arguments unused");
        return packer.out.toString();
    }

    private void writeField() {
        if (format.count > Integer.MAX_VALUE)
            throw Errors.newValueError(format.formatMessage("integer overflow in format string"));
        switch (format.code) {
            case 'a', 'A', 'Z' -> writeString(takeStringArgument());
            case 'h', 'H' -> writeHex(takeStringArgument());
            case 'x', 'X', '@' -> movePosition();
            default -> writeNumbers();
        }
    }

    private String takeStringArgument() {
        if (valueIndex == values.length) throw Errors.newValueError(format.formatMessage("not enough arguments"));
        return Values.toStr(values[valueIndex++]);
    }

    private void writeString(String string) {
        int terminator = format.code == 'Z' ? 1 : 0;
        int size = format.count == PackFormat.ALL ? string.length() + terminator : (int) format.count;
        int copied = Math.max(0, Math.min(string.length(), size - terminator));
        out.append(string, 0, copied).append((format.code == 'A' ? " " : "\0").repeat(size - copied));
    }

    private void writeHex(String digits) {
        int count = format.count == PackFormat.ALL ? digits.length() : (int) format.count;
        int start = out.length();
        MemoryLimit.checkGrowth(count / 2);
        out.setLength(Sizes.checkCapacity(start + (count + 1L) / 2));
        if (count > digits.length())
            BuiltinErrors.raiseWarning(format.formatMessage("not enough characters in string"));
        for (int i = 0; i < Math.min(count, digits.length()); i++) {
            int nibble = Ascii.parseHexDigit(digits.charAt(i));
            if (nibble < 0) BuiltinErrors.raiseWarning(format.formatMessage("illegal hex digit " + digits.charAt(i)));
            int bits = Math.max(nibble, 0) << ((i % 2 == 0) == (format.code == 'H') ? 4 : 0);
            out.setCharAt(start + i / 2, (char) (out.charAt(start + i / 2) | bits));
        }
    }

    private void movePosition() {
        format.ignoreStar();
        long target =
                format.code == '@' ? format.count : out.length() + (format.code == 'x' ? format.count : -format.count);
        if (target < 0) BuiltinErrors.raiseWarning(format.formatMessage("outside of string"));
        MemoryLimit.checkGrowth(target);
        out.setLength(Sizes.checkCapacity(Math.max(target, 0)));
    }

    private void writeNumbers() {
        PackedNumber number = PackedNumber.of(format.code);
        if (number == null) throw Errors.newValueError(format.formatMessage("unknown format code"));
        long end = format.count == PackFormat.ALL ? values.length : valueIndex + format.count;
        if (end > values.length) throw Errors.newValueError(format.formatMessage("too few arguments"));
        while (valueIndex < end) number.writeValue(values[valueIndex++], out);
    }
}
