package phpjvm.stdlib.filter;

import java.util.HashMap;
import java.util.Map;
import phpjvm.runtime.Context;
import phpjvm.runtime.RequestSnapshot;
import phpjvm.runtime.Superglobals;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;

/** The variables of the current request as they were received. filter_input() ignores later changes to superglobals. */
public final class RequestInput implements Traceable, RequestSnapshot.Restorable {
    private static final Map<Long, String> SUPERGLOBALS = Map.of(
            FilterConstants.INPUT_POST,
            "_POST",
            FilterConstants.INPUT_GET,
            "_GET",
            FilterConstants.INPUT_COOKIE,
            "_COOKIE",
            FilterConstants.INPUT_SERVER,
            "_SERVER");

    private final Context context;

    /** The retained arrays by INPUT_* constant. Empty outside a request. */
    private final Map<Long, PhpArray> arrays = new HashMap<>();

    public RequestInput(Context context) {
        this.context = context;
    }

    /** Records the superglobals of a new request, and then applies the setting filter.default to them. */
    public void recordSuperglobals() {
        long defaultFilter = FilterFunctions.filterId(context.ini.getString("filter.default")) instanceof Long id
                ? id
                : FilterConstants.FILTER_UNSAFE_RAW;
        SUPERGLOBALS.forEach((type, name) -> {
            if (!(context.globals.get(name) instanceof PhpArray input)) return;
            arrays.put(type, RefCounts.retainAndGet(input));
            if (defaultFilter == FilterConstants.FILTER_UNSAFE_RAW) return;
            long flags = FilterConstants.FILTER_REQUIRE_ARRAY
                    | (context.ini.get("filter.default_flags") == null
                            ? FilterConstants.FILTER_FLAG_NO_ENCODE_QUOTES
                            : context.ini.getInt("filter.default_flags"));
            context.globals
                    .getCell(name)
                    .bind(FilterFunctions.filterVar(new Caller(context, null, null), input, defaultFilter, flags));
        });
    }

    /** Returns the variables of the INPUT_* constant {@code type}, which is a built-in's argument 1. */
    PhpArray getVariables(long type) {
        boolean isScriptServer = type == FilterConstants.INPUT_SERVER && context.host.server == null;
        if (type == FilterConstants.INPUT_ENV || isScriptServer)
            return Superglobals.getCell(context, isScriptServer ? "_SERVER" : "_ENV")
                                    .get()
                            instanceof PhpArray array
                    ? array
                    : PhpArray.EMPTY;
        if (!SUPERGLOBALS.containsKey(type))
            throw BuiltinErrors.newArgumentValueError(1, "must be an INPUT_* constant");
        return arrays.getOrDefault(type, PhpArray.EMPTY);
    }

    @Override
    public Runnable captureState(RequestSnapshot snapshot) {
        return () -> {
            forEachOwned(array -> snapshot.transferOwnership(array, null));
            arrays.clear();
        };
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (PhpArray array : arrays.values()) visitor.visit(array);
    }
}
