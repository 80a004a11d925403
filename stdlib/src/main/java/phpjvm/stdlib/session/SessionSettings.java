package phpjvm.stdlib.session;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.Ini;
import phpjvm.runtime.IniDeprecations;
import phpjvm.runtime.IniTable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.stream.Streams;

/** Validates the session.* ini settings, and implements the functions that read and change them. */
public final class SessionSettings {
    static final int MIN_ID_LENGTH = 22;

    private static final String INVALID_NAME_CHARACTERS = "=,;.[ \t\r\n\013\014\0";
    private static final List<String> COOKIE_OPTIONS =
            List.of("lifetime", "path", "domain", "secure", "partitioned", "httponly", "samesite");
    private static final Set<String> BOOLEAN_COOKIE_OPTIONS = Set.of("secure", "partitioned", "httponly");

    private SessionSettings() {}

    /** Returns true if {@code setting} may be changed to {@code value}; otherwise raises PHP's warning, if it has one. */
    public static boolean validateSetting(Context context, String setting, String value) {
        if (!Session.of(context).checkChangeable("Session ini settings")) return false;
        long number = Values.toInt(value);
        boolean isDefault = value.equals(
                Objects.requireNonNull(IniTable.SETTINGS.get(setting)).defaultValue());
        return switch (setting.substring("session.".length())) {
            case "save_handler" ->
                require(
                        value.equalsIgnoreCase("files"),
                        "Session save handler \"" + value + "\" cannot be "
                                + (value.equalsIgnoreCase("user") ? "set by ini_set()" : "found"));
            case "serialize_handler" ->
                require(
                        SessionFormat.findByName(value) != null,
                        "Serialization handler \"" + value + "\" cannot be found");
            case "save_path" -> !value.contains("\0");
            case "name" ->
                require(
                        isValidName(value),
                        "session.name \"" + value
                                + "\" must not be numeric, empty, contain null bytes or any of the following characters \"=,;.[ \\t\\r\\n\\013\\014\"");
            case "cookie_lifetime" -> require(number >= 0, "CookieLifetime cannot be negative");
            case "gc_probability" -> require(number >= 0, setting + " must be greater than or equal to 0");
            case "gc_divisor" -> require(number > 0, setting + " must be greater than 0");
            case "sid_length" ->
                deprecateIf(!isDefault, setting) && requireRange(setting, number, MIN_ID_LENGTH, SessionIds.MAX_LENGTH);
            case "sid_bits_per_character" -> deprecateIf(!isDefault, setting) && requireRange(setting, number, 4, 6);
            case "use_only_cookies" -> deprecateIf(!Ini.parseBoolean(value), "Disabling " + setting);
            case "use_trans_sid" -> deprecateIf(Ini.parseBoolean(value), "Enabling " + setting);
            case "trans_sid_tags", "trans_sid_hosts", "referer_check" -> deprecateIf(!isDefault, "Usage of " + setting);
            default -> true;
        };
    }

    private static boolean isValidName(String name) {
        return !name.isEmpty()
                && NumericStrings.parseNumeric(name) == null
                && name.chars().noneMatch(c -> INVALID_NAME_CHARACTERS.indexOf(c) >= 0);
    }

    private static boolean require(boolean isValid, String warning) {
        if (!isValid) BuiltinErrors.raiseWarning(warning);
        return isValid;
    }

    private static boolean requireRange(String setting, long number, int min, int max) {
        return require(
                number >= min && number <= max,
                "session.configuration \"" + setting + "\" must be between " + min + " and " + max);
    }

    /** Always returns true, because a deprecated value is still accepted. */
    private static boolean deprecateIf(boolean isDeprecated, String subject) {
        if (isDeprecated) BuiltinErrors.raiseDeprecation(subject + " INI setting is deprecated");
        return true;
    }

    /** Sets session.{@code name} as ini_set() does. Returns false if the setting or the value is invalid. */
    static boolean changeSetting(Context context, String name, Object value) {
        String setting = "session." + name;
        String text = Values.toStr(value);
        if (!IniTable.isUserModifiable(setting) || !validateSetting(context, setting, text)) return false;
        context.ini.set(setting, text);
        IniDeprecations.raiseForChange(context.ini, setting);
        return true;
    }

    /** Returns the previous value of session.{@code name}, or false if {@code value} is given and cannot be set now. */
    private static Object exchangeSetting(Context context, String name, @Nullable String value, String subject) {
        String previous = context.ini.getString("session." + name);
        if (value == null) return previous;
        Streams.checkPath(value, 1);
        if (!Session.of(context).checkChangeable(subject)) return false;
        changeSetting(context, name, value);
        return previous;
    }

