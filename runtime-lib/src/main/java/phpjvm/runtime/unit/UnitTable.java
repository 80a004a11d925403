package phpjvm.runtime.unit;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.value.SymbolTable;
import phpjvm.runtime.value.TaggedValue;

/** The files that a context has loaded. */
public final class UnitTable {
    /** The name prefix of every class that the compiler generates. */
    public static final String PACKAGE_PREFIX = "php.";

    private final Context context;

    /** A package has several entries, oldest first, if identical code was compiled more than once. */
    private final Map<String, List<LoadedUnit>> byPackage = new HashMap<>();

    private final ReferenceQueue<CompiledUnit> unloadedUnits = new ReferenceQueue<>();

    /**
     * Identifies a unit in stack traces without keeping its code loaded. The class loader references the
     * {@link CompiledUnit}, so the entry stays valid while any frame, closure or captured stack uses the unit's classes.
     */
    private static final class LoadedUnit extends WeakReference<CompiledUnit> {
        final String packageName;
        final String path;

        /** Set if the unit declares classes, whose names traces need. Classes are never unloaded. */
        final @Nullable Unit pinned;

        LoadedUnit(CompiledUnit compiled, Unit unit, ReferenceQueue<CompiledUnit> queue) {
            super(compiled, queue);
            this.packageName = compiled.getClass().getPackageName();
            this.path = unit.path;
            this.pinned = unit.info.classes().isEmpty() ? null : unit;
        }
    }

    /** The result of get_included_files(). */
    public final Set<String> includedFiles = new LinkedHashSet<>();

    /** Null until the stream layer starts. */
    public @Nullable IncludeStreams streams;

    /** The {@code self} argument of top-level code: the variables and receiver of the including code. */
    public record IncludeScope(
            SymbolTable variables, @Nullable Object receiver) {}

    public boolean hasStrictUnit;

    public UnitTable(Context context) {
        this.context = context;
    }

    public @Nullable Unit findByJvmClass(String className) {
        if (!className.startsWith(PACKAGE_PREFIX)) return null;
        String packageName = className.substring(0, className.lastIndexOf('.'));
        for (LoadedUnit loaded : byPackage.getOrDefault(packageName, List.of()).reversed()) {
            CompiledUnit compiled = loaded.get();
            if (compiled != null)
                return loaded.pinned != null ? loaded.pinned : new Unit(context, compiled, loaded.path);
        }
        return null;
    }

    /** Loads and runs a file, and returns its result as an owned {@link TaggedValue}. */
    public Object runUnit(CompiledUnit compiled, String path, IncludeScope includeScope, @Nullable PhpClass scope) {
        return declareUnit(compiled, path).createFunction(0, scope).getBody().call0(includeScope);
    }

    /** Reports the compile-time diagnostics of a file, and declares its top-level functions and classes. */
    public Unit declareUnit(CompiledUnit compiled, String path) {
        Unit unit = new Unit(context, compiled, path);
        registerUnit(compiled, unit);
        hasStrictUnit |= unit.info.functions().get(0).hasFlag(Flags.STRICT);
        unit.hoistDeclarations();
        return unit;
    }

    private void registerUnit(CompiledUnit compiled, Unit unit) {
        while (unloadedUnits.poll() instanceof LoadedUnit unloaded) {
            List<LoadedUnit> entries = byPackage.get(unloaded.packageName);
            if (entries != null && entries.remove(unloaded) && entries.isEmpty())
                byPackage.remove(unloaded.packageName);
        }
        LoadedUnit loaded = new LoadedUnit(compiled, unit, unloadedUnits);
        List<LoadedUnit> entries = byPackage.get(loaded.packageName);
        if (entries == null) {
            entries = new ArrayList<>(1);
            byPackage.put(loaded.packageName, entries);
        }
        if (!entries.isEmpty() && entries.getLast().refersTo(compiled)) entries.removeLast();
        entries.add(loaded);
    }
}
