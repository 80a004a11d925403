package phpjvm.stdlib.core;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.classes.Property;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** Functions that inspect classes and objects. */
public final class ClassFunctions {
    private ClassFunctions() {}

    @Builtin("get_class")
    public static String getClassName(@Default("") @PhpType("object") @Nullable PhpObject object) {
        if (object != null) return object.cls.name;
        PhpClass scope = Caller.fromStack(Context.getCurrent()).scope();
        if (scope == null) throw Errors.newError("get_class() without arguments must be called from within a class");
        Errors.raiseDeprecation("Calling get_class() without arguments is deprecated");
        return scope.name;
    }

    @Builtin("get_called_class")
    public static String getCalledClass(Caller caller) {
        PhpClass called = caller.getCalledClass();
        if (called == null) throw Errors.newError("get_called_class() must be called from within a class");
        return called.name;
    }

    @Builtin("get_parent_class")
    @PhpType("string|false")
    public static Object getParentClass(Caller caller, @Default("") @Nullable Object objectOrClass) {
        if (objectOrClass == null)
            Errors.raiseDeprecation("Calling get_parent_class() without arguments is deprecated");
        PhpClass cls = objectOrClass == null ? caller.scope() : requireClass(caller.context(), objectOrClass);
        return cls == null || cls.parent == null ? (Object) false : cls.parent.name;
    }

    private static @Nullable PhpClass resolveClass(Context context, Object objectOrClass) {
        if (objectOrClass instanceof PhpObject object) return object.cls;
        return objectOrClass instanceof String name ? context.classes.findClass(name) : null;
    }

    private static PhpClass requireClass(Context context, Object objectOrClass) {
        PhpClass cls = resolveClass(context, objectOrClass);
        if (cls != null) return cls;
        throw BuiltinErrors.newArgumentTypeError(
                1, "must be an object or a valid class name, " + Values.getValueName(objectOrClass) + " given");
    }

    private static @Nullable PhpClass resolveClassArgument(Context context, Object objectOrClass) {
        if (objectOrClass instanceof PhpObject || objectOrClass instanceof String)
            return resolveClass(context, objectOrClass);
        throw BuiltinErrors.newArgumentTypeError(1, "object|string", objectOrClass);
    }

    @Builtin("is_a")
    public static boolean isA(
            Context context, Object objectOrClass, @Named("class") String name, @Default("false") boolean allowString) {
        return isInstanceOrSubclass(context, objectOrClass, name, allowString, true);
    }

    @Builtin("is_subclass_of")
    public static boolean isSubclassOf(
            Context context, Object objectOrClass, @Named("class") String name, @Default("true") boolean allowString) {
        return isInstanceOrSubclass(context, objectOrClass, name, allowString, false);
    }

    private static boolean isInstanceOrSubclass(
            Context context, Object objectOrClass, String name, boolean allowString, boolean includesSelf) {
        PhpClass cls = allowString || objectOrClass instanceof PhpObject ? resolveClass(context, objectOrClass) : null;
        if (cls == null) return false;
        if (includesSelf && cls.isSubtypeOf(name)) return true;
        PhpClass ancestor = context.classes.findLoaded(name);
        return ancestor != null && cls.isSubtypeOf(ancestor) && (includesSelf || cls != ancestor);
    }

