package phpjvm.stdlib.iconv;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.Ini;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.mbstring.codec.CodePointList;
import phpjvm.stdlib.mbstring.codec.Codec;
import phpjvm.stdlib.mbstring.codec.Codecs;
import phpjvm.stdlib.mbstring.codec.Utf8Codec;
import phpjvm.stdlib.standard.html.DefaultCharset;
import phpjvm.stdlib.standard.string.SearchFunctions;
import phpjvm.stdlib.standard.string.SliceFunctions;

/** iconv() and its string functions. An instance is the per-context cache of codecs. */
public final class IconvFunctions {
    @BuiltinConstant
    public static final String ICONV_IMPL = "unknown";

    @BuiltinConstant
    public static final String ICONV_VERSION = "unknown";

    private static final int MAX_NAME_LENGTH = 63;
    private static final String COUNTING_CHARSET = "UCS-4LE";
    private static final List<String> SETTINGS = List.of("input_encoding", "output_encoding", "internal_encoding");

    private final Map<String, Codec> codecs = new HashMap<>();

    public IconvFunctions(Context context) {}

    static String getSetting(String name) {
        Ini ini = Context.getCurrent().ini;
        String iconvSetting = ini.getString("iconv." + name);
        return iconvSetting.isEmpty() ? DefaultCharset.of(ini, name) : iconvSetting;
    }

    /** Returns {@code name} in upper case, without suffixes such as //IGNORE. */
    private static String normalizeName(String name) {
        int suffix = name.indexOf("//");
        return Bytes.toUpperCase(suffix < 0 ? name : name.substring(0, suffix));
    }

    public static @Nullable Codec findCodec(String name) {
        String baseName = normalizeName(name);
        if (baseName.isEmpty() || baseName.equals("UTF-8")) return Utf8Codec.INSTANCE;
        Map<String, Codec> cache = Context.getCurrent().getState(IconvFunctions.class).codecs;
        Codec codec = cache.get(baseName);
        if (codec == null) {
            codec = Codecs.findByName(
                    switch (baseName) {
                        case "CP932" -> "windows-31j";
                        case "CP949", "UHC" -> "x-windows-949";
                        case "MACINTOSH", "MAC" -> "x-MacRoman";
                        default -> baseName;
                    });
            if (codec != null) cache.put(baseName, codec);
        }
        return codec;
    }

    /** Returns null after a warning if either charset is unknown. */
    static @Nullable Codec findSourceCodec(String from, String to) {
        if (Math.max(from.length(), to.length()) > MAX_NAME_LENGTH) {
            BuiltinErrors.raiseWarning("Encoding parameter exceeds the maximum allowed length of "
                    + (MAX_NAME_LENGTH + 1) + " characters");
            return null;
        }
        Codec source = findCodec(from);
        if (source != null && findCodec(to) != null) return source;
        BuiltinErrors.raiseWarning("Wrong encoding, conversion from \"" + from + "\" to \"" + to + "\" is not allowed");
        return null;
    }

    static Object reportInvalidCharacter(int character) {
        BuiltinErrors.raiseNotice("Detected an " + (character == Codec.TRUNCATED ? "incomplete multibyte" : "illegal")
                + " character in input string");
        return false;
    }

    @Builtin("iconv")
    public static @PhpType("string|false") Object iconv(String fromEncoding, String toEncoding, String string) {
        Codec source = findSourceCodec(fromEncoding, toEncoding);
        Codec target = findCodec(toEncoding);
        if (source == null || target == null) return false;
        if (source.isAsciiCompatible() && target.isAsciiCompatible() && Ascii.isAscii(string)) return string;
        String options = Bytes.toUpperCase(toEncoding);
        CodePointList text = new CodePointList(string.length());

        for (int c : source.decode(string)) {
            if (Codec.isScalar(c) && target.canEncode(c)) {
                text.add(c);
                continue;
            }
            String replacement = Codec.isScalar(c) && options.contains("//TRANSLIT")
                    ? Transliteration.findReplacement(c, target)
                    : null;
            if (replacement != null) text.add(replacement);
            else if (c == Codec.TRUNCATED || !options.contains("//IGNORE")) return reportInvalidCharacter(c);
        }
        String bytes = target.encode(text.toArray());
        boolean needsByteOrderMark = normalizeName(toEncoding).equals("UTF-16")
                || normalizeName(toEncoding).equals("UTF-32");
        return needsByteOrderMark && !bytes.isEmpty()
                ? target.encode(new int[] {Codec.BYTE_ORDER_MARK}) + bytes
                : bytes;
    }

