package phpjvm.extensions.intl;

import com.ibm.icu.util.Calendar;
import com.ibm.icu.util.GregorianCalendar;
import com.ibm.icu.util.ULocale;
import java.util.Date;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.date.DateTime;
import phpjvm.stdlib.date.DateTimeZone;

/** PHP's IntlCalendar. Its field numbers are ICU's. */
@BuiltinClass(value = "IntlCalendar", flags = Flags.NOT_SERIALIZABLE)
public class IntlCalendar extends IntlObject {
    @BuiltinConstant
    public static final long FIELD_ERA = 0;

    @BuiltinConstant
    public static final long FIELD_YEAR = 1;

    @BuiltinConstant
    public static final long FIELD_MONTH = 2;

    @BuiltinConstant
    public static final long FIELD_WEEK_OF_YEAR = 3;

    @BuiltinConstant
    public static final long FIELD_WEEK_OF_MONTH = 4;

    @BuiltinConstant
    public static final long FIELD_DATE = 5;

    @BuiltinConstant
    public static final long FIELD_DAY_OF_YEAR = 6;

    @BuiltinConstant
    public static final long FIELD_DAY_OF_WEEK = 7;

    @BuiltinConstant
    public static final long FIELD_DAY_OF_WEEK_IN_MONTH = 8;

    @BuiltinConstant
    public static final long FIELD_AM_PM = 9;

    @BuiltinConstant
    public static final long FIELD_HOUR = 10;

    @BuiltinConstant
    public static final long FIELD_HOUR_OF_DAY = 11;

    @BuiltinConstant
    public static final long FIELD_MINUTE = 12;

    @BuiltinConstant
    public static final long FIELD_SECOND = 13;

    @BuiltinConstant
    public static final long FIELD_MILLISECOND = 14;

    @BuiltinConstant
    public static final long FIELD_ZONE_OFFSET = 15;

    @BuiltinConstant
    public static final long FIELD_DST_OFFSET = 16;

    @BuiltinConstant
    public static final long FIELD_YEAR_WOY = 17;

    @BuiltinConstant
    public static final long FIELD_DOW_LOCAL = 18;

    @BuiltinConstant
    public static final long FIELD_EXTENDED_YEAR = 19;

    @BuiltinConstant
    public static final long FIELD_JULIAN_DAY = 20;

    @BuiltinConstant
    public static final long FIELD_MILLISECONDS_IN_DAY = 21;

    @BuiltinConstant
    public static final long FIELD_IS_LEAP_MONTH = 22;

    @BuiltinConstant
    public static final long FIELD_FIELD_COUNT = 24;

    @BuiltinConstant
    public static final long FIELD_DAY_OF_MONTH = 5;

    @BuiltinConstant
    public static final long DOW_SUNDAY = 1;

    @BuiltinConstant
    public static final long DOW_MONDAY = 2;

    @BuiltinConstant
    public static final long DOW_TUESDAY = 3;

    @BuiltinConstant
    public static final long DOW_WEDNESDAY = 4;

    @BuiltinConstant
    public static final long DOW_THURSDAY = 5;

    @BuiltinConstant
    public static final long DOW_FRIDAY = 6;

    @BuiltinConstant
    public static final long DOW_SATURDAY = 7;

    @BuiltinConstant
    public static final long DOW_TYPE_WEEKDAY = 0;

    @BuiltinConstant
    public static final long DOW_TYPE_WEEKEND = 1;

    @BuiltinConstant
    public static final long DOW_TYPE_WEEKEND_OFFSET = 2;

    @BuiltinConstant
    public static final long DOW_TYPE_WEEKEND_CEASE = 3;

    @BuiltinConstant
    public static final long WALLTIME_FIRST = 1;

    @BuiltinConstant
    public static final long WALLTIME_LAST = 0;

    @BuiltinConstant
    public static final long WALLTIME_NEXT_VALID = 2;

