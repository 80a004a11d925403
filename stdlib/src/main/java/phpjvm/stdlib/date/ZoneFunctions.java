package phpjvm.stdlib.date;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;

/** The default time zone functions and the procedural aliases of DateTimeZone's methods. */
public final class ZoneFunctions {
    private ZoneFunctions() {}

    @Builtin("date_default_timezone_set")
    public static boolean setDefault(Context context, @Named("timezoneId") String timezoneId) {
        Zone zone = DateState.of(context).findByIdentifier(timezoneId);
        if (zone == null) BuiltinErrors.raiseNotice("Timezone ID '" + timezoneId + "' is invalid");
        else DateState.of(context).explicitZone = zone;
        return zone != null;
    }

    @Builtin("date_default_timezone_get")
    public static String getDefault(Context context) {
        return DateState.of(context).getDefaultZone().name();
    }

    @Builtin("timezone_open")
    @PhpType("DateTimeZone|false")
    public static Object openZone(Context context, String timezone) {
        Zone zone = DateTimeZone.parseAndValidate(context, timezone, null);
        return zone == null ? false : DateTimeZone.of(context, zone);
    }

    @Builtin("timezone_name_get")
    public static String getName(DateTimeZone object) {
        return object.getName();
    }

    @Builtin("timezone_name_from_abbr")
    @PhpType("string|false")
    public static Object nameFromAbbreviation(
            String abbr, @Named("utcOffset") @Default("-1") long offset, @Named("isDST") @Default("-1") long isDst) {
        if (abbr.equalsIgnoreCase("UTC") || abbr.equalsIgnoreCase("GMT")) return "UTC";
        List<ZoneAbbreviations.Use> uses = ZoneAbbreviations.findUses(abbr);
        for (ZoneAbbreviations.Use use : uses)
            if (use.offset() == offset && !use.identifier().isEmpty()) return use.identifier();
        if (!uses.isEmpty())
            return uses.get(0).identifier().isEmpty() ? false : uses.get(0).identifier();
        for (ZoneAbbreviations.Use use : ZoneAbbreviations.getDefaultZones())
            if (use.offset() == offset && isDst == (use.isDst() ? 1 : 0)) return use.identifier();
        return false;
    }

    @Builtin("timezone_offset_get")
    public static long getOffset(DateTimeZone object, @PhpType("DateTimeInterface") AbstractDateTime datetime) {
        return object.getOffset(datetime);
    }

    @Builtin("timezone_transitions_get")
    @PhpType("array|false")
    public static Object getTransitions(
            DateTimeZone object,
            @Named("timestampBegin") @Default("PHP_INT_MIN") long begin,
            @Named("timestampEnd") @Default("2147483647") long end) {
        return object.getTransitions(begin, end);
    }

    @Builtin("timezone_location_get")
    @PhpType("array|false")
    public static Object getLocation(DateTimeZone object) {
        return object.getLocation();
    }

    @Builtin("timezone_identifiers_list")
    public static PhpArray listIdentifiers(
            @Named("timezoneGroup") @Default("DateTimeZone::ALL") long group,
            @Named("countryCode") @Default("null") @Nullable String country) {
        return DateTimeZone.findIdentifiers(group, country);
    }

    @Builtin("timezone_abbreviations_list")
    public static PhpArray listAbbreviations() {
        return DateTimeZone.listAbbreviations();
    }

    @Builtin("timezone_version_get")
    public static String getVersion() {
        return ZoneDatabase.getVersion();
    }
}
