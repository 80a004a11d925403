package phpjvm.extensions.java;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.TaggedValue;

/**
 * What overload resolution can tell about a scalar argument. A Java object's kind is its class, and other values have
 * none.
 */
enum ArgumentKind {
    OMITTED,
    NULL,
    BOOL,
    /** An int that fits in 32 bits. */
    NARROW_INT,
    WIDE_INT,
    FLOAT,
    /** A string of one ASCII character. */
    CHARACTER,
    /** Any other ASCII string. */
    STRING;

    /** Returns the kind of a tagged value, or null if it has none. */
    static @Nullable Object findKind(@Nullable Object value, long bits) {
        if (value == null) return OMITTED;
        if (TaggedValue.isInt(value))
            return TaggedValue.toInt(value, bits) == (int) TaggedValue.toInt(value, bits) ? NARROW_INT : WIDE_INT;
        if (TaggedValue.isFloat(value)) return FLOAT;
        if (value instanceof String text) return !Ascii.isAscii(text) ? null : text.length() == 1 ? CHARACTER : STRING;
        if (value instanceof JavaObject object) return object.findLinkableClass();
        return value instanceof Boolean ? BOOL : value == Null.NULL ? NULL : null;
    }
}
