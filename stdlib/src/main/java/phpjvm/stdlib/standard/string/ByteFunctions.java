package phpjvm.stdlib.standard.string;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Bytes;

/** The string functions that operate on individual bytes. */
public final class ByteFunctions {
    private ByteFunctions() {}

    @Builtin("ord")
    public static long ord(String character) {
        if (character.length() != 1) {
            BuiltinErrors.raiseDeprecation(
                    character.isEmpty()
                            ? "Providing an empty string is deprecated"
                            : "Providing a string that is not one byte long is deprecated. Use ord($str[0]) instead");
        }
        return Ascii.getCharOrNul(character, 0);
    }

    @Builtin("chr")
    public static String chr(long codepoint) {
        if (codepoint >>> 8 != 0) {
            BuiltinErrors.raiseDeprecation(
                    "Providing a value not in-between 0 and 255 is deprecated, this is because a byte"
                            + " value must be in the [0, 255] interval. The value used will be constrained using % 256");
        }
        return BufferedString.of((int) codepoint);
    }

    @Builtin("bin2hex")
    public static String bin2hex(String string) {
        byte[] hex = new byte[Sizes.checkLength(2L * string.length())];
        for (int i = 0; i < string.length(); i++) {
            hex[2 * i] = (byte) "0123456789abcdef".charAt(string.charAt(i) >> 4);
            hex[2 * i + 1] = (byte) "0123456789abcdef".charAt(string.charAt(i) & 15);
        }
        return Bytes.of(hex);
    }

    @Builtin("hex2bin")
    public static @PhpType("string|false") Object hex2bin(String string) {
        if (string.length() % 2 != 0)
            return Warnings.warnAndReturnFalse("Hexadecimal input string must have an even length");
        byte[] bytes = new byte[string.length() / 2];
        for (int i = 0; i < bytes.length; i++) {
            int value = Ascii.parseHexByte(string, 2 * i);
            if (value < 0) return Warnings.warnAndReturnFalse("Input string must be hexadecimal string");
            bytes[i] = (byte) value;
        }
        return Bytes.of(bytes);
    }

    @Builtin("strrev")
    public static String strrev(String string) {
        return new StringBuilder(string).reverse().toString();
    }

    @Builtin("str_rot13")
    public static String strRot13(String string) {
        return Translation.translateBytes(
                string,
                "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
                "nopqrstuvwxyzabcdefghijklmNOPQRSTUVWXYZABCDEFGHIJKLM");
    }

    @Builtin("count_chars")
    public static @PhpType("array|string") Object countChars(String string, @Default("0") long mode) {
        if (mode < 0 || mode > 4) throw BuiltinErrors.newArgumentValueError(2, "must be between 0 and 4 (inclusive)");
        long[] counts = new long[256];
        for (int i = 0; i < string.length(); i++) counts[string.charAt(i)]++;
        if (mode == 0) return PhpArray.ofInts(counts);
        boolean selectsUsed = mode % 2 == 1;
        PhpArray table = new PhpArray();
        StringBuilder bytes = new StringBuilder();
        for (int c = 0; c < counts.length; c++) {
            if ((counts[c] > 0) != selectsUsed) continue;
            if (mode < 3) table.put(c, Long.valueOf(counts[c]));
            else bytes.append((char) c);
        }
        return mode < 3 ? table : bytes.toString();
    }
}
