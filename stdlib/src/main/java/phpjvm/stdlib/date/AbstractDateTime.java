package phpjvm.stdlib.date;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Numbers;

/** The common base class of DateTime and DateTimeImmutable. */
public abstract class AbstractDateTime extends StatefulObject {
    @Nullable
    ZonedInstant instant;

    AbstractDateTime(PhpClass cls) {
        super(cls);
    }

    /** Creates an instance of the late static binding class {@code calledClass}. */
    static AbstractDateTime createInstance(Object calledClass, ZonedInstant instant) {
        AbstractDateTime date =
                (AbstractDateTime) Caller.getReceiverClass(calledClass).instantiate();
        date.instant = instant;
        return date;
    }

    final ZonedInstant getInstant() {
        return requireInitialized(instant);
    }

    @Builtin("__construct")
    public final void construct(@Default("\"now\"") String datetime, @Default("null") @Nullable DateTimeZone timezone) {
        DateState state = DateState.of(getContext());
        ParsedTime parsed = parseAndRecordErrors(state, datetime);
        if (!parsed.errors.isEmpty())
            throw Errors.newException("DateMalformedStringException", formatParseError(datetime, parsed));
        instant = state.resolveParsedTime(parsed, DateTimeZone.getZoneOrNull(timezone));
    }

    static ParsedTime parseAndRecordErrors(DateState state, String text) {
        return state.recordErrors(
                text.isEmpty() || text.equals("now") ? new ParsedTime() : TimeParser.parse(state, text));
    }

    private static String formatParseError(String text, ParsedTime parsed) {
        return "Failed to parse time string (" + text + ") "
                + parsed.errors.get(0).formatMessage();
    }

    /** Returns a new instance of {@code cls}, or false if {@code parsed} has errors. */
    static Object createIfValid(PhpClass cls, ParsedTime parsed, @Nullable DateTimeZone timezone) {
        return parsed.errors.isEmpty()
                ? createInstance(
                        cls, DateState.of(cls.context).resolveParsedTime(parsed, DateTimeZone.getZoneOrNull(timezone)))
                : false;
    }

    static Object createFromFormat(PhpClass cls, String format, String text, @Nullable DateTimeZone timezone) {
        DateState state = DateState.of(cls.context);
        return createIfValid(cls, state.recordErrors(FormatParser.parse(state, format, text)), timezone);
    }

    static PhpObject createAtTimestamp(Object self, Object timestamp) {
        if (timestamp instanceof Long seconds) return createInstance(self, new ZonedInstant(seconds, 0, Zone.ZERO));
        double seconds = (Double) timestamp;
        if (!Numbers.fitsInt(seconds)) {
            throw BuiltinErrors.newArgumentError(
                    "DateRangeError",
                    1,
                    "must be a finite number between " + Long.MIN_VALUE + " and " + Long.MAX_VALUE + ".999999, "
                            + Numbers.formatFloat(seconds, 6).replace('E', 'e') + " given");
        }
        long microseconds = (long)
                Math.copySign((double) Math.round(Math.abs(seconds % 1) * ZonedInstant.MICROS_PER_SECOND), seconds);
        return createInstance(self, ZonedInstant.of((long) seconds, microseconds, Zone.ZERO));
    }

    @Builtin(value = "getLastErrors", flags = Flags.TENTATIVE)
    @PhpType("array|false")
    public static Object getLastErrors(Context context) {
        ParsedTime parsed = DateState.of(context).lastParseErrors;
        return parsed == null ? false : parsed.addDiagnosticsTo(new PhpArray());
    }

    @Builtin(value = "format", flags = TENTATIVE)
    public final String format(String format) {
        return DateFormatter.format(getInstant(), format);
    }

    @Builtin(value = "getTimezone", flags = TENTATIVE)
    @PhpType("DateTimeZone|false")
    public final Object getTimezone() {
        return DateTimeZone.of(getContext(), getInstant().zone());
    }

    @Builtin(value = "getOffset", flags = TENTATIVE)
    public final long getOffset() {
        return getInstant().getOffset();
    }

