package phpjvm.stdlib.pdo.driver;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** Creates the objects that rows are fetched into. */
public final class RowObjects {
    private RowObjects() {}

    /**
     * Returns an unowned instance of {@code cls} with the entries of {@code row} as properties, even private ones.
     * The constructor runs after they are set, or before if {@code constructsFirst} is true.
     */
    public static PhpObject createObject(PhpClass cls, PhpArray row, PhpArray arguments, boolean constructsFirst) {
        RefCounts.retain(row);
        PhpObject object = null;
        try {
            object = RefCounts.retainAndGet(cls.instantiate());
            if (constructsFirst) callConstructor(object, arguments);
            assignProperties(object, row, cls);
            if (!constructsFirst) callConstructor(object, arguments);
        } catch (UnwindException thrown) {
            if (object != null) object.cancelDestructor();
            throw thrown.releaseDuringUnwind(object).releaseDuringUnwind(row);
        }
        RefCounts.release(row);
        return RefCounts.releaseWithoutFree(object);
    }

    /** Assigns the entries of {@code row} to the properties that are visible from {@code scope}. */
    public static void assignProperties(PhpObject object, PhpArray row, @Nullable PhpClass scope) {
        for (int position = row.getFirstPosition(); position >= 0; position = row.getNextPosition(position)) {
            PropertyAccess access = PropertyAccess.of(object, Values.toStr(row.getKeyAt(position)), scope);
            RefCounts.freeIfUnowned(access.writeValue(row.getValueAt(position), false));
        }
    }

    /** Calls the constructor of {@code object}, if it has one, whatever its visibility. */
    public static void callConstructor(PhpObject object, PhpArray arguments) {
        PhpFunction constructor = object.cls.constructor;
        if (constructor != null)
            RefCounts.freeIfUnowned(new Callback(constructor.getBody(), object, Null.NULL).callOnce(arguments));
    }
}
