package phpjvm.stdlib.date;

import java.util.List;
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
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Null;

/** PHP's DateTimeZone, which wraps a {@link Zone}. */
@BuiltinClass("DateTimeZone")
public class DateTimeZone extends StatefulObject {
    @BuiltinConstant
    public static final long AFRICA = 1;

    @BuiltinConstant
    public static final long AMERICA = 2;

    @BuiltinConstant
    public static final long ANTARCTICA = 4;

    @BuiltinConstant
    public static final long ARCTIC = 8;

    @BuiltinConstant
    public static final long ASIA = 16;

    @BuiltinConstant
    public static final long ATLANTIC = 32;

    @BuiltinConstant
    public static final long AUSTRALIA = 64;

    @BuiltinConstant
    public static final long EUROPE = 128;

    @BuiltinConstant
    public static final long INDIAN = 256;

    @BuiltinConstant
    public static final long PACIFIC = 512;

    @BuiltinConstant
    public static final long UTC = 1024;

    @BuiltinConstant
    public static final long ALL = 2047;

    @BuiltinConstant
    public static final long ALL_WITH_BC = 4095;

    @BuiltinConstant
    public static final long PER_COUNTRY = 4096;

    private static final int MAX_OFFSET = 100 * 3600 - 1;

    @Nullable
    Zone zone;

    public DateTimeZone(PhpClass cls) {
        super(cls);
    }

    static DateTimeZone of(Context context, Zone zone) {
        DateTimeZone object = new DateTimeZone(context.prepareBuiltinClass("DateTimeZone"));
        object.zone = zone;
        return object;
    }

    static @Nullable Zone getZoneOrNull(@Nullable DateTimeZone object) {
        if (object != null && object.zone == null)
            throw Errors.newError("The DateTimeZone object has not been correctly initialized by its constructor");
        return object == null ? null : object.zone;
    }

    private static @Nullable Zone parseZoneName(Context context, String name) {
        TimeScanner text = new TimeScanner(name);
        Zone zone = text.readZone(DateState.of(context));
        return text.index < name.length() ? null : zone;
    }

    /** Returns null after a warning if {@code name} is invalid and {@code exceptionClass} is null. */
    static @Nullable Zone parseAndValidate(Context context, String name, @Nullable String exceptionClass) {
        if (name.indexOf(0) >= 0) throw BuiltinErrors.newArgumentValueError(1, "must not contain any null bytes");
        Zone zone = parseZoneName(context, name);
        if (zone != null && Math.abs(zone.offset()) <= MAX_OFFSET) return zone;
        reportFailure(
                exceptionClass,
                (zone == null ? "Unknown or bad timezone (" : "Timezone offset is out of range (") + name + ")");
        return null;
    }

    @Builtin("__construct")
    public final void construct(String timezone) {
        zone = parseAndValidate(getContext(), timezone, "DateInvalidTimeZoneException");
    }

    @Builtin(value = "getName", flags = TENTATIVE)
    public final String getName() {
        return requireInitialized(zone).name();
    }

    @Builtin(value = "getOffset", flags = TENTATIVE)
    public final long getOffset(@PhpType("DateTimeInterface") AbstractDateTime datetime) {
        return requireInitialized(zone).getOffsetAt(datetime.getInstant().timestamp());
    }

    @Builtin(value = "getTransitions", flags = TENTATIVE)
    @PhpType("array|false")
    public final Object getTransitions(
            @Default("PHP_INT_MIN") long timestampBegin, @Default("2147483647") long timestampEnd) {
        Zone currentZone = requireInitialized(zone);
        if (currentZone.type() != Zone.IDENTIFIER) return false;
        PhpArray entries = PhpArray.of(describeTransition(currentZone, timestampBegin));
        ZoneTransitions transitions = currentZone.transitions();
        if (transitions == null) return entries;
        // PHP includes a transition at either end of the range only if an annual rule generates it.
        long timestamp = transitions.findNextTransition(
                transitions.isRuleBased(timestampBegin) ? timestampBegin - 1 : timestampBegin);
        while (timestamp != Long.MAX_VALUE
                && (timestamp < timestampEnd || (timestamp == timestampEnd && transitions.isRuleBased(timestamp)))) {
            entries.append(describeTransition(currentZone, timestamp));
            timestamp = transitions.findNextTransition(timestamp);
        }
        return entries;
    }

    private static PhpArray describeTransition(Zone zone, long timestamp) {
        PhpArray entry = new PhpArray();
        entry.put("ts", timestamp);
        entry.put("time", DateFormatter.format(new ZonedInstant(timestamp, 0, Zone.ZERO), "x-m-d\\TH:i:sP"));
        entry.put("offset", (long) zone.getOffsetAt(timestamp));
        entry.put("isdst", zone.isDstAt(timestamp));
        entry.put("abbr", zone.getAbbreviationAt(timestamp));
        return entry;
    }

