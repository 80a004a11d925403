package phpjvm.extensions.java;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.classes.ForeignClass;
import phpjvm.runtime.value.Bytes;

/** The functions of the java extension. */
public final class JavaFunctions {
    private JavaFunctions() {}

    /** Defines the mirror {@code name}, or returns false. The class table calls this after the autoloaders. */
    @Builtin(ForeignClass.LOADER_FUNCTION)
    public static boolean loadClass(Context context, String name) {
        JavaBridge bridge = JavaBridge.of(context);
        Class<?> type = bridge.callJava(() -> bridge.coercion.findClass(Bytes.toJava(name)));
        if (type != null) bridge.getMirror(type);
        return type != null;
    }
}