    @Builtin(value = "getTimestamp", flags = TENTATIVE)
    public final long getTimestamp() {
        return getInstant().timestamp();
    }

    @Builtin("getMicrosecond")
    public final long getMicrosecond() {
        return getInstant().microsecond();
    }

    @Builtin(value = "diff", flags = TENTATIVE)
    public final DateInterval diff(
            @PhpType("DateTimeInterface") AbstractDateTime targetObject, @Default("false") boolean absolute) {
        return DateInterval.of(
                getContext().classes.requireClass("DateInterval"),
                Difference.between(getInstant(), targetObject.getInstant(), absolute));
    }

    // The following methods compute the new instant for the mutators of both subclasses.

    /** Returns null after a warning if {@code modifier} is malformed and {@code exceptionClass} is null. */
    final @Nullable ZonedInstant applyModifier(String modifier, @Nullable String exceptionClass) {
        ZonedInstant base = getInstant();
        DateState state = DateState.of(getContext());
        ParsedTime parsed = state.recordErrors(TimeParser.parse(state, modifier));
        return parsed.errors.isEmpty() || reportFailure(exceptionClass, formatParseError(modifier, parsed))
                ? parsed.applyTo(base)
                : null;
    }

    final ZonedInstant applyModifier(String modifier) {
        return Objects.requireNonNull(applyModifier(modifier, "DateMalformedStringException"));
    }

    final ZonedInstant addInterval(DateInterval interval) {
        ZonedInstant base = getInstant();
        return interval.getValue().addTo(base);
    }

    final ZonedInstant subtractInterval(DateInterval interval, @Nullable String exceptionClass) {
        ZonedInstant base = getInstant();
        boolean supported = !interval.getValue().amounts().hasWeekdayRule()
                || reportFailure(
                        exceptionClass, "Only non-special relative time specifications are supported for subtraction");
        return supported ? interval.getValue().subtractFrom(base) : base;
    }

    final ZonedInstant withTimeZone(DateTimeZone timezone) {
        return timezone.zone == null ? getInstant() : getInstant().withZone(timezone.zone);
    }

    final ZonedInstant withMicrosecond(long microsecond) {
        if (microsecond < 0 || microsecond >= ZonedInstant.MICROS_PER_SECOND)
            throw BuiltinErrors.newArgumentError(
                    "DateRangeError", 1, "must be between 0 and 999999, " + microsecond + " given");
        return ZonedInstant.of(
                getInstant().timestamp(), microsecond, getInstant().zone());
    }

    @Override
    final boolean isInitialized() {
        return instant != null;
    }

    @Override
    final void putStateProperties(PhpArray properties) {
        properties.put("date", format("x-m-d H:i:s.u"));
        DateTimeZone.putZoneProperties(getInstant().zone(), properties);
    }

    @Override
    final boolean restoreState(PhpArray properties) {
        if (!(properties.get("date") instanceof String date
                && properties.get("timezone_type") instanceof Long type
                && properties.get("timezone") instanceof String name)) return false;
        DateState state = DateState.of(getContext());
        Zone region = type == Zone.IDENTIFIER ? state.findByIdentifier(name) : null;
        if (region == null && type != Zone.OFFSET && type != Zone.ABBREVIATION) return false;
        ParsedTime parsed = parseAndRecordErrors(state, region == null ? date + " " + name : date);
        if (parsed.errors.isEmpty()) instant = state.resolveParsedTime(parsed, region);
        return parsed.errors.isEmpty();
    }

    @Override
    final boolean isStateName(String name) {
        return name.equals("date") || name.equals("timezone_type") || name.equals("timezone");
    }

    @Override
    protected final void copyStateFrom(PhpObject original) {
        instant = ((AbstractDateTime) original).instant;
    }

    @Override
    public final int compareWith(Object other, boolean swapped) {
        if (!(other instanceof AbstractDateTime date)) return super.compareWith(other, swapped);
        if (instant == null || date.instant == null)
            throw Errors.newException(
                    "DateObjectError", "Trying to compare an incomplete DateTime or DateTimeImmutable object");
        return swapped ? date.instant.compareTo(instant) : instant.compareTo(date.instant);
    }
}
