package phpjvm.stdlib.standard.stream;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.value.Resource;

/** The filters of a context by name, and the stream_filter_* functions. */
public final class FilterRegistry {
    private static final List<String> BUILT_IN = List.of(
            "zlib.*", "convert.iconv.*", "string.rot13", "string.toupper", "string.tolower", "convert.*", "dechunk");

    private final Context context;
    /** Class names by filter name, which may end in ".*". */
    private final Map<String, String> registered = new LinkedHashMap<>();

    private static final class Handle extends Resource {
        private static final String TYPE = "stream filter";

        final FilterChain chain;
        final Filter filter;

        Handle(Context context, FilterChain chain, Filter filter) {
            super(context);
            this.chain = chain;
            this.filter = filter;
            filter.handle = this;
        }

        @Override
        protected String getOpenTypeName() {
            return TYPE;
        }

        @Override
        protected void onClose() {}
    }

    public FilterRegistry(Context context) {
        this.context = context;
    }

    static FilterRegistry of(Context context) {
        return context.getState(FilterRegistry.class);
    }

    static boolean isReadMode(String mode) {
        return mode.contains("r") || mode.contains("+");
    }

    static boolean isWriteMode(String mode) {
        return mode.contains("w") || mode.contains("a") || mode.contains("+");
    }

    /** Creates the filter {@code name}, or returns null after a warning. */
    @Nullable
    Filter createFilter(String name, @Nullable Object parameters) {
        String pattern = findPattern(name);
        String className = registered.get(pattern);
        Filter filter = null;
        if (className != null) filter = createUserFilter(name, className, parameters);
        else if (name.startsWith("zlib.")) filter = ZlibFilters.createFilter(name, parameters);
        else if (name.startsWith(IconvFilter.PREFIX)) filter = IconvFilter.createFilter(name);
        else if (pattern != null) filter = TextFilters.createFilter(name, parameters);
        if (filter == null)
            BuiltinErrors.raiseWarning(
                    "Unable to " + (pattern == null ? "" : "create or ") + "locate filter \"" + name + "\"");
        return filter;
    }

    private @Nullable String findPattern(String name) {
        String pattern = name;
        for (int dot = name.length(); !isRegistered(pattern); pattern = name.substring(0, dot) + ".*") {
            dot = name.lastIndexOf('.', dot - 1);
            if (dot < 0) return null;
        }
        return pattern;
    }

    private boolean isRegistered(String name) {
        return registered.containsKey(name) || BUILT_IN.contains(name);
    }

    private @Nullable Filter createUserFilter(String name, String className, @Nullable Object parameters) {
        PhpClass cls = context.classes.findClass(className);
        if (cls != null) return UserFilter.createFilter(cls, name, parameters);
        BuiltinErrors.raiseWarning(
                "User-filter \"" + name + "\" requires class \"" + className + "\", but that class is not defined");
        return null;
    }

    @Builtin(value = "stream_filter_register", flags = Flags.RESOLVES_NAMES)
    public static boolean filterRegister(Context context, String filterName, @Named("class") String className) {
        if (filterName.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must be a non-empty string");
        if (className.isEmpty()) throw BuiltinErrors.newArgumentValueError(2, "must be a non-empty string");
        if (of(context).isRegistered(filterName)) return false;
        of(context).registered.put(filterName, className);
        return true;
    }

    @Builtin("stream_get_filters")
    public static PhpArray getFilters(Context context) {
        PhpArray names = PhpArray.of(BUILT_IN.toArray());
        for (String name : of(context).registered.keySet()) names.append(name);
        return names;
    }

    @Builtin(value = "stream_filter_append", flags = Flags.RESOLVES_NAMES)
    @PhpType("")
    public static Object filterAppend(
            Context context,
            Resource stream,
            String filterName,
            @Default("0") long mode,
            @Default("") @Nullable Object params) {
        return of(context).attachFilter(PhpStream.of(stream, 1), filterName, mode, params, true);
    }

    @Builtin(value = "stream_filter_prepend", flags = Flags.RESOLVES_NAMES)
    @PhpType("")
    public static Object filterPrepend(
            Context context,
            Resource stream,
            String filterName,
            @Default("0") long mode,
            @Default("") @Nullable Object params) {
        return of(context).attachFilter(PhpStream.of(stream, 1), filterName, mode, params, false);
    }

    private Object attachFilter(PhpStream stream, String name, long mode, @Nullable Object parameters, boolean atEnd) {
        boolean byMode = (mode & StreamConstants.STREAM_FILTER_ALL) == 0;
        List<FilterChain> chains = new ArrayList<>();
        if (byMode ? isReadMode(stream.mode) : (mode & StreamConstants.STREAM_FILTER_READ) != 0)
            chains.add(stream.readFilters);
        if (byMode ? isWriteMode(stream.mode) : (mode & StreamConstants.STREAM_FILTER_WRITE) != 0)
            chains.add(stream.writeFilters);
        Filter filter = null;
        for (FilterChain chain : chains) {
            filter = createFilter(name, parameters);
            if (filter == null || !chain.addFilter(filter, atEnd)) return false;
        }
        return filter == null ? false : new Handle(context, chains.getLast(), filter);
    }

    @Builtin("stream_filter_remove")
    public static boolean filterRemove(Context context, Resource streamFilter) {
        if (!(streamFilter instanceof Handle handle) || handle.isClosed())
            throw Streams.createInvalidResourceError(Handle.TYPE);
        if (handle.chain.removeFilter(handle.filter)) return true;
        BuiltinErrors.raiseWarning("Unable to flush filter, not removing");
        return false;
    }
}
