package phpjvm.stdlib.standard.string;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;

/** The ASCII case conversion functions. */
public final class CaseFunctions {
    private CaseFunctions() {}

    @Builtin("strtolower")
    public static String strtolower(String string) {
        return Bytes.toLowerCase(string);
    }

    @Builtin("strtoupper")
    public static String strtoupper(String string) {
        return Bytes.toUpperCase(string);
    }

    @Builtin("ucfirst")
    public static String ucfirst(String string) {
        return withFirst(string, Ascii.toUpperCase(Ascii.getCharOrNul(string, 0)));
    }

    @Builtin("lcfirst")
    public static String lcfirst(String string) {
        return withFirst(string, Ascii.toLowerCase(Ascii.getCharOrNul(string, 0)));
    }

    private static String withFirst(String string, char first) {
        if (Ascii.getCharOrNul(string, 0) == first) return string;
        byte[] bytes = Bytes.toArray(string);
        bytes[0] = (byte) first;
        return Bytes.of(bytes);
    }

    @Builtin("ucwords")
    public static String ucwords(String string, @Default("\" \\t\\r\\n\\f\\v\"") String separators) {
        if (string.isEmpty()) return string;
        ByteMask mask = ByteMask.parseWithRanges(separators);
        byte[] bytes = Bytes.toArray(string);
        for (int i = 0; i < bytes.length; i++) {
            if (i == 0 || mask.contains(bytes[i - 1] & 0xff)) bytes[i] = (byte) Ascii.toUpperCase(string.charAt(i));
        }
        return Bytes.of(bytes);
    }
}
