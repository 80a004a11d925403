package phpjvm.extensions.intl;

import com.ibm.icu.util.TimeZone;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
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
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.date.AbstractDateTime;
import phpjvm.stdlib.date.DateTimeZone;
import phpjvm.stdlib.date.ZoneFunctions;

/** PHP's IntlTimeZone. Its ICU zone is never modified, so clones share it. */
@BuiltinClass(value = "IntlTimeZone", flags = Flags.NOT_SERIALIZABLE)
public class IntlTimeZone extends IntlObject {
    @BuiltinConstant
    public static final long DISPLAY_SHORT = 1;

    @BuiltinConstant
    public static final long DISPLAY_LONG = 2;

    @BuiltinConstant
    public static final long DISPLAY_SHORT_GENERIC = 3;

    @BuiltinConstant
    public static final long DISPLAY_LONG_GENERIC = 4;

    @BuiltinConstant
    public static final long DISPLAY_SHORT_GMT = 5;

    @BuiltinConstant
    public static final long DISPLAY_LONG_GMT = 6;

    @BuiltinConstant
    public static final long DISPLAY_SHORT_COMMONLY_USED = 7;

    @BuiltinConstant
    public static final long DISPLAY_GENERIC_LOCATION = 8;

    @BuiltinConstant
    public static final long TYPE_ANY = 0;

    @BuiltinConstant
    public static final long TYPE_CANONICAL = 1;

    @BuiltinConstant
    public static final long TYPE_CANONICAL_LOCATION = 2;

    /** ICU4J's display styles, indexed by the DISPLAY_ constants minus 1. */
    private static final List<Integer> DISPLAY_STYLES = List.of(
            TimeZone.SHORT,
            TimeZone.LONG,
            TimeZone.SHORT_GENERIC,
            TimeZone.LONG_GENERIC,
            TimeZone.SHORT_GMT,
            TimeZone.LONG_GMT,
            TimeZone.SHORT_COMMONLY_USED,
            TimeZone.GENERIC_LOCATION);

    private @Nullable TimeZone zone;

    public IntlTimeZone(PhpClass cls) {
        super(cls);
    }

    static IntlTimeZone of(Context context, TimeZone zone) {
        IntlTimeZone object = new IntlTimeZone(context.prepareBuiltinClass("IntlTimeZone"));
        object.zone = zone;
        return object;
    }

    /** Converts an IntlTimeZone, a DateTimeZone or an id. PHP null is the default zone of the date extension. */
    static TimeZone toIcuZone(Context context, Object timezone) {
        if (timezone instanceof IntlTimeZone object) return object.getZone();
        String name = timezone instanceof DateTimeZone object
                ? object.getName()
                : timezone == Null.NULL ? ZoneFunctions.getDefault(context) : Values.toStr(timezone);
        boolean isOffset = timezone instanceof DateTimeZone && name.matches("[+-].*");
        TimeZone zone = TimeZone.getTimeZone(isOffset ? "GMT" + name : Bytes.toJava(name));
        if (!zone.getID().equals(TimeZone.UNKNOWN_ZONE_ID)) return zone;
        throw IntlFailure.ofIllegalArgument(
                timezone instanceof DateTimeZone
                        ? "time zone id '" + name + "' extracted from ext/date DateTimeZone not recognized"
                        : "No such time zone: \"" + name + "\"");
    }

    static TimeZone getZoneOf(Context context, AbstractDateTime dateTime) {
        Object timezone = RefCounts.retainAndGet(dateTime.getTimezone());
        try {
            return toIcuZone(context, timezone);
        } finally {
            RefCounts.release(timezone);
        }
    }

    static DateTimeZone toDateTimeZone(Context context, TimeZone zone) {
        String name = zone.getID().replaceFirst("^GMT(?=[+-])", "");
        if (ZoneFunctions.openZone(context, name) instanceof DateTimeZone converted) return converted;
        throw IntlFailure.ofIllegalArgument("DateTimeZone constructor threw exception");
    }

