package phpjvm.stdlib.date;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.ComputedProperties;
import phpjvm.runtime.object.ObjectIterator;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.InternalIterator;

/** PHP's DatePeriod. Its properties are read-only, and each read returns a new object. */
@BuiltinClass(
        value = "DatePeriod",
        interfaces = "IteratorAggregate",
        properties = {
            @BuiltinClass.Prop(name = "start", type = "?DateTimeInterface", flags = DatePeriod.COMPUTED),
            @BuiltinClass.Prop(name = "current", type = "?DateTimeInterface", flags = DatePeriod.COMPUTED),
            @BuiltinClass.Prop(name = "end", type = "?DateTimeInterface", flags = DatePeriod.COMPUTED),
            @BuiltinClass.Prop(name = "interval", type = "?DateInterval", flags = DatePeriod.COMPUTED),
            @BuiltinClass.Prop(name = "recurrences", type = "int", flags = DatePeriod.COMPUTED),
            @BuiltinClass.Prop(name = "include_start_date", type = "bool", flags = DatePeriod.COMPUTED),
            @BuiltinClass.Prop(name = "include_end_date", type = "bool", flags = DatePeriod.COMPUTED)
        })
public class DatePeriod extends StatefulObject implements ComputedProperties {
    @BuiltinConstant
    public static final long EXCLUDE_START_DATE = 1;

    @BuiltinConstant
    public static final long INCLUDE_END_DATE = 2;

    static final int COMPUTED = Flags.PUBLIC | Flags.VIRTUAL;
    private static final String MALFORMED = "DateMalformedPeriodStringException";
    private static final long RECURRENCE_LIMIT = Integer.MAX_VALUE - 7L;
    private static final List<String> FIELDS =
            List.of("start", "current", "end", "interval", "recurrences", "include_start_date", "include_end_date");

    private @Nullable Schedule schedule;
    private @Nullable ZonedInstant current;

    /** @param count the number of instants, used only if {@code end} is null */
    private record Schedule(
            PhpClass dateClass,
            @Nullable ZonedInstant start,
            @Nullable ZonedInstant end,
            Interval interval,
            long count,
            boolean includesStart,
            boolean includesEnd) {}

    public DatePeriod(PhpClass cls) {
        super(cls);
    }

    @Builtin(value = "createFromISO8601String", flags = Flags.STATIC)
    @PhpType("static")
    public static PhpObject createFromIso8601String(
            @This Object self, String specification, @Default("0") long options) {
        PhpClass cls = Caller.getReceiverClass(self);
        DatePeriod period = (DatePeriod) cls.instantiate();
        try {
            period.schedule =
                    parseSchedule(cls.context.classes.requireClass("DateTimeImmutable"), specification, options);
        } catch (UnwindException e) {
            throw e.releaseDuringUnwind(RefCounts.retainAndGet(period));
        }
        return period;
    }

    @Builtin("__construct")
    public final void construct(
            @PhpType("") @Default("") @Nullable Object start,
            @PhpType("") @Default("") @Nullable Object interval,
            @PhpType("") @Default("") @Nullable Object end,
            @PhpType("") @Default("") @Nullable Object options) {
        if (start instanceof AbstractDateTime first && interval instanceof DateInterval step && end != null) {
            ZonedInstant last = end instanceof AbstractDateTime date ? requireInstant(date) : null;
            long recurrences = last != null ? 0 : coerceIntArgument(end);
            schedule = createSchedule(
                    first.cls, requireInstant(first), last, step.getValue(), recurrences, coerceIntArgument(options));
        } else if (start != null
                && end == null
                && !(start instanceof PhpArray)
                && !(start instanceof PhpObject object && !object.isStringable())) {
            long flags = coerceIntArgument(interval);
            Errors.raiseDeprecation(
                    "Calling DatePeriod::__construct(string $isostr, int $options = 0) is deprecated, use DatePeriod::createFromISO8601String() instead");
            schedule = parseSchedule(getContext().classes.requireClass("DateTime"), Values.toStr(start), flags);
        } else {
            throw createArgumentsError();
        }
    }

    private static ThrownException createArgumentsError() {
        return Errors.newTypeError(
                "DatePeriod::__construct() accepts (DateTimeInterface, DateInterval, int [, int]), or (DateTimeInterface, DateInterval, DateTime [, int]), or (string [, int]) as arguments");
    }

