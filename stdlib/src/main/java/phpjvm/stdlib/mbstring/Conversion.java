package phpjvm.stdlib.mbstring;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.mbstring.codec.CodePointList;
import phpjvm.stdlib.standard.url.QueryParser;

/** Validates, detects and converts encodings. An instance holds the state of one mb_convert_encoding() call. */
public final class Conversion {
    private final Encoding target;
    private final List<Encoding> sources;
    private final Set<PhpArray> activeArrays = Collections.newSetFromMap(new IdentityHashMap<>(1));

    private Conversion(Encoding target, List<Encoding> sources) {
        this.target = target;
        this.sources = sources;
    }

    static String convertString(String string, Encoding source, Encoding target) {
        if (target.codec().isAsciiCompatible() && source.isAscii(string)) return string;
        if (source.isUtf8() && target.isUtf8() && source.codec().isValid(string)) return string;
        if (isBinaryTransferEncoding(target)) return target.encode(CodePointList.of(string));
        int[] text = source.decode(string);
        return isBinaryTransferEncoding(source) ? new String(text, 0, text.length) : target.encode(text);
    }

    private static boolean isBinaryTransferEncoding(Encoding encoding) {
        return encoding.codec() instanceof TransferCodec transfer && transfer.kind != TransferCodec.Kind.HTML;
    }

    static @Nullable Encoding detectSource(List<String> strings, List<Encoding> candidates) {
        if (candidates.size() == 1) return candidates.get(0);
        return EncodingDetector.selectEncoding(
                strings, candidates, MbSettings.getCurrent().ini.getBoolean("mbstring.strict_detection"));
    }

    @Builtin("mb_convert_encoding")
    public static @PhpType("array|string|false") Object convertEncoding(
            @PhpType("array|string") Object string,
            String toEncoding,
            @Default("null") @PhpType("array|string|null") Object fromEncoding) {
        Encoding target = MbSettings.resolveEncoding(toEncoding, 2);
        MbSettings settings = MbSettings.getCurrent();
        List<Encoding> sources = fromEncoding == Null.NULL
                ? List.of(settings.getInternalEncoding())
                : settings.parseEncodingList(fromEncoding, 3);
        return Objects.requireNonNullElse(new Conversion(target, sources).convertValue(string), false);
    }

    /** Returns null after a warning if {@code value} cannot be converted. */
    private @Nullable Object convertValue(Object value) {
        if (value instanceof String string) {
            Encoding source = detectSource(List.of(string), sources);
            return source == null
                    ? warnAndReturnNull("Unable to detect character encoding")
                    : convertString(string, source, target);
        }
        if (!(value instanceof PhpArray array))
            return value instanceof RefCounted ? warnAndReturnNull("Object is not supported") : value;
        if (!activeArrays.add(array)) return warnAndReturnNull("Cannot convert recursively referenced values");
        PhpArray converted = new PhpArray();
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            Object key = convertValue(array.getKeyAt(position));
            if (key == null || converted.containsKey(key)) continue;
            Object item = convertValue(array.getValueAt(position));
            if (item == null && array.getValueAt(position) instanceof PhpArray) item = PhpArray.EMPTY;
            if (item != null) converted.put(key, item);
        }
        activeArrays.remove(array);
        return converted;
    }

    private static @Nullable Object warnAndReturnNull(String message) {
        BuiltinErrors.raiseWarning(message);
        return null;
    }

    @Builtin("mb_parse_str")
    public static boolean parseStr(Context context, String string, Ref result) {
        MbSettings settings = MbSettings.getCurrent();
        Conversion conversion =
                new Conversion(settings.getInternalEncoding(), List.of(settings.getCoreEncoding("input_encoding")));
        if (!string.isEmpty()) settings.detectedInput = settings.getCoreEncoding("input_encoding");
        PhpArray variables = new QueryParser(context).parseQuery(string);
        result.set(Objects.requireNonNull(conversion.convertValue(variables)));
        RefCounts.freeIfUnowned(variables);
        return !string.isEmpty();
    }

    @Builtin("mb_output_handler")
    public static String outputHandler(String string, long status) {
        MbSettings settings = MbSettings.getCurrent();
        Encoding target = settings.findEncoding((String) MbSettingFunctions.httpOutput(null));
        return target == null ? string : convertString(string, settings.getInternalEncoding(), target);
    }

    @Builtin("mb_scrub")
    public static String scrub(String string, @Default("null") @Nullable String encoding) {
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 2);
        return convertString(string, resolvedEncoding, resolvedEncoding);
    }

    @Builtin("mb_detect_encoding")
    public static @PhpType("string|false") Object detectEncoding(
            String string,
            @Default("null") @PhpType("array|string|null") Object encodings,
            @Default("false") boolean strict) {
        MbSettings settings = MbSettings.getCurrent();
        List<Encoding> candidates =
                encodings == Null.NULL ? settings.getDetectOrder() : settings.parseEncodingList(encodings, 2);
        Encoding found = EncodingDetector.selectEncoding(
                List.of(string), candidates, strict || settings.ini.getBoolean("mbstring.strict_detection"));
        return found == null ? (Object) false : found.name();
    }

    @Builtin("mb_check_encoding")
    public static boolean checkEncoding(
            @Default("null") @PhpType("array|string|null") Object value, @Default("null") @Nullable String encoding) {
        Encoding resolvedEncoding = MbSettings.resolveEncoding(encoding, 2);
        if (value instanceof String string) return resolvedEncoding.codec().isValid(string);
        if (value != Null.NULL) return new Conversion(resolvedEncoding, List.of()).isValid(value);
        BuiltinErrors.raiseDeprecation("Calling mb_check_encoding() without argument is deprecated");
        return MbSettings.getCurrent().substitute.substitutionCount == 0;
    }

    private boolean isValid(Object value) {
        if (value instanceof String string) return target.codec().isValid(string);
        if (!(value instanceof PhpArray array)) return !(value instanceof RefCounted);
        if (!activeArrays.add(array)) {
            BuiltinErrors.raiseWarning("Cannot not handle circular references");
            return false;
        }
        boolean valid = true;
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
            valid = valid && isValid(array.getKeyAt(position)) && isValid(array.getValueAt(position));
        activeArrays.remove(array);
        return valid;
    }
}
