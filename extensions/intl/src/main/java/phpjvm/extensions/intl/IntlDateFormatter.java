package phpjvm.extensions.intl;

import com.ibm.icu.text.DateFormat;
import com.ibm.icu.text.DateFormatSymbols;
import com.ibm.icu.text.SimpleDateFormat;
import com.ibm.icu.util.Calendar;
import com.ibm.icu.util.GregorianCalendar;
import com.ibm.icu.util.ULocale;
import java.text.ParsePosition;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** PHP's IntlDateFormatter. */
@BuiltinClass(value = "IntlDateFormatter", flags = Flags.NOT_SERIALIZABLE)
public class IntlDateFormatter extends IntlObject {
    @BuiltinConstant
    public static final long FULL = 0;

    @BuiltinConstant
    public static final long LONG = 1;

    @BuiltinConstant
    public static final long MEDIUM = 2;

    @BuiltinConstant
    public static final long SHORT = 3;

    @BuiltinConstant
    public static final long NONE = -1;

    @BuiltinConstant
    public static final long RELATIVE_FULL = 128;

    @BuiltinConstant
    public static final long RELATIVE_LONG = 129;

    @BuiltinConstant
    public static final long RELATIVE_MEDIUM = 130;

    @BuiltinConstant
    public static final long RELATIVE_SHORT = 131;

    @BuiltinConstant
    public static final long PATTERN = -2;

    @BuiltinConstant
    public static final long GREGORIAN = 1;

    @BuiltinConstant
    public static final long TRADITIONAL = 0;

    private static final String PARSE_FAILURE = "Date parsing failed";

    private @Nullable DateFormat format;
    private ULocale locale = ULocale.ROOT;
    private long dateType;
    private long timeType;

    /** GREGORIAN or TRADITIONAL, or false if an IntlCalendar was supplied. */
    private Object calendarType = false;

    public IntlDateFormatter(PhpClass cls) {
        super(cls);
    }

    @Override
    protected void copyStateFrom(PhpObject original) {
        IntlDateFormatter source = (IntlDateFormatter) original;
        format = source.getFormat().clone();
        locale = source.locale;
        dateType = source.dateType;
        timeType = source.timeType;
        calendarType = source.calendarType;
    }

    private DateFormat getFormat() {
        return requireState(format);
    }

    private void openFormat(
            @Nullable String localeName,
            long dateStyle,
            long timeStyle,
            Object timezone,
            Object calendar,
            @Nullable String pattern) {
        if (!DateFormats.isStyle(dateStyle)) throw IntlFailure.ofIllegalArgument("invalid date format style");
        if (!DateFormats.isStyle(timeStyle)) throw IntlFailure.ofIllegalArgument("invalid time format style");
        if (dateStyle == PATTERN && timeStyle != PATTERN) {
            throw IntlFailure.ofIllegalArgument(
                    "time format must be IntlDateFormatter::PATTERN if date format is IntlDateFormatter::PATTERN");
        }
        locale = IntlValues.toKnownLocale(getContext(), localeName);
        Calendar resolved = createCalendar(calendar);
        if (timezone != Null.NULL || !(calendar instanceof IntlCalendar))
            resolved.setTimeZone(IntlTimeZone.toIcuZone(getContext(), timezone));
        format = DateFormats.createFormat(locale, dateStyle, timeStyle, pattern == null ? "" : pattern, resolved);
        dateType = dateStyle;
        timeType = timeStyle;
    }

    /** Also records {@link #calendarType}. */
    private Calendar createCalendar(Object calendar) {
        if (calendar instanceof IntlCalendar object) {
            calendarType = false;
            return object.getCalendar().clone();
        }
        Object type = calendar == Null.NULL ? (Object) GREGORIAN : calendar;
        if (!type.equals(GREGORIAN) && !type.equals(TRADITIONAL)) {
            throw IntlFailure.ofIllegalArgument("Invalid value for calendar type; it must be one of"
                    + " IntlDateFormatter::TRADITIONAL (locale's default calendar) or IntlDateFormatter::GREGORIAN."
                    + " Alternatively, it can be an IntlCalendar object");
        }
        calendarType = type;
        return type.equals(GREGORIAN) ? new GregorianCalendar(locale) : Calendar.getInstance(locale);
    }

