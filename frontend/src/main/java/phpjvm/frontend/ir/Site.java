package phpjvm.frontend.ir;

import java.util.List;
import phpjvm.runtime.decl.Types;

/**
 * An inline cache, instantiated once for each context that runs the function. The constructor of {@code type} takes the
 * function body followed by {@code arguments}, which are strings, ints and booleans. Equal sites share one instance.
 */
public record Site(Class<?> type, List<Object> arguments, String discriminator) implements Operand {
    public static Site of(Class<?> type, Object... arguments) {
        return new Site(type, List.of(arguments), "");
    }

    /** Returns a site that shares its cache only with sites that have {@code newDiscriminator}. */
    public Site withDiscriminator(String newDiscriminator) {
        return new Site(type, arguments, newDiscriminator);
    }

    @Override
    public int types() {
        return Types.NATIVE;
    }

    @Override
    public String toString() {
        return type.getSimpleName() + arguments;
    }
}
