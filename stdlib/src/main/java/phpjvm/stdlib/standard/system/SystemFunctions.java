package phpjvm.stdlib.standard.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.core.CoreConstants;

/** The PHP version, system information and memory usage. */
public final class SystemFunctions {
    @BuiltinConstant
    public static final long CONNECTION_NORMAL = 0;

    @BuiltinConstant
    public static final long CONNECTION_ABORTED = 1;

    @BuiltinConstant
    public static final long CONNECTION_TIMEOUT = 2;

    private SystemFunctions() {}

    /** The highest memory usage that a context has observed. The JVM tracks no peak for the whole heap. */
    public static final class PeakMemory implements RequestSnapshot.Restorable {
        long bytes;

        public PeakMemory(Context context) {}

        @Override
        public Runnable captureState(RequestSnapshot snapshot) {
            return () -> bytes = 0;
        }
    }

    @Builtin("phpversion")
    @PhpType("string|false")
    public static Object phpversion(Context context, @Default("null") @Nullable String extension) {
        boolean loaded = extension == null || context.builtins.hasExtension(Bytes.toLowerCase(extension));
        return loaded ? CoreConstants.PHP_VERSION : (Object) false;
    }

    @Builtin("php_sapi_name")
    @PhpType("string|false")
    public static Object phpSapiName(Context context) {
        return CoreConstants.getSapiName(context);
    }

    @Builtin("php_uname")
    public static String phpUname(@Default("\"a\"") String mode) {
        if (mode.length() != 1) throw BuiltinErrors.newArgumentValueError(1, "must be a single character");
        return switch (mode) {
            case "s" -> CoreConstants.getOperatingSystem();
            case "n" -> readKernelParameter("hostname");
            case "r" -> System.getProperty("os.version");
            case "v" -> readKernelParameter("version");
            case "m" -> System.getProperty("os.arch").replace("amd64", "x86_64");
            case "a" -> String.join(" ", phpUname("s"), phpUname("n"), phpUname("r"), phpUname("v"), phpUname("m"));
            default ->
                throw BuiltinErrors.newArgumentValueError(
                        1, "must be one of \"a\", \"m\", \"n\", \"r\", \"s\", or \"v\"");
        };
    }

    /** Reads /proc/sys/kernel/{@code parameterName}. Returns "unknown", as uname(1) does, if it is unavailable. */
    private static String readKernelParameter(String parameterName) {
        try {
            return Bytes.of(Files.readAllBytes(Path.of("/proc/sys/kernel", parameterName)))
                    .strip();
        } catch (IOException _) {
            return "unknown";
        }
    }

    @Builtin("connection_status")
    public static long connectionStatus(Context context) {
        return context.output.isDisconnected() ? CONNECTION_ABORTED : CONNECTION_NORMAL;
    }

    @Builtin("connection_aborted")
    public static long connectionAborted(Context context) {
        return connectionStatus(context) & CONNECTION_ABORTED;
    }

    @Builtin("memory_get_usage")
    public static long memoryGetUsage(Context context, @Default("false") boolean realUsage) {
        Runtime jvm = Runtime.getRuntime();
        long used = jvm.totalMemory() - jvm.freeMemory();
        PeakMemory peak = context.getState(PeakMemory.class);
        peak.bytes = Math.max(peak.bytes, used);
        return realUsage ? jvm.totalMemory() : used;
    }

    @Builtin("memory_get_peak_usage")
    public static long memoryGetPeakUsage(Context context, @Default("false") boolean realUsage) {
        return Math.max(memoryGetUsage(context, realUsage), context.getState(PeakMemory.class).bytes);
    }

    @Builtin("memory_reset_peak_usage")
    public static void resetPeakMemoryUsage(Context context) {
        context.getState(PeakMemory.class).bytes = 0;
    }
}
