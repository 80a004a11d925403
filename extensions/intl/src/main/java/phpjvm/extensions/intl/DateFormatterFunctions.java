package phpjvm.extensions.intl;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.value.Ref;

/** The procedural aliases of the methods of IntlDateFormatter. */
public final class DateFormatterFunctions {
    private DateFormatterFunctions() {}

    @Builtin("datefmt_create")
    public static @PhpType("?IntlDateFormatter") Object create(
            Context context,
            @Nullable String locale,
            @Named("dateType") @Default("IntlDateFormatter::FULL") long dateType,
            @Named("timeType") @Default("IntlDateFormatter::FULL") long timeType,
            @Default("null") @PhpType(IntlCalendar.ZONE_TYPE) Object timezone,
            @Default("null") @PhpType("IntlCalendar|int|null") Object calendar,
            @Default("null") @Nullable String pattern) {
        return IntlDateFormatter.create(context, locale, dateType, timeType, timezone, calendar, pattern);
    }

    @Builtin("datefmt_get_datetype")
    public static @PhpType("int|false") Object getDateType(IntlDateFormatter formatter) {
        return formatter.getDateType();
    }

    @Builtin("datefmt_get_timetype")
    public static @PhpType("int|false") Object getTimeType(IntlDateFormatter formatter) {
        return formatter.getTimeType();
    }

    @Builtin("datefmt_get_calendar")
    public static @PhpType("int|false") Object getCalendar(IntlDateFormatter formatter) {
        return formatter.getCalendar();
    }

    @Builtin("datefmt_set_calendar")
    public static boolean setCalendar(IntlDateFormatter formatter, @PhpType("IntlCalendar|int|null") Object calendar) {
        return formatter.setCalendar(calendar);
    }

    @Builtin("datefmt_get_timezone_id")
    public static @PhpType("string|false") Object getTimeZoneId(IntlDateFormatter formatter) {
        return formatter.getTimeZoneId();
    }

    @Builtin("datefmt_get_calendar_object")
    public static @PhpType("IntlCalendar|false|null") Object getCalendarObject(IntlDateFormatter formatter) {
        return formatter.getCalendarObject();
    }

    @Builtin("datefmt_get_timezone")
    public static @PhpType("IntlTimeZone|false") Object getTimeZone(IntlDateFormatter formatter) {
        return formatter.getTimeZone();
    }

    @Builtin("datefmt_set_timezone")
    public static boolean setTimeZone(IntlDateFormatter formatter, @PhpType(IntlCalendar.ZONE_TYPE) Object timezone) {
        return formatter.setTimeZone(timezone);
    }

    @Builtin("datefmt_set_pattern")
    public static boolean setPattern(IntlDateFormatter formatter, String pattern) {
        return formatter.setPattern(pattern);
    }

    @Builtin("datefmt_get_pattern")
    public static @PhpType("string|false") Object getPattern(IntlDateFormatter formatter) {
        return formatter.getPattern();
    }

    @Builtin("datefmt_get_locale")
    public static @PhpType("string|false") Object getLocale(
            IntlDateFormatter formatter, @Default("ULOC_ACTUAL_LOCALE") long type) {
        return formatter.getLocale(type);
    }

    @Builtin("datefmt_set_lenient")
    public static void setLenient(IntlDateFormatter formatter, boolean lenient) {
        formatter.setLenient(lenient);
    }

    @Builtin("datefmt_is_lenient")
    public static boolean isLenient(IntlDateFormatter formatter) {
        return formatter.isLenient();
    }

    @Builtin("datefmt_format")
    public static @PhpType("string|false") Object format(IntlDateFormatter formatter, @PhpType("") Object datetime) {
        return formatter.format(datetime);
    }

    @Builtin("datefmt_format_object")
    public static @PhpType("string|false") Object formatObject(
            Context context,
            @PhpType("") Object datetime,
            @Default("null") @PhpType("") Object format,
            @Default("null") @Nullable String locale) {
        return IntlDateFormatter.formatObject(context, datetime, format, locale);
    }

    @Builtin("datefmt_parse")
    public static @PhpType("int|float|false") Object parse(
            IntlDateFormatter formatter, String string, @Default("null") @Nullable Ref offset) {
        return formatter.parse(string, offset);
    }

    @Builtin("datefmt_localtime")
    public static @PhpType("array|false") Object localtime(
            IntlDateFormatter formatter, String string, @Default("null") @Nullable Ref offset) {
        return formatter.localtime(string, offset);
    }

    @Builtin("datefmt_get_error_code")
    public static long getErrorCode(IntlDateFormatter formatter) {
        return formatter.getErrorCode();
    }

    @Builtin("datefmt_get_error_message")
    public static String getErrorMessage(IntlDateFormatter formatter) {
        return formatter.getErrorMessage();
    }
}
