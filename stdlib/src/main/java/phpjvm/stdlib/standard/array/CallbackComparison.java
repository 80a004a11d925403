package phpjvm.stdlib.standard.array;

import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Values;

/**
 * Calls a comparison callback for one built-in call, supporting the deprecated bool result that means "greater than".
 */
final class CallbackComparison {
    private boolean warned;

    /** Returns a sorter whose items are indexes into {@code operands}. */
    static HybridSort createSorter(Object[] operands, Callback callback) {
        CallbackComparison comparison = new CallbackComparison();
        return new HybridSort() {
            @Override
            int compare(int left, int right) {
                return comparison.compare(callback, operands[left], operands[right]);
            }
        };
    }

    int compare(Callback callback, Object left, Object right) {
        Object result = callback.call2(left, right);
        if (!(result instanceof Boolean greater)) return toSign(result);
        if (!warned) {
            warned = true;
            BuiltinErrors.raiseDeprecation("Returning bool from comparison function is deprecated,"
                    + " return an integer less than, equal to, or greater than zero");
        }
        return greater ? 1 : -toSign(callback.call2(right, left));
    }

    /** Returns the sign of a callback's {@code result}, and frees it if it is unowned. */
    static int toSign(Object result) {
        if (result instanceof Long number) return Long.signum(number);
        try {
            return Long.signum(Values.toInt(result));
        } finally {
            RefCounts.freeIfUnowned(result);
        }
    }
}
