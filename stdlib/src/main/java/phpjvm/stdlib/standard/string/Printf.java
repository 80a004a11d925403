package phpjvm.stdlib.standard.string;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.Values;

/** Interprets printf() format strings. */
public final class Printf {
    private static final int NEXT_ARGUMENT = -1;
    private static final int MAX_PRECISION = 53;

    private static final boolean[] PERCENT_SIGN = new boolean[256];

    static {
        PERCENT_SIGN['%'] = true;
    }

    private final String format;
    private final Object[] values;
    private final ByteBuilder out;
    private int formatIndex;
    private int nextValue;
    private int requiredValueCount;

    // The state of the current conversion specification.
    private char padding;
    private boolean leftAligned;
    private boolean signed;
    private int width;
    private int precision;
    private boolean hasPrecision;
    private boolean truncates;

    private Printf(String format, Object[] values) {
        this.format = format;
        this.values = values;
        this.out = new ByteBuilder(format.length() + 32);
    }

    /**
     * Formats variadic {@code values}. {@code otherArguments} is the number of preceding arguments: 1 for sprintf(), 2
     * for fprintf().
     */
    public static String format(String format, Object[] values, int otherArguments) {
        Printf printf = new Printf(format, values);
        if (printf.formatAll()) return printf.out.toString();
        throw Errors.newException(
                "ArgumentCountError",
                ((long) printf.requiredValueCount + otherArguments) + " arguments are required, "
                        + (values.length + otherArguments) + " given");
    }

    /** Formats the values of an array, as vsprintf() does. */
    public static String format(String format, PhpArray array) {
        Object[] values = new Object[array.size()];
        int count = 0;
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
            values[count++] = array.getValueAt(position);
        Printf printf = new Printf(format, values);
        if (printf.formatAll()) return printf.out.toString();
        throw Errors.newValueError(
                "The arguments array must contain " + printf.requiredValueCount + " items, " + count + " given");
    }

    /** Returns false if the format needs more values than were passed. */
    private boolean formatAll() {
        while ((formatIndex = out.appendUntil(format, formatIndex, PERCENT_SIGN)) < format.length()) {
            formatIndex++;
            if (acceptCharacter('%')) out.append('%');
            else formatConversion();
        }
        return requiredValueCount == 0;
    }

    private char peek() {
        return Ascii.getCharOrNul(format, formatIndex);
    }

    private boolean acceptCharacter(char c) {
        if (peek() != c) return false;
        formatIndex++;
        return true;
    }

    private void formatConversion() {
        padding = ' ';
        leftAligned = signed = hasPrecision = truncates = false;
        width = precision = 0;
        int position = NEXT_ARGUMENT;
        if (!Ascii.isLetter(peek())) {
            position = readPosition();
            readFlags();
            if (!readWidth() || !readPrecision()) return;
        }
        acceptCharacter('l');
        Object value = takeArgument(position);
        if (value == null) return;
        char specifier = peek();
        if (precision == -1 && "gGhH".indexOf(specifier) < 0) {
            throw Errors.newValueError("Precision -1 is only supported for %g, %G, %h and %H");
        }
        if (formatIndex++ == format.length()) throw Errors.newValueError("Missing format specifier at end of string");
        appendConverted(specifier, value);
    }

    private @Nullable Object takeArgument(int position) {
        int index = position == NEXT_ARGUMENT ? nextValue++ : position;
        if (index < values.length) return values[index];
        requiredValueCount = Math.max(requiredValueCount, index + 1);
        return null;
    }

    /** Returns -1 if the number overflows an int. */
    private int readNumber() {
        long number = 0;
        while (Ascii.isDigit(peek()))
            number = Math.min(number * 10 + format.charAt(formatIndex++) - '0', Integer.MAX_VALUE);
        return number == Integer.MAX_VALUE ? -1 : (int) number;
    }

    private int readPosition() {
        int start = formatIndex;
        int number = readNumber();
        if (!acceptCharacter('$')) {
            formatIndex = start;
            return NEXT_ARGUMENT;
        }
        if (number > 0) return number - 1;
        throw Errors.newValueError(
                "Argument number specifier must be greater than zero and less than " + Integer.MAX_VALUE);
    }

