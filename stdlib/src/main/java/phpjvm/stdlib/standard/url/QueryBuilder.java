package phpjvm.stdlib.standard.url;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.PropertyAccess;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;

/** Implements http_build_query(). An instance holds the state of one call. */
public final class QueryBuilder {
    @BuiltinConstant
    public static final long PHP_QUERY_RFC1738 = 1;

    @BuiltinConstant
    public static final long PHP_QUERY_RFC3986 = 2;

    private final Caller caller;
    private final String numericPrefix;
    private final boolean raw;
    private final StringJoiner pairs;

    /** The arrays and objects currently being encoded. A recursive occurrence is skipped. */
    private final Set<Object> activeContainers = Collections.newSetFromMap(new IdentityHashMap<>());

    private QueryBuilder(Caller caller, String numericPrefix, String separator, boolean raw) {
        this.caller = caller;
        this.numericPrefix = numericPrefix;
        this.raw = raw;
        pairs = new StringJoiner(separator);
    }

    @Builtin("http_build_query")
    public static String httpBuildQuery(
            Caller caller,
            @PhpType("object|array") Object data,
            @Default("\"\"") String numericPrefix,
            @Default("null") @Nullable String argSeparator,
            @Default("PHP_QUERY_RFC1738") long encodingType) {
        if (data instanceof PhpObject object && object.cls.hasFlag(Flags.ENUM)) {
            throw BuiltinErrors.newArgumentTypeError(1, "must not be an enum, " + Values.getTypeName(data) + " given");
        }
        String separator =
                argSeparator != null ? argSeparator : caller.context().ini.getString("arg_separator.output");
        QueryBuilder builder = new QueryBuilder(caller, numericPrefix, separator, encodingType == PHP_QUERY_RFC3986);
        builder.addMembers(null, data);
        return builder.pairs.toString();
    }

    private void addMembers(@Nullable String name, Object container) {
        if (!activeContainers.add(container)) return;
        PhpArray members = RefCounts.retainAndGet(
                container instanceof PhpObject object
                        ? PropertyAccess.getVisibleProperties(object, caller.scope(), false)
                        : (PhpArray) container);
        try {
            for (int position = members.getFirstPosition();
                    position >= 0;
                    position = members.getNextPosition(position)) {
                Object key = members.getKeyAt(position);
                String text = key instanceof String stringKey
                        ? PercentEncoding.percentEncode(stringKey, raw)
                        : (name == null ? numericPrefix : "") + key;
                addValue(name == null ? text : name + "%5B" + text + "%5D", members.getValueAt(position));
            }
        } finally {
            RefCounts.release(members);
        }
        activeContainers.remove(container);
    }

    private void addValue(String name, Object value) {
        MemoryLimit.checkBuilderLength(pairs.length());
        if (value instanceof PhpObject object && object.cls.hasFlag(Flags.ENUM)) {
            Object backing = object.getPropertyUnchecked("value");
            if (backing == null) {
                throw Errors.newValueError(
                        "Unbacked enum " + Values.getTypeName(value) + " cannot be converted to a string");
            }
            addValue(name, backing);
        } else if (value instanceof PhpArray || value instanceof PhpObject) {
            addMembers(name, value);
        } else if (value != Null.NULL && !(value instanceof Resource)) {
            pairs.add(
                    name + "=" + (value.equals(false) ? "0" : PercentEncoding.percentEncode(Values.toStr(value), raw)));
        }
    }
}
