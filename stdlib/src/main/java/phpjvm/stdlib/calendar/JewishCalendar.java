package phpjvm.stdlib.calendar;

import java.nio.charset.Charset;
import java.util.List;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.calendar.CalendarSystem.Date;

/**
 * The fixed Hebrew calendar, with the new-year arithmetic of Dershowitz and Reingold's "Calendrical Calculations".
 * Months count from Tishri. Month 6 is Adar I, which has no days outside leap years.
 */
final class JewishCalendar {
    /** A leap year, whose months have the names that cal_info() lists. */
    static final int SAMPLE_LEAP_YEAR = 3;

    private static final long FIRST_DAY = 347_998;
    private static final long LAST_DAY = 324_542_846;
    private static final int ADAR = 7;
    private static final List<String> MONTHS = List.of(
            "Tishri,Heshvan,Kislev,Tevet,Shevat,Adar I,Adar II,Nisan,Iyyar,Sivan,Tammuz,Av,Elul,Adar".split(",", 0));
    private static final List<String> HEBREW_MONTHS =
            List.of("תשרי,חשון,כסלו,טבת,שבט,אדר א',אדר ב',ניסן,אייר,סיון,תמוז,אב,אלול,אדר".split(",", 0));

    /** The letters for 1 to 9, 10 to 90, and 100 to 400. */
    private static final String NUMERALS = "אבגדהוזחטיכלמנסעפצקרשת";

    private JewishCalendar() {}

    private static boolean isLeapYear(long year) {
        return (7 * year + 1) % 19 < 7;
    }

    /** Returns the days from the epoch to the mean new moon of Tishri, postponed from Sunday, Wednesday and Friday. */
    private static long countElapsedDays(long year) {
        long months = Math.floorDiv(235 * year - 234, 19);
        long days = 29 * months + Math.floorDiv(12_084 + 13_753 * months, 25_920);
        return Math.floorMod(3 * (days + 1), 7) < 3 ? days + 1 : days;
    }

    private static long getYearStart(long year) {
        long days = countElapsedDays(year);
        int postponement =
                countElapsedDays(year + 1) - days == 356 ? 2 : days - countElapsedDays(year - 1) == 382 ? 1 : 0;
        return FIRST_DAY + days + postponement;
    }

    static long getMonthStart(long year, int month) {
        long start = getYearStart(year);
        // A deficient, regular or complete year has 353, 354 or 355 days, and 30 more if it is a leap year.
        int extraDays = (int) (getYearStart(year + 1) - start) % 10 - 4;
        int[] lengths = {
            30,
            extraDays > 0 ? 30 : 29,
            extraDays < 0 ? 29 : 30,
            29,
            30,
            isLeapYear(year) ? 30 : 0,
            29,
            30,
            29,
            30,
            29,
            30
        };
        for (int i = 0; i < month - 1; i++) start += lengths[i];
        return start;
    }

    static Date toDate(long julianDay) {
        if (julianDay < FIRST_DAY || julianDay > LAST_DAY) return Date.INVALID;
        long year = (long) ((julianDay - FIRST_DAY) / 365.2468) + 2;
        while (getYearStart(year) > julianDay) year--;
        int month = 13;
        while (getMonthStart(year, month) > julianDay) month--;
        return new Date(year, month, (int) (julianDay - getMonthStart(year, month)) + 1);
    }

    private static int getNameIndex(Date date) {
        return date.month() == ADAR && !isLeapYear(date.year()) ? MONTHS.size() - 1 : date.month() - 1;
    }

    static String getMonthName(Date date) {
        return MONTHS.get(getNameIndex(date));
    }

    /** Formats {@code date} in Hebrew letters, encoded in ISO-8859-8. */
    static String formatInHebrew(Date date, long flags) {
        if (date.year() <= 0 || date.year() > 9999) throw Errors.newValueError("Year out of range (0-9999)");
        String text = formatNumeral(date.day(), flags) + " " + HEBREW_MONTHS.get(getNameIndex(date)) + " "
                + formatNumeral((int) date.year(), flags);
        return Bytes.of(text.getBytes(Charset.forName("ISO-8859-8")));
    }

    private static String formatNumeral(int number, long flags) {
        StringBuilder thousands = new StringBuilder();
        if (number >= 1000) {
            thousands.append(NUMERALS.charAt(number / 1000 - 1));
            if ((flags & CalendarFunctions.CAL_JEWISH_ADD_ALAFIM_GERESH) != 0) thousands.append('\'');
            if ((flags & CalendarFunctions.CAL_JEWISH_ADD_ALAFIM) != 0) thousands.append(" אלפים ");
        }
        StringBuilder letters = new StringBuilder();
        for (int rest = number % 1000; rest > 0; ) {
            // 15 and 16 are written as 9+6 and 9+7.
            int value = rest == 15 || rest == 16
                    ? 9
                    : rest >= 100 ? Math.min(rest / 100, 4) * 100 : rest >= 10 ? rest / 10 * 10 : rest;
            letters.append(NUMERALS.charAt(value >= 100 ? 17 + value / 100 : value >= 10 ? 8 + value / 10 : value - 1));
            rest -= value;
        }
        if ((flags & CalendarFunctions.CAL_JEWISH_ADD_GERESHAYIM) != 0 && !letters.isEmpty()) {
            if (letters.length() == 1) letters.append('\'');
            else letters.insert(letters.length() - 1, '"');
        }
        return thousands.append(letters).toString();
    }
}
