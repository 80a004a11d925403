package phpjvm.runtime.site;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Operation;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.call.FunctionBody;
import phpjvm.runtime.classes.PhpClass;

/** The inline cache for one class name in a function. */
public final class ClassSite {
    private final Context context;
    private final String name;
    private @Nullable PhpClass cls;

    /** The number of declared classes at the last failed lookup. */
    private int classCountAtMiss = -1;

    public ClassSite(FunctionBody code, String name) {
        this.context = code.context;
        this.name = name;
    }

    public PhpClass resolveClass() {
        return cls != null ? cls : loadClass();
    }

    @OutOfLine
    private PhpClass loadClass() {
        cls = context.classes.requireClass(name);
        return cls;
    }

    /** Returns the class without autoloading, or null. Used by instanceof and catch. */
    @Operation(effect = Operation.Effect.NONE)
    public @Nullable PhpClass findLoadedClass() {
        return cls != null ? cls : findClassSlow();
    }

    @OutOfLine
    private @Nullable PhpClass findClassSlow() {
        if (classCountAtMiss != context.classes.getClassCount()) {
            cls = context.classes.findLoaded(name);
            classCountAtMiss = context.classes.getClassCount();
        }
        return cls;
    }
}