    private static long coerceIntArgument(@Nullable Object argument) {
        if (argument instanceof RefCounted && !BufferedString.isString(argument)) throw createArgumentsError();
        if (argument != null
                && BufferedString.isString(argument)
                && NumericStrings.parseNumeric(BufferedString.toFlatString(argument)) == null)
            throw createArgumentsError();
        return argument == null ? 0 : Values.toInt(argument);
    }

    private static ZonedInstant requireInstant(AbstractDateTime date) {
        if (date.instant == null) throw createUninitializedError("DateTimeInterface");
        return date.instant;
    }

    private static Schedule parseSchedule(PhpClass dateClass, String text, long options) {
        IsoInterval parsed = IsoInterval.parse(text);
        if (parsed == null) throw Errors.newException(MALFORMED, "Unknown or bad format (" + text + ")");
        if (parsed.start == null || parsed.duration == null || (parsed.end == null && parsed.recurrences < 1)) {
            String missingPart = parsed.start == null
                    ? "a start date"
                    : parsed.duration == null ? "an interval" : "an end date or a recurrence count";
            throw Errors.newException(
                    MALFORMED,
                    BuiltinErrors.getFunctionName() + "(): ISO interval must contain " + missingPart + ", \"" + text
                            + "\" given");
        }
        return createSchedule(
                dateClass, parsed.start, parsed.end, Interval.ofDuration(parsed.duration), parsed.recurrences, options);
    }

    private static Schedule createSchedule(
            PhpClass dateClass,
            ZonedInstant start,
            @Nullable ZonedInstant end,
            Interval interval,
            long recurrences,
            long options) {
        if (end == null && (recurrences < 1 || recurrences >= RECURRENCE_LIMIT))
            reportFailure(
                    MALFORMED, "Recurrence count must be greater or equal to 1 and lower than " + RECURRENCE_LIMIT);
        boolean includesStart = (options & EXCLUDE_START_DATE) == 0;
        boolean includesEnd = (options & INCLUDE_END_DATE) != 0;
        long count = recurrences + (includesStart ? 1 : 0) + (includesEnd ? 1 : 0);
        if (count >= RECURRENCE_LIMIT)
            reportFailure(
                    "DateMalformedStringException",
                    "Recurrence count must be greater or equal to 1 and lower than " + RECURRENCE_LIMIT
                            + " (including options)");
        return new Schedule(
                dateClass,
                start,
                end,
                new Interval(interval.amounts(), interval.inverted(), interval.days(), null, false),
                count,
                includesStart,
                includesEnd);
    }

    @Builtin(value = "getStartDate", flags = TENTATIVE)
    @PhpType("DateTimeInterface")
    public final PhpObject getStartDate() {
        return AbstractDateTime.createInstance(
                requireInitialized(schedule).dateClass, requireInitialized(requireInitialized(schedule).start));
    }

    @Builtin(value = "getEndDate", flags = TENTATIVE)
    @PhpType("?DateTimeInterface")
    public final Object getEndDate() {
        return createDateOrNull(schedule == null ? null : schedule.end);
    }

    private Object createDateOrNull(@Nullable ZonedInstant instant) {
        return instant == null || schedule == null
                ? Null.NULL
                : AbstractDateTime.createInstance(schedule.dateClass, instant);
    }

    @Builtin(value = "getDateInterval", flags = TENTATIVE)
    public final DateInterval getDateInterval() {
        return DateInterval.of(
                getContext().classes.requireClass("DateInterval"), requireInitialized(schedule).interval);
    }

    @Builtin(value = "getRecurrences", flags = TENTATIVE)
    public final @Nullable Long getRecurrences() {
        long recurrences = schedule == null
                ? 0
                : schedule.count - (schedule.includesStart ? 1 : 0) - (schedule.includesEnd ? 1 : 0);
        return recurrences == 0 ? null : recurrences;
    }

    @Builtin(value = "__set_state", flags = TENTATIVE)
    public static DatePeriod setState(Context context, PhpArray array) {
        return initializeFromState(new DatePeriod(context.prepareBuiltinClass("DatePeriod")), array);
    }

    @Builtin("getIterator")
    @PhpType("Iterator")
    public final PhpObject getIterator() {
        return InternalIterator.of(getContext(), new PeriodIterator());
    }

    @Override
    public final ObjectIterator createIterator(boolean byReference) {
        if (Objects.requireNonNull(cls.findMethod("getiterator")).unit != null)
            return super.createIterator(byReference);
        if (byReference) throw Errors.newError("An iterator cannot be used with foreach by reference");
        return new PeriodIterator();
    }

