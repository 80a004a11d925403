package phpjvm.extensions.intl;

import com.ibm.icu.util.GregorianCalendar;
import java.util.Arrays;
import java.util.Date;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** PHP's IntlGregorianCalendar. */
@BuiltinClass(value = "IntlGregorianCalendar", parent = "IntlCalendar", flags = Flags.NOT_SERIALIZABLE)
public class IntlGregorianCalendar extends IntlCalendar {
    public IntlGregorianCalendar(PhpClass cls) {
        super(cls);
    }

    private GregorianCalendar getGregorian() {
        return (GregorianCalendar) getCalendar();
    }

    private static GregorianCalendar createCleared(Context context) {
        GregorianCalendar created =
                new GregorianCalendar(IntlTimeZone.toIcuZone(context, Null.NULL), IntlValues.toLocale(context, null));
        created.clear();
        return created;
    }

    @Builtin("createFromDate")
    public static @PhpType("static") Object createFromDate(Context context, long year, long month, long dayOfMonth) {
        return createFromDateTime(context, year, month, dayOfMonth, 0, 0, null);
    }

    @Builtin("createFromDateTime")
    public static @PhpType("static") Object createFromDateTime(
            Context context,
            long year,
            long month,
            long dayOfMonth,
            long hour,
            long minute,
            @Default("null") @Nullable Long second) {
        IntlGregorianCalendar created = new IntlGregorianCalendar(context.prepareBuiltinClass("IntlGregorianCalendar"));
        return created.initializeOrNull(() -> {
            created.calendar = createCleared(context);
            created.setDateTime(year, month, dayOfMonth, hour, minute, second);
        });
    }

    /** Takes a time zone and a locale, or the deprecated form with three, five or six fields. */
    @Builtin("__construct")
    public final void construct(Object... arguments) {
        Context context = getContext();
        IntlErrors.of(context).runConstructor(() -> {
            if (arguments.length > 2) {
                initializeFromFields(
                        Stream.of(arguments).mapToLong(Values::toInt).toArray());
                return;
            }
            String locale = arguments.length < 2 || arguments[1] == Null.NULL ? null : Values.toStr(arguments[1]);
            calendar = new GregorianCalendar(
                    IntlTimeZone.toIcuZone(context, arguments.length == 0 ? Null.NULL : arguments[0]),
                    IntlValues.toLocale(context, locale));
        });
    }

    private void initializeFromFields(long[] fields) {
        Errors.raiseDeprecation(
                "Calling IntlGregorianCalendar::__construct() with more than 2 arguments is deprecated,"
                        + " use either IntlGregorianCalendar::createFromDate() or IntlGregorianCalendar::createFromDateTime() instead");
        if (fields.length == 4 || fields.length > 6) {
            throw Errors.newException(
                    "ArgumentCountError",
                    fields.length == 4
                            ? "No variant with 4 arguments (excluding trailing NULLs)"
                            : "Too many arguments");
        }
        long[] all = Arrays.copyOf(fields, 6);
        calendar = createCleared(getContext());
        setDateTime(all[0], all[1], all[2], all[3], all[4], all[5]);
    }

    @Builtin(value = "setGregorianChange", flags = Flags.TENTATIVE)
    public final boolean setGregorianChange(double timestamp) {
        getGregorian().setGregorianChange(Date.from(java.time.Instant.ofEpochMilli((long) timestamp)));
        return true;
    }

    @Builtin(value = "getGregorianChange", flags = Flags.TENTATIVE)
    public final double getGregorianChange() {
        return (double) getGregorian().getGregorianChange().toInstant().toEpochMilli();
    }

    @Builtin(value = "isLeapYear", flags = Flags.TENTATIVE)
    public final boolean isLeapYear(long year) {
        return getGregorian().isLeapYear(IntlValues.toInt(year));
    }
}
