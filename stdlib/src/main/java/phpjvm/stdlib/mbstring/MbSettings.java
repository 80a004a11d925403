package phpjvm.stdlib.mbstring;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.Ini;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.html.DefaultCharset;
import phpjvm.stdlib.standard.string.SliceFunctions;

/** The per-context mbstring settings and encoding cache. */
public final class MbSettings implements RequestSnapshot.Restorable {
    final Ini ini;
    final Substitution substitute = new Substitution();

    // Values set by a function or an mbstring ini setting; null selects the default.
    @Nullable
    Encoding explicitInternal;

    @Nullable
    String explicitOutput;

    @Nullable
    List<Encoding> explicitDetectOrder;

    /** The encoding of the input that mb_parse_str() last converted. */
    @Nullable
    Encoding detectedInput;

    private final Map<String, Encoding> encodingCache = new HashMap<>();
    private final Map<String, String> lastIniValues = new HashMap<>();
    private int iniChanges = -1;
    private Encoding defaultInternal = Encoding.UTF_8;
    private String lastName = "UTF-8";
    private Encoding lastEncoding = Encoding.UTF_8;

    public MbSettings(Context context) {
        ini = context.ini;
    }

    @Override
    public Runnable captureState(RequestSnapshot checkpoint) {
        Encoding internal = explicitInternal;
        String output = explicitOutput;
        List<Encoding> order = explicitDetectOrder;
        String mode = substitute.mode;
        int character = substitute.character;
        Map<String, String> seen = Map.copyOf(lastIniValues);
        return () -> {
            explicitInternal = internal;
            explicitOutput = output;
            detectedInput = null;
            explicitDetectOrder = order;
            substitute.mode = mode;
            substitute.character = character;
            substitute.substitutionCount = 0;
            lastIniValues.clear();
            lastIniValues.putAll(seen);
            iniChanges = -1;
        };
    }

    static MbSettings getCurrent() {
        MbSettings settings = Context.getCurrent().getState(MbSettings.class);
        if (settings.iniChanges != settings.ini.changeCount) settings.readIni();
        return settings;
    }

    private void readIni() {
        iniChanges = ini.changeCount;
        defaultInternal = getCoreEncoding("internal_encoding");
        String internal = getValueIfChanged("mbstring.internal_encoding");
        if (internal != null) explicitInternal = findEncoding(internal);
        String order = getValueIfChanged("mbstring.detect_order");
        if (order != null) explicitDetectOrder = order.isEmpty() ? null : parseEncodingList(order, 0);
        String character = getValueIfChanged("mbstring.substitute_character");
        if (character != null && !substitute.setMode(character)) {
            substitute.setCharacter(
                    NumericStrings.parseNumeric(character) instanceof Long code ? code.intValue() : '?');
        }
    }

    private @Nullable String getValueIfChanged(String setting) {
        String value = ini.getString(setting);
        return value.equals(Objects.requireNonNullElse(lastIniValues.put(setting, value), "")) ? null : value;
    }

    /** Returns the encoding named by the core ini setting {@code setting}, such as input_encoding. */
    Encoding getCoreEncoding(String setting) {
        return Objects.requireNonNullElse(findEncoding(DefaultCharset.of(ini, setting)), Encoding.UTF_8);
    }

    Encoding getInternalEncoding() {
        return explicitInternal != null ? explicitInternal : defaultInternal;
    }

    Language getLanguage() {
        return Objects.requireNonNullElse(Language.findByName(ini.getString("mbstring.language")), Language.NEUTRAL);
    }

    List<Encoding> getDetectOrder() {
        return explicitDetectOrder != null ? explicitDetectOrder : parseEncodingList("auto", 0);
    }

    @Nullable
    Encoding findEncoding(String name) {
        String lower = Bytes.toLowerCase(name);
        Encoding encoding = encodingCache.get(lower);
        if (encoding == null) {
            encoding = Encoding.findByName(name);
            if (encoding != null) encodingCache.put(lower, encoding);
        }
        return encoding;
    }

    Encoding requireEncoding(String name, int argument) {
        Encoding encoding = findEncoding(name);
        if (encoding != null) return encoding;
        throw BuiltinErrors.newArgumentValueError(argument, "must be a valid encoding, \"" + name + "\" given");
    }

    /**
     * Returns the encoding {@code name}, or the internal encoding if it is null. {@code argument} is the position for
     * error messages.
     */
    static Encoding resolveEncoding(@Nullable String name, int argument) {
        if ("UTF-8".equals(name)) return Encoding.UTF_8;
        MbSettings settings = getCurrent();
        if (name == null) return settings.getInternalEncoding();
        if (name.equalsIgnoreCase(settings.lastName)) return settings.lastEncoding;
        Encoding encoding = settings.requireEncoding(name, argument);
        settings.lastName = name;
        settings.lastEncoding = encoding;
        if (encoding.codec() instanceof TransferCodec transfer)
            BuiltinErrors.raiseDeprecation(transfer.kind.deprecation);
        return encoding;
    }

    /**
     * Parses an array or comma-separated string of encoding names. If {@code argument} is 0, unknown names are skipped.
     */
    List<Encoding> parseEncodingList(Object names, int argument) {
        List<Encoding> encodings = new ArrayList<>();
        if (names instanceof PhpArray array) {
            for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
                addEncoding(Values.toStr(array.getValueAt(position)), argument, encodings);
        } else if (!names.equals("")) {
            for (String name : SliceFunctions.trim((String) names, "\"").split(",", -1)) {
                addEncoding(SliceFunctions.trim(name, " \t"), argument, encodings);
            }
        }
        if (encodings.isEmpty() && argument > 0)
            throw BuiltinErrors.newArgumentValueError(argument, "must specify at least one encoding");
        return encodings;
    }

    private void addEncoding(String name, int argument, List<Encoding> encodings) {
        if (name.equalsIgnoreCase("auto")) {
            encodings.addAll(parseEncodingList("ASCII," + getLanguage().detectOrder(), 0));
            return;
        }
        Encoding encoding = findEncoding(name);
        if (encoding != null) encodings.add(encoding);
        else if (argument > 0)
            throw BuiltinErrors.newArgumentValueError(argument, "contains invalid encoding \"" + name + "\"");
    }
}
