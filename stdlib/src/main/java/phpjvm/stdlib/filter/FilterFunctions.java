package phpjvm.stdlib.filter;

import static phpjvm.stdlib.filter.FilterConstants.FILTER_CALLBACK;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_DEFAULT;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_NULL_ON_FAILURE;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_REQUIRE_ARRAY;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_REQUIRE_SCALAR;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_SANITIZE_ADD_SLASHES;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_SANITIZE_STRING;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_VALIDATE_DOMAIN;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_VALIDATE_INT;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** The functions of the filter extension. */
public final class FilterFunctions {
    private FilterFunctions() {}

    @Builtin(value = "filter_var", flags = Flags.RESOLVES_NAMES)
    public static Object filterVar(
            Caller caller,
            Object value,
            @Default("FILTER_DEFAULT") long filter,
            @PhpType("array|int") @Default("0") Object options) {
        return checkFilterId(filter)
                ? FilterRequest.of(caller, filter, options, FILTER_REQUIRE_SCALAR, 3)
                        .applyFilter(value)
                : false;
    }

    @Builtin(value = "filter_var_array", flags = Flags.RESOLVES_NAMES)
    @PhpType("array|false|null")
    public static Object filterVarArray(
            Caller caller,
            PhpArray array,
            @PhpType("array|int") @Default("FILTER_DEFAULT") Object options,
            @Default("true") boolean addEmpty) {
        return filterAll(caller, array, options, addEmpty);
    }

    @Builtin("filter_has_var")
    public static boolean filterHasVar(Context context, long inputType, String varName) {
        return getInputArray(context, inputType).containsKey(varName);
    }

    @Builtin(value = "filter_input", flags = Flags.RESOLVES_NAMES)
    public static Object filterInput(
            Caller caller,
            long type,
            String varName,
            @Default("FILTER_DEFAULT") long filter,
            @PhpType("array|int") @Default("0") Object options) {
        if (!checkFilterId(filter)) return false;
        Object value = getInputArray(caller.context(), type).get(varName);
        FilterRequest request = FilterRequest.of(caller, filter, options, FILTER_REQUIRE_SCALAR, 4);
        if (value != null) return request.applyFilter(value);
        Object fallback = request.getOption("default");
        if (fallback == null) request.throwIfEnabled("input value '" + varName + "' not found");
        // A missing variable has a different result than a failed validation.
        return fallback != null ? fallback : request.hasFlag(FILTER_NULL_ON_FAILURE) ? false : Null.NULL;
    }

    @Builtin(value = "filter_input_array", flags = Flags.RESOLVES_NAMES)
    @PhpType("array|false|null")
    public static Object filterInputArray(
            Caller caller,
            long type,
            @PhpType("array|int") @Default("FILTER_DEFAULT") Object options,
            @Default("true") boolean addEmpty) {
        PhpArray input = getInputArray(caller.context(), type);
        return input.isEmpty() ? Null.NULL : filterAll(caller, input, options, addEmpty);
    }

    @Builtin("filter_list")
    public static PhpArray filterList() {
        PhpArray names = new PhpArray();
        for (Filter filter : Filter.values()) names.append(filter.getLabel());
        return names;
    }

    @Builtin("filter_id")
    @PhpType("int|false")
    public static Object filterId(String name) {
        for (Filter filter : Filter.values()) if (filter.getLabel().equals(name)) return filter.id;
        return false;
    }

    private static boolean checkFilterId(long id) {
        boolean known = (id >= FILTER_VALIDATE_INT - 1 && id <= FILTER_VALIDATE_DOMAIN)
                || (id >= FILTER_SANITIZE_STRING - 1 && id <= FILTER_SANITIZE_ADD_SLASHES)
                || id == FILTER_CALLBACK;
        if (!known) BuiltinErrors.raiseWarning("Unknown filter with ID " + id);
        return known;
    }

    private static PhpArray getInputArray(Context context, long type) {
        return context.getState(RequestInput.class).getVariables(type);
    }

    private static Object filterAll(Caller caller, PhpArray input, Object options, boolean addEmpty) {
        if (options instanceof Long id)
            return checkFilterId(id)
                    ? FilterRequest.of(caller, id, PhpArray.EMPTY, FILTER_REQUIRE_ARRAY, 2)
                            .applyFilter(input)
                    : false;
        PhpArray definitions = (PhpArray) options;
        PhpArray results = new PhpArray();
        try {
            for (int position = definitions.getFirstPosition();
                    position >= 0;
                    position = definitions.getNextPosition(position)) {
                String key = definitions.getStringKeyAt(position);
                if (key == null) throw BuiltinErrors.newArgumentTypeError(2, "must contain only string keys");
                if (key.isEmpty()) throw BuiltinErrors.newArgumentValueError(2, "cannot contain empty keys");
                Object value = input.get(key);
                if (value != null)
                    results.put(
                            key,
                            createRequest(caller, definitions.getValueAt(position))
                                    .applyFilter(value));
                else if (addEmpty) results.put(key, Null.NULL);
            }
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(results));
        }
        return results;
    }

    private static FilterRequest createRequest(Caller caller, Object definition) {
        if (definition instanceof PhpArray)
            return FilterRequest.of(caller, FILTER_DEFAULT, definition, FILTER_REQUIRE_SCALAR, 2);
        long id = Values.toInt(definition);
        checkFilterId(id);
        return FilterRequest.of(caller, id, PhpArray.EMPTY, FILTER_REQUIRE_SCALAR, 2);
    }
}
