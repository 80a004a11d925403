package phpjvm.extensions.intl;

import com.ibm.icu.util.Calendar;

/** Classifies the days of the week by a region's weekend. */
final class Weekends {
    private static final int MILLIS_PER_DAY = 86_400_000;

    private Weekends() {}

    /** Returns one of IntlCalendar's DOW_TYPE_ constants. */
    static long getDayType(Calendar.WeekData week, int day) {
        if (Math.floorMod(day - week.weekendOnset, 7) > Math.floorMod(week.weekendCease - week.weekendOnset, 7))
            return IntlCalendar.DOW_TYPE_WEEKDAY;
        if (day == week.weekendOnset && week.weekendOnsetMillis != 0) return IntlCalendar.DOW_TYPE_WEEKEND_OFFSET;
        if (day == week.weekendCease && week.weekendCeaseMillis < MILLIS_PER_DAY)
            return IntlCalendar.DOW_TYPE_WEEKEND_CEASE;
        return IntlCalendar.DOW_TYPE_WEEKEND;
    }

    static long getTransitionMillis(Calendar.WeekData week, int day) {
        if (day == week.weekendOnset) return week.weekendOnsetMillis;
        if (day == week.weekendCease) return week.weekendCeaseMillis;
        throw IntlFailure.ofIllegalArgument("Error calling ICU method");
    }
}
