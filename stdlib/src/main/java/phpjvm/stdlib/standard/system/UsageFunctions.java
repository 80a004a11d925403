package phpjvm.stdlib.standard.system;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.stdlib.standard.os.Libc;

/** The resource usage of the process and the load of the system. */
public final class UsageFunctions {
    private static final int RUSAGE_SELF = 0;
    private static final int RUSAGE_CHILDREN = -1;

    /** The members of struct rusage, each of 8 bytes. */
    private static final List<String> MEMBERS = List.of(
            "utime.tv_sec utime.tv_usec stime.tv_sec stime.tv_usec maxrss ixrss idrss isrss minflt majflt nswap inblock oublock msgsnd msgrcv nsignals nvcsw nivcsw"
                    .split(" "));

    private static final List<String> REPORTED_MEMBERS = List.of(
            "oublock inblock msgsnd msgrcv maxrss ixrss idrss minflt majflt nsignals nvcsw nivcsw nswap utime.tv_usec utime.tv_sec stime.tv_usec stime.tv_sec"
                    .split(" "));

    private UsageFunctions() {}

    @Builtin("getrusage")
    public static @PhpType("array|false") Object getrusage(@Default("0") long mode) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment struct = arena.allocate(ValueLayout.JAVA_LONG, MEMBERS.size());
            if ((int) Libc.callUnchecked("getrusage", mode == 1 ? RUSAGE_CHILDREN : RUSAGE_SELF, struct)
                            .value()
                    != 0) return false;
            PhpArray usage = new PhpArray();
            for (String member : REPORTED_MEMBERS) {
                long value = struct.getAtIndex(ValueLayout.JAVA_LONG, MEMBERS.indexOf(member));
                // On macOS, tv_usec has 4 bytes and is followed by padding.
                usage.put("ru_" + member, member.endsWith("usec") ? (long) (int) value : value);
            }
            return usage;
        }
    }

    @Builtin("sys_getloadavg")
    public static @PhpType("array|false") Object sysGetloadavg() {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment samples = arena.allocate(ValueLayout.JAVA_DOUBLE, 3);
            if ((int) Libc.callUnchecked("getloadavg", samples, 3).value() != 3) return false;
            double[] loads = samples.toArray(ValueLayout.JAVA_DOUBLE);
            return PhpArray.of(loads[0], loads[1], loads[2]);
        }
    }
}