    @Builtin("session_name")
    public static @PhpType("string|false") Object sessionName(Context context, @Default("null") @Nullable String name) {
        return exchangeSetting(context, "name", name, "Session name");
    }

    @Builtin("session_save_path")
    public static @PhpType("string|false") Object sessionSavePath(
            Context context, @Default("null") @Nullable String path) {
        return exchangeSetting(context, "save_path", path, "Session save path");
    }

    @Builtin("session_cache_limiter")
    public static @PhpType("string|false") Object sessionCacheLimiter(
            Context context, @Default("null") @Nullable String value) {
        return exchangeSetting(context, "cache_limiter", value, "Session cache limiter");
    }

    @Builtin("session_cache_expire")
    public static @PhpType("int|false") Object sessionCacheExpire(
            Context context, @Default("null") @Nullable Long value) {
        long previous = context.ini.getInt("session.cache_expire");
        Object result = exchangeSetting(
                context, "cache_expire", value == null ? null : value.toString(), "Session cache expiration");
        return result instanceof String || Session.of(context).isActive() ? (Object) previous : result;
    }

    @Builtin("session_module_name")
    public static @PhpType("string|false") Object sessionModuleName(
            Context context, @Default("null") @Nullable String module) {
        Session session = Session.of(context);
        String previous =
                session.findHandler() == null ? "" : Bytes.toLowerCase(context.ini.getString("session.save_handler"));
        if (module == null) return previous;
        if (!session.checkChangeable("Session save handler module")) return false;
        if (module.equalsIgnoreCase("user")) throw BuiltinErrors.newArgumentValueError(1, "cannot be \"user\"");
        if (!require(module.equalsIgnoreCase("files"), "Session handler module \"" + module + "\" cannot be found"))
            return false;
        changeSetting(context, "save_handler", module);
        return previous;
    }

    @Builtin("session_get_cookie_params")
    public static PhpArray sessionGetCookieParams(Context context) {
        PhpArray parameters = new PhpArray();
        for (String option : COOKIE_OPTIONS) {
            String setting = "session.cookie_" + option;
            if (option.equals("lifetime")) parameters.put(option, context.ini.getInt(setting));
            else if (BOOLEAN_COOKIE_OPTIONS.contains(option)) parameters.put(option, context.ini.getBoolean(setting));
            else parameters.put(option, context.ini.getString(setting));
        }
        return parameters;
    }

    @Builtin("session_set_cookie_params")
    public static boolean sessionSetCookieParams(
            Context context,
            @PhpType("array|int") Object lifetimeOrOptions,
            @Default("null") @Nullable String path,
            @Default("null") @Nullable String domain,
            @Default("null") @Nullable Boolean secure,
            @Default("null") @Nullable Boolean httponly) {
        if (!require(
                context.ini.getBoolean("session.use_cookies"),
                "Session cookies cannot be used when session.use_cookies is disabled")) return false;
        if (!Session.of(context).checkChangeable("Session cookie parameters")) return false;
        List<String> names = List.of("lifetime", "path", "domain", "secure", "httponly");
        @Nullable Object[] arguments = {lifetimeOrOptions, path, domain, secure, httponly};
        Map<String, Object> options = new HashMap<>();
        for (int i = 0; i < arguments.length; i++) {
            Object argument = arguments[i];
            if (argument == null) continue;
            if (i > 0 && lifetimeOrOptions instanceof PhpArray)
                throw BuiltinErrors.newArgumentValueError(
                        i + 1, "must be null when argument #1 ($lifetime_or_options) is an array");
            options.put(names.get(i), argument);
        }
        if (lifetimeOrOptions instanceof PhpArray array) options = parseCookieOptions(array);
        for (String option : COOKIE_OPTIONS) {
            Object value = options.get(option);
            if (value == null) continue;
            String text =
                    BOOLEAN_COOKIE_OPTIONS.contains(option) ? (Values.toBool(value) ? "1" : "0") : Values.toStr(value);
            if (!changeSetting(context, "cookie_" + option, text)) return false;
        }
        return true;
    }

    private static Map<String, Object> parseCookieOptions(PhpArray array) {
        Map<String, Object> options = new HashMap<>();
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            String key = array.getStringKeyAt(position);
            if (key != null && COOKIE_OPTIONS.contains(Bytes.toLowerCase(key)))
                options.put(Bytes.toLowerCase(key), array.getValueAt(position));
            else
                BuiltinErrors.raiseWarning("Argument #1 ($lifetime_or_options) "
                        + (key == null
                                ? "cannot contain numeric keys"
                                : "contains an unrecognized key \"" + key + "\""));
        }
        if (options.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must contain at least 1 valid key");
        return options;
    }
}
