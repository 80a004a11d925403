package phpjvm.stdlib.calendar;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.calendar.CalendarSystem.Date;
import phpjvm.stdlib.date.DateFormatter;

/** The functions that convert between calendars and describe dates. */
public final class CalendarFunctions {
    @BuiltinConstant
    public static final long CAL_GREGORIAN = 0;

    @BuiltinConstant
    public static final long CAL_JULIAN = 1;

    @BuiltinConstant
    public static final long CAL_JEWISH = 2;

    @BuiltinConstant
    public static final long CAL_FRENCH = 3;

    @BuiltinConstant
    public static final long CAL_NUM_CALS = 4;

    @BuiltinConstant
    public static final long CAL_DOW_DAYNO = 0;

    @BuiltinConstant
    public static final long CAL_DOW_SHORT = 2;

    @BuiltinConstant
    public static final long CAL_DOW_LONG = 1;

    @BuiltinConstant
    public static final long CAL_MONTH_GREGORIAN_SHORT = 0;

    @BuiltinConstant
    public static final long CAL_MONTH_GREGORIAN_LONG = 1;

    @BuiltinConstant
    public static final long CAL_MONTH_JULIAN_SHORT = 2;

    @BuiltinConstant
    public static final long CAL_MONTH_JULIAN_LONG = 3;

    @BuiltinConstant
    public static final long CAL_MONTH_JEWISH = 4;

    @BuiltinConstant
    public static final long CAL_MONTH_FRENCH = 5;

    @BuiltinConstant
    public static final long CAL_JEWISH_ADD_ALAFIM_GERESH = 2;

    @BuiltinConstant
    public static final long CAL_JEWISH_ADD_ALAFIM = 4;

    @BuiltinConstant
    public static final long CAL_JEWISH_ADD_GERESHAYIM = 8;

    private static final long SECONDS_PER_DAY = 86_400;

    private CalendarFunctions() {}

    @Builtin("gregoriantojd")
    public static long gregoriantojd(long month, long day, long year) {
        return CalendarSystem.GREGORIAN.toJulianDay(year, month, day);
    }

    @Builtin("jdtogregorian")
    public static String jdtogregorian(long julianDay) {
        return CalendarSystem.GREGORIAN.toDate(julianDay).format();
    }

    @Builtin("juliantojd")
    public static long juliantojd(long month, long day, long year) {
        return CalendarSystem.JULIAN.toJulianDay(year, month, day);
    }

    @Builtin("jdtojulian")
    public static String jdtojulian(long julianDay) {
        return CalendarSystem.JULIAN.toDate(julianDay).format();
    }

    @Builtin("frenchtojd")
    public static long frenchtojd(long month, long day, long year) {
        return CalendarSystem.FRENCH.toJulianDay(year, month, day);
    }

    @Builtin("jdtofrench")
    public static String jdtofrench(long julianDay) {
        return CalendarSystem.FRENCH.toDate(julianDay).format();
    }

    @Builtin("jewishtojd")
    public static long jewishtojd(long month, long day, long year) {
        checkRange(year, Integer.MIN_VALUE, Integer.MAX_VALUE, 3);
        return CalendarSystem.JEWISH.toJulianDay(year, month, day);
    }

    @Builtin("jdtojewish")
    public static String jdtojewish(long julianDay, @Default("false") boolean hebrew, @Default("0") long flags) {
        Date date = CalendarSystem.JEWISH.toDate(julianDay);
        return hebrew ? JewishCalendar.formatInHebrew(date, flags) : date.format();
    }

    static void checkRange(long value, long min, long max, int argument) {
        if (value < min || value > max)
            throw BuiltinErrors.newArgumentValueError(argument, "must be between " + min + " and " + max);
    }

    private static void checkYear(long year, int argument) {
        if (year >= Integer.MAX_VALUE)
            throw BuiltinErrors.newArgumentValueError(argument, "must be less than " + (Integer.MAX_VALUE - 1));
    }

    @Builtin("cal_to_jd")
    public static long calToJd(long calendar, long month, long day, long year) {
        CalendarSystem system = CalendarSystem.of(calendar, 1);
        checkRange(month, 1, Integer.MAX_VALUE - 1, 2);
        checkRange(day, Integer.MIN_VALUE, Integer.MAX_VALUE, 3);
        checkYear(year, 4);
        return system.toJulianDay(year, month, day);
    }

