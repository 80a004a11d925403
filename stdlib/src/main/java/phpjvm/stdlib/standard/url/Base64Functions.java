package phpjvm.stdlib.standard.url;

import java.util.Arrays;
import java.util.Base64;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;

/** Base64. */
public final class Base64Functions {
    private Base64Functions() {}

    @Builtin("base64_encode")
    public static String base64Encode(String string) {
        return Base64.getEncoder().encodeToString(Bytes.toArray(string));
    }

    /**
     * The JDK's decoders skip and reject different characters than PHP does, so they receive only the Base64 digits.
     */
    @Builtin("base64_decode")
    public static @PhpType("string|false") Object base64Decode(String string, @Default("false") boolean strict) {
        byte[] digits = Bytes.toArray(string);
        int count = 0;
        int padding = 0;
        for (byte c : digits) {
            if (Ascii.isLetterOrDigit(c) || c == '+' || c == '/') {
                if (strict && padding > 0) return false;
                digits[count++] = c;
            } else if (c == '=') {
                padding++;
            } else if (strict && c != ' ' && c != '\t' && c != '\r' && c != '\n') {
                return false;
            }
        }
        boolean loneDigit = count % 4 == 1;
        if (strict && (loneDigit || padding > 2 || (padding > 0 && (count + padding) % 4 != 0))) return false;
        return Bytes.of(Base64.getDecoder().decode(Arrays.copyOf(digits, loneDigit ? count - 1 : count)));
    }
}
