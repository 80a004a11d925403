package phpjvm.runtime.unit;

import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.Running;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.SymbolTable;

/**
 * Implements include, require and eval. Stack traces find these methods by name. Each returns an owned tagged value.
 */
public final class Includes {
    /** Evaluating this built-in constant starts the stream layer, which the runtime cannot reference directly. */
    public static final String STREAM_LAYER_CONSTANT = "STDOUT";

    private Includes() {}

    @Operation(effect = Operation.Effect.REENTERS, result = Operation.Result.OWNED)
    public static Object include(
            Context context,
            @Running FunctionBody running,
            SymbolTable variables,
            @Nullable Object receiver,
            String name) {
        return loadFile("include", running, new UnitTable.IncludeScope(variables, receiver), name);
    }

    @Operation(effect = Operation.Effect.REENTERS, result = Operation.Result.OWNED)
    public static Object includeOnce(
            Context context,
            @Running FunctionBody running,
            SymbolTable variables,
            @Nullable Object receiver,
            String name) {
        return loadFile("include_once", running, new UnitTable.IncludeScope(variables, receiver), name);
    }

    @Operation(effect = Operation.Effect.REENTERS, result = Operation.Result.OWNED)
    public static Object require(
            Context context,
            @Running FunctionBody running,
            SymbolTable variables,
            @Nullable Object receiver,
            String name) {
        return loadFile("require", running, new UnitTable.IncludeScope(variables, receiver), name);
    }

    @Operation(effect = Operation.Effect.REENTERS, result = Operation.Result.OWNED)
    public static Object requireOnce(
            Context context,
            @Running FunctionBody running,
            SymbolTable variables,
            @Nullable Object receiver,
            String name) {
        return loadFile("require_once", running, new UnitTable.IncludeScope(variables, receiver), name);
    }

    @Operation(effect = Operation.Effect.REENTERS, result = Operation.Result.OWNED)
    public static Object eval(
            Context context,
            @Running FunctionBody running,
            SymbolTable variables,
            @Nullable Object receiver,
            String source,
            int line) {
        String name = Objects.requireNonNull(running.function.unit).path + "(" + line + ") : eval()'d code";
        CompiledUnit compiled = context.program.compileSource(source, name, true);
        return context.units.runUnit(
                compiled, name, new UnitTable.IncludeScope(variables, receiver), running.function.scope);
    }

    private static Object loadFile(
            String keyword, FunctionBody caller, UnitTable.IncludeScope includeScope, String name) {
        Context context = caller.context;
        if (name.isEmpty()) throw Errors.newValueError("Path must not be empty");
        if (name.indexOf('\0') >= 0) return reportOpenFailure(context, keyword, name.substring(0, name.indexOf('\0')));
        boolean once = keyword.endsWith("_once");
        String path = resolvePath(context, name, Objects.requireNonNull(caller.function.unit).path);
        if (path != null && once && context.units.includedFiles.contains(path)) return true;
        CompiledUnit compiled = path != null && isPlainFile(context, path) ? context.program.loadUnit(path) : null;
        if (path != null && compiled != null) {
            // PHP opens a stream for the file, which consumes a resource id.
            context.objects.allocateResourceId();
        } else {
            // The stream layer also reports why a plain file cannot be read.
            IncludeStreams.Source source = getStreams(context).readSource(path != null ? path : name, once);
            if (source == null) return reportOpenFailure(context, keyword, name);
            if (source.text() == null) return true;
            path = source.path();
            compiled = context.program.compileSource(source.text(), path, false);
        }
        context.units.includedFiles.add(path);
        return context.units.runUnit(compiled, path, includeScope, caller.function.scope);
    }

    private static Object reportOpenFailure(Context context, String keyword, String name) {
        String includePath = " (include_path='" + context.ini.getString("include_path") + "')";
        if (keyword.startsWith("require"))
            throw Errors.newError("Failed opening required '" + name + "'" + includePath);
        Errors.raiseWarning(keyword + "(): Failed opening '" + name + "' for inclusion" + includePath);
        return false;
    }

    private static boolean isPlainFile(Context context, String path) {
        IncludeStreams streams = context.units.streams;
        return getScheme(path) == null && (streams == null || !streams.isFileWrapperReplaced());
    }

    private static IncludeStreams getStreams(Context context) {
        // The stream layer starts on first use. Looking up one of its constants starts it.
        if (context.units.streams == null) context.constants.findConstant(STREAM_LAYER_CONSTANT);
        return Objects.requireNonNull(context.units.streams);
    }

    /** Returns the scheme of the URL {@code name}, or null for a file path. */
    public static @Nullable String getScheme(String name) {
        int end = findSchemeEnd(name, 0);
        return end > 0 ? name.substring(0, end) : name.startsWith("data:") ? "data" : null;
    }

    /** Returns the offset of "://" if a URL begins at {@code start}, otherwise -1. */
    private static int findSchemeEnd(String text, int start) {
        int end = start;
        while (end < text.length() && isSchemeCharacter(text.charAt(end))) end++;
        return end > start + 1 && text.startsWith("://", end) && !text.startsWith("..:", start) ? end : -1;
    }

    private static boolean isSchemeCharacter(char c) {
        return c < 0x80 && (Character.isLetterOrDigit(c) || c == '+' || c == '-' || c == '.');
    }

    /** Resolves {@code name} as an include at the current location would. Returns a canonical path, a URL, or null. */
    public static @Nullable String resolvePath(Context context, String name) {
        // Only a relative name can require the including file, which costs a stack walk.
        return resolvePath(
                context,
                name,
                name.startsWith("/")
                        ? ""
                        : CallStack.capture(context).getLocation().file());
    }

    /** Resolves {@code name} as an include in {@code includingFile} would. */
    public static @Nullable String resolvePath(Context context, String name, String includingFile) {
        if (name.indexOf('\0') >= 0) return null;
        if (findSchemeEnd(name, 0) > 0) return getStreams(context).resolveUrl(name, false);
        if (name.startsWith("/") || name.startsWith("./") || name.startsWith("../")) return locateFile(context, name);
        String directories = context.ini.getString("include_path");
        for (int start = 0; start < directories.length(); ) {
            int colon = directories.indexOf(':', Math.max(start, findSchemeEnd(directories, start) + 1));
            int end = colon < 0 ? directories.length() : colon;
            String found = end == start ? null : locateFile(context, directories.substring(start, end) + "/" + name);
            if (found != null) return found;
            start = end + 1;
        }
        int slash = includingFile.lastIndexOf('/');
        return slash < 0 ? null : locateFile(context, includingFile.substring(0, slash + 1) + name);
    }

    private static @Nullable String locateFile(Context context, String path) {
        if (findSchemeEnd(path, 0) > 0) return getStreams(context).resolveUrl(path, true);
        String loadable = context.program.locateFile(context.host.toAbsolutePath(path));
        if (loadable != null) return loadable;
        String absolute = NativePaths.normalizePath(context.host.toAbsolutePath(path));
        if (context.program.files().isFile(absolute)) return absolute;
        try {
            return NativePaths.toBytes(context.host.resolvePath(path).toRealPath());
        } catch (IOException _) {
            return null;
        }
    }
}