    private TimeZone getZone() {
        return requireState(zone);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        zone = ((IntlTimeZone) original).zone;
    }

    @Override
    public int compareWith(Object other, boolean swapped) {
        if (!(other instanceof IntlTimeZone object)) return super.compareWith(other, swapped);
        return getZone().equals(object.getZone()) ? 0 : Comparison.UNORDERED;
    }

    @Override
    public PhpArray getDebugInfo() {
        PhpArray info = new PhpArray();
        info.put("valid", zone != null);
        if (zone == null) return info;
        info.put("id", zone.getID());
        info.put("rawOffset", (Object) getRawOffset());
        info.put("currentOffset", (Object) (long) zone.getOffset(System.currentTimeMillis()));
        return info;
    }

    @Builtin(value = "__construct", flags = Flags.PRIVATE)
    public final void construct() {}

    @Builtin(value = "countEquivalentIDs", flags = Flags.TENTATIVE)
    public static @PhpType("int|false") Object countEquivalentIDs(String timezoneId) {
        return (long) TimeZone.countEquivalentIDs(timezoneId);
    }

    @Builtin(value = "createDefault", flags = Flags.TENTATIVE)
    public static IntlTimeZone createDefault(Context context) {
        return of(context, TimeZone.getDefault());
    }

    @Builtin(value = "createEnumeration", flags = Flags.TENTATIVE)
    public static @PhpType("IntlIterator|false") Object createEnumeration(
            Context context, @Default("null") @PhpType("string|int|null") Object countryOrRawOffset) {
        Object filter = countryOrRawOffset instanceof CharSequence text
                ? Objects.requireNonNullElse(NumericStrings.parseNumeric(text.toString()), text.toString())
                : countryOrRawOffset;
        return createTimeZoneIDEnumeration(
                context,
                TYPE_ANY,
                filter instanceof String country ? country : null,
                filter instanceof Number offset ? (Long) offset.longValue() : null);
    }

    @Builtin(value = "createTimeZone", flags = Flags.TENTATIVE)
    public static @PhpType("?IntlTimeZone") Object createTimeZone(Context context, String timezoneId) {
        return IntlErrors.runOrNull(
                context, () -> of(context, TimeZone.getTimeZone(IntlValues.decodeString(timezoneId))));
    }

    @Builtin(value = "createTimeZoneIDEnumeration", flags = Flags.TENTATIVE)
    public static @PhpType("IntlIterator|false") Object createTimeZoneIDEnumeration(
            Context context,
            long type,
            @Default("null") @Nullable String region,
            @Default("null") @Nullable Long rawOffset) {
        if (type < TYPE_ANY || type > TYPE_CANONICAL_LOCATION) {
            throw BuiltinErrors.newArgumentValueError(
                    1,
                    "must be one of IntlTimeZone::TYPE_ANY, IntlTimeZone::TYPE_CANONICAL, or IntlTimeZone::TYPE_CANONICAL_LOCATION");
        }
        return IntlIterator.of(
                context,
                TimeZone.getAvailableIDs(
                        TimeZone.SystemTimeZoneType.values()[(int) type],
                        region,
                        rawOffset == null ? null : (Integer) IntlValues.toInt(rawOffset)));
    }

    @Builtin(value = "fromDateTimeZone", flags = Flags.TENTATIVE)
    public static @PhpType("?IntlTimeZone") Object fromDateTimeZone(Context context, DateTimeZone timezone) {
        return IntlErrors.runOrNull(context, () -> of(context, toIcuZone(context, timezone)));
    }

    /** Fails with {@code message} if {@code lookup} rejects its argument or returns null. */
    private static Object lookUpId(Context context, String message, Supplier<@Nullable String> lookup) {
        return IntlErrors.runOrFalse(
                context,
                () -> IntlFailure.translateIcuErrors(message, () -> Optional.ofNullable(lookup.get()))
                        .orElseThrow(() -> IntlFailure.ofIllegalArgument(message)));
    }

