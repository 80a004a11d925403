package phpjvm.stdlib.standard.array;

import java.util.Map;
import java.util.WeakHashMap;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;

/** The functions that use the internal pointer of an array or (deprecated) of an object. */
public final class PointerFunctions {
    private PointerFunctions() {}

    private enum Move {
        NONE,
        FIRST,
        LAST,
        NEXT,
        PREVIOUS;

        int computeTarget(PhpArray array, int position) {
            if (this == FIRST) return array.getFirstPosition();
            if (this == LAST) return array.getLastPosition();
            if (this == NONE || position < 0) return position;
            return this == NEXT ? array.getNextPosition(position) : array.getPreviousPosition(position);
        }
    }

    /** The internal pointers of objects, as property ordinals. */
    public static final class ObjectPointers {
        private final Map<PhpObject, Integer> indexes = new WeakHashMap<>();

        public ObjectPointers(Context context) {}
    }

    @Builtin("current")
    public static Object current(@PhpType("object|array") Object array) {
        return getValueAtPointer(array);
    }

    @Builtin("pos")
    public static Object pos(@PhpType("object|array") Object array) {
        return getValueAtPointer(array);
    }

    @Builtin("key")
    @PhpType("string|int|null")
    public static Object key(@PhpType("object|array") Object array) {
        if (!(array instanceof PhpArray entries)) return moveObjectPointer((PhpObject) array, Move.NONE, true);
        int position = entries.getCursor();
        return position < 0 ? Null.NULL : entries.getKeyAt(position);
    }

    @Builtin("reset")
    public static Object reset(@PhpType("object|array") Ref array) {
        return movePointer(array, Move.FIRST);
    }

    @Builtin("end")
    public static Object end(@PhpType("object|array") Ref array) {
        return movePointer(array, Move.LAST);
    }

    @Builtin("next")
    public static Object next(@PhpType("object|array") Ref array) {
        return movePointer(array, Move.NEXT);
    }

    @Builtin("prev")
    public static Object prev(@PhpType("object|array") Ref array) {
        return movePointer(array, Move.PREVIOUS);
    }

    private static Object getValueAtPointer(Object operand) {
        if (operand instanceof PhpArray array) return getValueOrFalse(array, array.getCursor());
        return moveObjectPointer((PhpObject) operand, Move.NONE, false);
    }

    private static Object getValueOrFalse(PhpArray array, int position) {
        return position < 0 ? (Object) false : array.getValueAt(position);
    }

    private static Object movePointer(Ref variable, Move move) {
        if (!(variable.value instanceof PhpArray array))
            return moveObjectPointer((PhpObject) variable.value, move, false);
        int from = array.getCursor();
        int to = move.computeTarget(array, from);
        // A shared array is separated only if its pointer moves.
        if (to != from) variable.getWritableArray().moveCursor(to);
        return getValueOrFalse(array, to);
    }

    private static Object moveObjectPointer(PhpObject object, Move move, boolean returnsKey) {
        BuiltinErrors.raiseDeprecation("Calling " + BuiltinErrors.getFunctionName() + "() on an object is deprecated");
        Map<PhpObject, Integer> indexes = object.getContext().getState(ObjectPointers.class).indexes;
        PhpArray properties = object.getMangledProperties();
        int position =
                move.computeTarget(properties, Entries.findByOrdinal(properties, indexes.getOrDefault(object, 0)));
        indexes.put(object, position < 0 ? properties.size() : position);
        Object result = !returnsKey
                ? getValueOrFalse(properties, position)
                : position < 0 ? Null.NULL : properties.getKeyAt(position);
        RefCounts.freeContainerIfUnowned(properties, result);
        return result;
    }
}
