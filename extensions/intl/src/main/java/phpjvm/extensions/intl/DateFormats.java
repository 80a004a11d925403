package phpjvm.extensions.intl;

import com.ibm.icu.text.DateFormat;
import com.ibm.icu.text.DateFormatSymbols;
import com.ibm.icu.text.SimpleDateFormat;
import com.ibm.icu.util.Calendar;
import com.ibm.icu.util.GregorianCalendar;
import com.ibm.icu.util.ULocale;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.date.AbstractDateTime;

/** Creates ICU date formats from IntlDateFormatter's styles and patterns. */
final class DateFormats {
    /** The pattern that ICU4C uses if both styles are NONE. */
    private static final String FALLBACK_PATTERN = "yMMdd hh:mm a";

    private DateFormats() {}

    static boolean isStyle(long style) {
        return (style >= IntlDateFormatter.PATTERN && style <= IntlDateFormatter.SHORT)
                || (style >= IntlDateFormatter.RELATIVE_FULL && style <= IntlDateFormatter.RELATIVE_SHORT);
    }

    /** A non-empty {@code pattern}, a byte string, takes precedence over the styles. */
    static DateFormat createFormat(ULocale locale, long dateStyle, long timeStyle, String pattern, Calendar calendar) {
        String text = IntlValues.decodeString(pattern, "error converting pattern to UTF-16");
        DateFormat format = IntlFailure.translateIcuErrors("date formatter creation failed", () -> {
            if (!text.isEmpty() || timeStyle == IntlDateFormatter.PATTERN) return new SimpleDateFormat(text, locale);
            if (dateStyle == IntlDateFormatter.NONE && timeStyle == IntlDateFormatter.NONE)
                return new SimpleDateFormat(FALLBACK_PATTERN, locale);
            return DateFormat.getDateTimeInstance((int) dateStyle, (int) timeStyle, locale);
        });
        setCalendar(format, locale, calendar);
        return format;
    }

    /** Unlike ICU4C, ICU4J keeps the month and era names of the previous calendar. */
    static void setCalendar(DateFormat format, ULocale locale, Calendar calendar) {
        if (format instanceof SimpleDateFormat simple
                && !calendar.getType().equals(format.getCalendar().getType()))
            simple.setDateFormatSymbols(new DateFormatSymbols(calendar, locale));
        format.setCalendar(calendar);
    }

    static String formatMillis(DateFormat format, long millis) {
        return IntlFailure.translateIcuErrors("Date formatting failed", () -> {
            Calendar calendar = format.getCalendar().clone();
            calendar.setTimeInMillis(millis);
            return Bytes.fromJava(format.format(calendar));
        });
    }

    /** {@code style} is a pattern, one style for date and time, an array of two styles, or PHP null. */
    static String formatObject(Context context, Object date, Object style, ULocale locale) {
        long dateStyle = IntlDateFormatter.MEDIUM;
        long timeStyle = IntlDateFormatter.MEDIUM;
        String pattern = "";
        if (style instanceof PhpArray pair) {
            if (pair.size() != 2)
                throw IntlFailure.ofIllegalArgument("bad format; if array, it must have two elements");
            dateStyle = requireStyle(
                    pair.getValueAt(pair.getFirstPosition()),
                    "bad format; the date format (first element of the array) is not valid");
            timeStyle = requireStyle(
                    pair.getValueAt(pair.getLastPosition()),
                    "bad format; the time format (second element of the array) is not valid");
        } else if (style instanceof Long) {
            dateStyle = requireStyle(style, "the date/time format type is invalid");
            timeStyle = dateStyle < 0 ? dateStyle : dateStyle & ~DateFormat.RELATIVE;
        } else if (style != Null.NULL) {
            pattern = Values.toStr(style);
            if (pattern.isEmpty()) throw IntlFailure.ofIllegalArgument("the format is empty");
        }
        Calendar calendar = switch (date) {
            case IntlCalendar object -> object.getCalendar().clone();
            case AbstractDateTime object -> new GregorianCalendar(IntlTimeZone.getZoneOf(context, object), locale);
            default ->
                throw IntlFailure.ofIllegalArgument(
                        "the passed object must be an instance of either IntlCalendar or DateTimeInterface");
        };
        return formatMillis(createFormat(locale, dateStyle, timeStyle, pattern, calendar), IntlValues.toMillis(date));
    }

    private static long requireStyle(Object value, String message) {
        if (value instanceof Long style && isStyle(style) && style != IntlDateFormatter.PATTERN) return style;
        throw IntlFailure.ofIllegalArgument(message);
    }
}
