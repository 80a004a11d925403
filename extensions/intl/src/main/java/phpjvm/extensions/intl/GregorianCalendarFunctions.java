package phpjvm.extensions.intl;

import phpjvm.runtime.annotation.Builtin;

/** The procedural aliases of the methods of IntlGregorianCalendar. */
public final class GregorianCalendarFunctions {
    private GregorianCalendarFunctions() {}

    @Builtin("intlgregcal_set_gregorian_change")
    public static boolean setGregorianChange(IntlGregorianCalendar calendar, double timestamp) {
        return calendar.setGregorianChange(timestamp);
    }

    @Builtin("intlgregcal_get_gregorian_change")
    public static double getGregorianChange(IntlGregorianCalendar calendar) {
        return calendar.getGregorianChange();
    }

    @Builtin("intlgregcal_is_leap_year")
    public static boolean isLeapYear(IntlGregorianCalendar calendar, long year) {
        return calendar.isLeapYear(year);
    }
}
