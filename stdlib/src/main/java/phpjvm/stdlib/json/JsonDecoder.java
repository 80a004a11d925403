package phpjvm.stdlib.json;

import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_DEPTH;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_INVALID_PROPERTY_NAME;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_STATE_MISMATCH;
import static phpjvm.stdlib.json.JsonConstants.JSON_ERROR_SYNTAX;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.json.JsonScanner.MalformedJsonException;

/** Builds the value of one JSON document. */
public final class JsonDecoder {
    /** The nesting limit of PHP's parser stack, which applies regardless of the depth argument. */
    private static final int MAX_DEPTH = 4998;

    /** Larger objects are usually maps, whose key sets do not repeat. */
    private static final int MAX_TEMPLATE_SIZE = 64;

    private final JsonScanner scanner;

    /** The arrays most recently decoded from objects, indexed by a hash of their first key. */
    private final @Nullable PhpArray[] templates = new PhpArray[16];

    /** The class of decoded objects, or null if they are decoded as arrays. */
    private final @Nullable PhpClass objectClass;

    private int remainingDepth;
    private boolean depthIsCapped;

    JsonDecoder(String json, long flags, @Nullable String[] recentKeys, @Nullable PhpClass objectClass) {
        this.scanner = new JsonScanner(json, flags, recentKeys);
        this.objectClass = objectClass;
    }

    /**
     * Decodes {@code json} without a context. Objects are decoded as arrays. Returns null if the document is malformed.
     */
    public static @Nullable Object decodeToArrays(String json) {
        try {
            return new JsonDecoder(json, 0, new String[256], null).decodeDocument(MAX_DEPTH);
        } catch (MalformedJsonException _) {
            return null;
        }
    }

    Object decodeDocument(int depth) {
        remainingDepth = Math.min(depth - 1, MAX_DEPTH);
        depthIsCapped = depth - 1 > MAX_DEPTH;
        Object value = readValue();
        if (scanner.peekToken() == JsonScanner.END) return value;
        RefCounts.freeIfUnowned(value);
        throw scanner.createUnexpectedTokenError();
    }

    private Object readValue() {
        int first = scanner.peekToken();
        if (first != '[' && first != '{') return scanner.readScalar();
        if (remainingDepth-- == 0)
            throw new MalformedJsonException(depthIsCapped ? JSON_ERROR_SYNTAX : JSON_ERROR_DEPTH);
        scanner.tryConsume((char) first);
        Object container = first == '[' ? readList() : objectClass == null ? readMap() : readObject(objectClass);
        remainingDepth++;
        return container;
    }

    /** Reads a closing bracket, if one is next. */
    private boolean tryConsumeCloser(char bracket) {
        if (scanner.tryConsume(bracket)) return true;
        if (scanner.peekToken() == ']' || scanner.peekToken() == '}')
            throw new MalformedJsonException(JSON_ERROR_STATE_MISMATCH);
        return false;
    }

    private boolean hasNextMember(char bracket) {
        if (scanner.tryConsume(',')) return true;
        if (tryConsumeCloser(bracket)) return false;
        throw scanner.createUnexpectedTokenError();
    }

    private String readKey() {
        if (scanner.peekToken() != '"') throw scanner.createUnexpectedTokenError();
        String key = scanner.readString(true);
        if (!scanner.tryConsume(':')) throw scanner.createUnexpectedTokenError();
        return key;
    }

    private PhpArray readList() {
        if (tryConsumeCloser(']')) return PhpArray.EMPTY;
        PhpArray list = new PhpArray();
        try {
            do {
                list.append(readValue());
            } while (hasNextMember(']'));
            return list;
        } catch (MalformedJsonException e) {
            list.freeIfUnowned();
            throw e;
        }
    }

    private PhpArray readMap() {
        if (tryConsumeCloser('}')) return PhpArray.EMPTY;
        String first = readKey();
        int slot = first.hashCode() & (templates.length - 1);
        PhpArray map = readMapWithTemplate(templates[slot], first);
        templates[slot] = map.size() <= MAX_TEMPLATE_SIZE ? map : null;
        return map;
    }

    /**
     * While the keys match those of {@code template}, collects only the values, so that both arrays share one key
     * table.
     */
    private PhpArray readMapWithTemplate(@Nullable PhpArray template, String first) {
        if (template == null) return readRemainingMembers(new PhpArray(), first);
        Object[] values = new Object[template.size()];
        int count = 0;
        String key = first;
        try {
            while (key != null && count < values.length && key.equals(template.getStringKeyAt(count))) {
                values[count++] = readValue();
                key = hasNextMember('}') ? readKey() : null;
            }
        } catch (MalformedJsonException e) {
            for (Object value : values) RefCounts.freeIfUnowned(value);
            throw e;
        }
        if (key == null && count == values.length) return PhpArray.withKeysOf(template, values);
        PhpArray map = new PhpArray();
        for (int i = 0; i < count; i++) map.put(template.getKeyAt(i), values[i]);
        return readRemainingMembers(map, key);
    }

    /** Reads the remaining members, of which the first key has been read. */
    private PhpArray readRemainingMembers(PhpArray map, @Nullable String first) {
        try {
            for (String key = first; key != null; key = hasNextMember('}') ? readKey() : null)
                map.put(key, readValue());
            return map;
        } catch (MalformedJsonException e) {
            map.freeIfUnowned();
            throw e;
        }
    }

    private PhpObject readObject(PhpClass cls) {
        if (tryConsumeCloser('}')) return cls.instantiate();
        PhpObject object = null;
        try {
            do {
                String key = readKey();
                Object value = readValue();
                // PHP assigns an object's id after decoding its first value.
                if (object == null) object = cls.instantiate();
                object.getWritableDynamicProperties().putStringKey(key, value);
                if (key.startsWith("\0")) throw new MalformedJsonException(JSON_ERROR_INVALID_PROPERTY_NAME);
            } while (hasNextMember('}'));
            return object;
        } catch (MalformedJsonException e) {
            RefCounts.freeIfUnowned(object);
            throw e;
        }
    }
}
