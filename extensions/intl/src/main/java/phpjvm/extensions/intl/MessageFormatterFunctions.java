package phpjvm.extensions.intl;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;

/** The procedural aliases of the methods of MessageFormatter. */
public final class MessageFormatterFunctions {
    private MessageFormatterFunctions() {}

    @Builtin("msgfmt_create")
    public static @PhpType("?MessageFormatter") Object create(Context context, String locale, String pattern) {
        return IntlMessageFormatter.create(context, locale, pattern);
    }

    @Builtin("msgfmt_format")
    public static @PhpType("string|false") Object format(
            Context context, IntlMessageFormatter formatter, PhpArray values) {
        return formatter.format(context, values);
    }

    @Builtin("msgfmt_format_message")
    public static @PhpType("string|false") Object formatMessage(
            Context context, String locale, String pattern, PhpArray values) {
        return IntlMessageFormatter.formatMessage(context, locale, pattern, values);
    }

    @Builtin("msgfmt_parse")
    public static @PhpType("array|false") Object parse(IntlMessageFormatter formatter, String string) {
        return formatter.parse(string);
    }

    @Builtin("msgfmt_parse_message")
    public static @PhpType("array|false") Object parseMessage(
            Context context, String locale, String pattern, String message) {
        return IntlMessageFormatter.parseMessage(context, locale, pattern, message);
    }

    @Builtin("msgfmt_set_pattern")
    public static boolean setPattern(IntlMessageFormatter formatter, String pattern) {
        return formatter.setPattern(pattern);
    }

    @Builtin("msgfmt_get_pattern")
    public static @PhpType("string|false") Object getPattern(IntlMessageFormatter formatter) {
        return formatter.getPattern();
    }

    @Builtin("msgfmt_get_locale")
    public static String getLocale(IntlMessageFormatter formatter) {
        return formatter.getLocale();
    }

    @Builtin("msgfmt_get_error_code")
    public static long getErrorCode(IntlMessageFormatter formatter) {
        return formatter.getErrorCode();
    }

    @Builtin("msgfmt_get_error_message")
    public static String getErrorMessage(IntlMessageFormatter formatter) {
        return formatter.getErrorMessage();
    }
}
