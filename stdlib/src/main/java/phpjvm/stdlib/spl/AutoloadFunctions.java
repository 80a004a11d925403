package phpjvm.stdlib.spl;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.classes.ClassTable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.CompiledUnit;
import phpjvm.runtime.unit.Includes;
import phpjvm.runtime.unit.UnitTable;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.SymbolTable;

/** The {@code spl_autoload*} functions: the autoloader list and the default autoloader. */
public final class AutoloadFunctions {
    private AutoloadFunctions() {}

    /** The comma-separated file name extensions that the default autoloader tries. */
    public static final class FileExtensions implements RequestSnapshot.Restorable {
        String list = ".inc,.php";

        public FileExtensions(Context context) {}

        @Override
        public Runnable captureState(RequestSnapshot snapshot) {
            String saved = list;
            return () -> list = saved;
        }
    }

    @Builtin("spl_autoload_register")
    public static boolean register(
            Context context,
            @Default("null") @Nullable Callback callback,
            @Named("throw") @Default("true") boolean mustThrow,
            @Default("false") boolean prepend) {
        if (!mustThrow)
            BuiltinErrors.raiseNotice(
                    "Argument #2 ($do_throw) has been ignored, spl_autoload_register() will always throw");
        Callback loader = callback != null
                ? callback
                : new Callback(context.functions.requireFunction("spl_autoload").getBody(), null, "spl_autoload");
        if (isAutoloadCall(loader))
            throw BuiltinErrors.newArgumentValueError(1, "must not be the spl_autoload_call() function");
        List<Callback> loaders = context.classes.autoloaders;
        if (indexOf(loaders, loader) < 0) loaders.add(prepend ? 0 : loaders.size(), RefCounts.retainAndGet(loader));
        return true;
    }

    @Builtin("spl_autoload_unregister")
    public static boolean unregister(Context context, Callback callback) {
        List<Callback> loaders = context.classes.autoloaders;
        if (isAutoloadCall(callback)) {
            BuiltinErrors.raiseDeprecation(
                    "Using spl_autoload_call() as a callback for spl_autoload_unregister() is deprecated,"
                            + " to remove all registered autoloaders, call spl_autoload_unregister()"
                            + " for all values returned from spl_autoload_functions()");
            while (!loaders.isEmpty()) loaders.remove(0).release();
            return true;
        }
        int index = indexOf(loaders, callback);
        if (index >= 0) loaders.remove(index).release();
        return index >= 0;
    }

    private static boolean isAutoloadCall(Callback callback) {
        return callback.code.function.getQualifiedName().equals("spl_autoload_call");
    }

    private static int indexOf(List<Callback> loaders, Callback target) {
        for (int i = 0; i < loaders.size(); i++) if (loaders.get(i).hasSameTarget(target)) return i;
        return -1;
    }

    @Builtin("spl_autoload_functions")
    public static PhpArray listAutoloaders(Context context) {
        PhpArray list = new PhpArray();
        for (Callback loader : context.classes.autoloaders) {
            String name = loader.code.function.name;
            if (loader.value instanceof PhpObject) list.append(loader.value);
            else if (loader.self == null) list.append(name);
            else list.append(PhpArray.of(loader.self instanceof PhpClass cls ? cls.name : loader.self, name));
        }
        return list;
    }

    @Builtin("spl_autoload_call")
    public static void call(Context context, @Named("class") String name) {
        context.classes.autoload(name);
    }

    @Builtin("spl_autoload_extensions")
    public static String getOrSetExtensions(Context context, @Default("null") @Nullable String fileExtensions) {
        FileExtensions extensions = context.getState(FileExtensions.class);
        if (fileExtensions != null) extensions.list = fileExtensions;
        return extensions.list;
    }

    @Builtin("spl_autoload")
    public static void load(
            Context context, @Named("class") String name, @Default("null") @Nullable String fileExtensions) {
        String suffixes = fileExtensions != null ? fileExtensions : context.getState(FileExtensions.class).list;
        if (suffixes.isEmpty()) return;
        String caller = CallStack.capture(context).getLocation().file();
        for (String suffix : suffixes.split(",", -1)) {
            String path = Includes.resolvePath(
                    context,
                    Bytes.toLowerCase(ClassTable.stripLeadingBackslash(name)).replace('\\', '/') + suffix,
                    caller);
            CompiledUnit compiled =
                    path == null || context.units.includedFiles.contains(path) ? null : context.program.loadUnit(path);
            if (path == null || compiled == null) continue;
            context.units.includedFiles.add(path);
            SymbolTable variables = RefCounts.retainAndGet(new SymbolTable());
            try {
                RefCounts.release(
                        context.units.runUnit(compiled, path, new UnitTable.IncludeScope(variables, null), null));
            } finally {
                variables.release();
            }
            if (context.classes.findLoaded(name) != null) return;
        }
    }
}