    static String resolveCharset(@Nullable String encoding) {
        return encoding == null ? getSetting("internal_encoding") : encoding;
    }

    /** Decodes {@code string} to a Java string. Returns null after a diagnostic if it is invalid. */
    private static @Nullable String decodeToJava(String string, @Nullable String encoding) {
        Codec source = findSourceCodec(resolveCharset(encoding), COUNTING_CHARSET);
        if (source == null) return null;
        int[] text = source.decode(string);
        for (int c : text) {
            if (Codec.isScalar(c)) continue;
            reportInvalidCharacter(c);
            return null;
        }
        return new String(text, 0, text.length);
    }

    private static int countCodePoints(String text) {
        return text.codePointCount(0, text.length());
    }

    @Builtin("iconv_strlen")
    public static @PhpType("int|false") Object strlen(String string, @Default("null") @Nullable String encoding) {
        String text = decodeToJava(string, encoding);
        return SearchFunctions.toIntOrFalse(text == null ? -1 : countCodePoints(text));
    }

    @Builtin("iconv_substr")
    public static @PhpType("string|false") Object substr(
            String string,
            long offset,
            @Default("null") @Nullable Long length,
            @Default("null") @Nullable String encoding) {
        String text = decodeToJava(string, encoding);
        Codec codec = findCodec(resolveCharset(encoding));
        if (text == null || codec == null) return false;
        int[] points = CodePointList.of(text);
        int start = SliceFunctions.resolveStart(points.length, offset);
        return codec.encode(Arrays.copyOfRange(points, start, SliceFunctions.resolveEnd(points.length, start, length)));
    }

    @Builtin("iconv_strpos")
    public static @PhpType("int|false") Object strpos(
            String haystack, String needle, @Default("0") long offset, @Default("null") @Nullable String encoding) {
        String decodedNeedle = decodeToJava(needle, encoding);
        String text = decodedNeedle == null ? null : decodeToJava(haystack, encoding);
        if (decodedNeedle == null || text == null) return false;
        int from = text.offsetByCodePoints(0, SearchFunctions.resolveOffset(countCodePoints(text), offset));
        return toCodePointIndex(text, decodedNeedle.isEmpty() ? -1 : text.indexOf(decodedNeedle, from));
    }

    @Builtin("iconv_strrpos")
    public static @PhpType("int|false") Object strrpos(
            String haystack, String needle, @Default("null") @Nullable String encoding) {
        String decodedNeedle = needle.isEmpty() ? null : decodeToJava(needle, encoding);
        String text = decodedNeedle == null ? null : decodeToJava(haystack, encoding);
        return decodedNeedle == null || text == null
                ? (Object) false
                : toCodePointIndex(text, text.lastIndexOf(decodedNeedle));
    }

    private static Object toCodePointIndex(String text, int index) {
        return SearchFunctions.toIntOrFalse(index < 0 ? index : text.codePointCount(0, index));
    }

    @Builtin("iconv_get_encoding")
    public static @PhpType("array|string|false") Object getEncoding(@Default("\"all\"") String type) {
        String name = Bytes.toLowerCase(type);
        if (!name.equals("all")) return SETTINGS.contains(name) ? getSetting(name) : (Object) false;
        PhpArray all = new PhpArray();
        for (String setting : SETTINGS) all.put(setting, getSetting(setting));
        return all;
    }

    @Builtin("iconv_set_encoding")
    public static boolean setEncoding(Context context, String type, String encoding) {
        String name = Bytes.toLowerCase(type);
        if (!SETTINGS.contains(name) || encoding.length() > MAX_NAME_LENGTH) return false;
        BuiltinErrors.raiseDeprecation("Use of iconv." + name + " is deprecated");
        context.ini.set("iconv." + name, encoding);
        return true;
    }
}
