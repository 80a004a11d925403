package phpjvm.stdlib.standard.array;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinConstant;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** Mapping, filtering, folding and searching with a callback. */
public final class CallbackFunctions {
    @BuiltinConstant
    public static final long ARRAY_FILTER_USE_BOTH = 1;

    @BuiltinConstant
    public static final long ARRAY_FILTER_USE_KEY = 2;

    private CallbackFunctions() {}

    @Builtin("array_map")
    public static PhpArray map(@Nullable Callback callback, PhpArray array, @PhpType("array") Object... arrays) {
        if (arrays.length > 0) return mapRows(callback, array, arrays);
        if (callback == null || array.isEmpty()) return array;
        Context context = callback.code.context;
        PhpArray mapped = new PhpArray(array.size());
        try {
            for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
                Object result = EntryCalls.callWithValue(callback, array, position);
                String name = array.getStringKeyAt(position);
                if (name == null) mapped.add(array.getIntKeyAt(position), result, context.bits);
                else mapped.addStringKey(name, TaggedValue.box(result, context.bits));
                RefCounts.releaseWithoutFree(result);
            }
        } catch (UnwindException thrown) {
            throw Entries.freePartialResult(thrown, mapped);
        }
        return mapped;
    }

    private static PhpArray mapRows(@Nullable Callback callback, PhpArray first, Object[] others) {
        PhpArray[] columns = new PhpArray[others.length + 1];
        int[] positions = new int[columns.length];
        int length = 0;
        for (int i = 0; i < columns.length; i++) {
            columns[i] = i == 0 ? first : (PhpArray) others[i - 1];
            positions[i] = columns[i].getFirstPosition();
            length = Math.max(length, columns[i].size());
        }
        PhpArray mapped = new PhpArray(length);
        Object[] row = new Object[columns.length];
        try {
            while (mapped.size() < length) {
                for (int i = 0; i < columns.length; i++) {
                    row[i] = positions[i] < 0 ? Null.NULL : columns[i].getValueOrRefAt(positions[i]);
                    if (positions[i] >= 0) positions[i] = columns[i].getNextPosition(positions[i]);
                }
                mapped.append(callback == null ? PhpArray.of(row) : callback.call(row));
            }
        } catch (UnwindException thrown) {
            throw Entries.freePartialResult(thrown, mapped);
        }
        return mapped;
    }

    @Builtin("array_filter")
    public static PhpArray filter(
            PhpArray array, @Default("null") @Nullable Callback callback, @Default("0") long mode) {
        // Collecting the removed positions first lets the result be allocated at its final size.
        BitSet removed = new BitSet();
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            boolean keeps = callback == null
                    ? Values.toBool(array.getValueAt(position))
                    : isAccepted(callback, array, position, mode);
            if (!keeps) removed.set(position);
        }
        return Entries.copyExcluding(array, removed);
    }

    private static boolean isAccepted(Callback callback, PhpArray array, int position, long mode) {
        if (mode == ARRAY_FILTER_USE_KEY) return FunctionBody.consumeAsBool(callback.call1(array.getKeyAt(position)));
        Object result = mode != ARRAY_FILTER_USE_BOTH
                ? EntryCalls.callWithValue(callback, array, position)
                : EntryCalls.callWithValueAndKey(callback, array, position);
        return EntryCalls.toBoolean(result, callback);
    }

    /** The callback owns the accumulator, so appending to it does not copy it. */
    @Builtin("array_reduce")
    public static Object reduce(PhpArray array, Callback callback, @Default("null") Object initial) {
        FunctionBody code = callback.code;
        boolean takesReferences = EntryCalls.takesReferences(callback);
        Object carry = RefCounts.retainAndGet(initial);
        long bits = 0;
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            if (takesReferences) {
                carry = RefCounts.retainAndGet(
                        callback.call(RefCounts.releaseWithoutFree(carry), array.getValueOrRefAt(position)));
            } else {
                Object value = RefCounts.retainAndGet(EntryCalls.getTag(array, position));
                carry = code.call2(callback.self, carry, bits, value, EntryCalls.getPayload(array, position), 0);
                bits = code.context.bits;
            }
        }
        return RefCounts.releaseWithoutFree(BufferedString.flatten(TaggedValue.box(carry, bits)));
    }

    @Builtin("array_find")
    public static Object find(PhpArray array, Callback callback) {
        int position = findFirstPosition(array, callback, true);
        return position < 0 ? Null.NULL : array.getValueAt(position);
    }

    @Builtin("array_find_key")
    public static Object findKey(PhpArray array, Callback callback) {
        int position = findFirstPosition(array, callback, true);
        return position < 0 ? Null.NULL : array.getKeyAt(position);
    }

    @Builtin("array_any")
    public static boolean any(PhpArray array, Callback callback) {
        return findFirstPosition(array, callback, true) >= 0;
    }

    @Builtin("array_all")
    public static boolean all(PhpArray array, Callback callback) {
        return findFirstPosition(array, callback, false) < 0;
    }

    private static int findFirstPosition(PhpArray array, Callback callback, boolean expectedResult) {
        int position = array.getFirstPosition();
        while (position >= 0 && isAccepted(callback, array, position, ARRAY_FILTER_USE_BOTH) != expectedResult)
            position = array.getNextPosition(position);
        return position;
    }
}
