package phpjvm.stdlib.date;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;

/** The procedural aliases of the date and interval methods. They warn and return false where the method throws. */
public final class DateFunctions {
    private static final String ANY_DATE = "DateTimeInterface";

    private DateFunctions() {}

    @Builtin("date_create")
    @PhpType("DateTime|false")
    public static Object create(
            Context context, @Default("\"now\"") String datetime, @Default("null") @Nullable DateTimeZone timezone) {
        return AbstractDateTime.createIfValid(
                context.classes.requireClass("DateTime"),
                AbstractDateTime.parseAndRecordErrors(DateState.of(context), datetime),
                timezone);
    }

    @Builtin("date_create_immutable")
    @PhpType("DateTimeImmutable|false")
    public static Object createImmutable(
            Context context, @Default("\"now\"") String datetime, @Default("null") @Nullable DateTimeZone timezone) {
        return AbstractDateTime.createIfValid(
                context.classes.requireClass("DateTimeImmutable"),
                AbstractDateTime.parseAndRecordErrors(DateState.of(context), datetime),
                timezone);
    }

    @Builtin("date_create_from_format")
    @PhpType("DateTime|false")
    public static Object createFromFormat(
            Context context, String format, String datetime, @Default("null") @Nullable DateTimeZone timezone) {
        return AbstractDateTime.createFromFormat(context.classes.requireClass("DateTime"), format, datetime, timezone);
    }

    @Builtin("date_create_immutable_from_format")
    @PhpType("DateTimeImmutable|false")
    public static Object createImmutableFromFormat(
            Context context, String format, String datetime, @Default("null") @Nullable DateTimeZone timezone) {
        return AbstractDateTime.createFromFormat(
                context.classes.requireClass("DateTimeImmutable"), format, datetime, timezone);
    }

    @Builtin("date_get_last_errors")
    @PhpType("array|false")
    public static Object getLastErrors(Context context) {
        return AbstractDateTime.getLastErrors(context);
    }

    @Builtin("date_format")
    public static String format(@PhpType(ANY_DATE) AbstractDateTime object, String format) {
        return DateFormatter.format(object.getInstant(), format);
    }

    @Builtin("date_modify")
    @PhpType("DateTime|false")
    public static Object modify(DateTime object, String modifier) {
        ZonedInstant modified = object.applyModifier(modifier, null);
        return modified == null ? false : object.setInstant(modified);
    }

    @Builtin("date_add")
    public static DateTime add(DateTime object, DateInterval interval) {
        return object.setInstant(object.addInterval(interval));
    }

    @Builtin("date_sub")
    public static DateTime sub(DateTime object, DateInterval interval) {
        return object.setInstant(object.subtractInterval(interval, null));
    }

    @Builtin("date_timezone_get")
    @PhpType("DateTimeZone|false")
    public static Object getTimezone(@PhpType(ANY_DATE) AbstractDateTime object) {
        return object.getTimezone();
    }

    @Builtin("date_timezone_set")
    public static DateTime setTimezone(DateTime object, DateTimeZone timezone) {
        return object.setTimezone(timezone);
    }

    @Builtin("date_offset_get")
    public static long getOffset(@PhpType(ANY_DATE) AbstractDateTime object) {
        return object.getOffset();
    }

    @Builtin("date_diff")
    public static DateInterval diff(
            @Named("baseObject") @PhpType(ANY_DATE) AbstractDateTime base,
            @Named("targetObject") @PhpType(ANY_DATE) AbstractDateTime target,
            @Default("false") boolean absolute) {
        return base.diff(target, absolute);
    }

    @Builtin("date_time_set")
    public static DateTime setTime(
            DateTime object, long hour, long minute, @Default("0") long second, @Default("0") long microsecond) {
        return object.setTime(hour, minute, second, microsecond);
    }

    @Builtin("date_date_set")
    public static DateTime setDate(DateTime object, long year, long month, long day) {
        return object.setDate(year, month, day);
    }

    @Builtin("date_isodate_set")
    public static DateTime setIsoDate(
            DateTime object, long year, long week, @Named("dayOfWeek") @Default("1") long dayOfWeek) {
        return object.setIsoDate(year, week, dayOfWeek);
    }

    @Builtin("date_timestamp_set")
    public static DateTime setTimestamp(DateTime object, long timestamp) {
        return object.setTimestamp(timestamp);
    }

    @Builtin("date_timestamp_get")
    public static long getTimestamp(@PhpType(ANY_DATE) AbstractDateTime object) {
        return object.getTimestamp();
    }

    @Builtin("date_interval_create_from_date_string")
    @PhpType("DateInterval|false")
    public static Object createInterval(Context context, String datetime) {
        Object result = DateInterval.parseRelativeTime(context, datetime);
        return result instanceof String errorMessage ? StatefulObject.reportFailure(null, errorMessage) : result;
    }

    @Builtin("date_interval_format")
    public static String formatInterval(DateInterval object, String format) {
        return object.format(format);
    }
}
