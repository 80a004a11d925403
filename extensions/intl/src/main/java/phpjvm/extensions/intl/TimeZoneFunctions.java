package phpjvm.extensions.intl;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.date.DateTimeZone;

/** The procedural aliases of the methods of IntlTimeZone. */
public final class TimeZoneFunctions {
    private TimeZoneFunctions() {}

    @Builtin("intltz_count_equivalent_ids")
    public static @PhpType("int|false") Object countEquivalentIDs(@Named("timezoneId") String timezoneId) {
        return IntlTimeZone.countEquivalentIDs(timezoneId);
    }

    @Builtin("intltz_create_default")
    public static IntlTimeZone createDefault(Context context) {
        return IntlTimeZone.createDefault(context);
    }

    @Builtin("intltz_create_enumeration")
    public static @PhpType("IntlIterator|false") Object createEnumeration(
            Context context,
            @Named("countryOrRawOffset") @Default("null") @PhpType("string|int|null") Object countryOrRawOffset) {
        return IntlTimeZone.createEnumeration(context, countryOrRawOffset);
    }

    @Builtin("intltz_create_time_zone")
    public static @PhpType("?IntlTimeZone") Object createTimeZone(
            Context context, @Named("timezoneId") String timezoneId) {
        return IntlTimeZone.createTimeZone(context, timezoneId);
    }

    @Builtin("intltz_create_time_zone_id_enumeration")
    public static @PhpType("IntlIterator|false") Object createTimeZoneIDEnumeration(
            Context context,
            long type,
            @Default("null") @Nullable String region,
            @Named("rawOffset") @Default("null") @Nullable Long rawOffset) {
        return IntlTimeZone.createTimeZoneIDEnumeration(context, type, region, rawOffset);
    }

    @Builtin("intltz_from_date_time_zone")
    public static @PhpType("?IntlTimeZone") Object fromDateTimeZone(Context context, DateTimeZone timezone) {
        return IntlTimeZone.fromDateTimeZone(context, timezone);
    }

    @Builtin("intltz_get_canonical_id")
    public static @PhpType("string|false") Object getCanonicalID(
            Context context,
            @Named("timezoneId") String timezoneId,
            @Named("isSystemId") @Default("null") @Nullable Ref isSystemId) {
        return IntlTimeZone.getCanonicalID(context, timezoneId, isSystemId);
    }

    @Builtin("intltz_get_display_name")
    public static @PhpType("string|false") Object getDisplayName(
            IntlTimeZone timezone,
            @Default("false") boolean dst,
            @Default("IntlTimeZone::DISPLAY_LONG") long style,
            @Default("null") @Nullable String locale) {
        return timezone.getDisplayName(dst, style, locale);
    }

    @Builtin("intltz_get_dst_savings")
    public static long getDSTSavings(IntlTimeZone timezone) {
        return timezone.getDSTSavings();
    }

    @Builtin("intltz_get_equivalent_id")
    public static @PhpType("string|false") Object getEquivalentID(@Named("timezoneId") String timezoneId, long offset) {
        return IntlTimeZone.getEquivalentID(timezoneId, offset);
    }

    @Builtin("intltz_get_gmt")
    public static IntlTimeZone getGMT(Context context) {
        return IntlTimeZone.getGMT(context);
    }

    @Builtin("intltz_get_iana_id")
    public static @PhpType("string|false") Object getIanaID(Context context, @Named("timezoneId") String timezoneId) {
        return IntlTimeZone.getIanaID(context, timezoneId);
    }

    @Builtin("intltz_get_id")
    public static @PhpType("string|false") Object getID(IntlTimeZone timezone) {
        return timezone.getID();
    }

    @Builtin("intltz_get_offset")
    public static boolean getOffset(
            IntlTimeZone timezone,
            double timestamp,
            boolean local,
            @Named("rawOffset") Ref rawOffset,
            @Named("dstOffset") Ref dstOffset) {
        return timezone.getOffset(timestamp, local, rawOffset, dstOffset);
    }

    @Builtin("intltz_get_raw_offset")
    public static long getRawOffset(IntlTimeZone timezone) {
        return timezone.getRawOffset();
    }

    @Builtin("intltz_get_region")
    public static @PhpType("string|false") Object getRegion(Context context, @Named("timezoneId") String timezoneId) {
        return IntlTimeZone.getRegion(context, timezoneId);
    }

    @Builtin("intltz_get_tz_data_version")
    public static @PhpType("string|false") Object getTZDataVersion() {
        return IntlTimeZone.getTZDataVersion();
    }

    @Builtin("intltz_get_unknown")
    public static IntlTimeZone getUnknown(Context context) {
        return IntlTimeZone.getUnknown(context);
    }

    @Builtin("intltz_get_windows_id")
    public static @PhpType("string|false") Object getWindowsID(
            Context context, @Named("timezoneId") String timezoneId) {
        return IntlTimeZone.getWindowsID(context, timezoneId);
    }

    @Builtin("intltz_get_id_for_windows_id")
    public static @PhpType("string|false") Object getIDForWindowsID(
            Context context, @Named("timezoneId") String timezoneId, @Default("null") @Nullable String region) {
        return IntlTimeZone.getIDForWindowsID(context, timezoneId, region);
    }

    @Builtin("intltz_has_same_rules")
    public static boolean hasSameRules(IntlTimeZone timezone, IntlTimeZone other) {
        return timezone.hasSameRules(other);
    }

    @Builtin("intltz_to_date_time_zone")
    public static @PhpType("DateTimeZone|false") Object toDateTimeZone(IntlTimeZone timezone) {
        return timezone.toDateTimeZone();
    }

    @Builtin("intltz_use_daylight_time")
    public static boolean useDaylightTime(IntlTimeZone timezone) {
        return timezone.useDaylightTime();
    }

    @Builtin("intltz_get_error_code")
    public static long getErrorCode(IntlTimeZone timezone) {
        return timezone.getErrorCode();
    }

    @Builtin("intltz_get_error_message")
    public static String getErrorMessage(IntlTimeZone timezone) {
        return timezone.getErrorMessage();
    }
}
