package phpjvm.runtime.classes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.PropertyInfo;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.link.Linker;
import phpjvm.runtime.link.Variance;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Bytes;

/** The classes of a context by name, and its autoloaders. */
public final class ClassTable implements Traceable {
    private final Context context;
    private final Map<String, PhpClass> byLowerName = new LinkedHashMap<>();
    private final Set<String> loading = new HashSet<>();

    /** The classes that are being linked. Their names are reserved, but only the linker can find them. */
    private final Map<String, Linker> linking = new HashMap<>();

    /** The classes to autoload for variance checks, in order. */
    public final Set<String> pendingVarianceLoads = new LinkedHashSet<>();

    private int ancestorBitCount;
    private int anonymousClassCount;

    /** In call order. Each is retained. */
    public final List<Callback> autoloaders = new ArrayList<>();

    public ClassTable(Context context) {
        this.context = context;
    }

    int allocateAncestorBit() {
        return ancestorBitCount++;
    }

    /** Returns the classes declared or used so far, by lower-case name or alias. */
    public Map<String, PhpClass> getAll() {
        return Collections.unmodifiableMap(byLowerName);
    }

    public static String stripLeadingBackslash(String name) {
        return name.startsWith("\\") ? name.substring(1) : name;
    }

    /** Looks up a class without autoloading. */
    public @Nullable PhpClass findLoaded(String name) {
        String key = Bytes.toLowerCase(stripLeadingBackslash(name));
        PhpClass found = byLowerName.get(key);
        if (found != null) return found;
        ClassInfo builtin = context.builtins.findClass(key);
        if (builtin == null) return null;
        if (!builtin.name().equalsIgnoreCase(key)) return findLoaded(builtin.name());
        return defineBuiltin(builtin);
    }

    /** Links and registers a class that has no PHP source. */
    public PhpClass defineBuiltin(ClassInfo info) {
        PhpClass cls = new PhpClass(context, info, null, info.name());
        new Linker(cls).linkClass();
        cls.isLinked = true;
        byLowerName.put(Bytes.toLowerCase(info.name()), cls);
        return cls;
    }

    public @Nullable PhpClass findClass(String name) {
        PhpClass found = findLoaded(name);
        if (found != null || !isWellFormed(name)) return found;
        if (!autoloaders.isEmpty()) found = autoload(stripLeadingBackslash(name));
        return found != null ? found : loadForeignClass(stripLeadingBackslash(name));
    }

    private @Nullable PhpClass loadForeignClass(String name) {
        if (!name.regionMatches(true, 0, ForeignClass.NAMESPACE, 0, ForeignClass.NAMESPACE.length())) return null;
        PhpFunction loader = context.functions.findFunction(ForeignClass.LOADER_FUNCTION);
        if (loader != null) loader.getBody().invoke(null, name);
        return findLoaded(name);
    }

    /** Looks up a class with autoloading. Throws an Error if it does not exist. */
    public PhpClass requireClass(String name) {
        PhpClass found = findClass(name);
        if (found == null) throw Errors.newError("Class \"" + name + "\" not found");
        return found;
    }

    /** Looks up a class that may be unlinked, for variance checks, which need only the names of its ancestors. */
    public @Nullable PhpClass findIncludingUnlinked(String name) {
        Linker linker = findLinker(name);
        if (linker == null) return findLoaded(name);
        linker.hasDependents = true;
        return linker.cls;
    }

    public @Nullable Linker findLinker(String name) {
        return linking.isEmpty() ? null : linking.get(Bytes.toLowerCase(name));
    }

    /** Makes {@code cls} visible after it has passed its inheritance checks. */
    public void publishClass(PhpClass cls) {
        String key = Bytes.toLowerCase(cls.name);
        linking.remove(key);
        byLowerName.put(key, cls);
    }

    public @Nullable PhpClass autoload(String name) {
        String key = Bytes.toLowerCase(name);
        if (linking.containsKey(key) || !loading.add(key)) return null;
        try {
            // Iterate by index, because an autoloader may register others.
            for (int i = 0; i < autoloaders.size() && !byLowerName.containsKey(key); i++)
                RefCounts.freeIfUnowned(autoloaders.get(i).call(name));
            return byLowerName.get(key);
        } finally {
            loading.remove(key);
        }
    }

    public static boolean isWellFormed(String name) {
        for (int i = 0; i < name.length(); i++) {
            char c = name.charAt(i);
            if (c < 0x80 && !Character.isLetterOrDigit(c) && c != '_' && c != '\\') return false;
        }
        return !stripLeadingBackslash(name).isEmpty();
    }

    /** Registers {@code name} as an alias of {@code cls}. Returns false if the name is in use. */
    public boolean addAlias(String name, PhpClass cls) {
        String key = Bytes.toLowerCase(stripLeadingBackslash(name));
        return findLoaded(name) == null && !linking.containsKey(key) && byLowerName.putIfAbsent(key, cls) == null;
    }

    /** Returns true if a top-level class can be declared when its file loads, before its declaration executes. */
    public boolean canHoist(ClassInfo info) {
        if (!info.traits().isEmpty() || !Linker.getInterfaceNames(info).isEmpty()) return false;
        if (linking.containsKey(Bytes.toLowerCase(info.name())) || findLoaded(info.name()) != null) return false;
        PhpClass parent = info.parent().isEmpty() ? null : findLoaded(info.parent());
        if (parent == null && !info.parent().isEmpty()) return false;
        for (PropertyInfo property : info.properties())
            if (property.setHook() != null
                    && !new Variance(this, new HashSet<>())
                            .canCheckSetHook(new PhpClass(context, info, null, info.name()), property)) return false;
        return parent == null || new Variance(this, new HashSet<>()).canCheckWithoutLoading(info, parent);
    }

    public PhpClass declareClass(ClassInfo info, Unit unit) {
        String name = info.name();
        if (info.hasFlag(Flags.ANONYMOUS)) {
            name += "\0" + unit.path + ":" + info.origin().line() + "$" + Integer.toHexString(anonymousClassCount++);
        }
        PhpClass cls = new PhpClass(context, info, unit, name);
        String key = Bytes.toLowerCase(name);
        checkNameAvailable(key, info, unit);
        Linker linker = new Linker(cls);
        linking.put(key, linker);
        try {
            linker.linkClass();
        } catch (ThrownException thrown) {
            if (linker.hasDependents) throw linker.reportAutoloadFailure(" with variance dependencies", thrown);
            throw thrown;
        } finally {
            linking.remove(key);
        }
        linker.raiseDeprecations();
        return cls;
    }

    private void checkNameAvailable(String key, ClassInfo info, Unit unit) {
        Linker activeLinker = findLinker(key);
        PhpClass existing = activeLinker != null ? activeLinker.cls : findLoaded(key);
        if (existing == null) return;
        String previously = existing.unit == null
                ? ""
                : " (previously declared in " + existing.unit.path + ":"
                        + existing.info.origin().line() + ")";
        throw Errors.reportFatalAt(
                "Cannot redeclare " + existing.getKindName() + " " + existing.name + previously,
                unit.path,
                info.origin().line());
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (Callback loader : autoloaders) visitor.visit(loader);
        for (PhpClass cls : new LinkedHashSet<>(byLowerName.values())) cls.forEachOwned(visitor);
    }

    /** Returns the number of class names. It never decreases, so caches use it as a version. */
    public int getClassCount() {
        return byLowerName.size();
    }
}
