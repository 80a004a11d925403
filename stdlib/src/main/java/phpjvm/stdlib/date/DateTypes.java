package phpjvm.stdlib.date;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;

/** The interface, constants and exceptions of the date extension. */
public final class DateTypes {
    private static final String ALWAYS_GMT =
            "since 8.5, as this format ignores the associated timezone and always uses GMT";

    @BuiltinConstant
    public static final String DATE_ATOM = DateTimeInterface.ATOM;

    @BuiltinConstant
    public static final String DATE_COOKIE = DateTimeInterface.COOKIE;

    @BuiltinConstant
    public static final String DATE_ISO8601 = DateTimeInterface.ISO8601;

    @BuiltinConstant
    public static final String DATE_ISO8601_EXPANDED = DateTimeInterface.ISO8601_EXPANDED;

    @BuiltinConstant
    public static final String DATE_RFC822 = DateTimeInterface.RFC822;

    @BuiltinConstant
    public static final String DATE_RFC850 = DateTimeInterface.RFC850;

    @BuiltinConstant
    public static final String DATE_RFC1036 = DateTimeInterface.RFC1036;

    @BuiltinConstant
    public static final String DATE_RFC1123 = DateTimeInterface.RFC1123;

    @BuiltinConstant(deprecated = ALWAYS_GMT)
    public static final String DATE_RFC7231 = DateTimeInterface.RFC7231;

    @BuiltinConstant
    public static final String DATE_RFC2822 = DateTimeInterface.RFC2822;

    @BuiltinConstant
    public static final String DATE_RFC3339 = DateTimeInterface.RFC3339;

    @BuiltinConstant
    public static final String DATE_RFC3339_EXTENDED = DateTimeInterface.RFC3339_EXTENDED;

    @BuiltinConstant
    public static final String DATE_RSS = DateTimeInterface.RSS;

    @BuiltinConstant
    public static final String DATE_W3C = DateTimeInterface.W3C;

    private DateTypes() {}

    @BuiltinClass("DateTimeInterface")
    public interface DateTimeInterface {
        @BuiltinConstant
        String ATOM = "Y-m-d\\TH:i:sP";

        @BuiltinConstant
        String COOKIE = "l, d-M-Y H:i:s T";

        @BuiltinConstant
        String ISO8601 = "Y-m-d\\TH:i:sO";

        @BuiltinConstant
        String ISO8601_EXPANDED = "X-m-d\\TH:i:sP";

        @BuiltinConstant
        String RFC822 = "D, d M y H:i:s O";

        @BuiltinConstant
        String RFC850 = "l, d-M-y H:i:s T";

        @BuiltinConstant
        String RFC1036 = RFC822;

        @BuiltinConstant
        String RFC1123 = "D, d M Y H:i:s O";

        @BuiltinConstant(deprecated = ALWAYS_GMT)
        String RFC7231 = "D, d M Y H:i:s \\G\\M\\T";

        @BuiltinConstant
        String RFC2822 = RFC1123;

        @BuiltinConstant
        String RFC3339 = ATOM;

        @BuiltinConstant
        String RFC3339_EXTENDED = "Y-m-d\\TH:i:s.vP";

        @BuiltinConstant
        String RSS = RFC1123;

        @BuiltinConstant
        String W3C = ATOM;

        @Builtin(value = "format", flags = Flags.TENTATIVE)
        String format(String format);

        @Builtin(value = "getTimezone", flags = Flags.TENTATIVE)
        @PhpType("DateTimeZone|false")
        Object getTimezone();

        @Builtin(value = "getOffset", flags = Flags.TENTATIVE)
        long getOffset();

        @Builtin(value = "getTimestamp", flags = Flags.TENTATIVE)
        long getTimestamp();

        @Builtin("getMicrosecond")
        long getMicrosecond();

        @Builtin(value = "diff", flags = Flags.TENTATIVE)
        DateInterval diff(
                @PhpType("DateTimeInterface") AbstractDateTime targetObject, @Default("false") boolean absolute);

        @Builtin(value = "__wakeup", flags = Flags.TENTATIVE, deprecated = StatefulObject.OBSOLETE)
        void wakeUp();

        @Builtin("__serialize")
        PhpArray serialize();

        @Builtin("__unserialize")
        void unserialize(PhpArray data);
    }

    @BuiltinClass(value = "DateError", parent = "Error")
    public static final class DateError {}

    @BuiltinClass(value = "DateObjectError", parent = "DateError")
    public static final class ObjectError {}

    @BuiltinClass(value = "DateRangeError", parent = "DateError")
    public static final class RangeError {}

    @BuiltinClass(value = "DateException", parent = "Exception")
    public static final class DateException {}

    @BuiltinClass(value = "DateInvalidTimeZoneException", parent = "DateException")
    public static final class InvalidTimeZone {}

    @BuiltinClass(value = "DateInvalidOperationException", parent = "DateException")
    public static final class InvalidOperation {}

    @BuiltinClass(value = "DateMalformedStringException", parent = "DateException")
    public static final class MalformedString {}

    @BuiltinClass(value = "DateMalformedIntervalStringException", parent = "DateException")
    public static final class MalformedInterval {}

    @BuiltinClass(value = "DateMalformedPeriodStringException", parent = "DateException")
    public static final class MalformedPeriod {}
}