    /** The iterator stores its position in the period, because PHP exposes it as the property {@code current}. */
    private final class PeriodIterator extends ObjectIterator {
        private long index;

        PeriodIterator() {
            DatePeriod.this.retain();
        }

        @Override
        public void rewind() {
            if (schedule == null || schedule.start == null) throw createUninitializedError("DatePeriod");
            current = schedule.start;
            if (!schedule.includesStart) moveNext();
            index = 0;
        }

        @Override
        public boolean isValid() {
            Schedule currentSchedule = requireInitialized(schedule);
            if (currentSchedule.end == null) return index < currentSchedule.count;
            return requireInitialized(current).compareTo(currentSchedule.end) < (currentSchedule.includesEnd ? 1 : 0);
        }

        @Override
        public Object getCurrent() {
            PhpClass root = requireInitialized(schedule).dateClass;
            while (root.parent != null) root = root.parent;
            return AbstractDateTime.createInstance(root, requireInitialized(current));
        }

        @Override
        public Object getKey() {
            return index;
        }

        @Override
        public void moveNext() {
            index++;
            current = requireInitialized(current)
                    .addToLocalTime(requireInitialized(schedule).interval.amounts());
        }

        @Override
        public void forEachOwned(ReferenceVisitor visitor) {
            visitor.visit(DatePeriod.this);
        }
    }

    @Override
    public final @Nullable Object readComputed(String name) {
        return switch (name) {
            case "start" -> createDateOrNull(schedule == null ? null : schedule.start);
            case "current" -> createDateOrNull(current);
            case "end" -> getEndDate();
            case "interval" -> schedule == null ? Null.NULL : getDateInterval();
            case "recurrences" -> schedule == null ? 0L : schedule.count;
            case "include_start_date" -> schedule != null && schedule.includesStart;
            case "include_end_date" -> schedule != null && schedule.includesEnd;
            default -> null;
        };
    }

    @Override
    public final boolean writeComputed(String name, Object value) {
        checkIndirectWrite(name);
        return false;
    }

    @Override
    public final void checkIndirectWrite(String name) {
        if (isStateName(name)) throw Errors.newError("Cannot modify readonly property DatePeriod::$" + name);
    }

    @Override
    public final void checkUnset(String name) {
        if (isStateName(name)) throw Errors.newError("Cannot unset " + cls.getDisplayName() + "::$" + name);
    }

    @Override
    public final void collectComputed(PhpArray properties) {
        if (isInitialized()) putStateProperties(properties);
    }

    @Override
    final boolean isInitialized() {
        return schedule != null && schedule.start != null;
    }

    @Override
    final void putStateProperties(PhpArray properties) {
        for (String name : FIELDS) properties.put(name, Objects.requireNonNull(readComputed(name)));
    }

    @Override
    final boolean restoreState(PhpArray properties) {
        for (String name : FIELDS.subList(0, FIELDS.indexOf("interval"))) {
            if (properties.get(name) != Null.NULL && readInstantProperty(properties, name) == null) return false;
        }
        if (properties.get("start") == Null.NULL
                && (properties.get("end") != Null.NULL || properties.get("current") != Null.NULL)) return false;
        if (!(properties.get("interval") instanceof DateInterval interval
                && interval.cls.parent == null
                && interval.value != null
                && properties.get("recurrences") instanceof Long count
                && count >= 0
                && count <= Integer.MAX_VALUE
                && properties.get("include_start_date") instanceof Boolean includesStart
                && properties.get("include_end_date") instanceof Boolean includesEnd)) return false;
        PhpClass dateClass = properties.get("start") instanceof AbstractDateTime start
                ? start.cls
                : getContext().classes.requireClass("DateTime");
        schedule = new Schedule(
                dateClass,
                readInstantProperty(properties, "start"),
                readInstantProperty(properties, "end"),
                interval.value,
                count,
                includesStart,
                includesEnd);
        current = readInstantProperty(properties, "current");
        return true;
    }

    private static @Nullable ZonedInstant readInstantProperty(PhpArray properties, String name) {
        return properties.get(name) instanceof AbstractDateTime date ? date.instant : null;
    }

    @Override
    final boolean isStateName(String name) {
        return FIELDS.contains(name);
    }

    @Override
    protected final void copyStateFrom(PhpObject original) {
        schedule = ((DatePeriod) original).schedule;
        current = ((DatePeriod) original).current;
    }
}
