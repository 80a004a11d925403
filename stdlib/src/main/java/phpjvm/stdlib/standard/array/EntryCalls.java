package phpjvm.stdlib.standard.array;

import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.TaggedValue;

/**
 * Calls a callback with array entries without boxing numbers. Each result is an owned tagged value whose payload is
 * stored in the context.
 */
final class EntryCalls {
    private EntryCalls() {}

    /** Returns the tag of the value at {@code position}; {@link #getPayload} returns its payload. */
    static Object getTag(PhpArray array, int position) {
        Object tag = array.getNumberTag();
        return tag != null ? tag : array.getValueAt(position);
    }

    static long getPayload(PhpArray array, int position) {
        return array.getNumberTag() != null ? array.getBitsAt(position) : 0;
    }

    static Object callWithValue(Callback callback, PhpArray array, int position) {
        if (callback.code.takesReference(0))
            return RefCounts.retainAndGet(callback.call(array.getValueOrRefAt(position)));
        return callback.code.call1(
                callback.self, RefCounts.retainAndGet(getTag(array, position)), getPayload(array, position), 0);
    }

    static Object callWithValueAndKey(Callback callback, PhpArray array, int position) {
        if (takesReferences(callback))
            return RefCounts.retainAndGet(callback.call(array.getValueOrRefAt(position), array.getKeyAt(position)));
        return callback.code.call2(
                callback.self,
                RefCounts.retainAndGet(getTag(array, position)),
                getPayload(array, position),
                array.getKeyAt(position),
                0,
                0);
    }

    static boolean takesReferences(Callback callback) {
        return callback.code.takesReference(0) || callback.code.takesReference(1);
    }

    /** Converts a callback's {@code result} to a boolean and releases it. */
    static boolean toBoolean(Object result, Callback callback) {
        if (result instanceof Boolean flag) return flag;
        long bits = callback.code.context.bits;
        if (result == TaggedValue.INT) return bits != 0;
        return FunctionBody.consumeAsBool(RefCounts.releaseWithoutFree(TaggedValue.box(result, bits)));
    }
}
