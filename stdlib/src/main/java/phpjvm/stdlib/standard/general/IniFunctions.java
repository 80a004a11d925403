package phpjvm.stdlib.standard.general;

import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.IniDeprecations;
import phpjvm.runtime.IniQuantity;
import phpjvm.runtime.IniTable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.date.DateState;
import phpjvm.stdlib.session.SessionSettings;

/** Reads and changes ini settings. */
public final class IniFunctions {
    @BuiltinConstant
    public static final long INI_USER = IniTable.USER;

    @BuiltinConstant
    public static final long INI_PERDIR = 2;

    @BuiltinConstant
    public static final long INI_SYSTEM = 4;

    @BuiltinConstant
    public static final long INI_ALL = INI_USER | INI_PERDIR | INI_SYSTEM;

    private IniFunctions() {}

    @Builtin("ini_get")
    @PhpType("string|false")
    public static Object iniGet(Context context, String option) {
        return IniTable.SETTINGS.containsKey(option) ? context.ini.getString(option) : (Object) false;
    }

    @Builtin("ini_alter")
    @PhpType("string|false")
    public static Object iniAlter(Context context, String option, Object value) {
        return iniSet(context, option, value);
    }

    @Builtin("ini_set")
    @PhpType("string|false")
    public static Object iniSet(Context context, String option, Object value) {
        if (value instanceof RefCounted)
            throw BuiltinErrors.newArgumentTypeError(2, "must be of type string|int|float|bool|null");
        String text = Values.toStr(value);
        if (!IniTable.isUserModifiable(option) || !validateValue(context, option, text)) return false;
        String old = context.ini.getString(option);
        context.ini.set(option, text);
        warnIfDeprecated(context, option);
        return old;
    }

    private static boolean validateValue(Context context, String option, String text) {
        if (option.startsWith("session.")) return SessionSettings.validateSetting(context, option, text);
        long number = Values.toInt(text);
        return switch (option) {
            case "precision", "serialize_precision" -> number >= -1;
            case "zend.exception_string_param_max_len" -> number >= 0 && number <= 1_000_000;
            case "date.timezone" -> DateState.acceptSetting(context, text);
            case "bcmath.scale" -> number >= 0 && number <= Integer.MAX_VALUE;
            case "include_path", "arg_separator.output" -> !text.isEmpty();
            case "default_charset", "default_mimetype" ->
                !text.contains("\n") && !text.contains("\r") && !text.contains("\0");
            case "zend.assertions" ->
                number == context.ini.getInt(option)
                        || (number >= 0 && context.ini.getInt(option) >= 0)
                        || rejectWithWarning("zend.assertions may be completely enabled or disabled only in php.ini");
            case "memory_limit" ->
                context.memoryLimit.validateLimit(
                        IniQuantity.parseQuantity(text, "Invalid \"memory_limit\" setting. "));
            case "fiber.stack_size" -> number >= 0 || rejectWithWarning("fiber.stack_size must be a positive number");
            default -> true;
        };
    }

    private static boolean rejectWithWarning(String warning) {
        Errors.raiseWarning(warning);
        return false;
    }

    private static void warnIfDeprecated(Context context, String option) {
        if (option.equals("assert.callback")) context.getState(Assertions.class).setCallback(null);
        IniDeprecations.raiseForChange(context.ini, option);
    }

    @Builtin("ini_restore")
    public static void iniRestore(Context context, String option) {
        if (IniTable.isUserModifiable(option)) context.ini.set(option, null);
    }

    @Builtin("ini_get_all")
    @PhpType("array|false")
    public static Object iniGetAll(
            Context context, @Default("null") @Nullable String extension, @Default("true") boolean details) {
        if (extension != null && !context.builtins.hasExtension(extension)) {
            BuiltinErrors.raiseWarning("Extension \"" + extension + "\" cannot be found");
            return false;
        }
        PhpArray all = new PhpArray();
        for (Map.Entry<String, IniTable.Setting> entry : new TreeMap<>(IniTable.SETTINGS).entrySet()) {
            String name = entry.getKey();
            if (extension != null
                    && !extension.equals("core")
                    && !extension.equals(entry.getValue().extension())) continue;
            Object value = Objects.requireNonNullElse(context.ini.get(name), Null.NULL);
            if (details) {
                PhpArray detail = new PhpArray();
                detail.put("global_value", Objects.requireNonNullElse(context.ini.getInitial(name), Null.NULL));
                detail.put("local_value", value);
                detail.put("access", (long) entry.getValue().access());
                value = detail;
            }
            all.put(name, value);
        }
        return all;
    }

    @Builtin("ini_parse_quantity")
    public static long parseQuantity(String shorthand) {
        return IniQuantity.parseQuantity(shorthand, "");
    }

    @Builtin("get_cfg_var")
    @PhpType("array|string|false")
    public static Object getCfgVar(Context context, String option) {
        String value = context.ini.getConfigured(option);
        if (value != null) return value;
        PhpArray entries = new PhpArray();
        for (String name : new TreeSet<>(context.ini.getConfiguredNames())) {
            if (name.startsWith(option + "[") && name.endsWith("]"))
                entries.put(
                        name.substring(option.length() + 1, name.length() - 1),
                        Objects.requireNonNull(context.ini.getConfigured(name)));
        }
        return entries.isEmpty() ? false : entries;
    }

    /** Only the option -c loads a php.ini. */
    @Builtin("php_ini_loaded_file")
    @PhpType("string|false")
    public static Object phpIniLoadedFile(Context context) {
        return getCfgVar(context, "cfg_file_path");
    }

    /** No directory is scanned for ini files. */
    @Builtin("php_ini_scanned_files")
    @PhpType("string|false")
    public static Object phpIniScannedFiles() {
        return false;
    }

    @Builtin("get_include_path")
    @PhpType("string|false")
    public static Object getIncludePath(Context context) {
        return iniGet(context, "include_path");
    }

    @Builtin("set_include_path")
    @PhpType("string|false")
    public static Object setIncludePath(Context context, String includePath) {
        if (includePath.indexOf('\0') >= 0)
            throw BuiltinErrors.newArgumentValueError(1, "must not contain any null bytes");
        return iniSet(context, "include_path", includePath);
    }

    @Builtin("set_time_limit")
    public static boolean setTimeLimit(Context context, long seconds) {
        context.ini.set("max_execution_time", Long.toString(seconds));
        return true;
    }

    @Builtin("ignore_user_abort")
    public static long ignoreUserAbort(Context context, @Default("null") @Nullable Boolean enable) {
        boolean old = context.ini.getBoolean("ignore_user_abort");
        if (enable != null) context.ini.set("ignore_user_abort", enable ? "1" : "0");
        return old ? 1 : 0;
    }
}
