package phpjvm.runtime.ops;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** {@code $string[$offset]}. */
final class StringOffsets {
    private StringOffsets() {}

    static Object readOffset(Object string, long offset) {
        long index = offset < 0 ? offset + BufferedString.getLength(string) : offset;
        if (index >= 0 && index < BufferedString.getLength(string))
            return BufferedString.of(BufferedString.getCharAt(string, (int) index));
        return warnUninitializedOffset(offset);
    }

    @OutOfLine
    private static String warnUninitializedOffset(long offset) {
        Errors.raiseWarning("Uninitialized string offset " + offset);
        return "";
    }

    /** Reads for {@code ??} and the inner dimensions of isset(): returns PHP null unless {@code key} is an offset in range. */
    static Object readOffsetSilently(Object string, Object key) {
        if (key instanceof String text && !(NumericStrings.parsePrefix(text) instanceof Long)) return Null.NULL;
        long offset = key instanceof String || key instanceof RefCounted
                ? toOffset(key, 0)
                : key instanceof Double floatValue ? Numbers.wrapToInt(floatValue) : Values.toInt(key);
        return readOffsetSilently(string, offset);
    }

    /** Reads for isset(): returns PHP null unless {@code key} is an integer offset in range. */
    static Object readOffsetForIsset(Object string, Object key) {
        Object number = key instanceof String text
                ? NumericStrings.parseNumeric(text)
                : key instanceof RefCounted
                        ? null
                        : (Object)
                                (key instanceof Double floatValue
                                        ? Numbers.toIntImplicitly(floatValue)
                                        : Values.toInt(key));
        return number instanceof Long offset ? readOffsetSilently(string, offset.longValue()) : Null.NULL;
    }

    static Object readOffsetSilently(Object string, long offset) {
        return offset >= -BufferedString.getLength(string) && offset < BufferedString.getLength(string)
                ? readOffset(string, offset)
                : Null.NULL;
    }

    @OutOfLine
    static long toOffset(Object keyTag, long bits) {
        Object key = BufferedString.flatten(TaggedValue.box(keyTag, bits));
        if (key instanceof Long offset) return offset;
        if (key instanceof String text && NumericStrings.parsePrefix(text) instanceof Long offset) {
            if (NumericStrings.parseNumeric(text) == null)
                Errors.raiseWarning("Illegal string offset \"" + text + "\"");
            return offset;
        }
        if (key instanceof String || key instanceof RefCounted)
            throw Errors.newTypeError("Cannot access offset of type " + Values.getTypeName(key) + " on string");
        Errors.raiseWarning("String offset cast occurred");
        return key instanceof Double floatValue ? Numbers.wrapToInt(floatValue) : Values.toInt(key);
    }

    static void writeOffset(Ref ref, @Nullable Object key, Object value) {
        long offset = requireOffset(key);
        Object string = ref.value;
        int length = BufferedString.getLength(string);
        if (offset < -length) {
            Errors.raiseWarning("Illegal string offset " + offset);
            return;
        }
        String replacement = Values.toStr(value);
        if (replacement.isEmpty()) throw Errors.newError("Cannot assign an empty string to a string offset");
        if (replacement.length() > 1) Errors.raiseWarning("Only the first byte will be assigned to the string offset");
        MemoryLimit.checkGrowth(offset);
        if (offset >= Integer.MAX_VALUE) throw new OutOfMemoryError();
        int index = (int) (offset < 0 ? offset + length : offset);
        ref.set(
                index < length
                        ? BufferedString.replaceByte(string, index, replacement.charAt(0))
                        : BufferedString.append(string, " ".repeat(index - length) + replacement.charAt(0)));
    }

    /** Validates {@code key}, and returns the Error for an unsupported write through a string offset. */
    static ThrownException newOffsetError(@Nullable Object key, String message) {
        requireOffset(key);
        return Errors.newError(message);
    }

    /** Returns the Error for unsetting something inside the string offset {@code key}. */
    static ThrownException newNestedUnsetError(@Nullable Object key) {
        if (key instanceof RefCounted
                || (key instanceof String text && !(NumericStrings.parsePrefix(text) instanceof Long)))
            return Errors.newError("Cannot unset string offsets");
        return newOffsetError(key instanceof String ? (Object) 0L : key, "Cannot use string offset as an array");
    }

    private static long requireOffset(@Nullable Object key) {
        if (key == null) throw Errors.newError("[] operator not supported for strings");
        return toOffset(key, 0);
    }
}
