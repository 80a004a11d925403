package phpjvm.runtime.object;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Closure;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrowableObject;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Ref;

/** The {@code clone} operator and function. */
public final class ObjectCloner {
    private ObjectCloner() {}

    /** Returns an unowned clone of {@code original}, with {@code changes} assigned from {@code scope}. */
    public static PhpObject cloneObject(PhpObject original, @Nullable PhpClass scope, PhpArray changes) {
        PhpClass cls = original.cls;
        if (cls.hasFlag(Flags.NOT_CLONEABLE | Flags.ENUM) || original instanceof ThrowableObject) {
            throw Errors.newError("Trying to clone an uncloneable object of class " + cls.getDisplayName());
        }
        if (original instanceof Closure closure) {
            // A closure has no properties, so the first change throws.
            applyChanges(closure, scope, changes);
            return closure.withBinding(closure.receiver, closure.body.function.scope);
        }
        PhpFunction cloneMethod = cls.findMethod("__clone");
        if (cloneMethod != null && !cloneMethod.isVisibleFrom(scope)) {
            throw Errors.newError("Call to " + Flags.getVisibilityName(cloneMethod.flags) + " method "
                    + cloneMethod.getQualifiedName() + "() from " + PhpClass.describeScope(scope));
        }
        PhpObject source = original.ensureInitialized();
        PhpObject copy = RefCounts.retainAndGet(cls.allocateInstance());
        try {
            LazyObjectState lazyState = original.getLazyState();
            if (lazyState != null) lazyState.copyTo(copy, cloneObject(source, scope, changes));
            else initializeClone(copy, original, cloneMethod, scope, changes);
        } catch (UnwindException thrown) {
            lockReadonlyProperties(copy);
            throw thrown.releaseDuringUnwind(copy);
        }
        lockReadonlyProperties(copy);
        return RefCounts.releaseWithoutFree(copy);
    }

    /** Returns an unowned clone without calling __clone(), as immutable built-in objects need. */
    public static PhpObject cloneWithoutMagic(PhpObject original) {
        PhpObject copy = original.cls.allocateInstance();
        initializeClone(copy, original, null, null, PhpArray.EMPTY);
        return copy;
    }

    private static void initializeClone(
            PhpObject copy,
            PhpObject original,
            @Nullable PhpFunction cloneMethod,
            @Nullable PhpClass scope,
            PhpArray changes) {
        copyProperties(original, copy);
        copy.copyStateFrom(original);
        if (cloneMethod != null) {
            unlockReadonlyProperties(copy);
            RefCounts.freeIfUnowned(cloneMethod.getBody().invoke(copy));
        }
        if (!changes.isEmpty()) applyChanges(copy, scope, changes);
    }

    private static void copyProperties(PhpObject original, PhpObject copy) {
        for (Property slot : original.cls.slots) {
            Object stored = original.getRawProperty(slot);
            slot.replaceValue(copy, stored instanceof Ref ref && ref.refCount == 1 ? ref.getBoxed() : stored);
        }
        PhpObject.RareData rareData = original.rareData;
        if (rareData == null) return;
        if (!rareData.dynamicProperties.isEmpty())
            copy.getRareData().dynamicProperties = RefCounts.retainAndGet(rareData.dynamicProperties.copy());
        if (rareData.unsetProperties != null)
            copy.getRareData().unsetProperties = new HashSet<>(rareData.unsetProperties);
    }

    private static void applyChanges(PhpObject copy, @Nullable PhpClass scope, PhpArray changes) {
        unlockReadonlyProperties(copy);
        for (int position = changes.getFirstPosition(); position >= 0; position = changes.getNextPosition(position)) {
            if (changes.getValueOrRefAt(position) instanceof Ref)
                throw Errors.newError("Cannot assign by reference when cloning with updated properties");
            PropertyAccess.of(copy, changes.getKeyAt(position).toString(), scope)
                    .writeValue(changes.getValueAt(position), false);
        }
    }

    private static void unlockReadonlyProperties(PhpObject copy) {
        Set<Property> readonly = new HashSet<>();
        for (Property slot : copy.cls.slots) if (slot.hasFlag(Flags.READONLY)) readonly.add(slot);
        if (!readonly.isEmpty()) copy.getRareData().reinitializable = readonly;
    }

    private static void lockReadonlyProperties(PhpObject copy) {
        if (copy.rareData != null) copy.rareData.reinitializable = null;
    }
}