    @Builtin("__construct")
    public final void construct(
            @Nullable String locale,
            @Default("IntlDateFormatter::FULL") long dateType,
            @Default("IntlDateFormatter::FULL") long timeType,
            @Default("null") @PhpType(IntlCalendar.ZONE_TYPE) Object timezone,
            @Default("null") @PhpType("IntlCalendar|int|null") Object calendar,
            @Default("null") @Nullable String pattern) {
        IntlErrors.of(getContext())
                .runConstructor(() -> openFormat(locale, dateType, timeType, timezone, calendar, pattern));
    }

    @Builtin(value = "create", flags = Flags.TENTATIVE)
    public static @PhpType("?IntlDateFormatter") Object create(
            Context context,
            @Nullable String locale,
            @Default("IntlDateFormatter::FULL") long dateType,
            @Default("IntlDateFormatter::FULL") long timeType,
            @Default("null") @PhpType(IntlCalendar.ZONE_TYPE) Object timezone,
            @Default("null") @PhpType("IntlCalendar|int|null") Object calendar,
            @Default("null") @Nullable String pattern) {
        IntlDateFormatter created = new IntlDateFormatter(context.prepareBuiltinClass("IntlDateFormatter"));
        return created.initializeOrNull(
                () -> created.openFormat(locale, dateType, timeType, timezone, calendar, pattern));
    }