    @Builtin(value = "getLocation", flags = TENTATIVE)
    @PhpType("array|false")
    public final Object getLocation() {
        if (requireInitialized(zone).type() != Zone.IDENTIFIER) return false;
        ZoneDatabase.Entry entry = ZoneDatabase.getEntry(getName());
        PhpArray location = new PhpArray();
        location.put("country_code", entry.countryCode());
        location.put("latitude", entry.latitude());
        location.put("longitude", entry.longitude());
        location.put("comments", entry.comments());
        return location;
    }

    @Builtin(value = "listAbbreviations", flags = TENTATIVE)
    public static PhpArray listAbbreviations() {
        PhpArray all = new PhpArray();
        for (String abbreviation : ZoneAbbreviations.getLowerCaseNames()) {

            PhpArray uses = new PhpArray();
            for (ZoneAbbreviations.Use use : ZoneAbbreviations.findUses(abbreviation)) {
                PhpArray entry = new PhpArray();
                entry.put("dst", use.isDst());
                entry.put("offset", (long) use.offset());
                entry.put("timezone_id", use.identifier().isEmpty() ? Null.NULL : use.identifier());
                uses.append(entry);
            }
            all.put(abbreviation, uses);
        }
        return all;
    }

    @Builtin(value = "listIdentifiers", flags = TENTATIVE)
    public static PhpArray listIdentifiers(
            @Default("DateTimeZone::ALL") long timezoneGroup, @Default("null") @Nullable String countryCode) {
        return findIdentifiers(timezoneGroup, countryCode);
    }

    static PhpArray findIdentifiers(long timezoneGroup, @Nullable String countryCode) {
        if (timezoneGroup == PER_COUNTRY && (countryCode == null || countryCode.length() != 2)) {
            throw BuiltinErrors.newArgumentValueError(
                    2,
                    "must be a two-letter ISO 3166-1 compatible country code when argument #1 ($timezoneGroup) is DateTimeZone::PER_COUNTRY");
        }
        if (timezoneGroup < AFRICA || timezoneGroup > PER_COUNTRY)
            throw BuiltinErrors.newArgumentValueError(1, "must be one of the DateTimeZone group constants");
        List<String> groups = List.of(
                "Africa",
                "America",
                "Antarctica",
                "Arctic",
                "Asia",
                "Atlantic",
                "Australia",
                "Europe",
                "Indian",
                "Pacific",
                "UTC");
        PhpArray names = new PhpArray();
        for (ZoneDatabase.Entry entry : ZoneDatabase.getEntries()) {
            String name = entry.identifier();
            boolean selected = timezoneGroup == PER_COUNTRY
                    ? entry.countryCode().equals(countryCode)
                    : timezoneGroup == ALL_WITH_BC
                            || (entry.isCurrent() && (timezoneGroup >> groups.indexOf(name.split("/", 2)[0]) & 1) != 0);
            if (selected) names.append(name);
        }
        return names;
    }

    @Builtin(value = "__set_state", flags = TENTATIVE)
    public static DateTimeZone setState(Context context, PhpArray array) {
        return initializeFromState(new DateTimeZone(context.prepareBuiltinClass("DateTimeZone")), array);
    }

    static void putZoneProperties(Zone zone, PhpArray properties) {
        properties.put("timezone_type", (long) zone.type());
        properties.put("timezone", zone.name());
    }

    @Override
    final boolean isInitialized() {
        return zone != null;
    }

    @Override
    final void putStateProperties(PhpArray properties) {
        putZoneProperties(requireInitialized(zone), properties);
    }

    @Override
    final boolean restoreState(PhpArray properties) {
        boolean typed =
                properties.get("timezone_type") instanceof Long type && type >= Zone.OFFSET && type <= Zone.IDENTIFIER;
        Zone restored =
                typed && properties.get("timezone") instanceof String name ? parseZoneName(getContext(), name) : null;
        if (restored == null || Math.abs(restored.offset()) > MAX_OFFSET) return false;
        zone = restored;
        return true;
    }

    @Override
    final boolean isStateName(String name) {
        return name.equals("timezone_type") || name.equals("timezone");
    }

    @Override
    protected final void copyStateFrom(PhpObject original) {
        zone = ((DateTimeZone) original).zone;
    }

    @Override
    public final int compareWith(Object other, boolean swapped) {
        if (!(other instanceof DateTimeZone that)) return super.compareWith(other, swapped);
        if (zone == null || that.zone == null)
            throw Errors.newException("DateObjectError", "Trying to compare uninitialized DateTimeZone objects");
        if (zone.type() != that.zone.type())
            throw Errors.newException("DateException", "Cannot compare two different kinds of DateTimeZone objects");
        return zone.isSameAs(that.zone) ? 0 : Comparison.UNORDERED;
    }
}
