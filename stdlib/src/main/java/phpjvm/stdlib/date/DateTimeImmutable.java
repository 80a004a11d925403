package phpjvm.stdlib.date;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.ObjectCloner;
import phpjvm.runtime.object.PhpObject;

/** PHP's DateTimeImmutable, whose mutators return modified copies. */
@BuiltinClass(value = "DateTimeImmutable", interfaces = "DateTimeInterface")
public class DateTimeImmutable extends AbstractDateTime {
    private static final int MUTATOR = TENTATIVE | Flags.NO_DISCARD;

    public DateTimeImmutable(PhpClass cls) {
        super(cls);
    }

    private DateTimeImmutable withInstant(ZonedInstant newInstant) {
        DateTimeImmutable copy = (DateTimeImmutable) ObjectCloner.cloneWithoutMagic(this);
        copy.instant = newInstant;
        return copy;
    }

    @Builtin(value = "__set_state", flags = TENTATIVE)
    public static DateTimeImmutable setState(Context context, PhpArray array) {
        return initializeFromState(new DateTimeImmutable(context.prepareBuiltinClass("DateTimeImmutable")), array);
    }

    @Builtin(value = "createFromMutable", flags = FACTORY)
    @PhpType("static")
    public static PhpObject createFromMutable(@This Object self, DateTime object) {
        return createInstance(self, object.getInstant());
    }

    @Builtin(value = "createFromInterface", flags = Flags.STATIC)
    public static DateTimeImmutable createFromInterface(
            @This Object self, @PhpType("DateTimeInterface") AbstractDateTime object) {
        return (DateTimeImmutable) createInstance(self, object.getInstant());
    }

    @Builtin(value = "createFromTimestamp", flags = FACTORY)
    @PhpType("static")
    public static PhpObject createFromTimestamp(@This Object self, @PhpType("int|float") Object timestamp) {
        return createAtTimestamp(self, timestamp);
    }

    @Builtin(value = "createFromFormat", flags = FACTORY)
    @PhpType("DateTimeImmutable|false")
    public static Object fromFormat(
            @This Object self, String format, String datetime, @Default("null") @Nullable DateTimeZone timezone) {
        return createFromFormat(Caller.getReceiverClass(self), format, datetime, timezone);
    }

    @Builtin(value = "modify", flags = MUTATOR)
    public final DateTimeImmutable modify(String modifier) {
        return withInstant(applyModifier(modifier));
    }

    @Builtin(value = "add", flags = MUTATOR)
    public final DateTimeImmutable add(DateInterval interval) {
        return withInstant(addInterval(interval));
    }

    @Builtin(value = "sub", flags = MUTATOR)
    public final DateTimeImmutable sub(DateInterval interval) {
        return withInstant(subtractInterval(interval, "DateInvalidOperationException"));
    }

    @Builtin(value = "setTimezone", flags = MUTATOR)
    public final DateTimeImmutable setTimezone(DateTimeZone timezone) {
        return withInstant(withTimeZone(timezone));
    }

    @Builtin(value = "setTime", flags = MUTATOR)
    public final DateTimeImmutable setTime(
            long hour, long minute, @Default("0") long second, @Default("0") long microsecond) {
        return withInstant(getInstant().withTime(hour, minute, second, microsecond));
    }

    @Builtin(value = "setDate", flags = MUTATOR)
    public final DateTimeImmutable setDate(long year, long month, long day) {
        return withInstant(getInstant().withEpochDay(LocalDateTimeFields.toEpochDay(year, month, day)));
    }

    @Builtin(value = "setISODate", flags = MUTATOR)
    public final DateTimeImmutable setIsoDate(long year, long week, @Default("1") long dayOfWeek) {
        return withInstant(getInstant().withEpochDay(LocalDateTimeFields.convertIsoWeekDate(year, week, dayOfWeek)));
    }

    @Builtin(value = "setTimestamp", flags = MUTATOR)
    public final DateTimeImmutable setTimestamp(long timestamp) {
        return withInstant(new ZonedInstant(timestamp, 0, getInstant().zone()));
    }

    @Builtin(value = "setMicrosecond", flags = Flags.NO_DISCARD)
    @PhpType("static")
    public final DateTimeImmutable setMicrosecond(long microsecond) {
        return withInstant(withMicrosecond(microsecond));
    }
}
