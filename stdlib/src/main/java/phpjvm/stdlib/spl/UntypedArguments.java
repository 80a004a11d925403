package phpjvm.stdlib.spl;

import phpjvm.runtime.Context;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.TypeCheck;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.value.Null;

/** Coerces the offset argument of ArrayAccess methods, whose signatures cannot declare its type. */
public final class UntypedArguments {
    private UntypedArguments() {}

    public static long toInt(Object argument) {
        return coerceArgument(argument, "int", Long.class);
    }

    public static <T> T coerceArgument(Object argument, String type, Class<T> javaType) {
        if (javaType.isInstance(argument)) return javaType.cast(argument);
        TypeCheck check = new TypeCheck(TypeInfo.parse(type), Context.getCurrent(), null);
        Object converted = check.coerceValue(argument == Null.NULL ? (Object) false : argument, false);
        if (!javaType.isInstance(converted)) throw BuiltinErrors.newArgumentTypeError(1, type, argument);
        if (argument == Null.NULL) {
            String name = javaType == Long.class ? "index" : "key";
            BuiltinErrors.raiseDeprecation(
                    "Passing null to parameter #1 ($" + name + ") of type " + type + " is deprecated");
        }
        return javaType.cast(converted);
    }
}