    private void readFlags() {
        for (; ; formatIndex++) {
            char flag = peek();
            switch (flag) {
                case ' ', '0' -> padding = flag;
                case '-' -> leftAligned = true;
                case '+' -> signed = true;
                case '\'' -> {
                    if (++formatIndex == format.length()) throw Errors.newValueError("Missing padding character");
                    padding = peek();
                }
                default -> {
                    return;
                }
            }
        }
    }

    private boolean readWidth() {
        Object value = acceptCharacter('*') ? takeArgument(readPosition()) : Long.valueOf(readNumber());
        if (value == null) return false;
        width = requireInRange("Width", value, 0);
        return true;
    }

    private boolean readPrecision() {
        if (!acceptCharacter('.')) return true;
        hasPrecision = true;
        if (acceptCharacter('*')) {
            Object value = takeArgument(readPosition());
            if (value == null) return false;
            precision = requireInRange("Precision", value, -1);
            truncates = true;
        } else if (Ascii.isDigit(peek())) {
            precision = requireInRange("Precision", (long) readNumber(), 0);
            truncates = true;
        }
        return true;
    }

    private static int requireInRange(String fieldName, Object value, int minValue) {
        if (!(value instanceof Long number)) throw Errors.newValueError(fieldName + " must be an integer");
        if (number >= minValue && number <= Integer.MAX_VALUE) return number.intValue();
        throw Errors.newValueError(fieldName + " must be between " + minValue + " and " + Integer.MAX_VALUE);
    }

    private void appendConverted(char specifier, Object value) {
        switch (specifier) {
            case 's' -> appendText(Values.toStr(value), precision);
            case 'd' -> appendInt(Values.toInt(value));
            case 'u' -> appendDecimal(Long.toUnsignedString(Values.toInt(value)));
            case 'e', 'E', 'f', 'F', 'g', 'G', 'h', 'H' -> appendFloat(Values.toFloat(value), specifier);
            case 'c' -> out.append((char) (Values.toInt(value) & 0xff));
            case 'o' -> appendText(Long.toOctalString(Values.toInt(value)), 0);
            case 'x' -> appendText(Long.toHexString(Values.toInt(value)), 0);
            case 'X' -> appendText(Bytes.toUpperCase(Long.toHexString(Values.toInt(value))), 0);
            case 'b' -> appendText(Long.toBinaryString(Values.toInt(value)), 0);
            case '%' -> out.append('%');
            default -> throw Errors.newValueError("Unknown format specifier \"" + specifier + "\"");
        }
    }

    private void appendText(String text, int maxLength) {
        appendPadded(truncates && text.length() > maxLength ? text.substring(0, maxLength) : text, false);
    }

    private void appendInt(long number) {
        if (width == 0 && !signed) out.appendDecimal(number);
        else appendDecimal(signed && number >= 0 ? "+" + number : Long.toString(number));
    }

    private void appendDecimal(String digits) {
        // Zeros on the right would change the value, so spaces are used.
        if (leftAligned && padding == '0') padding = ' ';
        appendPadded(digits, true);
    }

    private void appendFloat(double number, char specifier) {
        int digits = hasPrecision ? precision : 6;
        if (digits > MAX_PRECISION) {
            BuiltinErrors.raiseNotice("Requested precision of " + digits + " digits was truncated to PHP maximum of "
                    + MAX_PRECISION + " digits");
            digits = MAX_PRECISION;
        }
        if (!Double.isFinite(number)) {
            out.append(Double.isNaN(number) ? "NaN" : number > 0 ? "INF" : "-INF");
            return;
        }
        String text = switch (specifier) {
            case 'f', 'F' -> withSign(number, FloatFormats.formatFixed(Math.abs(number), digits));
            case 'e', 'E' -> withSign(number, FloatFormats.formatScientific(Math.abs(number), digits, specifier));
            case 'g', 'h' -> Numbers.formatFloat(number, digits).replace('E', 'e');
            default -> Numbers.formatFloat(number, digits);
        };
        appendPadded(signed && text.charAt(0) != '-' ? "+" + text : text, true);
    }

    private static String withSign(double number, String magnitude) {
        return number < 0 ? "-" + magnitude : magnitude;
    }

    private void appendPadded(String text, boolean isNumber) {
        int paddingLength = width - text.length();
        if (paddingLength <= 0) {
            out.append(text);
            return;
        }
        int before = leftAligned ? text.length() : isNumber && padding == '0' && text.charAt(0) < '0' ? 1 : 0;

        out.append(text, 0, before);
        out.appendRepeated(padding, paddingLength);
        out.append(text, before, text.length());
    }
}
