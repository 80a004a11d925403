package phpjvm.stdlib.standard.array;

import java.util.Arrays;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;

/** The array difference and intersection functions that take comparison callbacks. */
public final class CallbackSetFunctions {
    private CallbackSetFunctions() {}

    /** The parts of two entries that are compared, and how. */
    private enum MatchMode {
        VALUE_BY_CALLBACK,
        KEY_BY_CALLBACK,
        KEY_BY_CALLBACK_AND_VALUE,
        KEY_AND_VALUE_BY_CALLBACK,
        BOTH_BY_CALLBACK
    }

    @Builtin(value = "array_udiff", flags = Flags.RESOLVES_NAMES)
    public static PhpArray udiff(Caller caller, PhpArray array, @PhpType("") Object... rest) {
        return selectEntries(caller, array, rest, MatchMode.VALUE_BY_CALLBACK, false);
    }

    @Builtin(value = "array_diff_ukey", flags = Flags.RESOLVES_NAMES)
    public static PhpArray diffUkey(Caller caller, PhpArray array, @PhpType("") Object... rest) {
        return selectEntries(caller, array, rest, MatchMode.KEY_BY_CALLBACK, false);
    }

    @Builtin(value = "array_diff_uassoc", flags = Flags.RESOLVES_NAMES)
    public static PhpArray diffUassoc(Caller caller, PhpArray array, @PhpType("") Object... rest) {
        return selectEntries(caller, array, rest, MatchMode.KEY_BY_CALLBACK_AND_VALUE, false);
    }

    @Builtin(value = "array_udiff_assoc", flags = Flags.RESOLVES_NAMES)
    public static PhpArray udiffAssoc(Caller caller, PhpArray array, @PhpType("") Object... rest) {
        return selectEntries(caller, array, rest, MatchMode.KEY_AND_VALUE_BY_CALLBACK, false);
    }

    @Builtin(value = "array_udiff_uassoc", flags = Flags.RESOLVES_NAMES)
    public static PhpArray udiffUassoc(Caller caller, PhpArray array, @PhpType("") Object... rest) {
        return selectEntries(caller, array, rest, MatchMode.BOTH_BY_CALLBACK, false);
    }

    @Builtin(value = "array_uintersect", flags = Flags.RESOLVES_NAMES)
    public static PhpArray uintersect(Caller caller, PhpArray array, @PhpType("") Object... rest) {
        return selectEntries(caller, array, rest, MatchMode.VALUE_BY_CALLBACK, true);
    }

    @Builtin(value = "array_intersect_ukey", flags = Flags.RESOLVES_NAMES)
    public static PhpArray intersectUkey(Caller caller, PhpArray array, @PhpType("") Object... rest) {
        return selectEntries(caller, array, rest, MatchMode.KEY_BY_CALLBACK, true);
    }

    @Builtin(value = "array_intersect_uassoc", flags = Flags.RESOLVES_NAMES)
    public static PhpArray intersectUassoc(Caller caller, PhpArray array, @PhpType("") Object... rest) {
        return selectEntries(caller, array, rest, MatchMode.KEY_BY_CALLBACK_AND_VALUE, true);
    }

    @Builtin(value = "array_uintersect_assoc", flags = Flags.RESOLVES_NAMES)
    public static PhpArray uintersectAssoc(Caller caller, PhpArray array, @PhpType("") Object... rest) {
        return selectEntries(caller, array, rest, MatchMode.KEY_AND_VALUE_BY_CALLBACK, true);
    }

    @Builtin(value = "array_uintersect_uassoc", flags = Flags.RESOLVES_NAMES)
    public static PhpArray uintersectUassoc(Caller caller, PhpArray array, @PhpType("") Object... rest) {
        return selectEntries(caller, array, rest, MatchMode.BOTH_BY_CALLBACK, true);
    }

    private static PhpArray selectEntries(
            Caller caller, PhpArray array, Object[] rest, MatchMode match, boolean intersect) {
        int callbacks = match == MatchMode.BOTH_BY_CALLBACK ? 2 : 1;
        int count = rest.length - callbacks;
        if (count < 0) {
            throw Errors.newException(
                    "ArgumentCountError",
                    BuiltinErrors.getFunctionName() + "() expects at least " + (callbacks + 1) + " arguments, "
                            + (rest.length + 1) + " given");
        }
        Callback order = resolveCallback(caller, rest, count);
        Callback second = null;
        try {
            if (callbacks == 2) second = resolveCallback(caller, rest, count + 1);
            Object[] others = Arrays.copyOf(rest, count);
            for (int i = 0; i < count; i++) {
                if (!(others[i] instanceof PhpArray))
                    throw BuiltinErrors.newArgumentTypeError(i + 2, "array", others[i]);
            }
            if (match == MatchMode.KEY_AND_VALUE_BY_CALLBACK) {
                return SetFunctions.selectByKey(array, others, intersect, true, order);
            }
            SortedSets sets = match == MatchMode.VALUE_BY_CALLBACK || match == MatchMode.BOTH_BY_CALLBACK
                    ? new SortedSets(array, others, order, second, true)
                    : new SortedSets(array, others, null, order, match == MatchMode.KEY_BY_CALLBACK_AND_VALUE);
            return intersect ? sets.computeIntersection() : sets.computeDifference();
        } finally {
            order.release();
            RefCounts.release(second);
        }
    }

    /** Resolves the callable {@code rest[index]}. The caller must release the result. */
    private static Callback resolveCallback(Caller caller, Object[] rest, int index) {
        Object found = CallableResolver.resolveCallable(rest[index], caller);
        if (found instanceof Callback callback) return RefCounts.retainAndGet(callback);
        throw BuiltinErrors.newArgumentTypeError(index + 2, "must be a valid callback, " + found);
    }
}
