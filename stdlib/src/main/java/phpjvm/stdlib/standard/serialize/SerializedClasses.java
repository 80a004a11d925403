package phpjvm.stdlib.standard.serialize;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.classes.ClassTable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;

/** Finds the classes and enum cases that serialized data names. */
final class SerializedClasses {
    private SerializedClasses() {}

    /**
     * Returns the class {@code name}, invoking the autoloaders and unserialize_callback_func if necessary; null if it
     * is not found.
     */
    static @Nullable PhpClass findClass(Context context, String name) {
        PhpClass loaded = context.classes.findLoaded(name);
        return loaded != null
                ? loaded
                : context.getState(SerializationState.class)
                        .<@Nullable PhpClass>runIsolated(() -> loadClass(context, name));
    }

    private static @Nullable PhpClass loadClass(Context context, String name) {
        PhpClass cls = context.classes.findClass(name);
        String function = context.ini.getString("unserialize_callback_func");
        if (cls != null || function.isEmpty()) return cls;
        Object resolved = CallableResolver.resolveCallable(function, new Caller(context, null, null));
        if (!(resolved instanceof Callback callback))
            throw Errors.newError("Invalid callback " + function + ", " + resolved);
        RefCounts.freeIfUnowned(callback.call(name));
        callback.freeIfUnowned();
        cls = context.classes.findClass(name);
        if (cls == null)
            BuiltinErrors.raiseWarning("Function " + function + "() hasn't defined the class it was called for");
        return cls;
    }

    /** Reads an enum case such as {@code E:11:"Suit:Hearts";}. Returns null if it is invalid. */
    static @Nullable Object readEnumCase(Context context, SerializedText text) {
        int start = text.offset;
        String label = text.readQuotedString(';', false);
        if (label == null) return null;
        int end = text.offset;
        text.offset = start;
        int colon = label.indexOf(':');
        if (colon < 0) return reportFailure("Invalid enum name '" + label + "' (missing colon)");
        String name = label.substring(0, colon);
        if (!ClassTable.isWellFormed(name)) return null;
        PhpClass cls = context.classes.findClass(name);
        if (cls == null) return reportFailure("Class '" + name + "' not found");
        if (!cls.hasFlag(Flags.ENUM)) return reportFailure("Class '" + name + "' is not an enum");
        text.offset = end;
        String caseName = label.substring(colon + 1);
        ClassConstant constant = cls.constants.get(caseName);
        if (constant == null) return reportFailure("Undefined constant " + name + "::" + caseName);
        return constant.info.hasFlag(Flags.ENUM_CASE)
                ? constant.getValue()
                : reportFailure(name + "::" + caseName + " is not an enum case");
    }

    private static @Nullable Object reportFailure(String message) {
        BuiltinErrors.raiseWarning(message);
        return null;
    }
}
