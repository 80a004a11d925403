package phpjvm.stdlib.core;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.classes.ClassConstant;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.Notices;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Bytes;

/** Defines global constants, and looks up global and class constants by name. */
public final class ConstantFunctions {
    private ConstantFunctions() {}

    @Builtin("define")
    public static boolean define(
            Context context, String constantName, Object value, @Default("false") boolean caseInsensitive) {
        if (constantName.contains("::")) throw BuiltinErrors.newArgumentValueError(1, "cannot be a class constant");
        if (caseInsensitive) {
            BuiltinErrors.raiseWarning("Argument #3 ($case_insensitive) is ignored since declaration of"
                    + " case-insensitive constants is no longer supported");
        }
        if (!(value instanceof PhpArray array)) return context.constants.defineConstant(constantName, value);
        PhpArray constant =
                RefCounts.retainAndGet(copyDereferenced(array, Collections.newSetFromMap(new IdentityHashMap<>())));
        try {
            return context.constants.defineConstant(constantName, constant);
        } finally {
            constant.release();
        }
    }

    private static PhpArray copyDereferenced(PhpArray array, Set<PhpArray> enclosing) {
        if (array.getRefCount() < 0) return array;
        if (!enclosing.add(array)) throw BuiltinErrors.newArgumentValueError(2, "cannot be a recursive array");
        PhpArray copy = new PhpArray();
        try {
            for (int index = array.getFirstPosition(); index >= 0; index = array.getNextPosition(index)) {
                Object value = array.getValueAt(index);
                copy.put(
                        array.getKeyAt(index),
                        value instanceof PhpArray inner ? copyDereferenced(inner, enclosing) : value);
            }
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(copy));
        }
        enclosing.remove(array);
        return copy;
    }

    @Builtin("defined")
    public static boolean defined(Caller caller, String constantName) {
        int separatorIndex = constantName.lastIndexOf("::");
        if (separatorIndex < 0) return caller.context().constants.findConstant(constantName) != null;
        PhpClass cls = findClass(caller, constantName.substring(0, separatorIndex));
        ClassConstant constant = cls == null || cls.hasFlag(Flags.TRAIT)
                ? null
                : cls.constants.get(constantName.substring(separatorIndex + 2));
        if (constant == null || !constant.isVisibleFrom(caller.scope())) return false;
        constant.getValue(constantName.substring(0, separatorIndex));
        return true;
    }

    /** Implements {@code constant()}: returns the global or class constant {@code name}, or throws Error. */
    public static Object lookUpConstant(Caller caller, String name) {
        String unqualifiedName = name.startsWith("\\") ? name.substring(1) : name;
        int separatorIndex = unqualifiedName.lastIndexOf("::");
        if (separatorIndex >= 0)
            return lookUpClassConstant(
                    caller,
                    unqualifiedName.substring(0, separatorIndex),
                    unqualifiedName.substring(separatorIndex + 2));
        Object value = caller.context().constants.findConstant(unqualifiedName);
        if (value == null) throw Errors.newError("Undefined constant \"" + unqualifiedName + "\"");
        caller.context().constants.warnIfDeprecated(unqualifiedName);
        return value;
    }

    private static Object lookUpClassConstant(Caller caller, String className, String name) {
        PhpClass cls = findClass(caller, className);
        if (cls == null) throw Errors.newError("Class \"" + className + "\" not found");
        String label = className + "::" + name;
        ClassConstant constant = cls.constants.get(name);
        if (constant == null) throw Errors.newError("Undefined constant " + label);
        if (!constant.isVisibleFrom(caller.scope()))
            throw Errors.newError(
                    "Cannot access " + Flags.getVisibilityName(constant.info.flags()) + " constant " + label);
        if (cls.hasFlag(Flags.TRAIT)) throw Errors.newError("Cannot access trait constant " + label + " directly");
        Notices.warnIfDeprecated(constant);
        return constant.getValue(className);
    }

    private static @Nullable PhpClass findClass(Caller caller, String name) {
        String lowerName = Bytes.toLowerCase(name);
        if (!lowerName.equals("self") && !lowerName.equals("parent") && !lowerName.equals("static"))
            return caller.context().classes.findClass(name);
        PhpClass scope = lowerName.equals("static") ? caller.getCalledClass() : caller.scope();
        if (scope == null) throw Errors.newError("Cannot access \"" + lowerName + "\" when no class scope is active");
        if (!lowerName.equals("parent")) return scope;
        if (scope.parent == null)
            throw Errors.newError("Cannot access \"parent\" when current class scope has no parent");
        return scope.parent;
    }
}
