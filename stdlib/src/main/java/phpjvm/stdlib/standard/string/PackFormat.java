package phpjvm.stdlib.standard.string;

import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;

/** Iterates over the codes of a pack() or unpack() format. */
final class PackFormat {
    /** The repeat count that represents "*". */
    static final int ALL = -1;

    char code;

    /** The repeat count of the current code; 2^31 on overflow. */
    long count;

    private final String format;
    private int index;

    PackFormat(String format) {
        this.format = format;
    }

    boolean readNextCode() {
        if (index >= format.length()) return false;
        code = format.charAt(index++);
        if (Ascii.getCharOrNul(format, index) == '*') {
            count = ALL;
            index++;
            return true;
        }
        count = Ascii.isDigit(Ascii.getCharOrNul(format, index)) ? 0 : 1;
        while (Ascii.isDigit(Ascii.getCharOrNul(format, index)))
            count = Math.min(count * 10 + format.charAt(index++) - '0', 1L << 31);
        return true;
    }

    /** Reads the name that follows a code of unpack(). */
    String readName() {
        int slash = format.indexOf('/', index);
        String name = format.substring(index, slash < 0 ? format.length() : slash);
        index += name.length() + 1;
        return name;
    }

    /** Returns {@code message} prefixed with the current format code. */
    String formatMessage(String message) {
        return "Type " + code + ": " + message;
    }

    /** If the repeat count is "*", warns and sets it to 1. */
    void ignoreStar() {
        if (count != ALL) return;
        BuiltinErrors.raiseWarning(formatMessage("'*' ignored"));
        count = 1;
    }
}
