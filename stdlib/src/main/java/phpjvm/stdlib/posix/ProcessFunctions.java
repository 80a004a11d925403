package phpjvm.stdlib.posix;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsConstants;

/** The posix functions for processes, signals and resource limits. */
public final class ProcessFunctions {
    private static final List<String> LIMIT_NAMES =
            List.of("core", "data", "stack", "totalmem", "rss", "maxproc", "memlock", "cpu", "filesize", "openfiles");

    private static final List<String> LIMIT_CONSTANTS =
            List.of("CORE", "DATA", "STACK", "AS", "RSS", "NPROC", "MEMLOCK", "CPU", "FSIZE", "NOFILE");

    private ProcessFunctions() {}

    private static void checkProcessId(long id, int argument, int min) {
        if (id < min || id > Integer.MAX_VALUE)
            throw BuiltinErrors.newArgumentValueError(argument, "must be between " + min + " and " + Integer.MAX_VALUE);
    }

    @Builtin("posix_getpid")
    public static long getProcessId() {
        return ProcessHandle.current().pid();
    }

    @Builtin("posix_getppid")
    public static long getParentProcessId() {
        return (int) Libc.callUnchecked("getppid").value();
    }

    @Builtin("posix_getpgrp")
    public static long getOwnProcessGroup() {
        return (int) Libc.callUnchecked("getpgrp").value();
    }

    @Builtin("posix_getpgid")
    @PhpType("int|false")
    public static Object getProcessGroup(Context context, long processId) {
        return LastError.callOrFalse(context, "getpgid", processId);
    }

    @Builtin("posix_getsid")
    @PhpType("int|false")
    public static Object getSessionId(Context context, long processId) {
        checkProcessId(processId, 1, 0);
        return LastError.callOrFalse(context, "getsid", processId);
    }

    @Builtin("posix_setpgid")
    public static boolean setProcessGroup(Context context, long processId, long processGroupId) {
        checkProcessId(processId, 1, 0);
        checkProcessId(processGroupId, 2, 0);
        return LastError.tryChangeProcess(context, "setpgid", processId, processGroupId);
    }

    @Builtin("posix_setsid")
    public static long createSession(Context context) {
        return LastError.tryChangeProcess(context, "setsid") ? getProcessId() : -1;
    }

    @Builtin("posix_kill")
    public static boolean sendSignal(Context context, long processId, long signal) {
        checkProcessId(processId, 1, Integer.MIN_VALUE);
        context.output.flush();
        return LastError.tryCall(context, "kill", processId, signal);
    }

    @Builtin("posix_times")
    @PhpType("array|false")
    public static Object getTimes() {
        try (Arena arena = Arena.ofConfined()) {
            List<String> names = List.of("utime", "stime", "cutime", "cstime");
            MemorySegment struct = arena.allocate(ValueLayout.JAVA_LONG, names.size());
            PhpArray times = new PhpArray();
            times.put("ticks", (Object) Libc.callUnchecked("times", struct).value());
            for (int i = 0; i < names.size(); i++)
                times.put(names.get(i), (Object) struct.getAtIndex(ValueLayout.JAVA_LONG, i));
            return times;
        }
    }

    @Builtin("posix_uname")
    @PhpType("array|false")
    public static Object getSystemName() {
        List<String> names = List.of("sysname", "nodename", "release", "version", "machine", "domainname");
        long fieldSize = OsConstants.DARWIN ? 256 : 65;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment struct = arena.allocate(fieldSize * names.size());
            Libc.callUnchecked("uname", struct);
            PhpArray fields = new PhpArray();
            for (int i = 0; i < names.size(); i++)
                fields.put(names.get(i), struct.getString(i * fieldSize, StandardCharsets.ISO_8859_1));
            return fields;
        }
    }

    @Builtin("posix_sysconf")
    public static long getSystemConfiguration(long confId) {
        return Libc.callUnchecked("sysconf", confId).value();
    }

    /** Returns the soft and the hard limit, or an empty list on failure. */
    private static List<Object> readLimits(Context context, long resource) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment limits = arena.allocate(ValueLayout.JAVA_LONG, 2);
            if (!LastError.tryCall(context, "getrlimit", resource, limits)) return List.of();
            return Arrays.stream(limits.toArray(ValueLayout.JAVA_LONG))
                    .<Object>mapToObj(limit -> limit == -1 ? "unlimited" : (Object) limit)
                    .toList();
        }
    }

    @Builtin("posix_getrlimit")
    @PhpType("array|false")
    public static Object getResourceLimits(Context context, @Default("null") @Nullable Long resource) {
        if (resource != null) {
            List<Object> limits = readLimits(context, resource);
            return limits.isEmpty() ? false : PhpArray.of(limits.toArray());
        }
        PhpArray all = new PhpArray();
        for (int i = 0; i < LIMIT_NAMES.size(); i++) {
            List<Object> limits = readLimits(
                    context,
                    Objects.requireNonNull(PosixConstants.CONSTANTS.get("POSIX_RLIMIT_" + LIMIT_CONSTANTS.get(i))));
            if (limits.isEmpty()) return false;
            all.put("soft " + LIMIT_NAMES.get(i), limits.get(0));
            all.put("hard " + LIMIT_NAMES.get(i), limits.get(1));
        }
        return all;
    }

    @Builtin("posix_setrlimit")
    public static boolean setResourceLimit(Context context, long resource, long softLimit, long hardLimit) {
        try (Arena arena = Arena.ofConfined()) {
            return LastError.tryChangeProcess(
                    context, "setrlimit", resource, arena.allocateFrom(ValueLayout.JAVA_LONG, softLimit, hardLimit));
        }
    }
}
