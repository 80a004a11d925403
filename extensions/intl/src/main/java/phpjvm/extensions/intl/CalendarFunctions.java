package phpjvm.extensions.intl;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;

/** The procedural aliases of the methods of IntlCalendar. */
public final class CalendarFunctions {
    private CalendarFunctions() {}

    @Builtin("intlcal_create_instance")
    public static @PhpType("?IntlCalendar") Object createInstance(
            Context context,
            @Default("null") @PhpType(IntlCalendar.ZONE_TYPE) Object timezone,
            @Default("null") @Nullable String locale) {
        return IntlCalendar.createInstance(context, timezone, locale);
    }

    @Builtin("intlcal_from_date_time")
    public static @PhpType("?IntlCalendar") Object fromDateTime(
            Context context, @PhpType("DateTime|string") Object datetime, @Default("null") @Nullable String locale) {
        return IntlCalendar.fromDateTime(context, datetime, locale);
    }

    @Builtin("intlcal_to_date_time")
    public static @PhpType("DateTime|false") Object toDateTime(IntlCalendar calendar) {
        return calendar.toDateTime();
    }

    @Builtin("intlcal_get_available_locales")
    public static PhpArray getAvailableLocales() {
        return IntlCalendar.getAvailableLocales();
    }

    @Builtin("intlcal_get_keyword_values_for_locale")
    public static @PhpType("IntlIterator|false") Object getKeywordValuesForLocale(
            Context context, String keyword, String locale, @Named("onlyCommon") boolean onlyCommon) {
        return IntlCalendar.getKeywordValuesForLocale(context, keyword, locale, onlyCommon);
    }

    @Builtin("intlcal_get_now")
    public static double getNow() {
        return IntlCalendar.getNow();
    }

    @Builtin("intlcal_get")
    public static @PhpType("int|false") Object get(IntlCalendar calendar, long field) {
        return calendar.get(field);
    }

    @Builtin("intlcal_get_actual_maximum")
    public static @PhpType("int|false") Object getActualMaximum(IntlCalendar calendar, long field) {
        return calendar.getActualMaximum(field);
    }

    @Builtin("intlcal_get_actual_minimum")
    public static @PhpType("int|false") Object getActualMinimum(IntlCalendar calendar, long field) {
        return calendar.getActualMinimum(field);
    }

    @Builtin("intlcal_get_greatest_minimum")
    public static @PhpType("int|false") Object getGreatestMinimum(IntlCalendar calendar, long field) {
        return calendar.getGreatestMinimum(field);
    }

    @Builtin("intlcal_get_least_maximum")
    public static @PhpType("int|false") Object getLeastMaximum(IntlCalendar calendar, long field) {
        return calendar.getLeastMaximum(field);
    }

    @Builtin("intlcal_get_maximum")
    public static @PhpType("int|false") Object getMaximum(IntlCalendar calendar, long field) {
        return calendar.getMaximum(field);
    }

    @Builtin("intlcal_get_minimum")
    public static @PhpType("int|false") Object getMinimum(IntlCalendar calendar, long field) {
        return calendar.getMinimum(field);
    }

    @Builtin("intlcal_equals")
    public static boolean isEqualTo(IntlCalendar calendar, IntlCalendar other) {
        return calendar.isEqualTo(other);
    }

    @Builtin("intlcal_after")
    public static boolean after(IntlCalendar calendar, IntlCalendar other) {
        return calendar.after(other);
    }

    @Builtin("intlcal_before")
    public static boolean before(IntlCalendar calendar, IntlCalendar other) {
        return calendar.before(other);
    }

    @Builtin("intlcal_get_first_day_of_week")
    public static @PhpType("int|false") Object getFirstDayOfWeek(IntlCalendar calendar) {
        return calendar.getFirstDayOfWeek();
    }

    @Builtin("intlcal_get_minimal_days_in_first_week")
    public static @PhpType("int|false") Object getMinimalDaysInFirstWeek(IntlCalendar calendar) {
        return calendar.getMinimalDaysInFirstWeek();
    }

    @Builtin("intlcal_get_repeated_wall_time_option")
    public static long getRepeatedWallTimeOption(IntlCalendar calendar) {
        return calendar.getRepeatedWallTimeOption();
    }

    @Builtin("intlcal_get_skipped_wall_time_option")
    public static long getSkippedWallTimeOption(IntlCalendar calendar) {
        return calendar.getSkippedWallTimeOption();
    }

    @Builtin("intlcal_get_time")
    public static @PhpType("float|false") Object getTime(IntlCalendar calendar) {
        return calendar.getTime();
    }

    @Builtin("intlcal_get_time_zone")
    public static @PhpType("IntlTimeZone|false") Object getTimeZone(IntlCalendar calendar) {
        return calendar.getTimeZone();
    }

    @Builtin("intlcal_get_type")
    public static String getType(IntlCalendar calendar) {
        return calendar.getType();
    }