    @Builtin(value = "getCanonicalID", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getCanonicalID(
            Context context, String timezoneId, @Default("null") @Nullable Ref isSystemId) {
        boolean[] isSystem = new boolean[1];
        Object id =
                lookUpId(context, "error obtaining canonical ID", () -> TimeZone.getCanonicalID(timezoneId, isSystem));
        if (isSystemId != null && id instanceof String) isSystemId.set(isSystem[0]);
        return id;
    }

    @Builtin(value = "getDisplayName", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getDisplayName(
            @Default("false") boolean dst,
            @Default("IntlTimeZone::DISPLAY_LONG") long style,
            @Default("null") @Nullable String locale) {
        return runOrFalse(() -> IntlFailure.translateIcuErrors(
                "wrong display type",
                () -> Bytes.fromJava(getZone()
                        .getDisplayName(
                                dst,
                                DISPLAY_STYLES.get(IntlValues.toInt(style - 1)),
                                IntlValues.toLocale(getContext(), locale)))));
    }

    @Builtin(value = "getDSTSavings", flags = Flags.TENTATIVE)
    public final long getDSTSavings() {
        return getZone().getDSTSavings();
    }

    @Builtin(value = "getEquivalentID", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getEquivalentID(String timezoneId, long offset) {
        return TimeZone.getEquivalentID(timezoneId, IntlValues.toInt(offset));
    }

    @Builtin(value = "getGMT", flags = Flags.TENTATIVE)
    public static IntlTimeZone getGMT(Context context) {
        return of(context, TimeZone.getTimeZone("GMT"));
    }

    @Builtin(value = "getIanaID", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getIanaID(Context context, String timezoneId) {
        return lookUpId(context, "error obtaining IANA ID", () -> TimeZone.getIanaID(timezoneId));
    }

    @Builtin(value = "getID", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getID() {
        return getZone().getID();
    }

    @Builtin(value = "getOffset", flags = Flags.TENTATIVE)
    public final boolean getOffset(double timestamp, boolean local, Ref rawOffset, Ref dstOffset) {
        int[] offsets = new int[2];
        getZone().getOffset((long) timestamp, local, offsets);
        rawOffset.set((long) offsets[0]);
        dstOffset.set((long) offsets[1]);
        return true;
    }

    @Builtin(value = "getRawOffset", flags = Flags.TENTATIVE)
    public final long getRawOffset() {
        return getZone().getRawOffset();
    }

    @Builtin(value = "getRegion", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getRegion(Context context, String timezoneId) {
        return lookUpId(context, "error obtaining region", () -> TimeZone.getRegion(timezoneId));
    }

    @Builtin(value = "getTZDataVersion", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getTZDataVersion() {
        return TimeZone.getTZDataVersion();
    }

    @Builtin(value = "getUnknown", flags = Flags.TENTATIVE)
    public static IntlTimeZone getUnknown(Context context) {
        return of(context, TimeZone.UNKNOWN_ZONE);
    }

    @Builtin(value = "getWindowsID", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getWindowsID(Context context, String timezoneId) {
        return lookUpId(context, "unknown system timezone", () -> TimeZone.getWindowsID(timezoneId));
    }

    @Builtin(value = "getIDForWindowsID", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object getIDForWindowsID(
            Context context, String timezoneId, @Default("null") @Nullable String region) {
        return lookUpId(context, "unknown windows timezone", () -> TimeZone.getIDForWindowsID(timezoneId, region));
    }

    @Builtin(value = "hasSameRules", flags = Flags.TENTATIVE)
    public final boolean hasSameRules(IntlTimeZone other) {
        return getZone().hasSameRules(other.getZone());
    }

    @Builtin(value = "toDateTimeZone", flags = Flags.TENTATIVE)
    public final @PhpType("DateTimeZone|false") Object toDateTimeZone() {
        return runOrFalse(() -> toDateTimeZone(getContext(), getZone()));
    }

    @Builtin(value = "useDaylightTime", flags = Flags.TENTATIVE)
    public final boolean useDaylightTime() {
        return getZone().useDaylightTime();
    }
}
