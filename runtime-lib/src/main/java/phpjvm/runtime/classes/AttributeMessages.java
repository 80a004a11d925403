package phpjvm.runtime.classes;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.decl.AttributeInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.unit.Unit;

/** Formats the messages that {@code #[Deprecated]} and {@code #[NoDiscard]} append to their diagnostics. */
public final class AttributeMessages {
    private AttributeMessages() {}

    /** Returns the text that follows "is deprecated". */
    public static String formatDeprecationSuffix(Origin origin, @Nullable Unit unit, @Nullable PhpClass scope) {
        AttributeInfo attribute = origin.findAttribute("Deprecated");
        return attribute == null ? origin.docComment() : formatSuffix(attribute, unit, scope);
    }

    /** Returns the version and message of {@code attribute}, each with its separator if present. */
    public static String formatSuffix(AttributeInfo attribute, @Nullable Unit unit, @Nullable PhpClass scope) {
        PhpObject instance = AttributeFactory.instantiateClass(
                Context.getCurrent().prepareBuiltinClass(attribute.name()), attribute, unit, scope);
        String suffix = formatProperty(instance, "since", " since ") + formatProperty(instance, "message", ", ");
        instance.freeIfUnowned();
        return suffix;
    }

    private static String formatProperty(PhpObject instance, String name, String separator) {
        return instance.getPropertyUnchecked(name) instanceof String text && !text.isEmpty() ? separator + text : "";
    }
}
