package phpjvm.stdlib.standard.array;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Ref;

/** Implements array_walk() and array_walk_recursive(). The callback may modify the array being traversed. */
public final class WalkFunctions {
    private final Callback callback;
    private final @Nullable Object extra;

    /** The references on the current recursion path; Java null if the traversal is not recursive. */
    private final @Nullable Set<Ref> activeReferences;

    private WalkFunctions(Callback callback, @Nullable Object extra, @Nullable Set<Ref> activeReferences) {
        this.callback = callback;
        this.extra = extra;
        this.activeReferences = activeReferences;
    }

    @Builtin("array_walk")
    @PhpType("true")
    public static boolean walk(
            @PhpType("object|array") Ref array, Callback callback, @Default("") @Nullable Object arg) {
        new WalkFunctions(callback, arg, null).walkVariable(array);
        return true;
    }

    @Builtin("array_walk_recursive")
    @PhpType("true")
    public static boolean walkRecursive(
            @PhpType("object|array") Ref array, Callback callback, @Default("") @Nullable Object arg) {
        new WalkFunctions(callback, arg, new HashSet<>()).walkVariable(array);
        return true;
    }

    private void walkVariable(Ref variable) {
        boolean replaced = true;
        while (replaced) {
            if (variable.value instanceof PhpObject object) replaced = walkObject(variable, object);
            else if (variable.value instanceof PhpArray) replaced = walkArray(variable);
            else throw Errors.newTypeError("Iterated value is no longer an array or object");
        }
    }

    /** Returns true if the variable was reassigned, in which case the caller restarts on the new value. */
    private boolean walkArray(Ref variable) {
        PhpArray array = variable.getWritableArray();
        array.pinPositions();
        try {
            for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
                Object key = array.getKeyAt(position);
                boolean descends = activeReferences != null && array.getValueAt(position) instanceof PhpArray;
                if (descends || callback.code.takesReference(0)) visitElement(array.makeReferenceAt(position), key);
                else invokeCallback(array.getValueAt(position), key);
                if (variable.value != array) {
                    if (!(variable.value instanceof PhpArray copy && copy.isPinned())) return true;
                    array.unpinPositions();
                } else if (array.isShared()) {
                    // The pin moves to the separated copy.
                    PhpArray shared = array;
                    array = variable.getWritableArray();
                    shared.unpinPositions();
                }
                array = variable.getWritableArray();
            }
            return false;
        } finally {
            array.unpinPositions();
        }
    }

    private boolean walkObject(Ref variable, PhpObject original) {
        PhpObject object = original.ensureInitialized();
        for (Property property : object.cls.getSlots()) {
            Object stored = object.getRawProperty(property);
            if (stored == null) continue;
            if (property.hasFlag(Flags.READONLY)) {
                throw Errors.newError("Cannot acquire reference to readonly property " + property.getQualifiedName());
            }
            Ref slot = stored instanceof Ref ref ? ref : new Ref(stored);
            if (slot != stored) property.replaceValue(object, slot);
            visitElement(slot, property.getMangledName());
            if (variable.value != original) return true;
        }
        for (int position = object.getDynamicProperties().getFirstPosition();
                position >= 0;
                position = object.getDynamicProperties().getNextPosition(position)) {
            PhpArray dynamic = object.getWritableDynamicProperties();
            visitElement(dynamic.makeReferenceAt(position), dynamic.getKeyAt(position));
            if (variable.value != original) return true;
        }
        return false;
    }

    private void visitElement(Ref slot, Object key) {
        if (activeReferences == null || !(slot.value instanceof PhpArray)) {
            invokeCallback(slot, key);
            return;
        }
        if (!activeReferences.add(slot)) throw Errors.newError("Recursion detected");
        slot.retain();
        try {
            walkVariable(slot);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(slot);
        }
        activeReferences.remove(slot);
        slot.release();
    }

    private void invokeCallback(Object value, Object key) {
        RefCounts.freeIfUnowned(extra == null ? callback.call(value, key) : callback.call(value, key, extra));
    }
}
