package phpjvm.runtime.site;

import java.util.HashMap;
import java.util.Map;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.BufferedString;

/** The inline caches, by member name, of one dynamic access such as {@code $object->$name}. */
public final class DynamicNameSite {
    /** Bounds the cache, because names may come from user input. */
    private static final int MAX_NAMES = 256;

    private final FunctionBody code;
    private final int writeKind;
    private final Map<String, Object> sites = new HashMap<>();

    /** {@code writeKind} is one of the constants of {@link PropertySite}. */
    public DynamicNameSite(FunctionBody code, int writeKind) {
        this.code = code;
        this.writeKind = writeKind;
    }

    @Operation(effect = Operation.Effect.THROWS)
    @OutOfLine
    public MethodSite getMethodSite(Object value) {
        if (!BufferedString.isString(value)) throw Errors.newError("Method name must be a string");
        String name = BufferedString.toFlatString(value);
        return sites.get(name) instanceof MethodSite cached ? cached : cacheSite(name, new MethodSite(code, name));
    }

    @Operation(effect = Operation.Effect.NONE)
    @OutOfLine
    public PropertySite getPropertySite(String name) {
        return sites.get(name) instanceof PropertySite cached
                ? cached
                : cacheSite(name, new PropertySite(code, name, false, writeKind));
    }

    private <T> T cacheSite(String name, T site) {
        if (sites.size() == MAX_NAMES) sites.clear();
        sites.put(name, site);
        return site;
    }
}
