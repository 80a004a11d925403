package phpjvm.stdlib.standard.serialize;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.ClassTable;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;

/** serialize() and unserialize(). */
public final class SerializeFunctions {
    private SerializeFunctions() {}

    @Builtin("serialize")
    public static String serialize(Context context, Object value) {
        try (Serializer serializer = Serializer.open(context)) {
            return serializer.serialize(value);
        }
    }

    @Builtin(value = "unserialize", flags = Flags.RESOLVES_NAMES)
    public static Object unserialize(Context context, String data, @Default("[]") PhpArray options) {
        Set<String> allowedClasses = parseAllowedClasses(options.get("allowed_classes"));
        Object maxDepth = options.get("max_depth");
        if (maxDepth != null && !(maxDepth instanceof Long)) throw createOptionTypeError("max_depth", "int", maxDepth);
        if (maxDepth instanceof Long depth && depth < 0)
            throw Errors.newValueError("unserialize(): Option \"max_depth\" must be greater than 0");
        Unserializer unserializer = Unserializer.open(context, data);
        if (options.containsKey("allowed_classes")) unserializer.allowedClasses = allowedClasses;
        if (maxDepth instanceof Long depth) unserializer.limitDepth(depth);
        Object value;
        try {
            value = unserializer.readValue();
            if (value == null ? !data.isEmpty() : unserializer.getOffset() < data.length()) {
                BuiltinErrors.raiseWarning((value == null ? "Error" : "Extra data starting") + " at offset "
                        + unserializer.getOffset() + " of " + data.length() + " bytes");
            }
        } catch (UnwindException thrown) {
            throw unserializer.abortReading(thrown);
        }
        Object result = unserializer.finishReading();
        return value == null || result == null ? false : result;
    }

    /** Returns the lower-case class names in {@code option}, or null if all classes are allowed. */
    private static @Nullable Set<String> parseAllowedClasses(@Nullable Object option) {
        if (option == null || option instanceof Boolean) return Boolean.FALSE.equals(option) ? Set.of() : null;
        if (!(option instanceof PhpArray names)) throw createOptionTypeError("allowed_classes", "array|bool", option);
        Set<String> allowed = new HashSet<>();
        for (int position = names.getFirstPosition(); position >= 0; position = names.getNextPosition(position)) {
            Object entry = names.getValueAt(position);
            if (!(entry instanceof String || entry instanceof PhpObject)) {
                throw Errors.newTypeError("unserialize(): Option \"allowed_classes\" must be an array of class names, "
                        + Values.getValueName(entry) + " given");
            }
            String name = Values.toStr(entry);
            if (!name.isEmpty() && !ClassTable.isWellFormed(name)) {
                throw Errors.newValueError(
                        "unserialize(): Option \"allowed_classes\" must be an array of class names, \""
                                + Ascii.truncateAtNul(name) + "\" given");
            }
            allowed.add(Bytes.toLowerCase(name));
        }
        return allowed;
    }

    private static ThrownException createOptionTypeError(String name, String type, Object actual) {
        return Errors.newTypeError("unserialize(): Option \"" + name + "\" must be of type " + type + ", "
                + Values.getValueName(actual) + " given");
    }

    static void checkSerializable(PhpClass cls, String action) {
        for (PhpClass ancestor = cls; ancestor != null; ancestor = ancestor.parent) {
            if (ancestor.hasFlag(Flags.NOT_SERIALIZABLE | Flags.ANONYMOUS | Flags.ENUM)) {
                throw Errors.newException("Exception", action + " of '" + cls.getDisplayName() + "' is not allowed");
            }
        }
    }
}