    static final String ZONE_TYPE = "IntlTimeZone|DateTimeZone|string|null";
    private static final String ICU_FAILURE = "Call to ICU method has failed";

    @Nullable
    Calendar calendar;

    public IntlCalendar(PhpClass cls) {
        super(cls);
    }

    static IntlCalendar of(Context context, Calendar calendar) {
        // The Buddhist and Japanese calendars are subclasses in ICU, but not in PHP.
        IntlCalendar object = calendar.getClass() == GregorianCalendar.class
                ? new IntlGregorianCalendar(context.prepareBuiltinClass("IntlGregorianCalendar"))
                : new IntlCalendar(context.prepareBuiltinClass("IntlCalendar"));
        object.calendar = calendar;
        return object;
    }

    final Calendar getCalendar() {
        return requireState(calendar);
    }

    /** Fails if the calendar is not lenient and a field is out of range. */
    final long getMillis() {
        return IntlFailure.translateIcuErrors("error obtaining time from ICU calendar", getCalendar()::getTimeInMillis);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        calendar = ((IntlCalendar) original).getCalendar().clone();
    }

    @Builtin(value = "__construct", flags = Flags.PRIVATE)
    public final void rejectConstruction() {}

    @Builtin(value = "createInstance", flags = Flags.TENTATIVE)
    public static @PhpType("?IntlCalendar") Object createInstance(
            Context context,
            @Default("null") @PhpType(ZONE_TYPE) Object timezone,
            @Default("null") @Nullable String locale) {
        return IntlErrors.runOrNull(
                context,
                () -> of(
                        context,
                        Calendar.getInstance(
                                IntlTimeZone.toIcuZone(context, timezone), IntlValues.toLocale(context, locale))));
    }

    @Builtin(value = "fromDateTime", flags = Flags.TENTATIVE)
    public static @PhpType("?IntlCalendar") Object fromDateTime(
            Context context, @PhpType("DateTime|string") Object datetime, @Default("null") @Nullable String locale) {
        DateTime source =
                datetime instanceof DateTime object ? object : new DateTime(context.prepareBuiltinClass("DateTime"));
        source.retain();
        try {
            if (source != datetime) source.construct(Values.toStr(datetime), null);
            return IntlErrors.runOrNull(context, () -> {
                Calendar created = Calendar.getInstance(
                        IntlTimeZone.getZoneOf(context, source), IntlValues.toLocale(context, locale));
                created.setTimeInMillis(source.getTimestamp() * 1000);
                return of(context, created);
            });
        } finally {
            source.release();
        }
    }

    @Builtin(value = "toDateTime", flags = Flags.TENTATIVE)
    public final @PhpType("DateTime|false") Object toDateTime() {
        return runOrFalse(() -> {
            long seconds = getMillis() / 1000;
            DateTimeZone zone = RefCounts.retainAndGet(
                    IntlTimeZone.toDateTimeZone(getContext(), getCalendar().getTimeZone()));
            DateTime result = new DateTime(getContext().prepareBuiltinClass("DateTime"));
            result.construct("@" + seconds, null);
            result.setTimezone(zone);
            zone.release();
            return result;
        });
    }

    @Builtin(value = "getAvailableLocales", flags = Flags.TENTATIVE)
    public static PhpArray getAvailableLocales() {
        return IntlValues.toList(
                Stream.of(Calendar.getAvailableULocales()).map(ULocale::getName).toList());
    }

    @Builtin(value = "getKeywordValuesForLocale", flags = Flags.TENTATIVE)
    public static @PhpType("IntlIterator|false") Object getKeywordValuesForLocale(
            Context context, String keyword, String locale, boolean onlyCommon) {
        return IntlErrors.runOrFalse(
                context,
                () -> IntlIterator.of(
                        context,
                        List.of(Calendar.getKeywordValuesForLocale(
                                keyword, IntlValues.toLocale(context, locale), onlyCommon))));
    }

