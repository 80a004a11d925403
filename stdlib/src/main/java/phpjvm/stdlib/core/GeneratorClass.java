package phpjvm.stdlib.core;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Generator;
import phpjvm.runtime.call.PhpFunction;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.ThrowableObject;

/** The methods of Generator. */
@BuiltinClass(
        value = "Generator",
        interfaces = "Iterator",
        instances = Generator.class,
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE,
        instantiationError = "The \"Generator\" class is reserved for internal use and cannot be manually instantiated")
public final class GeneratorClass {
    private GeneratorClass() {}

    @Builtin("rewind")
    public static void rewind(@This Generator generator) {
        generator.rewind();
    }

    @Builtin("valid")
    public static boolean valid(@This Generator generator) {
        return generator.isValid();
    }

    @Builtin("current")
    public static Object current(@This Generator generator) {
        return generator.getCurrent();
    }

    @Builtin("key")
    public static Object key(@This Generator generator) {
        return generator.getKey();
    }

    @Builtin("next")
    public static void next(@This Generator generator) {
        generator.moveNext();
    }

    @Builtin("send")
    public static Object send(@This Generator generator, Object value) {
        return generator.sendValue(value);
    }

    @Builtin("throw")
    public static Object throwInto(@This Generator generator, ThrowableObject exception) {
        return generator.throwInto(exception);
    }

    @Builtin("getReturn")
    public static Object getReturn(@This Generator generator) {
        return generator.getReturnValue();
    }

    @Builtin("__debugInfo")
    public static PhpArray debugInfo(@This Generator generator) {
        PhpArray info = new PhpArray();
        PhpFunction function = generator.getFunction();
        info.put("function", function.scope == null ? function.name : function.scope.name + "::" + function.name);
        return info;
    }
}
