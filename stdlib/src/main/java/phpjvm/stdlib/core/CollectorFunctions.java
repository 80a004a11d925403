package phpjvm.stdlib.core;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.array.PhpArray;

/** The {@code gc_*} functions, which control the cycle collector. */
public final class CollectorFunctions {
    private static final String SETTING = "zend.enable_gc";

    private CollectorFunctions() {}

    @Builtin("gc_collect_cycles")
    public static long collectCycles(Context context) {
        return context.cycleCollector.collectExplicitly();
    }

    @Builtin("gc_enabled")
    public static boolean isEnabled(Context context) {
        return context.ini.getBoolean(SETTING);
    }

    @Builtin("gc_enable")
    public static void enable(Context context) {
        context.ini.set(SETTING, "1");
    }

    @Builtin("gc_disable")
    public static void disable(Context context) {
        context.ini.set(SETTING, "0");
    }

    @Builtin("gc_status")
    public static PhpArray getStatus(Context context) {
        return context.cycleCollector.getStatus();
    }

    /** Returns 0: the JVM manages the heap, so there is no allocator cache to release. */
    @Builtin("gc_mem_caches")
    public static long releaseMemoryCaches() {
        return 0;
    }
}
