package phpjvm.stdlib.reflection;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.AttributeInfo;
import phpjvm.runtime.decl.Origin;
import phpjvm.runtime.unit.Unit;

/** The attributes of one declaration, with the unit and class scope in which their arguments are evaluated. */
record Attributes(
        Origin origin,
        long target,
        @Nullable Unit unit,
        @Nullable PhpClass scope) {
    /**
     * Implements {@code getAttributes()}: returns a ReflectionAttribute for each attribute that matches {@code name}
     * and {@code flags}.
     */
    PhpArray createReflectors(Context context, @Nullable String name, long flags) {
        if ((flags & ~ReflectionAttribute.IS_INSTANCEOF) != 0)
            throw BuiltinErrors.newArgumentValueError(2, "must be a valid attribute filter flag");
        PhpClass base = name != null && flags != 0 ? context.classes.requireClass(name) : null;
        List<AttributeInfo> matching = new ArrayList<>();
        for (AttributeInfo attribute : origin.attributes()) {
            PhpClass cls = base == null ? null : context.classes.findClass(attribute.name());
            boolean matches = base != null
                    ? cls != null && cls.isSubtypeOf(base)
                    : name == null
                            || attribute.name().equalsIgnoreCase(name.startsWith("\\") ? name.substring(1) : name);
            if (matches) matching.add(attribute);
        }
        PhpArray reflectors = new PhpArray(matching.size());
        for (AttributeInfo attribute : matching) reflectors.append(ReflectionAttribute.of(context, attribute, this));
        return reflectors;
    }

    boolean isRepeated(String name) {
        int count = 0;
        for (AttributeInfo attribute : origin.attributes()) if (attribute.name().equalsIgnoreCase(name)) count++;
        return count > 1;
    }
}
