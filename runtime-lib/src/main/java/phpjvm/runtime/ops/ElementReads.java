package phpjvm.runtime.ops;

import static phpjvm.runtime.annotation.Operation.Effect.THROWS;
import static phpjvm.runtime.annotation.Operation.Result.BORROWED;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Bits;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.annotation.Tag;
import phpjvm.runtime.array.ArrayKeys;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.TaggedValue;
import phpjvm.runtime.value.Values;

/** Reads {@code $container[$key]}. */
public final class ElementReads {
    private ElementReads() {}

    /** Returns the element at {@code position} as a tagged value. */
    static Object getValueAt(Context context, PhpArray array, int position) {
        Object tag = array.getNumberTag();
        if (tag != null) {
            context.bits = array.getBitsAt(position);
            return tag;
        }
        Object stored = array.getRawAt(position);
        return stored instanceof Ref ref ? Variables.dereference(context, ref) : Variables.unboxValue(context, stored);
    }

    /** Returns the position of a key of any type, or -1. */
    static int findPosition(PhpArray array, Object key, long bits) {
        if (key instanceof String name) return array.findPosition(name);
        return key == TaggedValue.INT ? array.findPosition(bits) : findPositionSlow(array, key, bits);
    }

    @OutOfLine
    private static int findPositionSlow(PhpArray array, Object key, long bits) {
        return array.findPosition(ArrayKeys.normalize(TaggedValue.box(key, bits)));
    }

    /** The fast path covers only list elements, to stay within the inlining limit. */
    @Operation(effect = THROWS, result = BORROWED)
    public static Object getElement(Context context, PhpArray array, Object key, @Bits long bits) {
        return key == TaggedValue.INT && array.hasIndex(bits)
                ? getValueAt(context, array, array.getListPosition(bits))
                : getElementSlow(context, array, key, bits);
    }

    @Operation(effect = THROWS, returns = Types.STRING)
    public static Object getElement(CharSequence string, Object key, @Bits long bits) {
        return StringOffsets.readOffset(string, key == TaggedValue.INT ? bits : StringOffsets.toOffset(key, bits));
    }

    public static Object getElement(Context context, @Tag Object container, Object key, @Bits long bits) {
        return key == TaggedValue.INT && container instanceof PhpArray array && array.hasIndex(bits)
                ? getValueAt(context, array, array.getListPosition(bits))
                : getElementSlow(context, container, key, bits);
    }

    @OutOfLine
    private static Object getElementSlow(Context context, Object container, Object key, long bits) {
        if (container instanceof PhpArray array) {
            int position = findPosition(array, key, bits);
            return position >= 0 ? getValueAt(context, array, position) : warnUndefinedKey(key, bits);
        }
        return BufferedString.isString(container)
                ? getElement((CharSequence) container, key, bits)
                : getNonArrayElement(container, key, bits);
    }

    @OutOfLine
    private static Object getNonArrayElement(Object container, Object key, long bits) {
        if (container instanceof PhpObject object)
            return object.readElement(BufferedString.flatten(TaggedValue.box(key, bits)), false);
        Errors.raiseWarning("Trying to access array offset on " + Values.getValueName(container));
        return Null.NULL;
    }

    @OutOfLine
    static Object warnUndefinedKey(Object key, long bits) {
        Object converted = ArrayKeys.normalizeSilently(TaggedValue.box(key, bits));
        Errors.raiseWarning("Undefined array key " + ArrayKeys.formatKey(converted));
        return Null.NULL;
    }

    @Operation(effect = THROWS, result = BORROWED)
    @OutOfLine
    public static Object getElementOrNull(Context context, PhpArray array, Object key, @Bits long bits) {
        int position = findPosition(array, key, bits);
        return position >= 0 ? getValueAt(context, array, position) : Null.NULL;
    }

    /** Reads an element without warnings, for {@code ??} and the inner dimensions of isset(). */
    public static Object getElementOrNull(Context context, @Tag Object container, Object key, @Bits long bits) {
        return container instanceof PhpArray array
                ? getElementOrNull(context, array, key, bits)
                : getNonArrayElementOrNull(container, key, bits);
    }

    @OutOfLine
    private static Object getNonArrayElementOrNull(Object container, Object key, long bits) {
        if (key == TaggedValue.INT && BufferedString.isString(container))
            return StringOffsets.readOffsetSilently(container, bits);
        Object boxed = BufferedString.flatten(TaggedValue.box(key, bits));
        if (container instanceof PhpObject object)
            return object.hasElement(boxed, false) ? object.readElement(boxed, false) : Null.NULL;
        return BufferedString.isString(container) ? StringOffsets.readOffsetSilently(container, boxed) : Null.NULL;
    }

    /** Evaluates isset(), or !empty() if {@code requireTruthy} is true. */
    @OutOfLine
    public static boolean hasElement(
            Context context, @Tag Object container, Object key, @Bits long bits, boolean requireTruthy) {
        if (requireTruthy || key instanceof RefCounted || !(container instanceof PhpArray array))
            return hasElementSlow(context, container, key, bits, requireTruthy);
        int position = findPosition(array, key, bits);
        return position >= 0 && getValueAt(context, array, position) != Null.NULL;
    }

    @OutOfLine
    private static boolean hasElementSlow(
            Context context, Object container, Object key, long bits, boolean requireTruthy) {
        if (container instanceof PhpObject object)
            return object.hasElement(BufferedString.flatten(TaggedValue.box(key, bits)), requireTruthy);
        if (key instanceof RefCounted && container instanceof PhpArray && !(key instanceof Resource)) {
            throw Errors.newTypeError("Cannot access offset of type " + Values.getTypeName(key) + " in isset or empty");
        }
        Object value = BufferedString.isString(container)
                ? StringOffsets.readOffsetForIsset(container, BufferedString.flatten(TaggedValue.box(key, bits)))
                : getElementOrNull(context, container, key, bits);
        return requireTruthy ? Casts.toBool(value, context.bits) : value != Null.NULL;
    }

    /** Reads an element for a destructuring assignment. */
    public static Object getDestructuredElement(Context context, @Tag Object container, Object key, @Bits long bits) {
        if (container instanceof PhpArray || container instanceof PhpObject)
            return getElement(context, container, key, bits);
        if (container != Null.NULL) Errors.raiseWarning("Cannot use " + Values.getTypeName(container) + " as array");
        return Null.NULL;
    }
}
