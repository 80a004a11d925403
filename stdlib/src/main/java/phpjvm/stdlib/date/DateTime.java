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
import phpjvm.runtime.object.PhpObject;

/** PHP's mutable DateTime. */
@BuiltinClass(value = "DateTime", interfaces = "DateTimeInterface")
public class DateTime extends AbstractDateTime {
    public DateTime(PhpClass cls) {
        super(cls);
    }

    final DateTime setInstant(ZonedInstant newInstant) {
        instant = newInstant;
        return this;
    }

    @Builtin(value = "__set_state", flags = TENTATIVE)
    public static DateTime setState(Context context, PhpArray array) {
        return initializeFromState(new DateTime(context.prepareBuiltinClass("DateTime")), array);
    }

    @Builtin(value = "createFromImmutable", flags = FACTORY)
    @PhpType("static")
    public static PhpObject createFromImmutable(@This Object self, DateTimeImmutable object) {
        return createInstance(self, object.getInstant());
    }

    @Builtin(value = "createFromInterface", flags = Flags.STATIC)
    public static DateTime createFromInterface(
            @This Object self, @PhpType("DateTimeInterface") AbstractDateTime object) {
        return (DateTime) createInstance(self, object.getInstant());
    }

    @Builtin(value = "createFromTimestamp", flags = FACTORY)
    @PhpType("static")
    public static PhpObject createFromTimestamp(@This Object self, @PhpType("int|float") Object timestamp) {
        return createAtTimestamp(self, timestamp);
    }

    @Builtin(value = "createFromFormat", flags = FACTORY)
    @PhpType("DateTime|false")
    public static Object fromFormat(
            @This Object self, String format, String datetime, @Default("null") @Nullable DateTimeZone timezone) {
        return createFromFormat(Caller.getReceiverClass(self), format, datetime, timezone);
    }

    @Builtin(value = "modify", flags = TENTATIVE)
    public final DateTime modify(String modifier) {
        return setInstant(applyModifier(modifier));
    }

    @Builtin(value = "add", flags = TENTATIVE)
    public final DateTime add(DateInterval interval) {
        return setInstant(addInterval(interval));
    }

    @Builtin(value = "sub", flags = TENTATIVE)
    public final DateTime sub(DateInterval interval) {
        return setInstant(subtractInterval(interval, "DateInvalidOperationException"));
    }

    @Builtin(value = "setTimezone", flags = TENTATIVE)
    public final DateTime setTimezone(DateTimeZone timezone) {
        return setInstant(withTimeZone(timezone));
    }

    @Builtin(value = "setTime", flags = TENTATIVE)
    public final DateTime setTime(long hour, long minute, @Default("0") long second, @Default("0") long microsecond) {
        return setInstant(getInstant().withTime(hour, minute, second, microsecond));
    }

    @Builtin(value = "setDate", flags = TENTATIVE)
    public final DateTime setDate(long year, long month, long day) {
        return setInstant(getInstant().withEpochDay(LocalDateTimeFields.toEpochDay(year, month, day)));
    }

    @Builtin(value = "setISODate", flags = TENTATIVE)
    public final DateTime setIsoDate(long year, long week, @Default("1") long dayOfWeek) {
        return setInstant(getInstant().withEpochDay(LocalDateTimeFields.convertIsoWeekDate(year, week, dayOfWeek)));
    }

    @Builtin(value = "setTimestamp", flags = TENTATIVE)
    public final DateTime setTimestamp(long timestamp) {
        return setInstant(new ZonedInstant(timestamp, 0, getInstant().zone()));
    }

    @Builtin("setMicrosecond")
    @PhpType("static")
    public final DateTime setMicrosecond(long microsecond) {
        return setInstant(withMicrosecond(microsecond));
    }
}
