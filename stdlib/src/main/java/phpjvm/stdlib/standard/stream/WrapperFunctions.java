package phpjvm.stdlib.standard.stream;

import java.util.List;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.unit.Includes;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;

/** The functions that query and modify the wrapper registry. */
public final class WrapperFunctions {
    private WrapperFunctions() {}

    @Builtin(value = "stream_register_wrapper", flags = Flags.RESOLVES_NAMES)
    public static boolean registerWrapper(
            Context context, String protocol, @Named("class") String className, @Default("0") long flags) {
        return wrapperRegister(context, protocol, className, flags);
    }

    @Builtin(value = "stream_wrapper_register", flags = Flags.RESOLVES_NAMES)
    public static boolean wrapperRegister(
            Context context, String protocol, @Named("class") String className, @Default("0") long flags) {
        PhpClass cls = context.classes.findClass(className);
        if (cls == null)
            throw BuiltinErrors.newArgumentTypeError(2, "must be a valid class name, " + className + " given");
        // PHP allocates a resource id for each wrapper.
        context.objects.allocateResourceId();
        if (!("xx" + protocol).equals(Includes.getScheme("xx" + protocol + "://"))) {
            BuiltinErrors.raiseWarning("Invalid protocol scheme specified. Unable to register wrapper class " + cls.name
                    + " to " + protocol + "://");
            return false;
        }
        Wrapper wrapper = new UserWrapper(context, cls, (flags & StreamConstants.STREAM_IS_URL) != 0);
        if (Streams.of(context).wrappers.registerWrapper(protocol, wrapper)) return true;
        BuiltinErrors.raiseWarning("Protocol " + protocol + ":// is already defined.");
        return false;
    }

    @Builtin("stream_wrapper_unregister")
    public static boolean wrapperUnregister(Context context, String protocol) {
        if (Streams.of(context).wrappers.unregisterWrapper(protocol)) return true;
        BuiltinErrors.raiseWarning("Unable to unregister protocol " + protocol + "://");
        return false;
    }

    @Builtin("stream_wrapper_restore")
    public static boolean wrapperRestore(Context context, String protocol) {
        WrapperRegistry wrappers = Streams.of(context).wrappers;
        if (wrappers.isUnchanged(protocol)) {
            BuiltinErrors.raiseNotice(protocol + ":// was never changed, nothing to restore");
            return true;
        }
        if (wrappers.restoreWrapper(protocol)) return true;
        BuiltinErrors.raiseWarning(protocol + ":// never existed, nothing to restore");
        return false;
    }

    @Builtin("stream_get_wrappers")
    public static PhpArray getWrappers(Context context) {
        return PhpArray.of(Streams.of(context).wrappers.getSchemes().toArray());
    }

    @Builtin("stream_is_local")
    public static boolean isLocal(Context context, @PhpType("") Object stream) {
        if (stream instanceof Resource) {
            Wrapper wrapper = PhpStream.of(stream, 1).wrapper;
            return wrapper != null && !wrapper.isRemote();
        }
        String url = Values.toStr(stream);
        // Libraries use this function to reject URLs, so PHP's remote schemes are non-local even without a wrapper.
        String scheme = Includes.getScheme(url);
        if (scheme != null && List.of("ftp", "ftps").contains(Bytes.toLowerCase(scheme))) return false;
        WrapperRegistry.Target target = Streams.of(context).wrappers.locateWrapper(url, 0);
        return target != null && !target.wrapper().isRemote();
    }

    @Builtin("stream_resolve_include_path")
    @PhpType("string|false")
    public static Object resolveIncludePath(Context context, String filename) {
        String path = Includes.resolvePath(context, Streams.checkPath(filename, 1));
        return path == null ? false : path;
    }
}