    @Builtin(value = "getNow", flags = Flags.TENTATIVE)
    public static double getNow() {
        return (double) System.currentTimeMillis();
    }

    private int checkField(long field, int argument) {
        if (field < 0 || field >= getCalendar().getFieldCount())
            throw IntlErrors.newMethodValueError(argument, "must be a valid field");
        return (int) field;
    }

    private static int checkRange(long value, long min, long max, int argument, String message) {
        if (value < min || value > max) throw IntlErrors.newMethodValueError(argument, message);
        return (int) value;
    }

    private static int checkInt(long value, int argument) {
        return checkRange(
                value, Integer.MIN_VALUE, Integer.MAX_VALUE, argument, "must be between -2147483648 and 2147483647");
    }

    private static int checkDayOfWeek(long dayOfWeek) {
        return checkRange(dayOfWeek, DOW_SUNDAY, DOW_SATURDAY, 1, "must be a valid day of the week");
    }

    private Object queryField(long field, IntUnaryOperator query) {
        int checked = checkField(field, 1);
        return runOrFalse(() -> IntlFailure.translateIcuErrors(ICU_FAILURE, () -> (long) query.applyAsInt(checked)));
    }

    @Builtin(value = "get", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object get(long field) {
        return queryField(field, getCalendar()::get);
    }

    @Builtin(value = "getActualMaximum", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getActualMaximum(long field) {
        return queryField(field, getCalendar()::getActualMaximum);
    }

    @Builtin(value = "getActualMinimum", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getActualMinimum(long field) {
        return queryField(field, getCalendar()::getActualMinimum);
    }

    @Builtin(value = "getGreatestMinimum", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getGreatestMinimum(long field) {
        return queryField(field, getCalendar()::getGreatestMinimum);
    }

    @Builtin(value = "getLeastMaximum", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getLeastMaximum(long field) {
        return queryField(field, getCalendar()::getLeastMaximum);
    }

    @Builtin(value = "getMaximum", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getMaximum(long field) {
        return queryField(field, getCalendar()::getMaximum);
    }

    @Builtin(value = "getMinimum", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getMinimum(long field) {
        return queryField(field, getCalendar()::getMinimum);
    }

    @Builtin(value = "equals", flags = Flags.TENTATIVE)
    public final boolean isEqualTo(IntlCalendar other) {
        return getMillis() == other.getMillis();
    }

    @Builtin(value = "after", flags = Flags.TENTATIVE)
    public final boolean after(IntlCalendar other) {
        return getMillis() > other.getMillis();
    }

    @Builtin(value = "before", flags = Flags.TENTATIVE)
    public final boolean before(IntlCalendar other) {
        return getMillis() < other.getMillis();
    }

    @Builtin(value = "getFirstDayOfWeek", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getFirstDayOfWeek() {
        return (long) getCalendar().getFirstDayOfWeek();
    }

    @Builtin(value = "getMinimalDaysInFirstWeek", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getMinimalDaysInFirstWeek() {
        return (long) getCalendar().getMinimalDaysInFirstWeek();
    }

    @Builtin(value = "getRepeatedWallTimeOption", flags = Flags.TENTATIVE)
    public final long getRepeatedWallTimeOption() {
        return getCalendar().getRepeatedWallTimeOption();
    }

    @Builtin(value = "getSkippedWallTimeOption", flags = Flags.TENTATIVE)
    public final long getSkippedWallTimeOption() {
        return getCalendar().getSkippedWallTimeOption();
    }

    @Builtin(value = "getTime", flags = Flags.TENTATIVE)
    public final @PhpType("float|false") Object getTime() {
        return runOrFalse(() -> (double) getMillis());
    }

    @Builtin(value = "getTimeZone", flags = Flags.TENTATIVE)
    public final @PhpType("IntlTimeZone|false") Object getTimeZone() {
        return IntlTimeZone.of(getContext(), getCalendar().getTimeZone());
    }

    @Builtin(value = "getType", flags = Flags.TENTATIVE)
    public final String getType() {
        return getCalendar().getType();
    }

    @Builtin(value = "inDaylightTime", flags = Flags.TENTATIVE)
    public final boolean inDaylightTime() {
        return get(FIELD_DST_OFFSET) instanceof Long offset && offset != 0;
    }

    @Builtin(value = "isEquivalentTo", flags = Flags.TENTATIVE)
    public final boolean isEquivalentTo(IntlCalendar other) {
        return getCalendar().isEquivalentTo(other.getCalendar());
    }

    @Builtin(value = "isLenient", flags = Flags.TENTATIVE)
    public final boolean isLenient() {
        return getCalendar().isLenient();
    }

    @Builtin(value = "isSet", flags = Flags.TENTATIVE)
    public final boolean isSet(long field) {
        return getCalendar().isSet(checkField(field, 1));
    }

    @Builtin(value = "getLocale", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getLocale(long type) {
        return runOrFalse(() -> IntlValues.formatLocale(getCalendar().getLocale(IntlValues.toLocaleType(type))));
    }

    @Builtin(value = "fieldDifference", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object fieldDifference(double timestamp, long field) {
        int checked = checkField(field, 2);
        Date target = Date.from(java.time.Instant.ofEpochMilli((long) timestamp));
        return runOrFalse(() -> IntlFailure.translateIcuErrors(
                ICU_FAILURE, () -> (long) getCalendar().fieldDifference(target, checked)));
    }

    @Builtin(value = "add", flags = Flags.TENTATIVE)
    public final boolean add(long field, long value) {
        return tryUpdate(
                "Error calling underlying method", () -> getCalendar().add(checkField(field, 1), checkInt(value, 2)));
    }

    @Builtin(value = "roll", flags = Flags.TENTATIVE)
    public final boolean roll(long field, @PhpType("") Object value) {
        if (value instanceof Boolean) BuiltinErrors.raiseDeprecation("Passing bool is deprecated, use 1 or -1 instead");
        long amount = value instanceof Boolean isUp ? (isUp ? 1 : -1) : Values.toInt(value);
        return tryUpdate(
                "Error calling ICU Calendar::roll",
                () -> getCalendar().roll(checkField(field, 1), checkInt(amount, 2)));
    }

    @Builtin(value = "clear", flags = Flags.TENTATIVE)
    public final @PhpType("true") boolean clear(@Default("null") @Nullable Long field) {
        if (field == null) getCalendar().clear();
        else getCalendar().clear(checkField(field, 1));
        return true;
    }

    @Builtin(value = "getDayOfWeekType", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getDayOfWeekType(long dayOfWeek) {
        return runOrFalse(() -> Weekends.getDayType(getCalendar().getWeekData(), checkDayOfWeek(dayOfWeek)));
    }

    @Builtin(value = "getWeekendTransition", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getWeekendTransition(long dayOfWeek) {
        return runOrFalse(() -> Weekends.getTransitionMillis(getCalendar().getWeekData(), checkDayOfWeek(dayOfWeek)));
    }

    @Builtin(value = "isWeekend", flags = Flags.TENTATIVE)
    public final boolean isWeekend(@Default("null") @Nullable Double timestamp) {
        Calendar copy = getCalendar().clone();
        return runOrFalse(() -> {
                    copy.setTimeInMillis(timestamp == null ? getMillis() : timestamp.longValue());
                    return copy.isWeekend();
                })
                .equals(true);
    }

    /** With two arguments, they are a field and its value. */
    @Builtin(value = "set", flags = Flags.TENTATIVE)
    public final @PhpType("true") boolean set(
            long year,
            long month,
            @Default("") @PhpType("int") @Nullable Long dayOfMonth,
            @Default("") @PhpType("int") @Nullable Long hour,
            @Default("") @PhpType("int") @Nullable Long minute,
            @Default("") @PhpType("int") @Nullable Long second) {
        if (dayOfMonth == null) {
            getCalendar().set(checkField(year, 1), checkInt(month, 2));
            return true;
        }
        Errors.raiseDeprecation("Calling IntlCalendar::set() with more than 2 arguments is deprecated, use either"
                + " IntlCalendar::setDate() or IntlCalendar::setDateTime() instead");
        if (hour == null) setDate(year, month, dayOfMonth);
        else if (minute != null) setDateTime(year, month, dayOfMonth, hour, minute, second);
        else
            throw Errors.newException(
                    "ArgumentCountError", "IntlCalendar::set() has no variant with exactly 4 parameters");
        return true;
    }

    @Builtin("setDate")
    public final void setDate(long year, long month, long dayOfMonth) {
        getCalendar().set(checkInt(year, 1), checkInt(month, 2), checkInt(dayOfMonth, 3));
    }

    @Builtin("setDateTime")
    public final void setDateTime(
            long year, long month, long dayOfMonth, long hour, long minute, @Default("null") @Nullable Long second) {
        getCalendar()
                .set(
                        checkInt(year, 1),
                        checkInt(month, 2),
                        checkInt(dayOfMonth, 3),
                        checkInt(hour, 4),
                        checkInt(minute, 5));
        if (second != null) getCalendar().set(Calendar.SECOND, checkInt(second, 6));
    }

    @Builtin(value = "setMinimalDaysInFirstWeek", flags = Flags.TENTATIVE)
    public final @PhpType("true") boolean setMinimalDaysInFirstWeek(long days) {
        getCalendar().setMinimalDaysInFirstWeek(checkRange(days, 1, 7, 1, "must be between 1 and 7"));
        return true;
    }

    @Builtin(value = "setFirstDayOfWeek", flags = Flags.TENTATIVE)
    public final @PhpType("true") boolean setFirstDayOfWeek(long dayOfWeek) {
        getCalendar().setFirstDayOfWeek(checkDayOfWeek(dayOfWeek));
        return true;
    }

    @Builtin(value = "setLenient", flags = Flags.TENTATIVE)
    public final @PhpType("true") boolean setLenient(boolean lenient) {
        getCalendar().setLenient(lenient);
        return true;
    }

    @Builtin(value = "setRepeatedWallTimeOption", flags = Flags.TENTATIVE)
    public final @PhpType("true") boolean setRepeatedWallTimeOption(long option) {
        String message = "must be either IntlCalendar::WALLTIME_FIRST or IntlCalendar::WALLTIME_LAST";
        getCalendar().setRepeatedWallTimeOption(checkRange(option, WALLTIME_LAST, WALLTIME_FIRST, 1, message));
        return true;
    }

    @Builtin(value = "setSkippedWallTimeOption", flags = Flags.TENTATIVE)
    public final @PhpType("true") boolean setSkippedWallTimeOption(long option) {
        String message =
                "must be one of IntlCalendar::WALLTIME_FIRST, IntlCalendar::WALLTIME_LAST, or IntlCalendar::WALLTIME_NEXT_VALID";
        getCalendar().setSkippedWallTimeOption(checkRange(option, WALLTIME_LAST, WALLTIME_NEXT_VALID, 1, message));
        return true;
    }

    @Builtin(value = "setTime", flags = Flags.TENTATIVE)
    public final boolean setTime(double timestamp) {
        return tryUpdate("Call to underlying method failed", () -> getCalendar().setTimeInMillis((long) timestamp));
    }

    @Builtin(value = "setTimeZone", flags = Flags.TENTATIVE)
    public final boolean setTimeZone(@PhpType(ZONE_TYPE) Object timezone) {
        return timezone == Null.NULL
                || tryUpdate(
                        ICU_FAILURE, () -> getCalendar().setTimeZone(IntlTimeZone.toIcuZone(getContext(), timezone)));
    }
}
