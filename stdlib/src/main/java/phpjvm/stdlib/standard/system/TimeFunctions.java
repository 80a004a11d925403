package phpjvm.stdlib.standard.system;

import java.time.Instant;
import java.time.temporal.ChronoField;
import java.util.concurrent.TimeUnit;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.stream.Blocking;

/** Functions that read the clock or sleep. */
public final class TimeFunctions {
    private static final long BILLION = 1_000_000_000;
    private static final String NOT_NEGATIVE = "must be greater than or equal to 0";

    private TimeFunctions() {}

    @Builtin("time")
    public static long time() {
        return Math.floorDiv(System.currentTimeMillis(), 1000);
    }

    private static double toSeconds(Instant instant) {
        return instant.getEpochSecond() + getMicroseconds(instant) / 1e6;
    }

    private static long getMicroseconds(Instant instant) {
        return instant.getLong(ChronoField.MICRO_OF_SECOND);
    }

    @Builtin("microtime")
    @PhpType("string|float")
    public static Object microtime(@Default("false") boolean asFloat) {
        Instant now = Instant.now();
        if (asFloat) return toSeconds(now);
        return "0." + Long.toString(1_000_000 + getMicroseconds(now)).substring(1) + "00 " + now.getEpochSecond();
    }

    @Builtin("gettimeofday")
    @PhpType("array|float")
    public static Object gettimeofday(Context context, @Default("false") boolean asFloat) {
        Instant now = Instant.now();
        if (asFloat) return toSeconds(now);
        PhpArray time = new PhpArray();
        time.put("sec", (Object) now.getEpochSecond());
        time.put("usec", (Object) getMicroseconds(now));
        time.put("minuteswest", (Object) (-getLocalTimeField(context, "Z") / 60));
        time.put("dsttime", (Object) getLocalTimeField(context, "I"));
        return time;
    }

    /** Calls idate() by name, so that a jar can omit the date extension. */
    private static long getLocalTimeField(Context context, String format) {
        PhpFunction idate = context.functions.findFunction("idate");
        return idate == null ? 0 : Values.toInt(idate.getBody().invoke(null, format));
    }

    @Builtin("hrtime")
    @PhpType("array|int|float|false")
    public static Object hrtime(@Default("false") boolean asNumber) {
        long now = System.nanoTime();
        return asNumber ? (Object) now : PhpArray.ofInts(new long[] {now / BILLION, now % BILLION});
    }

    @Builtin("sleep")
    public static long sleep(Context context, long seconds) {
        if (seconds < 0) throw BuiltinErrors.newArgumentValueError(1, NOT_NEGATIVE);
        Blocking.sleep(context, TimeUnit.SECONDS.toNanos(seconds));
        return 0;
    }

    @Builtin("usleep")
    public static void usleep(Context context, long microseconds) {
        if (microseconds < 0) throw BuiltinErrors.newArgumentValueError(1, NOT_NEGATIVE);
        Blocking.sleep(context, TimeUnit.MICROSECONDS.toNanos(microseconds));
    }

    @Builtin("time_nanosleep")
    @PhpType("array|bool")
    public static Object timeNanosleep(Context context, long seconds, long nanoseconds) {
        if (seconds < 0) throw BuiltinErrors.newArgumentValueError(1, NOT_NEGATIVE);
        if (nanoseconds < 0) throw BuiltinErrors.newArgumentValueError(2, NOT_NEGATIVE);
        if (nanoseconds >= BILLION)
            throw Errors.newValueError("Nanoseconds was not in the range 0 to 999 999 999 or seconds was negative");
        sleep(context, seconds);
        Blocking.sleep(context, nanoseconds);
        return true;
    }

    @Builtin("time_sleep_until")
    public static boolean timeSleepUntil(Context context, double timestamp) {
        double remainingSeconds = timestamp - toSeconds(Instant.now());
        if (remainingSeconds <= 0) {
            BuiltinErrors.raiseWarning("Argument #1 ($timestamp) must be greater than or equal to the current time");
            return false;
        }
        Blocking.sleep(context, (long) (remainingSeconds * BILLION));
        return true;
    }
}