    @Builtin("intlcal_in_daylight_time")
    public static boolean inDaylightTime(IntlCalendar calendar) {
        return calendar.inDaylightTime();
    }

    @Builtin("intlcal_is_equivalent_to")
    public static boolean isEquivalentTo(IntlCalendar calendar, IntlCalendar other) {
        return calendar.isEquivalentTo(other);
    }

    @Builtin("intlcal_is_lenient")
    public static boolean isLenient(IntlCalendar calendar) {
        return calendar.isLenient();
    }

    @Builtin("intlcal_is_set")
    public static boolean isSet(IntlCalendar calendar, long field) {
        return calendar.isSet(field);
    }

    @Builtin("intlcal_get_locale")
    public static @PhpType("string|false") Object getLocale(IntlCalendar calendar, long type) {
        return calendar.getLocale(type);
    }

    @Builtin("intlcal_field_difference")
    public static @PhpType("int|false") Object fieldDifference(IntlCalendar calendar, double timestamp, long field) {
        return calendar.fieldDifference(timestamp, field);
    }

    @Builtin("intlcal_add")
    public static boolean add(IntlCalendar calendar, long field, long value) {
        return calendar.add(field, value);
    }

    @Builtin("intlcal_roll")
    public static boolean roll(IntlCalendar calendar, long field, @PhpType("") Object value) {
        return calendar.roll(field, value);
    }

    @Builtin("intlcal_clear")
    public static @PhpType("true") boolean clear(IntlCalendar calendar, @Default("null") @Nullable Long field) {
        return calendar.clear(field);
    }

    @Builtin("intlcal_get_day_of_week_type")
    public static @PhpType("int|false") Object getDayOfWeekType(
            IntlCalendar calendar, @Named("dayOfWeek") long dayOfWeek) {
        return calendar.getDayOfWeekType(dayOfWeek);
    }

    @Builtin("intlcal_get_weekend_transition")
    public static @PhpType("int|false") Object getWeekendTransition(
            IntlCalendar calendar, @Named("dayOfWeek") long dayOfWeek) {
        return calendar.getWeekendTransition(dayOfWeek);
    }

    @Builtin("intlcal_is_weekend")
    public static boolean isWeekend(IntlCalendar calendar, @Default("null") @Nullable Double timestamp) {
        return calendar.isWeekend(timestamp);
    }

    @Builtin(
            value = "intlcal_set",
            deprecated =
                    "since 8.4, use IntlCalendar::set(), IntlCalendar::setDate(), or IntlCalendar::setDateTime() instead")
    public static @PhpType("true") boolean set(
            IntlCalendar calendar,
            long year,
            long month,
            @Named("dayOfMonth") @Default("") @PhpType("int") @Nullable Long dayOfMonth,
            @Default("") @PhpType("int") @Nullable Long hour,
            @Default("") @PhpType("int") @Nullable Long minute,
            @Default("") @PhpType("int") @Nullable Long second) {
        return calendar.set(year, month, dayOfMonth, hour, minute, second);
    }

    @Builtin("intlcal_set_minimal_days_in_first_week")
    public static @PhpType("true") boolean setMinimalDaysInFirstWeek(IntlCalendar calendar, long days) {
        return calendar.setMinimalDaysInFirstWeek(days);
    }

    @Builtin("intlcal_set_first_day_of_week")
    public static @PhpType("true") boolean setFirstDayOfWeek(
            IntlCalendar calendar, @Named("dayOfWeek") long dayOfWeek) {
        return calendar.setFirstDayOfWeek(dayOfWeek);
    }

    @Builtin("intlcal_set_lenient")
    public static @PhpType("true") boolean setLenient(IntlCalendar calendar, boolean lenient) {
        return calendar.setLenient(lenient);
    }

    @Builtin("intlcal_set_repeated_wall_time_option")
    public static @PhpType("true") boolean setRepeatedWallTimeOption(IntlCalendar calendar, long option) {
        return calendar.setRepeatedWallTimeOption(option);
    }

    @Builtin("intlcal_set_skipped_wall_time_option")
    public static @PhpType("true") boolean setSkippedWallTimeOption(IntlCalendar calendar, long option) {
        return calendar.setSkippedWallTimeOption(option);
    }

    @Builtin("intlcal_set_time")
    public static boolean setTime(IntlCalendar calendar, double timestamp) {
        return calendar.setTime(timestamp);
    }

    @Builtin("intlcal_set_time_zone")
    public static boolean setTimeZone(IntlCalendar calendar, @PhpType(IntlCalendar.ZONE_TYPE) Object timezone) {
        return calendar.setTimeZone(timezone);
    }

    @Builtin("intlcal_get_error_code")
    public static long getErrorCode(IntlCalendar calendar) {
        return calendar.getErrorCode();
    }

    @Builtin("intlcal_get_error_message")
    public static String getErrorMessage(IntlCalendar calendar) {
        return calendar.getErrorMessage();
    }
}
