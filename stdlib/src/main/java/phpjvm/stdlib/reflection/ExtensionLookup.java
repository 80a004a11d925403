package phpjvm.stdlib.reflection;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.value.Bytes;

/** Finds the extension that declares a built-in. The result is null for a user declaration. */
final class ExtensionLookup {
    private ExtensionLookup() {}

    static @Nullable String findExtension(PhpFunction function) {
        if (function.info.java() == null) return null;
        PhpClass scope = function.scope;
        return scope != null
                ? findExtension(scope)
                : searchExtensions(function.context, Builtins.FUNCTION, Bytes.toLowerCase(function.name));
    }

    static @Nullable String findExtension(PhpClass cls) {
        return cls.unit != null ? null : searchExtensions(cls.context, Builtins.CLASS, Bytes.toLowerCase(cls.name));
    }

    static @Nullable String findExtensionOfConstant(Context context, String name) {
        if (List.of("true", "false", "null").contains(Bytes.toLowerCase(name))) return "Core";
        String extension = searchExtensions(context, Builtins.CONSTANT, name);
        return extension != null ? extension : searchExtensions(context, Builtins.COMPUTED_CONSTANT, name);
    }

    private static @Nullable String searchExtensions(Context context, String kind, String name) {
        for (String extension : context.builtins.listExtensions())
            if (context.builtins.listExtensionMembers(extension, kind).contains(name)) return extension;
        return null;
    }
}