    @Builtin("get_class_vars")
    public static PhpArray getClassVars(Caller caller, @Named("class") String name) {
        PhpClass cls = caller.context().classes.findClass(name);
        if (cls == null) throw BuiltinErrors.newArgumentTypeError(1, "must be a valid class name, " + name + " given");
        cls.evaluateConstants();
        PhpArray defaults = new PhpArray();
        try {
            addDefaults(defaults, cls, caller.scope(), false);
            addDefaults(defaults, cls, caller.scope(), true);
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(defaults));
        }
        return defaults;
    }

    private static void addDefaults(PhpArray defaults, PhpClass cls, @Nullable PhpClass scope, boolean statics) {
        for (Property property : cls.properties.values()) {
            if (property.hasFlag(Flags.STATIC) != statics
                    || property.hasFlag(Flags.VIRTUAL)
                    || !property.isVisibleFrom(scope)) continue;
            defaults.put(property.name, Objects.requireNonNullElse(property.evaluateDefault(), Null.NULL));
        }
    }

    @Builtin("get_object_vars")
    public static PhpArray getObjectVars(Caller caller, PhpObject object) {
        return PropertyAccess.getVisibleProperties(object, caller.scope());
    }

    @Builtin("get_mangled_object_vars")
    public static PhpArray getMangledObjectVars(PhpObject object) {
        return object.getMangledProperties();
    }

    @Builtin("get_class_methods")
    public static PhpArray getClassMethods(Caller caller, Object objectOrClass) {
        PhpArray names = new PhpArray();
        for (PhpFunction method :
                requireClass(caller.context(), objectOrClass).methods.values())
            if (method.isVisibleFrom(caller.scope())) names.append(method.name);
        return names;
    }

    @Builtin("method_exists")
    public static boolean methodExists(Context context, @PhpType("") Object objectOrClass, String method) {
        PhpClass cls = resolveClassArgument(context, objectOrClass);
        if (cls == null) return false;
        String lowerName = Bytes.toLowerCase(method);
        PhpFunction found = cls.findMethod(lowerName);
        if (found == null) return lowerName.equals("__invoke") && cls.name.equals("Closure");
        // An inherited private method exists for an object, but not for its class name.
        return objectOrClass instanceof PhpObject || !found.hasFlag(Flags.PRIVATE) || found.scope == cls;
    }

    @Builtin("property_exists")
    public static boolean propertyExists(Caller caller, @PhpType("") Object objectOrClass, String property) {
        PhpClass cls = resolveClassArgument(caller.context(), objectOrClass);
        if (cls == null) return false;
        if (PropertyAccess.findProperty(cls, property, null) != null) return true;
        return objectOrClass instanceof PhpObject object
                && PropertyAccess.of(object, property, caller.scope()).exists();
    }

    @Builtin("class_exists")
    public static boolean classExists(Context context, @Named("class") String name, @Default("true") boolean autoload) {
        PhpClass cls = findClass(context, name, autoload);
        return cls != null && !cls.hasFlag(Flags.INTERFACE | Flags.TRAIT);
    }

    @Builtin("interface_exists")
    public static boolean interfaceExists(
            Context context, @Named("interface") String name, @Default("true") boolean autoload) {
        return isClassOfKind(Flags.INTERFACE, findClass(context, name, autoload));
    }

    @Builtin("trait_exists")
    public static boolean traitExists(Context context, String trait, @Default("true") boolean autoload) {
        return isClassOfKind(Flags.TRAIT, findClass(context, trait, autoload));
    }

    @Builtin("enum_exists")
    public static boolean enumExists(Context context, @Named("enum") String name, @Default("true") boolean autoload) {
        return isClassOfKind(Flags.ENUM, findClass(context, name, autoload));
    }

    private static boolean isClassOfKind(int kind, @Nullable PhpClass cls) {
        return cls != null && cls.hasFlag(kind);
    }

    public static @Nullable PhpClass findClass(Context context, String name, boolean autoload) {
        return autoload ? context.classes.findClass(name) : context.classes.findLoaded(name);
    }

    @Builtin("function_exists")
    public static boolean functionExists(Context context, String function) {
        return context.functions.findFunction(function) != null;
    }

    @Builtin(value = "class_alias", flags = Flags.RESOLVES_NAMES)
    public static boolean classAlias(
            Context context, @Named("class") String name, String alias, @Default("true") boolean autoload) {
        PhpClass cls = findClass(context, name, autoload);
        if (cls == null) {
            Errors.raiseWarning("Class \"" + name + "\" not found");
            return false;
        }
        if (isReservedName(Bytes.toLowerCase(alias.substring(alias.lastIndexOf('\\') + 1))))
            throw Errors.reportFatal(
                    "Cannot use \"" + Bytes.toLowerCase(alias) + "\" as a class alias as it is reserved");
        if (alias.equals("_")) Errors.raiseDeprecation("Using \"_\" as a class alias is deprecated since 8.4");
        if (context.classes.addAlias(alias, cls)) return true;
        String previousLocation = cls.unit == null
                ? ""
                : " (previously declared in " + cls.unit.path + ":"
                        + cls.info.origin().line() + ")";
        Errors.raiseWarning("Cannot redeclare " + cls.getKindName() + " " + alias + previousLocation);
        return false;
    }

    private static boolean isReservedName(String lowerName) {
        return switch (lowerName) {
            case "self",
                    "parent",
                    "static",
                    "bool",
                    "int",
                    "float",
                    "string",
                    "null",
                    "true",
                    "false",
                    "void",
                    "never",
                    "iterable",
                    "object",
                    "mixed",
                    "array",
                    "callable" -> true;
            default -> false;
        };
    }
}