    @Builtin("cal_days_in_month")
    public static long calDaysInMonth(long calendar, long month, long year) {
        CalendarSystem system = CalendarSystem.of(calendar, 1);
        checkRange(month, 1, Integer.MAX_VALUE - 1, 2);
        checkYear(year, 3);
        if (system.toJulianDay(year, month, 1) == 0) throw Errors.newValueError("Invalid date");
        return system.getMonthLength(year, month);
    }

    @Builtin("cal_from_jd")
    public static PhpArray calFromJd(long julianDay, long calendar) {
        CalendarSystem system = CalendarSystem.of(calendar, 2);
        Date date = system.toDate(julianDay);
        boolean hasWeekday = system != CalendarSystem.JEWISH || date.year() > 0;
        PhpArray fields = new PhpArray();
        fields.put("date", date.format());
        fields.put("month", (long) date.month());
        fields.put("day", (long) date.day());
        fields.put("year", date.year());
        fields.put("dow", hasWeekday ? jddayofweek(julianDay, CAL_DOW_DAYNO) : Null.NULL);
        fields.put("abbrevdayname", hasWeekday ? jddayofweek(julianDay, CAL_DOW_SHORT) : "");
        fields.put("dayname", hasWeekday ? jddayofweek(julianDay, CAL_DOW_LONG) : "");
        fields.put("abbrevmonth", system.getMonthName(date, true));
        fields.put("monthname", system.getMonthName(date, false));
        return fields;
    }

    @Builtin("cal_info")
    public static PhpArray calInfo(@Default("-1") long calendar) {
        PhpArray info = new PhpArray();
        if (calendar == -1) {
            for (long id = 0; id < CAL_NUM_CALS; id++) info.append(calInfo(id));
            return info;
        }
        CalendarSystem system = CalendarSystem.of(calendar, 1);
        info.put("months", listMonthNames(system, false));
        info.put("abbrevmonths", listMonthNames(system, true));
        info.put("maxdaysinmonth", (long) system.maxMonthLength);
        info.put("calname", system.label);
        info.put("calsymbol", "CAL_" + system.name());
        return info;
    }

    private static PhpArray listMonthNames(CalendarSystem system, boolean isAbbreviated) {
        PhpArray names = new PhpArray();
        for (int month = 1; month <= system.getMonthCount(); month++)
            names.put(month, system.getMonthName(new Date(JewishCalendar.SAMPLE_LEAP_YEAR, month, 1), isAbbreviated));
        return names;
    }

    @Builtin("jddayofweek")
    public static @PhpType("string|int") Object jddayofweek(long julianDay, @Default("CAL_DOW_DAYNO") long mode) {
        int weekday = (Math.floorMod(julianDay, 7) + 1) % 7;
        if (mode != CAL_DOW_LONG && mode != CAL_DOW_SHORT) return (long) weekday;
        String name = DateFormatter.WEEKDAYS.get(weekday);
        return mode == CAL_DOW_LONG ? name : name.substring(0, 3);
    }

    @Builtin("jdmonthname")
    public static String jdmonthname(long julianDay, long mode) {
        long knownMode = mode < 0 || mode > CAL_MONTH_FRENCH ? CAL_MONTH_GREGORIAN_SHORT : mode;
        CalendarSystem system =
                knownMode == CAL_MONTH_FRENCH ? CalendarSystem.FRENCH : CalendarSystem.of(knownMode / 2, 2);
        return system.getMonthName(system.toDate(julianDay), knownMode % 2 == 0);
    }

    /** Takes the date in UTC. PHP takes it in the operating system's time zone, and also ignores the default time zone. */
    @Builtin("unixtojd")
    public static @PhpType("int|false") Object unixtojd(@Default("null") @Nullable Long timestamp) {
        if (timestamp != null && timestamp < 0)
            throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to 0");
        long julianDay = CalendarSystem.UNIX_EPOCH
                + (timestamp != null ? timestamp : System.currentTimeMillis() / 1000) / SECONDS_PER_DAY;
        return CalendarSystem.GREGORIAN.toDate(julianDay).equals(Date.INVALID) ? false : julianDay;
    }

    @Builtin("jdtounix")
    public static long jdtounix(long julianDay) {
        long max = CalendarSystem.UNIX_EPOCH + Long.MAX_VALUE / SECONDS_PER_DAY;
        if (julianDay < CalendarSystem.UNIX_EPOCH || julianDay > max)
            throw Errors.newValueError("jday must be between " + CalendarSystem.UNIX_EPOCH + " and " + max);
        return (julianDay - CalendarSystem.UNIX_EPOCH) * SECONDS_PER_DAY;
    }
}
