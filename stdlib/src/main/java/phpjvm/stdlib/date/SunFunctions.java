package phpjvm.stdlib.date;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Values;

/** The functions that compute sunrise, sunset and twilight times. */
public final class SunFunctions {
    private static final String UNUSED = "since 8.4, as date_sunrise() and date_sunset() were deprecated in 8.1";
    private static final String USE_SUN_INFO = "since 8.1, use date_sun_info() instead";

    @BuiltinConstant(deprecated = UNUSED)
    public static final long SUNFUNCS_RET_TIMESTAMP = 0;

    @BuiltinConstant(deprecated = UNUSED)
    public static final long SUNFUNCS_RET_STRING = 1;

    @BuiltinConstant(deprecated = UNUSED)
    public static final long SUNFUNCS_RET_DOUBLE = 2;

    private SunFunctions() {}

    @Builtin("date_sun_info")
    public static PhpArray sunInfo(Context context, long timestamp, double latitude, double longitude) {
        if (!Double.isFinite(latitude) || !Double.isFinite(longitude))
            throw BuiltinErrors.newArgumentValueError(Double.isFinite(latitude) ? 3 : 2, "must be finite");
        SunPath path = SunPath.of(DateState.of(context).toLocalInstant(timestamp), latitude, longitude);
        PhpArray info = new PhpArray();
        addCrossings(info, path, -35.0 / 60 - path.radius(), "sunrise", "sunset");
        info.put("transit", path.toTimestamp(0));
        addCrossings(info, path, -6, "civil_twilight_begin", "civil_twilight_end");
        addCrossings(info, path, -12, "nautical_twilight_begin", "nautical_twilight_end");
        addCrossings(info, path, -18, "astronomical_twilight_begin", "astronomical_twilight_end");
        return info;
    }

    private static void addCrossings(PhpArray info, SunPath path, double altitude, String rising, String setting) {
        double hours = path.computeHoursToAltitude(altitude);
        boolean crosses = hours >= 0 && Double.isFinite(hours);
        info.put(rising, crosses ? (Object) path.toTimestamp(-hours) : (Object) (hours > 0));
        info.put(setting, crosses ? (Object) path.toTimestamp(hours) : (Object) (hours > 0));
    }

    @Builtin(value = "date_sunrise", deprecated = USE_SUN_INFO)
    @PhpType("string|int|float|false")
    public static Object sunrise(
            Context context,
            long timestamp,
            @Named("returnFormat") @Default("SUNFUNCS_RET_STRING") long format,
            @Default("null") @Nullable Double latitude,
            @Default("null") @Nullable Double longitude,
            @Default("null") @Nullable Double zenith,
            @Named("utcOffset") @Default("null") @Nullable Double offset) {
        SunPath path = computePath(context, timestamp, latitude, longitude);
        return computeCrossing(
                context, path, -1, format, getOrConfigured(context, zenith, "date.sunrise_zenith"), offset);
    }

    @Builtin(value = "date_sunset", deprecated = USE_SUN_INFO)
    @PhpType("string|int|float|false")
    public static Object sunset(
            Context context,
            long timestamp,
            @Named("returnFormat") @Default("SUNFUNCS_RET_STRING") long format,
            @Default("null") @Nullable Double latitude,
            @Default("null") @Nullable Double longitude,
            @Default("null") @Nullable Double zenith,
            @Named("utcOffset") @Default("null") @Nullable Double offset) {
        SunPath path = computePath(context, timestamp, latitude, longitude);
        return computeCrossing(
                context, path, 1, format, getOrConfigured(context, zenith, "date.sunset_zenith"), offset);
    }

    private static SunPath computePath(
            Context context, long timestamp, @Nullable Double latitude, @Nullable Double longitude) {
        return SunPath.of(
                DateState.of(context).toLocalInstant(timestamp),
                getOrConfigured(context, latitude, "date.default_latitude"),
                getOrConfigured(context, longitude, "date.default_longitude"));
    }

    private static double getOrConfigured(Context context, @Nullable Double value, String setting) {
        return value != null ? value : Values.toFloat(context.ini.getString(setting));
    }

    private static Object computeCrossing(
            Context context, SunPath path, int side, long format, double zenith, @Nullable Double utcOffset) {
        if (format < SUNFUNCS_RET_TIMESTAMP || format > SUNFUNCS_RET_DOUBLE)
            throw BuiltinErrors.newArgumentValueError(
                    2, "must be one of SUNFUNCS_RET_TIMESTAMP, SUNFUNCS_RET_STRING, or SUNFUNCS_RET_DOUBLE");
        double hours = path.computeHoursToAltitude(90 - zenith - path.radius());
        if (hours < 0 || !Double.isFinite(hours)) return false;
        if (format == SUNFUNCS_RET_TIMESTAMP) return path.toTimestamp(side * hours);
        // PHP uses the default zone's offset at timestamp 0.
        double zoneHours = DateState.of(context).toLocalInstant(0L).getOffset() / 3600.0;
        double localHours = path.noon() + side * hours + (utcOffset != null ? utcOffset : zoneHours);
        if (localHours > 24 || localHours < 0) localHours -= Math.floor(localHours / 24) * 24;
        if (!(localHours >= 0 && localHours <= 24)) return false;
        return format == SUNFUNCS_RET_DOUBLE
                ? (Object) localHours
                : FieldFormatter.formatTwoDigits((long) localHours) + ":"
                        + FieldFormatter.formatTwoDigits((long) (60 * (localHours % 1)));
    }
}
