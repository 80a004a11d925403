package phpjvm.stdlib.date;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;

/** The date functions that take or return a Unix timestamp. */
public final class TimestampFunctions {
    private static final String USE_INTL = "since 8.1, use IntlDateFormatter::format() instead";

    private TimestampFunctions() {}

    @Builtin("strtotime")
    @PhpType("int|false")
    public static Object strtotime(
            Context context, String datetime, @Named("baseTimestamp") @Default("null") @Nullable Long baseTimestamp) {
        DateState state = DateState.of(context);
        ParsedTime parsed = TimeParser.parse(state, datetime);
        if (!parsed.errors.isEmpty()) return false;
        return parsed.resolveAgainst(state.toLocalInstant(baseTimestamp)).timestamp();
    }

    @Builtin("date")
    public static String date(Context context, String format, @Default("null") @Nullable Long timestamp) {
        return DateFormatter.format(DateState.of(context).toLocalInstant(timestamp), format);
    }

    @Builtin("gmdate")
    public static String gmdate(Context context, String format, @Default("null") @Nullable Long timestamp) {
        return DateFormatter.format(
                DateState.of(context).toLocalInstant(timestamp).withZone(Zone.GMT), format);
    }

    @Builtin("idate")
    @PhpType("int|false")
    public static Object idate(Context context, String format, @Default("null") @Nullable Long timestamp) {
        if (format.length() == 1 && "BdjhgHGiILmnNstUwWoyYzZ".contains(format))
            return (long) (int) Long.parseLong(date(context, format, timestamp));
        BuiltinErrors.raiseWarning(
                format.length() == 1 ? "Unrecognized date format token" : "idate format is one char");
        return false;
    }

    @Builtin("mktime")
    @PhpType("int|false")
    public static Object mktime(
            Context context,
            long hour,
            @Default("null") @Nullable Long minute,
            @Default("null") @Nullable Long second,
            @Default("null") @Nullable Long month,
            @Default("null") @Nullable Long day,
            @Default("null") @Nullable Long year) {
        return computeTimestamp(DateState.of(context).getDefaultZone(), hour, minute, second, month, day, year);
    }

    @Builtin("gmmktime")
    @PhpType("int|false")
    public static Object gmmktime(
            long hour,
            @Default("null") @Nullable Long minute,
            @Default("null") @Nullable Long second,
            @Default("null") @Nullable Long month,
            @Default("null") @Nullable Long day,
            @Default("null") @Nullable Long year) {
        return computeTimestamp(Zone.UTC, hour, minute, second, month, day, year);
    }

    private static long computeTimestamp(
            Zone zone,
            long hour,
            @Nullable Long minute,
            @Nullable Long second,
            @Nullable Long month,
            @Nullable Long day,
            @Nullable Long year) {
        LocalDateTimeFields now = ZonedInstant.getCurrent(zone).toLocalFields();
        long fullYear = year == null ? now.year() : year < 0 || year > 100 ? year : year + (year < 70 ? 2000 : 1900);
        long date = LocalDateTimeFields.toEpochDay(
                fullYear, month == null ? now.month() : month, day == null ? now.day() : day);
        return zone.toTimestamp(
                date * LocalDateTimeFields.SECONDS_PER_DAY
                        + LocalDateTimeFields.toSeconds(
                                hour, minute == null ? now.minute() : minute, second == null ? now.second() : second),
                null);
    }

    @Builtin("checkdate")
    public static boolean checkdate(long month, long day, long year) {
        return year >= 1 && year <= Short.MAX_VALUE && LocalDateTimeFields.isValidDate(year, month, day);
    }

    @Builtin(value = "strftime", deprecated = USE_INTL)
    @PhpType("string|false")
    public static Object strftime(Context context, String format, @Default("null") @Nullable Long timestamp) {
        return format.isEmpty() ? false : Strftime.format(DateState.of(context).toLocalInstant(timestamp), format);
    }

    @Builtin(value = "gmstrftime", deprecated = USE_INTL)
    @PhpType("string|false")
    public static Object gmstrftime(Context context, String format, @Default("null") @Nullable Long timestamp) {
        return format.isEmpty()
                ? false
                : Strftime.format(
                        DateState.of(context).toLocalInstant(timestamp).withZone(Zone.GMT), format);
    }

    @Builtin("localtime")
    public static PhpArray localtime(
            Context context, @Default("null") @Nullable Long timestamp, @Default("false") boolean associative) {
        ZonedInstant instant = DateState.of(context).toLocalInstant(timestamp);
        LocalDateTimeFields local = instant.toLocalFields();
        long[] fields = {
            local.second(),
            local.minute(),
            local.hour(),
            local.day(),
            local.month() - 1L,
            local.year() - 1900,
            local.getWeekday(),
            local.getDayOfYear(),
            instant.isDst() ? 1 : 0
        };
        return associative
                ? createNamedArray("tm_sec tm_min tm_hour tm_mday tm_mon tm_year tm_wday tm_yday tm_isdst", fields)
                : PhpArray.ofInts(fields);
    }

    @Builtin("getdate")
    public static PhpArray getdate(Context context, @Default("null") @Nullable Long timestamp) {
        ZonedInstant instant = DateState.of(context).toLocalInstant(timestamp);
        LocalDateTimeFields local = instant.toLocalFields();
        PhpArray fields = createNamedArray(
                "seconds minutes hours mday wday mon year yday",
                local.second(),
                local.minute(),
                local.hour(),
                local.day(),
                local.getWeekday(),
                local.month(),
                local.year(),
                local.getDayOfYear());
        fields.put("weekday", DateFormatter.WEEKDAYS.get(local.getWeekday()));
        fields.put("month", DateFormatter.MONTHS.get(local.month() - 1));
        fields.append(instant.timestamp());
        return fields;
    }

    static PhpArray createNamedArray(String names, long... numbers) {
        PhpArray array = new PhpArray();
        for (String name : names.split(" ", 0)) array.put(name, numbers[array.size()]);
        return array;
    }

    @Builtin("date_parse")
    public static PhpArray dateParse(Context context, String datetime) {
        return TimeParser.parse(DateState.of(context), datetime).toArray();
    }

    @Builtin("date_parse_from_format")
    public static PhpArray dateParseFromFormat(Context context, String format, String datetime) {
        return FormatParser.parse(DateState.of(context), format, datetime).toArray();
    }
}
