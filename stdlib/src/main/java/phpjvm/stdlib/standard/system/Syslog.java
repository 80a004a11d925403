package phpjvm.stdlib.standard.system;

import java.lang.foreign.Arena;
import java.util.HexFormat;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.text.Ascii;
import phpjvm.stdlib.standard.os.Libc;

/** The settings of openlog(). They are kept per context, because the C library's are shared by the process. */
public final class Syslog implements RequestSnapshot.Restorable {
    @BuiltinConstant
    public static final long LOG_EMERG = 0;

    @BuiltinConstant
    public static final long LOG_ALERT = 1;

    @BuiltinConstant
    public static final long LOG_CRIT = 2;

    @BuiltinConstant
    public static final long LOG_ERR = 3;

    @BuiltinConstant
    public static final long LOG_WARNING = 4;

    @BuiltinConstant
    public static final long LOG_NOTICE = 5;

    @BuiltinConstant
    public static final long LOG_INFO = 6;

    @BuiltinConstant
    public static final long LOG_DEBUG = 7;

    @BuiltinConstant
    public static final long LOG_KERN = 0;

    @BuiltinConstant
    public static final long LOG_USER = 8;

    @BuiltinConstant
    public static final long LOG_MAIL = 16;

    @BuiltinConstant
    public static final long LOG_DAEMON = 24;

    @BuiltinConstant
    public static final long LOG_AUTH = 32;

    @BuiltinConstant
    public static final long LOG_SYSLOG = 40;

    @BuiltinConstant
    public static final long LOG_LPR = 48;

    @BuiltinConstant
    public static final long LOG_NEWS = 56;

    @BuiltinConstant
    public static final long LOG_UUCP = 64;

    @BuiltinConstant
    public static final long LOG_CRON = 72;

    @BuiltinConstant
    public static final long LOG_AUTHPRIV = 80;

    @BuiltinConstant
    public static final long LOG_LOCAL0 = 128;

    @BuiltinConstant
    public static final long LOG_LOCAL1 = 136;

    @BuiltinConstant
    public static final long LOG_LOCAL2 = 144;

    @BuiltinConstant
    public static final long LOG_LOCAL3 = 152;

    @BuiltinConstant
    public static final long LOG_LOCAL4 = 160;

    @BuiltinConstant
    public static final long LOG_LOCAL5 = 168;

    @BuiltinConstant
    public static final long LOG_LOCAL6 = 176;

    @BuiltinConstant
    public static final long LOG_LOCAL7 = 184;

    @BuiltinConstant
    public static final long LOG_PID = 1;

    @BuiltinConstant
    public static final long LOG_CONS = 2;

    @BuiltinConstant
    public static final long LOG_ODELAY = 4;

    @BuiltinConstant
    public static final long LOG_NDELAY = 8;

    @BuiltinConstant
    public static final long LOG_NOWAIT = 16;

    @BuiltinConstant
    public static final long LOG_PERROR = 32;

    private static final Settings DEFAULT_SETTINGS = new Settings("php", 0, LOG_USER);

    private record Settings(String prefix, long flags, long facility) {}

    private Settings settings = DEFAULT_SETTINGS;

    public Syslog(Context context) {}

    @Override
    public Runnable captureState(RequestSnapshot checkpoint) {
        Settings saved = settings;
        return () -> settings = saved;
    }

    @Builtin("openlog")
    public static @PhpType("true") boolean openlog(Context context, String prefix, long flags, long facility) {
        context.getState(Syslog.class).settings = new Settings(prefix, flags, facility);
        return true;
    }

    @Builtin("closelog")
    public static @PhpType("true") boolean closelog(Context context) {
        context.getState(Syslog.class).settings = DEFAULT_SETTINGS;
        return true;
    }

    @Builtin("syslog")
    public static @PhpType("true") boolean syslog(Context context, long priority, String message) {
        sendLines(context.getState(Syslog.class).settings, priority, message.split("\n", -1));
        return true;
    }

    private static synchronized void sendLines(Settings settings, long priority, String[] lines) {
        // The C library keeps the pointer to the prefix until closelog().
        try (Arena arena = Arena.ofConfined()) {
            Libc.callUnchecked(
                    "openlog", Libc.allocateString(arena, settings.prefix), settings.flags, settings.facility);
            for (String line : lines) Libc.callUnchecked("syslog", priority, escapeFormat(line));
            Libc.callUnchecked("closelog");
        }
    }

    /** Returns a printf format that prints {@code line} with its control characters as hexadecimal escapes. */
    private static String escapeFormat(String line) {
        StringBuilder format = new StringBuilder();
        for (int i = 0; i < line.length(); i++) {
            char c = line.charAt(i);
            if (Ascii.isControl(c)) format.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
            else format.repeat(c, c == '%' ? 2 : 1);
        }
        return format.toString();
    }
}