    @Builtin(value = "getDateType", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getDateType() {
        return dateType;
    }

    @Builtin(value = "getTimeType", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getTimeType() {
        return timeType;
    }

    @Builtin(value = "getCalendar", flags = Flags.TENTATIVE)
    public final @PhpType("int|false") Object getCalendar() {
        return calendarType;
    }

    @Builtin(value = "setCalendar", flags = Flags.TENTATIVE)
    public final boolean setCalendar(@PhpType("IntlCalendar|int|null") Object calendar) {
        return tryUpdate("Error setting calendar", () -> {
            Calendar resolved = createCalendar(calendar);
            if (!(calendar instanceof IntlCalendar))
                resolved.setTimeZone(getFormat().getTimeZone());
            DateFormats.setCalendar(getFormat(), locale, resolved);
        });
    }

    @Builtin(value = "getTimeZoneId", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getTimeZoneId() {
        return getFormat().getTimeZone().getID();
    }

    @Builtin(value = "getCalendarObject", flags = Flags.TENTATIVE)
    public final @PhpType("IntlCalendar|false|null") Object getCalendarObject() {
        return IntlCalendar.of(getContext(), getFormat().getCalendar().clone());
    }

    @Builtin(value = "getTimeZone", flags = Flags.TENTATIVE)
    public final @PhpType("IntlTimeZone|false") Object getTimeZone() {
        return IntlTimeZone.of(getContext(), getFormat().getTimeZone());
    }

    @Builtin(value = "setTimeZone", flags = Flags.TENTATIVE)
    public final boolean setTimeZone(@PhpType(IntlCalendar.ZONE_TYPE) Object timezone) {
        return tryUpdate(
                "Error setting time zone",
                () -> getFormat().setTimeZone(IntlTimeZone.toIcuZone(getContext(), timezone)));
    }

    /** A format with a relative style has no pattern, so it is replaced. */
    @Builtin(value = "setPattern", flags = Flags.TENTATIVE)
    public final boolean setPattern(String pattern) {
        return tryUpdate("Error setting pattern", () -> {
            if (getFormat() instanceof SimpleDateFormat simple) simple.applyPattern(IntlValues.decodeString(pattern));
            else
                format = DateFormats.createFormat(
                        locale, dateType, timeType, pattern, getFormat().getCalendar());
        });
    }

    @Builtin(value = "getPattern", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getPattern() {
        return runOrFalse(() -> {
            if (getFormat() instanceof SimpleDateFormat simple) return Bytes.fromJava(simple.toPattern());
            throw IntlFailure.ofIllegalArgument("Error getting formatter pattern");
        });
    }

    @Builtin(value = "getLocale", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object getLocale(@Default("ULOC_ACTUAL_LOCALE") long type) {
        return runOrFalse(
                () -> IntlValues.formatLocale(new DateFormatSymbols(locale).getLocale(IntlValues.toLocaleType(type))));
    }

    @Builtin(value = "setLenient", flags = Flags.TENTATIVE)
    public final void setLenient(boolean lenient) {
        getFormat().setLenient(lenient);
    }

    @Builtin(value = "isLenient", flags = Flags.TENTATIVE)
    public final boolean isLenient() {
        return getFormat().isLenient();
    }

    @Builtin(value = "format", flags = Flags.TENTATIVE)
    public final @PhpType("string|false") Object format(@PhpType("") Object datetime) {
        if (datetime instanceof PhpArray fields && fields.isEmpty()) return false;
        return runOrFalse(() -> DateFormats.formatMillis(
                getFormat(),
                datetime instanceof PhpArray fields
                        ? LocalTimeArrays.toMillis(
                                fields, getFormat().getCalendar().clone())
                        : IntlValues.toMillis(datetime)));
    }

    @Builtin(value = "formatObject", flags = Flags.TENTATIVE)
    public static @PhpType("string|false") Object formatObject(
            Context context,
            @PhpType("") Object datetime,
            @Default("null") @PhpType("") Object format,
            @Default("null") @Nullable String locale) {
        return IntlErrors.runOrFalse(
                context,
                () -> DateFormats.formatObject(context, datetime, format, IntlValues.toLocale(context, locale)));
    }

    /** Parses into {@code calendar}. {@code offset} is in UTF-16 code units. Returns false if it is out of bounds. */
    private boolean parseInto(Calendar calendar, String string, @Nullable Ref offset) {
        long start = offset == null ? 0 : Values.toInt(offset.get());
        if (start < 0 || start > string.length()) return false;
        String text = IntlValues.decodeString(string, "Error converting timestamp to UTF-16");
        int startIndex = (int) start;
        ParsePosition position = new ParsePosition(startIndex);
        IntlFailure.translateIcuErrors("U_PARSE_ERROR", PARSE_FAILURE, () -> {
            getFormat().parse(text, calendar, position);
            return calendar.getTimeInMillis();
        });
        boolean isParsed = position.getIndex() != startIndex;
        int endIndex = isParsed ? position.getIndex() : Math.max(position.getErrorIndex(), startIndex);
        if (offset != null) offset.set((long) endIndex);
        if (!isParsed) throw new IntlFailure("U_PARSE_ERROR", PARSE_FAILURE);
        return true;
    }

    private Object parseSeconds(Calendar calendar, String string, @Nullable Ref offset) {
        return runOrFalse(
                () -> parseInto(calendar, string, offset) ? (Object) (calendar.getTimeInMillis() / 1000) : false);
    }

    @Builtin(value = "parse", flags = Flags.TENTATIVE)
    public final @PhpType("int|float|false") Object parse(String string, @Default("null") @Nullable Ref offset) {
        Calendar calendar = getFormat().getCalendar().clone();
        calendar.clear();
        return parseSeconds(calendar, string, offset);
    }

    @Builtin("parseToCalendar")
    public final @PhpType("int|float|false") Object parseToCalendar(
            String string, @Default("null") @Nullable Ref offset) {
        return parseSeconds(getFormat().getCalendar(), string, offset);
    }

    @Builtin(value = "localtime", flags = Flags.TENTATIVE)
    public final @PhpType("array|false") Object localtime(String string, @Default("null") @Nullable Ref offset) {
        Calendar calendar = getFormat().getCalendar();
        return runOrFalse(() -> parseInto(calendar, string, offset) ? LocalTimeArrays.toArray(calendar) : false);
    }
}
