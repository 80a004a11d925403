package phpjvm.stdlib.core;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Resource;

/** Functions that list the program's extensions, classes, functions, constants, included files and resources. */
public final class IntrospectionFunctions {
    private IntrospectionFunctions() {}

    @Builtin("zend_version")
    public static String zendVersion() {
        return "4." + CoreConstants.PHP_MINOR_VERSION + "." + CoreConstants.PHP_RELEASE_VERSION;
    }

    @Builtin("extension_loaded")
    public static boolean extensionLoaded(Context context, String extension) {
        return context.builtins.hasExtension(Bytes.toLowerCase(extension));
    }

    @Builtin("get_loaded_extensions")
    public static PhpArray getLoadedExtensions(Context context, @Default("false") boolean zendExtensions) {
        return zendExtensions
                ? PhpArray.EMPTY
                : PhpArray.of(context.builtins.listExtensions().toArray());
    }

    @Builtin("get_extension_funcs")
    @PhpType("array|false")
    public static Object getExtensionFuncs(Context context, String extension) {
        List<String> names = context.builtins.listExtensionMembers(
                extension.equalsIgnoreCase("zend") ? "core" : extension, Builtins.FUNCTION);
        return names.isEmpty() ? (Object) false : PhpArray.of(names.toArray());
    }

    @Builtin("get_declared_classes")
    public static PhpArray getDeclaredClasses(Context context) {
        return listDeclaredClasses(context, 0);
    }

    @Builtin("get_declared_interfaces")
    public static PhpArray getDeclaredInterfaces(Context context) {
        return listDeclaredClasses(context, Flags.INTERFACE);
    }

    @Builtin("get_declared_traits")
    public static PhpArray getDeclaredTraits(Context context) {
        return listDeclaredClasses(context, Flags.TRAIT);
    }

    private static PhpArray listDeclaredClasses(Context context, int kind) {
        int kinds = Flags.INTERFACE | Flags.TRAIT;
        PhpArray names = new PhpArray();
        for (String extension : context.builtins.listExtensions()) {
            for (String name : context.builtins.listExtensionMembers(extension, Builtins.CLASS)) {
                ClassInfo info = Objects.requireNonNull(context.builtins.findClass(name));
                if ((info.flags() & kinds) == kind) names.append(info.name());
            }
        }
        for (Map.Entry<String, PhpClass> entry : context.classes.getAll().entrySet()) {
            PhpClass cls = entry.getValue();
            boolean isAlias = !entry.getKey().equals(Bytes.toLowerCase(cls.name));
            if ((cls.flags & kinds) == kind && (isAlias || cls.unit != null))
                names.append(isAlias ? entry.getKey() : cls.name);
        }
        return names;
    }

    @Builtin("get_defined_functions")
    public static PhpArray getDefinedFunctions(
            Context context, @Default("true") @PhpType("bool") @Nullable Boolean excludeDisabled) {
        if (excludeDisabled != null)
            BuiltinErrors.raiseDeprecation("The $exclude_disabled parameter has no effect since PHP 8.0");
        PhpArray internal = new PhpArray();
        for (String extension : context.builtins.listExtensions())
            for (String name : context.builtins.listExtensionMembers(extension, Builtins.FUNCTION))
                internal.append(name);
        if (context.host.server != null)
            for (String name : context.builtins.listNames(Builtins.SERVER_FUNCTION)) internal.append(name);
        PhpArray user = new PhpArray();
        for (Map.Entry<String, PhpFunction> entry : context.functions.getAll().entrySet())
            if (entry.getValue().unit != null) user.append(entry.getKey());
        PhpArray functions = new PhpArray();
        functions.put("internal", internal);
        functions.put("user", user);
        return functions;
    }

    @Builtin(value = "get_defined_constants", flags = Flags.RESOLVES_NAMES)
    public static PhpArray getDefinedConstants(Context context, @Default("false") boolean categorize) {
        PhpArray all = new PhpArray();
        for (String extension : context.builtins.listExtensions()) {
            List<String> names = context.builtins.listExtensionMembers(extension, Builtins.CONSTANT);
            names.addAll(context.builtins.listExtensionMembers(extension, Builtins.COMPUTED_CONSTANT));
            if (extension.equals("session") && context.constants.findConstant("SID") != null) names.add("SID");
            if (extension.equals("Core")) names.addAll(List.of("TRUE", "FALSE", "NULL"));
            addConstants(context, names, all, categorize ? extension : null);
        }
        addConstants(context, context.constants.getUserConstants().keySet(), all, categorize ? "user" : null);
        return all;
    }

    private static void addConstants(
            Context context, Collection<String> names, PhpArray all, @Nullable String category) {
        if (names.isEmpty()) return;
        PhpArray target = category == null ? all : new PhpArray();
        for (String name : names) {
            Object value = context.constants.findConstant(name);
            if (value != null) target.put(name, value);
        }
        if (category != null) all.put(category, target);
    }

    @Builtin({"get_included_files", "get_required_files"})
    public static PhpArray getIncludedFiles(Context context) {
        return PhpArray.of(context.units.includedFiles.toArray());
    }

    @Builtin("get_resource_type")
    public static String getResourceType(Resource resource) {
        return resource.getTypeName();
    }

    @Builtin("get_resource_id")
    public static long getResourceId(Resource resource) {
        return resource.id;
    }

    /** Only open resources are listed. */
    @Builtin("get_resources")
    public static PhpArray getResources(Context context, @Default("null") @Nullable String type) {
        // The standard streams are created lazily, on the first lookup of their constants.
        for (String name : List.of("STDIN", "STDOUT", "STDERR")) context.constants.findConstant(name);
        PhpArray resources = new PhpArray();
        for (Resource resource : context.objects.getOpenResources())
            if (type == null || resource.getTypeName().equals(type)) resources.put(resource.id, resource);
        if (type != null && resources.isEmpty() && !isResourceType(type))
            throw BuiltinErrors.newArgumentValueError(1, "must be a valid resource type");
        return resources;
    }

    private static boolean isResourceType(String name) {
        return List.of("Unknown", "stream", "persistent stream", "stream filter", "stream-context", "process")
                .contains(name);
    }
}
