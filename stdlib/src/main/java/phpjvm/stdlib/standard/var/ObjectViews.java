package phpjvm.stdlib.standard.var;

import java.util.Objects;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Null;

/** Builds the property arrays that represent an object in dumps and exports. Each result is unowned. */
public final class ObjectViews {
    private ObjectViews() {}

    /** Returns the properties that var_dump() and print_r() print. */
    static PhpArray getDebugProperties(PhpObject object) {
        if (object.cls.findMethod("__debuginfo") == null) return object.getDebugInfo();
        Object info = object.callMethod("__debuginfo");
        if (info instanceof PhpArray array) return array;
        if (info != Null.NULL) throw Errors.reportFatal("__debuginfo() must return an array");
        Errors.raiseDeprecation("Returning null from " + object.cls.getDisplayName()
                + "::__debugInfo() is deprecated, return an empty array instead");
        return PhpArray.EMPTY;
    }

    /**
     * Returns the property table, with hooked properties read through their get hooks. If the class has hooks,
     * {@code publicOnly} restricts the result to public properties.
     */
    public static PhpArray getHookedProperties(PhpObject subject, boolean publicOnly) {
        PhpObject object = subject.ensureInitialized();
        if (object instanceof Closure) return PhpArray.EMPTY;
        if (!hasGetHook(object.cls)) return object.toArray();
        if (publicOnly) return PropertyAccess.getVisibleProperties(object, null);
        PhpArray view = object.toArray();
        PhpArray ordered = new PhpArray();
        try {
            for (Property property : object.cls.getInstanceProperties()) {
                String key = property.getMangledName();
                if (property.getHook != null)
                    ordered.put(
                            key,
                            PropertyAccess.of(object, property.name, property.owner)
                                    .readValue());
                else if (view.containsKey(key)) ordered.put(key, view.getValueOrRefAt(view.findPosition(key)));
            }
            for (int position = view.getFirstPosition(); position >= 0; position = view.getNextPosition(position)) {
                if (!ordered.containsKey(view.getKeyAt(position)))
                    ordered.put(view.getKeyAt(position), view.getValueOrRefAt(position));
            }
            return ordered;
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(ordered));
        } finally {
            view.freeIfUnowned();
        }
    }

    private static boolean hasGetHook(PhpClass cls) {
        for (Property property : cls.properties.values()) if (property.getHook != null) return true;
        return false;
    }

    /** Returns the key at {@code position} of {@code view}. A numeric property name is returned as a string. */
    public static Object getKeyAt(PhpObject object, PhpArray view, int position) {
        Object key = view.getKeyAt(position);
        return key instanceof Long && object.getDynamicProperties().findStringKey(key.toString()) >= 0
                ? key.toString()
                : key;
    }

    /** Returns the name of the enum case {@code object}. */
    public static String getCaseName(PhpObject object) {
        return (String) Objects.requireNonNull(object.getPropertyUnchecked("name"));
    }
}
