package phpjvm.extensions.java.convert;

import java.lang.reflect.Array;
import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;

/** Converts Java values to PHP. The results are unowned. */
public final class JavaToPhpConverter {
    private final boolean copiesObjects;
    private final UnaryOperator<Object> importer;

    /**
     * Primitives, strings and Java arrays are always copied. So are collections, maps, character sequences and byte
     * buffers if {@code copiesObjects} is true. {@code importer} converts everything else.
     */
    public JavaToPhpConverter(boolean copiesObjects, UnaryOperator<Object> importer) {
        this.copiesObjects = copiesObjects;
        this.importer = importer;
    }

    /** Java passes a single null varargs argument as a null array. */
    public Object[] convertAll(@Nullable Object @Nullable [] values) {
        if (values == null) return new Object[] {Null.NULL};
        Object[] converted = new Object[values.length];
        try {
            for (int i = 0; i < values.length; i++) converted[i] = convertValue(values[i]);
        } catch (ConversionException e) {
            for (Object element : converted) RefCounts.freeIfUnowned(element);
            throw e;
        }
        return converted;
    }

    public Object convertValue(@Nullable Object value) {
        return convertValue(value, 0);
    }

    private Object convertValue(@Nullable Object value, int depth) {
        if (value == null) return Null.NULL;
        if (value instanceof Long || value instanceof Double) return value;
        if (value instanceof Integer || value instanceof Short || value instanceof Byte)
            return ((Number) value).longValue();
        if (value instanceof Boolean flag) return flag ? Boolean.TRUE : Boolean.FALSE;
        if (value instanceof Float number) return number.doubleValue();
        if (value instanceof String || value instanceof Character) return Bytes.fromJava(value.toString());
        if (value instanceof byte[] bytes) return Bytes.of(bytes);
        if (value.getClass().isArray()) {
            return buildArray(depth, array -> {
                for (int i = 0; i < Array.getLength(value); i++)
                    array.append(convertValue(Array.get(value, i), depth + 1));
            });
        }
        return copiesObjects || value instanceof ArrayCopy ? copyObject(value, depth) : importer.apply(value);
    }

    private Object copyObject(Object value, int depth) {
        if (value instanceof CharSequence) return Bytes.fromJava(value.toString());
        if (value instanceof ByteBuffer buffer) return readRemaining(buffer);
        if (value instanceof Map<?, ?> map && map.keySet().stream().allMatch(JavaToPhpConverter::isArrayKey))
            return buildArray(
                    depth,
                    array -> map.forEach((key, item) -> array.put(convertKey(key), convertValue(item, depth + 1))));
        if (value instanceof Collection<?> items)
            return buildArray(depth, array -> items.forEach(item -> array.append(convertValue(item, depth + 1))));
        return importer.apply(value);
    }

    private static String readRemaining(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.remaining()];
        buffer.get(buffer.position(), bytes);
        return Bytes.of(bytes);
    }

    private static boolean isArrayKey(@Nullable Object key) {
        return key instanceof CharSequence
                || key instanceof Long
                || key instanceof Integer
                || key instanceof Short
                || key instanceof Byte
                || key instanceof Character
                || key instanceof ByteBuffer
                || key instanceof byte[];
    }

    private Object convertKey(@Nullable Object key) {
        return key instanceof ByteBuffer buffer ? readRemaining(buffer) : convertValue(key);
    }

    private static PhpArray buildArray(int depth, Consumer<PhpArray> filler) {
        ConversionException.checkDepth(depth);
        PhpArray array = new PhpArray();
        try {
            filler.accept(array);
        } catch (RuntimeException e) {
            array.freeIfUnowned();
            throw e instanceof ConversionException ? e : new ConversionException("Cannot read a collection", e);
        }
        return array;
    }
}
