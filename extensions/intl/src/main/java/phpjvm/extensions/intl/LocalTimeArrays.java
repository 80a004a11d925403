package phpjvm.extensions.intl;

import com.ibm.icu.util.Calendar;
import phpjvm.runtime.array.PhpArray;

/** Converts between calendars and arrays in the format of localtime(). */
final class LocalTimeArrays {
    private static final int BASE_YEAR = 1900;

    private LocalTimeArrays() {}

    /** Overwrites the fields of {@code calendar}. A missing element is 0. */
    static long toMillis(PhpArray fields, Calendar calendar) {
        calendar.set(
                readField(fields, "tm_year") + BASE_YEAR,
                readField(fields, "tm_mon"),
                readField(fields, "tm_mday"),
                readField(fields, "tm_hour"),
                readField(fields, "tm_min"),
                readField(fields, "tm_sec"));
        calendar.set(Calendar.MILLISECOND, 0);
        return IntlFailure.translateIcuErrors("date formatting failed", calendar::getTimeInMillis);
    }

    private static int readField(PhpArray fields, String key) {
        Object value = fields.get(key);
        if (value == null) return 0;
        if (value instanceof Long number && number == number.intValue()) return number.intValue();
        throw IntlFailure.ofIllegalArgument(
                value instanceof Long
                        ? "value " + value + " is out of bounds for a 32-bit integer in key '" + key + "'"
                        : "tm array contains a non-integer value for key '" + key + "'");
    }

    static PhpArray toArray(Calendar calendar) {
        PhpArray fields = new PhpArray();
        putField(fields, "tm_sec", calendar.get(Calendar.SECOND));
        putField(fields, "tm_min", calendar.get(Calendar.MINUTE));
        putField(fields, "tm_hour", calendar.get(Calendar.HOUR_OF_DAY));
        putField(fields, "tm_year", calendar.get(Calendar.YEAR) - BASE_YEAR);
        putField(fields, "tm_mday", calendar.get(Calendar.DAY_OF_MONTH));
        putField(fields, "tm_wday", calendar.get(Calendar.DAY_OF_WEEK) - 1);
        putField(fields, "tm_yday", calendar.get(Calendar.DAY_OF_YEAR));
        putField(fields, "tm_mon", calendar.get(Calendar.MONTH));
        putField(fields, "tm_isdst", calendar.get(Calendar.DST_OFFSET) == 0 ? 0 : 1);
        return fields;
    }

    private static void putField(PhpArray fields, String key, int value) {
        fields.put(key, (Object) (long) value);
    }
}
