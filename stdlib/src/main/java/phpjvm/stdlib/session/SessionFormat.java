package phpjvm.stdlib.session;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.standard.serialize.Serializer;
import phpjvm.stdlib.standard.serialize.Unserializer;

/** The values of session.serialize_handler. Back references are numbered across all variables of a session. */
enum SessionFormat {
    /** Each variable is its name, "|" and its serialized value. */
    PHP,

    /** Each variable is a length byte, its name and its serialized value. */
    PHP_BINARY,

    /** The whole array is one serialized value. */
    PHP_SERIALIZE;

    private static final int MAX_BINARY_NAME_LENGTH = 127;

    static @Nullable SessionFormat findByName(String name) {
        for (SessionFormat format : values()) if (format.name().equalsIgnoreCase(name)) return format;
        return null;
    }

    /** Returns null if there is nothing to store, or if a name cannot be represented. */
    @Nullable
    String encodeVariables(Session session, Context context, PhpArray variables) {
        variables.retain();
        try (Serializer serializer = Serializer.open(context)) {
            if (this == PHP_SERIALIZE) return serializer.serialize(variables);
            StringBuilder data = new StringBuilder();
            for (int position = variables.getFirstPosition();
                    position >= 0;
                    position = variables.getNextPosition(position)) {
                String name = variables.getStringKeyAt(position);
                if (name == null) {
                    session.raiseWarning("Skipping numeric key " + variables.getKeyAt(position));
                } else if (this == PHP && name.contains("|")) {
                    session.raiseWarning("Failed to write session data. Data contains invalid key \"" + name + "\"");
                    return null;
                } else if (this == PHP || name.length() <= MAX_BINARY_NAME_LENGTH) {
                    data.append(this == PHP ? name + "|" : (char) name.length() + name);
                    data.append(serializer.serialize(variables.getRawAt(position)));
                }
            }
            return data.isEmpty() ? null : data.toString();
        } finally {
            variables.release();
        }
    }

    /** Adds the variables in {@code data} to the array in {@code target}. Returns false if {@code data} is malformed. */
    boolean decodeVariables(Context context, String data, Ref target) {
        PhpArray decoded = RefCounts.retainAndGet(new PhpArray());
        Unserializer unserializer = Unserializer.open(context, data);
        try {
            boolean isValid;
            try {
                isValid = this == PHP_SERIALIZE
                        ? data.isEmpty() || unserializer.readElement(decoded, 0L)
                        : readVariables(unserializer, data, decoded);
                if (isValid) storeVariables(decoded, target);
            } catch (UnwindException thrown) {
                throw unserializer.abortReading(thrown);
            }
            unserializer.finishReading();
            return isValid;
        } finally {
            decoded.release();
        }
    }

    private boolean readVariables(Unserializer unserializer, String data, PhpArray decoded) {
        for (int offset = 0; offset < data.length(); offset = unserializer.getOffset()) {
            int nameStart = this == PHP ? offset : offset + 1;
            int nameEnd = this == PHP
                    ? data.indexOf('|', offset)
                    : nameStart + (data.charAt(offset) & MAX_BINARY_NAME_LENGTH);
            if (nameEnd < 0 || nameEnd >= data.length()) return false;
            unserializer.skipTo(this == PHP ? nameEnd + 1 : nameEnd);
            if (!unserializer.readElement(decoded, data.substring(nameStart, nameEnd))) return false;
        }
        return true;
    }

    private void storeVariables(PhpArray decoded, Ref target) {
        if (this == PHP_SERIALIZE) {
            target.set(decoded.get(0) instanceof PhpArray variables ? variables : PhpArray.EMPTY);
            return;
        }
        // A new array, so that a decoded value replaces a reference instead of writing through it.
        PhpArray merged = new PhpArray();
        if (target.get() instanceof PhpArray old) {
            for (int position = old.getFirstPosition(); position >= 0; position = old.getNextPosition(position)) {
                int replacement = decoded.findPosition(old.getKeyAt(position));
                if (replacement < 0) merged.addEntry(old, position);
                else merged.addEntry(decoded, replacement);
            }
        }
        for (int position = decoded.getFirstPosition(); position >= 0; position = decoded.getNextPosition(position))
            if (!merged.containsKey(decoded.getKeyAt(position))) merged.addEntry(decoded, position);
        target.set(merged);
    }
}
