package phpjvm.stdlib.calendar;

import java.time.Year;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.builtin.BuiltinErrors;

/** The date of Easter, by Gauss's algorithm in Heiner Lichtenberg's form. */
public final class EasterFunctions {
    @BuiltinConstant
    public static final long CAL_EASTER_DEFAULT = 0;

    @BuiltinConstant
    public static final long CAL_EASTER_ROMAN = 1;

    @BuiltinConstant
    public static final long CAL_EASTER_ALWAYS_GREGORIAN = 2;

    @BuiltinConstant
    public static final long CAL_EASTER_ALWAYS_JULIAN = 3;

    private static final long LAST_JULIAN_YEAR_IN_ROME = 1582;
    private static final long LAST_JULIAN_YEAR_IN_BRITAIN = 1752;
    private static final long MAX_YEAR = Long.MAX_VALUE / 5 * 4;

    private EasterFunctions() {}

    private static long resolveYear(@Nullable Long year) {
        long resolved = year != null ? year : Year.now(ZoneOffset.UTC).getValue();
        CalendarFunctions.checkRange(resolved, 1, MAX_YEAR, 1);
        return resolved;
    }

    /** Returns the number of days after March 21. */
    @Builtin("easter_days")
    public static long easterDays(@Default("null") @Nullable Long year, @Default("CAL_EASTER_DEFAULT") long mode) {
        long resolved = resolveYear(year);
        boolean isJulian = mode == CAL_EASTER_ALWAYS_JULIAN
                || (mode != CAL_EASTER_ALWAYS_GREGORIAN
                        && resolved
                                <= (mode == CAL_EASTER_ROMAN ? LAST_JULIAN_YEAR_IN_ROME : LAST_JULIAN_YEAR_IN_BRITAIN));
        long century = resolved / 100;
        long lunarShift = isJulian ? 15 : 15 + (3 * century + 3) / 4 - (8 * century + 13) / 25;
        long solarShift = isJulian ? 0 : 2 - (3 * century + 3) / 4;
        long metonicYear = resolved % 19;
        long moonAge = (19 * metonicYear + lunarShift) % 30;
        long fullMoon = 21 + moonAge - (moonAge + metonicYear / 11) / 29;
        long firstSunday = 7 - (resolved + resolved / 4 + solarShift) % 7;
        return fullMoon + 7 - (fullMoon - firstSunday) % 7 - 21;
    }

    /** Returns midnight in UTC. PHP uses the operating system's time zone. */
    @Builtin("easter_date")
    public static long easterDate(@Default("null") @Nullable Long year, @Default("CAL_EASTER_DEFAULT") long mode) {
        long resolved = resolveYear(year);
        if (resolved < 1970) throw BuiltinErrors.newArgumentValueError(1, "must be a year after 1970 (inclusive)");
        if (resolved > 2_000_000_000)
            throw BuiltinErrors.newArgumentValueError(1, "must be a year before 2.000.000.000 (inclusive)");
        return CalendarFunctions.jdtounix(
                CalendarSystem.GREGORIAN.toJulianDay(resolved, 3, 21) + easterDays(resolved, mode));
    }
}
