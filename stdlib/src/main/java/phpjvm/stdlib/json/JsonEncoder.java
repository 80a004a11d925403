package phpjvm.stdlib.json;

import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_DEPTH;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_INF_OR_NAN;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_NON_BACKED_ENUM;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_RECURSION;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_UNSUPPORTED_TYPE;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_UTF8;
import static phpjvm.stdlib.json.JsonConstants.JSON_FORCE_OBJECT;
import static phpjvm.stdlib.json.JsonConstants.JSON_HEX_AMP;
import static phpjvm.stdlib.json.JsonConstants.JSON_HEX_APOS;
import static phpjvm.stdlib.json.JsonConstants.JSON_HEX_QUOT;
import static phpjvm.stdlib.json.JsonConstants.JSON_HEX_TAG;
import static phpjvm.stdlib.json.JsonConstants.JSON_INVALID_UTF8_IGNORE;
import static phpjvm.stdlib.json.JsonConstants.JSON_INVALID_UTF8_SUBSTITUTE;
import static phpjvm.stdlib.json.JsonConstants.JSON_NUMERIC_CHECK;
import static phpjvm.stdlib.json.JsonConstants.JSON_PARTIAL_OUTPUT_ON_ERROR;
import static phpjvm.stdlib.json.JsonConstants.JSON_PRESERVE_ZERO_FRACTION;
import static phpjvm.stdlib.json.JsonConstants.JSON_PRETTY_PRINT;
import static phpjvm.stdlib.json.JsonConstants.JSON_UNESCAPED_LINE_TERMINATORS;
import static phpjvm.stdlib.json.JsonConstants.JSON_UNESCAPED_SLASHES;
import static phpjvm.stdlib.json.JsonConstants.JSON_UNESCAPED_UNICODE;

import java.util.Arrays;
import java.util.Objects;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Numbers;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.string.ByteBuilder;
import phpjvm.stdlib.standard.var.ObjectViews;

/**
 * Encodes one value as JSON. An unsupported value records an error and writes a placeholder, and in most cases stops
 * the encoding.
 */
final class JsonEncoder {
    private static final String EMPTY_KEY = "\"\"";
    private static final boolean[] MAY_NEED_ESCAPE = buildEscapeTable();

    private final ByteBuilder out = new ByteBuilder(128);
    private final JsonState state;
    private final long flags;
    private final int maxDepth;
    private final int precision;
    private int depth;

    /** The arrays being written, by depth. */
    private PhpArray[] path = new PhpArray[8];

    private boolean stopped;
    long error;

    JsonEncoder(JsonState state, long flags, int maxDepth, int precision) {
        this.state = state;
        this.flags = flags;
        this.maxDepth = maxDepth;
        this.precision = precision;
    }

    private static boolean[] buildEscapeTable() {
        boolean[] table = new boolean[256];
        for (int i = 0; i < table.length; i++) table[i] = i < ' ' || i > 0x7F || "\"\\/<>&'".indexOf(i) >= 0;
        return table;
    }

    String encodeValue(Object value) {
        writeValue(value);
        return out.toString();
    }

    private boolean hasFlag(long flag) {
        return (flags & flag) != 0;
    }

    private void recordError(long reason, String placeholder) {
        error = reason;
        // PHP continues after an invalid float or key, so a later error replaces this one.
        stopped = !hasFlag(JSON_PARTIAL_OUTPUT_ON_ERROR)
                && reason != JSON_ERROR_INF_OR_NAN
                && !placeholder.equals(EMPTY_KEY);

        out.append(placeholder);
    }

    private void writeValue(Object stored) {
        if (stored instanceof String string) writeStringValue(string);
        else if (stored instanceof PhpArray array) writeArray(array);
        else if (stored instanceof Long number) out.appendDecimal(number);
        else if (stored instanceof Boolean || stored == Null.NULL) out.append(stored.toString());
        else if (stored instanceof Double number) writeFloat(number, hasFlag(JSON_PRESERVE_ZERO_FRACTION));
        else if (stored instanceof PhpObject object) writeWithRecursionCheck(object);
        else if (stored instanceof Ref ref && ref.value instanceof PhpArray array) writeWithRecursionCheck(array);
        else if (stored instanceof Resource) recordError(JSON_ERROR_UNSUPPORTED_TYPE, "null");
        else writeValue(Values.dereference(stored));
    }

    /** Only an object or a reference can create a cycle, or be freed during encoding. */
    private void writeWithRecursionCheck(RefCounted container) {
        if (container instanceof PhpArray
                ? Arrays.asList(path).subList(0, depth).contains(container)
                : !state.activeObjects.add(container)) {
            recordError(JSON_ERROR_RECURSION, "null");
            return;
        }
        container.retain();
        try {
            if (container instanceof PhpObject object) writeObject(object);
            else writeArray((PhpArray) container);
        } finally {
            state.activeObjects.remove(container);
            container.release();
        }
    }

    private void writeObject(PhpObject object) {
        Object view = RefCounts.retainAndGet(
                object.cls.isSubtypeOf("JsonSerializable") ? object.callMethod("jsonserialize") : object);
        try {
            if (view != object) writeValue(view);
            else if (!object.cls.hasFlag(Flags.ENUM) || object.cls.isSubtypeOf("JsonSerializable"))
                writeProperties(object);
            else if (object.cls.isSubtypeOf("BackedEnum"))
                writeValue(Objects.requireNonNull(object.getPropertyUnchecked("value")));
            else recordError(JSON_ERROR_NON_BACKED_ENUM, "0");
        } finally {
            RefCounts.release(view);
        }
    }

