package phpjvm.stdlib.spl;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.core.ClassFunctions;

/** SPL's functions for object identity and class ancestry. */
public final class ObjectFunctions {
    private ObjectFunctions() {}

    @Builtin("spl_object_id")
    public static long splObjectId(PhpObject object) {
        return object.getObjectId();
    }

    @Builtin("spl_object_hash")
    public static String splObjectHash(PhpObject object) {
        return HexFormat.of().toHexDigits((long) object.getObjectId()) + "0000000000000000";
    }

    @Builtin("spl_classes")
    public static PhpArray splClasses(Context context) {
        Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (String key : context.builtins.listExtensionMembers("spl", Builtins.CLASS))
            names.add(context.classes.requireClass(key).name);
        PhpArray classes = new PhpArray();
        for (String name : names) classes.addStringKey(name, name);
        return classes;
    }

    @Builtin("class_implements")
    @PhpType("array|false")
    public static Object classImplements(
            Context context, @PhpType("") Object objectOrClass, @Default("true") boolean autoload) {
        PhpClass cls = resolveClass(context, objectOrClass, autoload);
        return cls == null ? (Object) false : toNameMap(cls.interfaces);
    }

    @Builtin("class_parents")
    @PhpType("array|false")
    public static Object classParents(
            Context context, @PhpType("") Object objectOrClass, @Default("true") boolean autoload) {
        PhpClass cls = resolveClass(context, objectOrClass, autoload);
        if (cls == null) return false;
        List<PhpClass> parents = new ArrayList<>();
        for (PhpClass parent = cls.parent; parent != null; parent = parent.parent) parents.add(parent);
        return toNameMap(parents);
    }

    @Builtin("class_uses")
    @PhpType("array|false")
    public static Object classUses(
            Context context, @PhpType("") Object objectOrClass, @Default("true") boolean autoload) {
        PhpClass cls = resolveClass(context, objectOrClass, autoload);
        return cls == null ? (Object) false : toNameMap(cls.traits);
    }

    private static @Nullable PhpClass resolveClass(Context context, Object objectOrClass, boolean autoload) {
        if (objectOrClass instanceof PhpObject object) return object.cls;
        if (!(objectOrClass instanceof String name))
            throw BuiltinErrors.newArgumentTypeError(1, "object|string", objectOrClass);
        PhpClass cls = ClassFunctions.findClass(context, name, autoload);
        if (cls == null)
            BuiltinErrors.raiseWarning(
                    "Class " + name + " does not exist" + (autoload ? " and could not be loaded" : ""));
        return cls;
    }

    private static PhpArray toNameMap(List<PhpClass> classes) {
        PhpArray names = new PhpArray();
        for (PhpClass cls : classes) names.put(cls.name, cls.name);
        return names;
    }
}
