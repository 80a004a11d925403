package phpjvm.runtime.classes;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.call.FunctionBody;

/** The members of a PHP class that mirrors a Java class. They are resolved on demand, before the declared ones. */
public interface ForeignClass {
    /** The lower-case namespace of the mirrors. */
    String NAMESPACE = "java\\";

    /** The built-in that defines a mirror by name. It is absent from a jar that does not call Java. */
    String LOADER_FUNCTION = "Java\\load_class";

    @Nullable
    FunctionBody findMethod(String name, boolean isStatic);

    /** Returns the unowned value of the constant {@code name}, or null if there is none. */
    @Nullable
    Object findConstant(String name);
}