    private void writeProperties(PhpObject object) {
        boolean isStdClass = object.cls.name.equals("stdClass");
        PhpArray properties = RefCounts.retainAndGet(
                isStdClass ? object.getDynamicProperties() : ObjectViews.getHookedProperties(object, true));
        try {
            writeEntries(properties, true, true);
        } finally {
            properties.release();
        }
    }

    private void writeArray(PhpArray array) {
        writeEntries(array, hasFlag(JSON_FORCE_OBJECT) || !array.isList(), false);
    }

    private void writeEntries(PhpArray entries, boolean keyed, boolean publicOnly) {
        out.append(keyed ? '{' : '[');
        if (depth == path.length) path = Arrays.copyOf(path, 2 * depth);
        path[depth++] = entries;
        boolean hasEntries = false;
        for (int position = entries.getFirstPosition();
                position >= 0 && !stopped;
                position = entries.getNextPosition(position)) {
            String name = entries.getStringKeyAt(position);
            if (publicOnly && name != null && name.startsWith("\0")) continue;
            if (hasEntries) out.append(',');
            hasEntries = true;
            writeNewline();
            if (keyed) {
                writeString(name != null ? name : Long.toString(entries.getIntKeyAt(position)), EMPTY_KEY);
                out.append(':');
                if (hasFlag(JSON_PRETTY_PRINT)) out.append(' ');
            }
            writeValue(entries.getRawAt(position));
        }
        if (depth-- > maxDepth && !stopped) recordError(JSON_ERROR_DEPTH, "");
        if (hasEntries) writeNewline();
        out.append(keyed ? '}' : ']');
    }

    private void writeNewline() {
        if (!hasFlag(JSON_PRETTY_PRINT)) return;
        out.append('\n');
        for (int i = 0; i < depth; i++) out.append("    ");
    }

    private void writeFloat(double number, boolean keepsFraction) {
        if (!Double.isFinite(number)) {
            recordError(JSON_ERROR_INF_OR_NAN, "0");
            return;
        }
        String text = Numbers.formatFloat(number, precision);
        out.append(text.replace('E', 'e'));
        if (keepsFraction && text.indexOf('.') < 0) out.append(".0");
    }

    private void writeStringValue(String string) {
        Object number = hasFlag(JSON_NUMERIC_CHECK) ? NumericStrings.parseNumeric(string) : null;
        if (number == null || (number instanceof Double real && real.isInfinite())) writeString(string, "null");
        else writeValue(number);
    }

    private void writeString(String string, String placeholder) {
        int start = out.length();
        out.append('"');
        int position = out.appendUntil(string, 0, MAY_NEED_ESCAPE);
        while (position < string.length()) {
            char character = string.charAt(position);
            if (character < 0x80) writeEscaped(character);
            position = character < 0x80 ? position + 1 : writeSequence(string, position);
            if (position < 0) {
                out.truncate(start);
                recordError(JSON_ERROR_UTF8, placeholder);
                return;
            }
            position = out.appendUntil(string, position, MAY_NEED_ESCAPE);
        }
        out.append('"');
    }

    private void writeEscaped(char character) {
        switch (character) {
            case '"' -> out.append(hasFlag(JSON_HEX_QUOT) ? "\\u0022" : "\\\"");
            case '\\' -> out.append("\\\\");
            case '/' -> out.append(hasFlag(JSON_UNESCAPED_SLASHES) ? "/" : "\\/");
            case '\b' -> out.append("\\b");
            case '\f' -> out.append("\\f");
            case '\n' -> out.append("\\n");
            case '\r' -> out.append("\\r");
            case '\t' -> out.append("\\t");
            case '<' -> out.append(hasFlag(JSON_HEX_TAG) ? "\\u003C" : "<");
            case '>' -> out.append(hasFlag(JSON_HEX_TAG) ? "\\u003E" : ">");
            case '&' -> out.append(hasFlag(JSON_HEX_AMP) ? "\\u0026" : "&");
            case '\'' -> out.append(hasFlag(JSON_HEX_APOS) ? "\\u0027" : "'");
            default -> writeUnit(character);
        }
    }

    /** Returns the index after the UTF-8 sequence, or -1 if it is malformed and no flag allows that. */
    private int writeSequence(String string, int position) {
        int length = Utf8.measureSequence(string, position);
        if (length > 0) {
            writeCodePoint(Utf8.decodeCodePoint(string, position, length));
            return position + length;
        }
        if (!hasFlag(JSON_INVALID_UTF8_IGNORE | JSON_INVALID_UTF8_SUBSTITUTE)) return -1;
        if (!hasFlag(JSON_INVALID_UTF8_IGNORE)) writeCodePoint(0xFFFD);
        return Utf8.skipIllFormed(string, position);
    }

    private void writeCodePoint(int codePoint) {
        boolean endsLine = codePoint == 0x2028 || codePoint == 0x2029;
        if (hasFlag(JSON_UNESCAPED_UNICODE) && (!endsLine || hasFlag(JSON_UNESCAPED_LINE_TERMINATORS))) {
            out.appendCodePoint(codePoint);
        } else if (Character.isBmpCodePoint(codePoint)) {
            writeUnit(codePoint);
        } else {
            writeUnit(Character.highSurrogate(codePoint));
            writeUnit(Character.lowSurrogate(codePoint));
        }
    }

    private void writeUnit(int unit) {
        out.append("\\u");
        for (int shift = 12; shift >= 0; shift -= 4) out.append(Character.forDigit((unit >> shift) & 0xF, 16));
    }
}
