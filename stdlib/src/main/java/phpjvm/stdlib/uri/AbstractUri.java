package phpjvm.stdlib.uri;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.standard.var.ObjectViews;

/** The base class of both URI classes: one-time initialization, cloning and the serialized form. */
public abstract class AbstractUri<T> extends PhpObject {
    static final int FLAGS = Flags.FINAL | Flags.READONLY | Flags.NO_DYNAMIC_PROPERTIES;
    private static final List<String> DEBUG_KEYS =
            List.of("scheme", "username", "password", "host", "port", "path", "query", "fragment");

    /** Never modified once it is set, so clones share it. */
    private @Nullable T components;

    AbstractUri(PhpClass cls) {
        super(cls);
    }

    /** Returns the components of an absolute or relative {@code uri}, or null if it is invalid. */
    abstract @Nullable T tryParse(String uri);

    final T getComponents() {
        if (components == null) throw Errors.newError(cls.name + " object is not correctly initialized");
        return components;
    }

    final void initializeComponents(T parsed) {
        if (components != null) throw Errors.newError("Cannot modify readonly object of class " + cls.name);
        components = parsed;
    }

    @Override
    @SuppressWarnings("unchecked") // A clone has the class of its original.
    protected final void copyStateFrom(PhpObject original) {
        components = ((AbstractUri<T>) original).components;
    }

    static boolean includesFragment(@Nullable Object comparisonMode) {
        return comparisonMode instanceof PhpObject mode
                && ObjectViews.getCaseName(mode).equals("IncludeFragment");
    }

    static PhpArray buildSerializedForm(String uri) {
        PhpArray state = new PhpArray();
        state.put("uri", uri);
        return PhpArray.of(state, PhpArray.EMPTY);
    }

    final void restoreSerializedForm(PhpArray data) {
        T parsed = components == null
                        && data.size() == 2
                        && data.get(0) instanceof PhpArray state
                        && state.size() == 1
                        && state.get("uri") instanceof String uri
                        && data.get(1) instanceof PhpArray properties
                        && properties.isEmpty()
                ? tryParse(uri)
                : null;
        if (parsed == null)
            throw Errors.newException("Exception", "Invalid serialization data for " + cls.name + " object");
        components = parsed;
    }

    /** Returns the result of __debugInfo() for {@code values}, which are in the order of {@code DEBUG_KEYS}. */
    static PhpArray buildDebugInfo(@Nullable Object... values) {
        PhpArray info = new PhpArray();
        for (int i = 0; i < values.length; i++)
            info.put(DEBUG_KEYS.get(i), Objects.requireNonNullElse(values[i], Null.NULL));
        return info;
    }
}
