package phpjvm.extensions.java.convert;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;

/** Copies one PHP value to its default Java form. */
public final class PhpToJavaConverter {
    private final Function<RefCounted, Object> exporter;

    /** Memoizes converted arrays, so shared nested arrays are copied once instead of exponentially often. */
    private @Nullable IdentityHashMap<PhpArray, Object> copies;

    /** {@code exporter} converts objects and resources. */
    public PhpToJavaConverter(Function<RefCounted, Object> exporter) {
        this.exporter = exporter;
    }

    public @Nullable Object convertValue(Object value) {
        return convertValue(value, 0);
    }

    private @Nullable Object convertValue(Object stored, int depth) {
        Object value = Values.dereference(stored);
        if (value instanceof String bytes) return convertString(bytes);
        if (value instanceof PhpArray array) return convertArray(array, depth);
        if (value instanceof RefCounted counted) return exporter.apply(counted);
        return value == Null.NULL ? null : value;
    }

    private static Object convertString(String bytes) {
        if (Ascii.isAscii(bytes)) return bytes;
        return Utf8.isValid(bytes, 0) ? Bytes.toJava(bytes) : Bytes.toArray(bytes);
    }

    private Object convertArray(PhpArray array, int depth) {
        ConversionException.checkDepth(depth);
        if (copies == null) copies = new IdentityHashMap<>(4);
        Object copy = copies.get(array);
        if (copy == null) {
            copy = array.isList() ? convertList(array, depth + 1) : convertMap(array, depth + 1);
            Objects.requireNonNull(copies).put(array, copy);
        }
        return copy;
    }

    private Object convertList(PhpArray array, int depth) {
        List<@Nullable Object> list = new ArrayList<>(array.size());
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position))
            list.add(convertValue(array.getValueAt(position), depth));
        return new ArrayCopy.OfList(list);
    }

    private Object convertMap(PhpArray array, int depth) {
        Map<Object, @Nullable Object> map = new LinkedHashMap<>();
        for (int position = array.getFirstPosition(); position >= 0; position = array.getNextPosition(position)) {
            Object key =
                    array.getKeyAt(position) instanceof String name ? convertString(name) : array.getKeyAt(position);
            map.put(
                    key instanceof byte[] bytes ? ByteBuffer.wrap(bytes).asReadOnlyBuffer() : key,
                    convertValue(array.getValueAt(position), depth));
        }
        return new ArrayCopy.OfMap(map);
    }
}
