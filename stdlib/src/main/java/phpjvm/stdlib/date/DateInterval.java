package phpjvm.stdlib.date;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.object.ComputedProperties;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Comparison;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.Values;

/** PHP's DateInterval. Its properties are computed from an immutable {@link Interval}. */
@BuiltinClass("DateInterval")
public class DateInterval extends StatefulObject implements ComputedProperties {
    private static final String MALFORMED = "DateMalformedIntervalStringException";
    private static final List<String> FIELDS = List.of("y", "m", "d", "h", "i", "s", "f", "invert", "days");

    @Nullable
    Interval value;

    public DateInterval(PhpClass cls) {
        super(cls);
    }

    static DateInterval of(PhpClass cls, Interval value) {
        DateInterval interval = (DateInterval) cls.instantiate();
        interval.value = value;
        return interval;
    }

    final Interval getValue() {
        return requireInitialized(value);
    }

    @Builtin("__construct")
    public final void construct(String duration) {
        IsoInterval parsed = IsoInterval.parse(duration);
        if (parsed == null) throw Errors.newException(MALFORMED, "Unknown or bad format (" + duration + ")");
        if (parsed.duration != null) value = Interval.ofDuration(parsed.duration);
        else if (parsed.start != null && parsed.end != null)
            value = Difference.between(parsed.start, parsed.end, false);
        else throw Errors.newException(MALFORMED, "Failed to parse interval (" + duration + ")");
    }

    @Builtin(value = "createFromDateString", flags = TENTATIVE)
    public static DateInterval createFromDateString(Context context, String datetime) {
        Object result = parseRelativeTime(context, datetime);
        if (result instanceof String errorMessage) throw Errors.newException(MALFORMED, errorMessage);
        return (DateInterval) result;
    }

    /** Returns a DateInterval, or the error message if {@code text} is not a relative time. */
    static Object parseRelativeTime(Context context, String text) {
        ParsedTime parsed = TimeParser.parse(DateState.of(context), text);
        if (!parsed.errors.isEmpty())
            return "Unknown or bad format (" + text + ") "
                    + parsed.errors.get(0).formatMessage();
        if (parsed.dateCount + parsed.timeCount + parsed.zoneCount > 0)
            return "String '" + text + "' contains non-relative elements";
        return of(context.classes.requireClass("DateInterval"), Interval.ofRelativeTime(parsed.relativeTime, text));
    }

    @Builtin(value = "format", flags = TENTATIVE)
    public final String format(String format) {
        return getValue().format(format);
    }

    @Builtin(value = "__set_state", flags = TENTATIVE)
    public static DateInterval setState(Context context, PhpArray array) {
        return initializeFromState(new DateInterval(context.prepareBuiltinClass("DateInterval")), array);
    }

    @Override
    public final @Nullable Object readComputed(String name) {
        if (value == null) return null;
        RelativeTime amounts = value.amounts();
        return switch (name) {
            case "y" -> amounts.years;
            case "m" -> amounts.months;
            case "d" -> amounts.days;
            case "h" -> amounts.hours;
            case "i" -> amounts.minutes;
            case "s" -> amounts.seconds;
            case "f" -> (double) amounts.microseconds / ZonedInstant.MICROS_PER_SECOND;
            case "invert" -> value.inverted() ? 1L : 0L;
            case "days" -> value.days() == null ? false : value.days();
            default -> null;
        };
    }

    @Override
    public final boolean writeComputed(String name, Object newValue) {
        if (value == null || !FIELDS.contains(name) || name.equals("days")) return false;
        RelativeTime amounts = value.amounts().copy();
        boolean inverted = value.inverted();
        switch (name) {
            case "y" -> amounts.years = Values.toInt(newValue);
            case "m" -> amounts.months = Values.toInt(newValue);
            case "d" -> amounts.days = Values.toInt(newValue);
            case "h" -> amounts.hours = Values.toInt(newValue);
            case "i" -> amounts.minutes = Values.toInt(newValue);
            case "s" -> amounts.seconds = Values.toInt(newValue);
            case "f" ->
                amounts.microseconds =
                        Numbers.toIntExplicitly(Values.toFloat(newValue) * ZonedInstant.MICROS_PER_SECOND);
            default -> inverted = Values.toInt(newValue) != 0;
        }
        value = new Interval(amounts, inverted, value.days(), value.text(), value.usesElapsedTime());
        return true;
    }

    @Override
    public final void collectComputed(PhpArray properties) {
        if (value != null) putStateProperties(properties);
    }

    @Override
    final boolean isInitialized() {
        return value != null;
    }

    @Override
    final void putStateProperties(PhpArray properties) {
        String text = getValue().text();
        if (text == null) for (String name : FIELDS) properties.put(name, Objects.requireNonNull(readComputed(name)));
        properties.put("from_string", text != null);
        if (text != null) properties.put("date_string", text);
    }

    @Override
    final boolean restoreState(PhpArray properties) {
        if (properties.get("date_string") instanceof String text) {
            ParsedTime parsed = TimeParser.parse(DateState.of(getContext()), text);
            for (ParsedTime.Diagnostic first : parsed.errors) {
                throw Errors.newError("Unknown or bad format (" + text + ") " + first.formatPosition()
                        + " while unserializing: " + first.message());
            }
            value = Interval.ofRelativeTime(parsed.relativeTime, text);
            return true;
        }
        Long days = Boolean.FALSE.equals(properties.get("days")) ? null : readIntProperty(properties, "days", -1);
        value = new Interval(new RelativeTime(), readIntProperty(properties, "invert", 0) != 0, days, null, false);
        for (String name : FIELDS.subList(0, FIELDS.indexOf("f")))
            writeComputed(name, readIntProperty(properties, name, -1));
        writeComputed("f", Objects.requireNonNullElse(properties.get("f"), 0.0));
        return true;
    }

    private static long readIntProperty(PhpArray properties, String name, long defaultValue) {
        Object specified = properties.get(name);
        return specified == null || specified instanceof RefCounted
                ? defaultValue
                : Values.toInt(Values.toStr(specified));
    }

    @Override
    final boolean isStateName(String name) {
        // Versions before PHP 8.2 also serialized the weekday fields.
        return FIELDS.contains(name)
                || List.of(
                                "from_string",
                                "date_string",
                                "weekday",
                                "weekday_behavior",
                                "first_last_day_of",
                                "special_type",
                                "special_amount",
                                "have_weekday_relative",
                                "have_special_relative")
                        .contains(name);
    }

    @Override
    protected final void copyStateFrom(PhpObject original) {
        value = ((DateInterval) original).value;
    }

    @Override
    public final int compareWith(Object other, boolean swapped) {
        if (!(other instanceof DateInterval)) return super.compareWith(other, swapped);
        Errors.raiseWarning("Cannot compare DateInterval objects");
        return Comparison.UNORDERED;
    }
}
