package phpjvm.stdlib.date;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.standard.var.PropertyName;

/** The base of the date classes, whose internal state is exposed as properties and can be restored from them. */
public abstract class StatefulObject extends PhpObject {
    static final int TENTATIVE = Flags.TENTATIVE;
    static final int FACTORY = Flags.STATIC | Flags.TENTATIVE;
    static final String OBSOLETE =
            "since 8.5, this method is obsolete, as serialization hooks are provided by __unserialize() and __serialize()";

    StatefulObject(PhpClass cls) {
        super(cls);
    }

    abstract boolean isInitialized();

    abstract void putStateProperties(PhpArray properties);

    /** Returns false if {@code properties} is not a valid state. */
    abstract boolean restoreState(PhpArray properties);

    /** Returns true if the property {@code name} is part of the internal state. */
    abstract boolean isStateName(String name);

    @Builtin("__serialize")
    public final PhpArray serialize() {
        if (!isInitialized()) throw createUninitializedError();
        PhpArray data = new PhpArray();
        putStateProperties(data);
        PhpArray properties = getMangledProperties();
        for (int position = properties.getFirstPosition();
                position >= 0;
                position = properties.getNextPosition(position))
            if (!data.containsKey(properties.getKeyAt(position)))
                data.put(properties.getKeyAt(position), properties.getValueOrRefAt(position));
        properties.freeIfUnowned();
        return data;
    }

    @Builtin("__unserialize")
    public final void unserialize(PhpArray data) {
        restoreOrThrow(data);
        for (int position = data.getFirstPosition(); position >= 0; position = data.getNextPosition(position)) {
            String key = data.getStringKeyAt(position);
            if (key == null || isStateName(key) || data.getValueOrRefAt(position) instanceof Ref) continue;
            PropertyName property = PropertyName.of(key);
            PhpClass scope = property.scope().isEmpty() || property.scope().equals("*")
                    ? cls
                    : getContext().classes.findClass(property.scope());
            if (scope != null)
                PropertyAccess.of(this, property.name(), scope).writeValue(data.getValueAt(position), false);
        }
    }

    @Builtin(value = "__wakeup", flags = TENTATIVE, deprecated = OBSOLETE)
    public final void wakeUp() {
        restoreAndFree(toArray());
    }

    private void restoreAndFree(PhpArray data) {
        try {
            restoreOrThrow(data);
        } finally {
            data.freeIfUnowned();
        }
    }

    private void restoreOrThrow(PhpArray data) {
        if (!restoreState(data))
            throw Errors.newError("Invalid serialization data for " + getBuiltinClass().name + " object");
    }

    /** Implements __set_state(): restores {@code object} from {@code data}, and frees it on failure. */
    static <T extends StatefulObject> T initializeFromState(T object, PhpArray data) {
        try {
            ((StatefulObject) object).restoreOrThrow(data);
            return object;
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(object));
        }
    }

    private PhpClass getBuiltinClass() {
        PhpClass root = cls;
        while (root.parent != null) root = root.parent;
        return root;
    }

    final ThrownException createUninitializedError() {
        return createUninitializedError(
                cls.getDisplayName() + (cls.parent == null ? "" : " (inheriting " + getBuiltinClass().name + ")"));
    }

    static ThrownException createUninitializedError(String type) {
        return Errors.newException(
                "DateObjectError",
                "Object of type " + type
                        + " has not been correctly initialized by calling parent::__construct() in its constructor");
    }

    final <T> T requireInitialized(@Nullable T state) {
        if (state == null) throw createUninitializedError();
        return state;
    }

    @Override
    public final PhpArray toArray() {
        PhpArray properties = getMangledProperties();
        if (isInitialized()) putStateProperties(properties);
        return properties;
    }

    /** Throws {@code exceptionClass}, or if that is null, warns and returns false. */
    static boolean reportFailure(@Nullable String exceptionClass, String message) {
        if (exceptionClass != null)
            throw Errors.newException(exceptionClass, BuiltinErrors.getFunctionName() + "(): " + message);
        BuiltinErrors.raiseWarning(message);
        return false;
    }
}
