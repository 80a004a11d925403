package phpjvm.stdlib.filter;

import static phpjvm.stdlib.filter.FilterConstants.FILTER_FORCE_ARRAY;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_NULL_ON_FAILURE;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_REQUIRE_ARRAY;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_REQUIRE_SCALAR;
import static phpjvm.stdlib.filter.FilterConstants.FILTER_THROW_ON_FAILURE;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/**
 * A filter with its flags and options.
 *
 * @param options an array, or for the callback filter a callable
 */
record FilterRequest(Caller caller, Filter filter, long flags, Object options) {
    /**
     * Creates a request from the arguments of a filter function.
     *
     * @param flagsOrSettings an int of flags, or an array with the optional keys "filter", "flags" and "options"
     * @param defaultFlags the flags that apply if none are specified
     */
    static FilterRequest of(Caller caller, long filterId, Object flagsOrSettings, long defaultFlags, int argument) {
        PhpArray settings = flagsOrSettings instanceof PhpArray array ? array : PhpArray.EMPTY;
        Filter filter = Filter.findById(Values.toInt(Objects.requireNonNullElse(settings.get("filter"), filterId)));
        Object options = Objects.requireNonNullElse(settings.get("options"), Null.NULL);
        Object explicitFlags = flagsOrSettings instanceof PhpArray ? settings.get("flags") : flagsOrSettings;
        long flags = explicitFlags != null
                ? Values.toInt(explicitFlags)
                : filter == Filter.CALLBACK && options != Null.NULL ? 0 : defaultFlags;
        if (explicitFlags != null && (flags & (FILTER_REQUIRE_ARRAY | FILTER_FORCE_ARRAY)) == 0)
            flags |= FILTER_REQUIRE_SCALAR;
        if ((flags & FILTER_NULL_ON_FAILURE) != 0 && (flags & FILTER_THROW_ON_FAILURE) != 0) {
            throw BuiltinErrors.newArgumentValueError(
                    argument, "cannot use both FILTER_NULL_ON_FAILURE and FILTER_THROW_ON_FAILURE");
        }
        return new FilterRequest(caller, filter, flags, options);
    }

    boolean hasFlag(long flag) {
        return (flags & flag) != 0;
    }

    @Nullable
    Object getOption(String name) {
        return options instanceof PhpArray array && filter != Filter.CALLBACK ? array.get(name) : null;
    }

    /** Returns the single-character option {@code name}, or null if it is not set. */
    @Nullable
    String getCharacterOption(String name) {
        if (!(getOption(name) instanceof String text)) return null;
        if (text.length() != 1) throw BuiltinErrors.newOptionValueError(name, "must be one character long");
        return text;
    }

    Object invokeCallback(String text) {
        if (!(CallableResolver.resolveCallable(options, caller) instanceof Callback callback))
            throw Errors.newTypeError(BuiltinErrors.getFunctionName() + "(): Option must be a valid callback");
        callback.retain();
        try {
            return callback.call(text);
        } finally {
            callback.release();
        }
    }

    Object applyFilter(Object value) {
        if (value instanceof PhpArray array)
            return hasFlag(FILTER_REQUIRE_SCALAR)
                    ? reportFailure("not a scalar value (got an array)")
                    : filterArray(array, new ArrayList<>());
        if (hasFlag(FILTER_REQUIRE_ARRAY)) return reportFailure("not an array (got " + Values.getTypeName(value) + ")");
        return hasFlag(FILTER_FORCE_ARRAY) ? PhpArray.of(filterScalar(value)) : filterScalar(value);
    }

    private PhpArray filterArray(PhpArray array, List<PhpArray> activeArrays) {
        if (activeArrays.contains(array)) return array;
        activeArrays.add(array);
        PhpArray results = new PhpArray();
        try {
            for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
                results.put(
                        array.getKeyAt(position),
                        array.getValueAt(position) instanceof PhpArray inner
                                ? filterArray(inner, activeArrays)
                                : filterScalar(array.getValueAt(position)));
            }
        } catch (UnwindException thrown) {
            throw thrown.releaseDuringUnwind(RefCounts.retainAndGet(results));
        }
        activeArrays.removeLast();
        return results;
    }

    private Object filterScalar(Object value) {
        Object result;
        if (value instanceof PhpObject object && !object.isStringable()) {
            result = reportFailure("object of type " + object.cls.getDisplayName() + " has no __toString() method");
        } else {
            String text = Values.toStr(value);
            result = filter.applyFilter(text, this);
            if (result == null)
                result = reportFailure("filter " + filter.getLabel() + " not satisfied by '" + text + "'");
        }
        boolean isFailureValue = hasFlag(FILTER_NULL_ON_FAILURE) ? result == Null.NULL : Boolean.FALSE.equals(result);
        return isFailureValue ? Objects.requireNonNullElse(getOption("default"), result) : result;
    }

    private Object reportFailure(String reason) {
        throwIfEnabled("filter validation failed: " + reason);
        return hasFlag(FILTER_NULL_ON_FAILURE) ? Null.NULL : false;
    }

    void throwIfEnabled(String message) {
        if (hasFlag(FILTER_THROW_ON_FAILURE)) throw Errors.newException("Filter\\FilterFailedException", message);
    }
}
