package phpjvm.stdlib.mbstring;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.mbstring.codec.Codec;
import phpjvm.stdlib.standard.string.Warnings;

/** The functions that get and set mbstring's settings and describe encodings. */
public final class MbSettingFunctions {
    private MbSettingFunctions() {}

    @Builtin("mb_language")
    public static @PhpType("string|bool") Object language(@Default("null") @Nullable String language) {
        MbSettings settings = MbSettings.getCurrent();
        if (language == null) return settings.getLanguage().name();
        if (Language.findByName(language) == null) {
            settings.ini.set("mbstring.language", Language.NEUTRAL.name());
            throw BuiltinErrors.newArgumentValueError(1, "must be a valid language, \"" + language + "\" given");
        }
        // Changing the language does not change the detection order.
        settings.explicitDetectOrder = settings.getDetectOrder();
        settings.ini.set("mbstring.language", language);
        return true;
    }

    @Builtin("mb_internal_encoding")
    public static @PhpType("string|bool") Object internalEncoding(@Default("null") @Nullable String encoding) {
        MbSettings settings = MbSettings.getCurrent();
        if (encoding == null) return settings.getInternalEncoding().name();
        settings.explicitInternal = settings.requireEncoding(encoding, 1);
        return true;
    }

    @Builtin("mb_http_output")
    public static @PhpType("string|bool") Object httpOutput(@Default("null") @Nullable String encoding) {
        MbSettings settings = MbSettings.getCurrent();
        if (encoding != null) {
            settings.explicitOutput = encoding.equals("pass")
                    ? encoding
                    : settings.requireEncoding(encoding, 1).name();
            return true;
        }
        if (settings.explicitOutput != null) return settings.explicitOutput;
        return settings.getCoreEncoding("output_encoding").name();
    }

    @Builtin("mb_http_input")
    public static @PhpType("array|string|false") Object httpInput(@Default("null") @Nullable String type) {
        MbSettings settings = MbSettings.getCurrent();
        if (type == null) return settings.detectedInput == null ? false : settings.detectedInput.name();
        return switch (Bytes.toUpperCase(type)) {
            // Request input is never converted, so there is no detected input encoding.
            case "G", "P", "C", "S" -> false;
            case "I" -> PhpArray.of(settings.getCoreEncoding("input_encoding").name());
            case "L" -> settings.getCoreEncoding("input_encoding").name();
            default ->
                throw BuiltinErrors.newArgumentValueError(
                        1, "must be one of \"G\", \"P\", \"C\", \"S\", \"I\", or \"L\"");
        };
    }

    @Builtin("mb_detect_order")
    public static @PhpType("array|bool") Object detectOrder(
            @Default("null") @PhpType("array|string|null") Object encoding) {
        MbSettings settings = MbSettings.getCurrent();
        if (encoding != Null.NULL) {
            settings.explicitDetectOrder = settings.parseEncodingList(encoding, 1);
            return true;
        }
        PhpArray names = new PhpArray();
        for (Encoding candidate : settings.getDetectOrder()) names.append(candidate.name());
        return names;
    }

    @Builtin("mb_substitute_character")
    public static @PhpType("string|int|bool") Object substituteCharacter(
            @Default("null") @PhpType("string|int|null") Object substituteCharacter) {
        Substitution substitute = MbSettings.getCurrent().substitute;
        if (substituteCharacter == Null.NULL) return substitute.toPhpValue();
        if (substituteCharacter instanceof Long code) {
            if (!Codec.isScalar(code)) throw BuiltinErrors.newArgumentValueError(1, "is not a valid codepoint");
            substitute.setCharacter(code.intValue());
        } else if (!substitute.setMode((String) substituteCharacter)) {
            throw BuiltinErrors.newArgumentValueError(1, "must be \"none\", \"long\", \"entity\" or a valid codepoint");
        }
        return true;
    }

    @Builtin("mb_get_info")
    public static @PhpType("array|string|int|false|null") Object getInfo(@Default("\"all\"") String type) {
        MbSettings settings = MbSettings.getCurrent();
        Language language = settings.getLanguage();
        PhpArray info = new PhpArray();
        info.put("internal_encoding", settings.getInternalEncoding().name());
        info.put("http_output", httpOutput(null));
        info.put("mail_charset", language.mailCharset());
        info.put("mail_header_encoding", language.base64Headers() ? "BASE64" : "Quoted-Printable");
        info.put("illegal_chars", Long.valueOf(settings.substitute.substitutionCount));
        info.put("encoding_translation", "Off");
        info.put("language", language.name());
        info.put("detect_order", detectOrder(Null.NULL));
        info.put("substitute_character", settings.substitute.toPhpValue());
        info.put("strict_detection", settings.ini.getBoolean("mbstring.strict_detection") ? "On" : "Off");
        if (type.equalsIgnoreCase("all")) return info;
        Object entry = info.get(Bytes.toLowerCase(type));
        RefCounts.freeContainerIfUnowned(info, entry);
        if (entry != null) return entry;
        return type.equalsIgnoreCase("http_input")
                ? Null.NULL
                : Warnings.warnAndReturnFalse("argument #1 ($type) must be a valid type");
    }

    @Builtin("mb_list_encodings")
    public static PhpArray listEncodings() {
        return PhpArray.of(Encoding.getAllNames().toArray());
    }

    @Builtin("mb_encoding_aliases")
    public static PhpArray encodingAliases(String encoding) {
        return PhpArray.of(MbSettings.resolveEncoding(encoding, 1).aliases().toArray());
    }

    @Builtin("mb_preferred_mime_name")
    public static @PhpType("string|false") Object preferredMimeName(String encoding) {
        String name = MbSettings.getCurrent().requireEncoding(encoding, 1).mimeName();
        return name.isEmpty()
                ? Warnings.warnAndReturnFalse("No MIME preferred name corresponding to \"" + encoding + "\"")
                : name;
    }
}
