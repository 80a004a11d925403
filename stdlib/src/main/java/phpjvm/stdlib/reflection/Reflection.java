package phpjvm.stdlib.reflection;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.Unit;
import phpjvm.runtime.value.Values;

/** The Reflection class, the extension's base declarations, and utilities shared by the reflectors. */
@BuiltinClass("Reflection")
public final class Reflection {
    /** The class flags shared by all reflectors. */
    static final int REFLECTOR_FLAGS = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE | Flags.RESOLVES_NAMES;

    static final int SET_VISIBILITY = Flags.PROTECTED_SET | Flags.PRIVATE_SET;
    static final int READONLY_CLASS = 1 << 16;

    private Reflection() {}

    @BuiltinClass(value = "ReflectionException", parent = "Exception")
    public static final class ReflectionException {}

    @BuiltinClass(value = "Reflector", interfaces = "Stringable")
    public interface Reflector {}

    @BuiltinClass(
            value = "PropertyHookType",
            cases = {"Get = 'get'", "Set = 'set'"})
    public static final class PropertyHookType {}

    @Builtin(value = "getModifierNames", flags = Flags.TENTATIVE)
    public static PhpArray getModifierNames(long modifiers) {
        return PhpArray.of(listModifierNames((int) modifiers).toArray());
    }

    static List<String> listModifierNames(int flags) {
        List<String> names = new ArrayList<>();
        if ((flags & Flags.ABSTRACT) != 0) names.add("abstract");
        if ((flags & Flags.FINAL) != 0) names.add("final");
        if ((flags & Flags.VIRTUAL) != 0) names.add("virtual");
        if (Integer.bitCount(flags & Flags.VISIBILITY) == 1) names.add(Flags.getVisibilityName(flags));
        int setVisibility = flags & (SET_VISIBILITY | Flags.PUBLIC_SET);
        if (setVisibility == Flags.PROTECTED_SET) names.add("protected(set)");
        if (setVisibility == Flags.PRIVATE_SET) names.add("private(set)");
        if ((flags & Flags.STATIC) != 0) names.add("static");
        if ((flags & (Flags.READONLY | READONLY_CLASS)) != 0) names.add("readonly");
        return names;
    }

    static ThrownException createException(String message) {
        return Errors.newException("ReflectionException", message);
    }

    /**
     * Returns {@code subject}, or throws Error if it is null because a subclass did not call the parent constructor.
     */
    static <T> T requireInitialized(@Nullable T subject) {
        if (subject == null) throw Errors.newError("Internal error: Failed to retrieve the reflection object");
        return subject;
    }

    static PhpClass resolveClass(Context context, Object objectOrClass, long failureCode) {
        if (objectOrClass instanceof PhpObject object) return object.cls;
        String name = Values.toStr(objectOrClass);
        PhpClass cls = context.classes.findClass(name);
        if (cls == null)
            throw Errors.newException("ReflectionException", "Class \"" + name + "\" does not exist", failureCode);
        return cls;
    }

    static String getNamespace(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('\\')));
    }

    static String getShortName(String name) {
        return name.substring(name.lastIndexOf('\\') + 1);
    }

    static Object orFalse(@Nullable Object value) {
        return value == null ? false : value;
    }

    static Object getFileNameOrFalse(@Nullable Unit unit) {
        return unit == null ? false : unit.path;
    }

    static Object getLineOrFalse(@Nullable Unit unit, int line) {
        return unit == null ? (Object) false : (Object) (long) line;
    }

    static Object getDocCommentOrFalse(@Nullable Unit unit, Origin origin) {
        return unit == null || origin.docComment().isEmpty() ? false : origin.docComment();
    }

    static boolean matchesFilter(int modifiers, @Nullable Long filter) {
        return filter == null || (modifiers & filter) != 0;
    }
}
