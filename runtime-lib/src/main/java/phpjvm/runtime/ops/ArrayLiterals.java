package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.NONE;
import static phpjvm.runtime.annotation.Operation.Effect.THROWS;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.object.Traversal;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** Constructs array literals. */
public final class ArrayLiterals {
    private ArrayLiterals() {}

    @Operation(effect = NONE)
    public static PhpArray newArray(int capacity) {
        return new PhpArray(capacity);
    }

    @Operation(effect = NONE, consumes = true)
    public static PhpArray newList(Object a, @Bits long x) {
        return a instanceof TaggedValue ? PhpArray.ofNumbers(a, new long[] {x}) : PhpArray.adoptValues(a);
    }

    @Operation(effect = NONE, consumes = true)
    public static PhpArray newList(Object a, @Bits long x, Object b, @Bits long y) {
        if (a == b && a instanceof TaggedValue) return PhpArray.ofNumbers(a, new long[] {x, y});
        return PhpArray.adoptValues(TaggedValue.box(a, x), TaggedValue.box(b, y));
    }

    @Operation(effect = NONE, consumes = true)
    public static PhpArray newList(Object a, @Bits long x, Object b, @Bits long y, Object c, @Bits long z) {
        if (a == b && a == c && a instanceof TaggedValue) return PhpArray.ofNumbers(a, new long[] {x, y, z});
        return PhpArray.adoptValues(TaggedValue.box(a, x), TaggedValue.box(b, y), TaggedValue.box(c, z));
    }

    /** Copies {@code template}, an array with the literal's keys. All copies share the key table. */
    @Operation(effect = NONE)
    @OutOfLine
    public static PhpArray copyTemplate(PhpArray template) {
        return template.copy();
    }

    @Operation(effect = THROWS)
    @OutOfLine
    public static void fillTemplate(PhpArray array, int position, Object value) {
        array.setAt(position, value);
    }

    @Operation(effect = THROWS)
    public static void addItem(PhpArray array, Object value, @Bits long bits) {
        array.append(value, bits);
    }

    @OutOfLine
    public static void putItem(PhpArray array, Object key, Object value) {
        array.put(ArrayKeys.normalize(key), value);
    }

    @Operation(effect = Operation.Effect.REENTERS)
    public static void spreadItems(PhpArray array, Object source) {
        if (source instanceof PhpArray items) {
            for (int position = items.getFirstPosition(); position >= 0; position = items.getNextPosition(position))
                addSpreadItem(array, items.getStringKeyAt(position), items.getValueOrRefAt(position));
        } else if (Traversal.isIterable(source)) {
            Traversal.forEach(source, (key, value) -> {
                if (!(key instanceof Long || key instanceof String))
                    throw Errors.newError("Keys must be of type int|string during array unpacking");
                addSpreadItem(array, ArrayKeys.normalize(key) instanceof String name ? name : null, value);
                return true;
            });
        } else {
            throw Errors.newException(
                    source instanceof PhpObject ? "TypeError" : "Error",
                    "Only arrays and Traversables can be unpacked, " + Values.getValueName(source) + " given");
        }
    }

    private static void addSpreadItem(PhpArray array, @Nullable String name, Object value) {
        if (name == null) array.append(value);
        else array.putStringKey(name, value);
    }
}
