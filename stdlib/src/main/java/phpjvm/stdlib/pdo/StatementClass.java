package phpjvm.stdlib.pdo;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.value.Values;

/** A validated value of PDO::ATTR_STATEMENT_CLASS. {@code arguments} is borrowed from that value. */
record StatementClass(PhpClass cls, @Nullable PhpArray arguments) {
    /** {@code argumentNumber} is that of {@code value} in error messages, or 0 if they name no argument. */
    static StatementClass of(Context context, Object value, int argumentNumber) {
        if (!(value instanceof PhpArray array))
            throw newError(
                    "TypeError",
                    argumentNumber,
                    "value must be of type array, " + Values.getValueName(value) + " given");
        Object name = array.get(0);
        if (name == null)
            throw newError(
                    "ValueError",
                    argumentNumber,
                    "value must be an array with the format array(classname, constructor_args)");
        PhpClass cls = name instanceof String text ? context.classes.findClass(text) : null;
        if (cls == null) throw newError("TypeError", argumentNumber, "class must be a valid class");
        if (!cls.isSubtypeOf("PDOStatement"))
            throw newError("TypeError", argumentNumber, "class must be derived from PDOStatement");
        if (cls.constructor != null && cls.constructor.hasFlag(Flags.PUBLIC))
            throw formatError(
                    "TypeError", argumentNumber, "User-supplied statement class cannot have a public constructor");
        Object arguments = array.get(1);
        if (arguments == null || arguments instanceof PhpArray) return new StatementClass(cls, (PhpArray) arguments);
        throw newError(
                "TypeError",
                argumentNumber,
                "constructor_args must be of type ?array, " + Values.getValueName(value) + " given");
    }

    private static ThrownException newError(String className, int argumentNumber, String message) {
        return formatError(className, argumentNumber, "PDO::ATTR_STATEMENT_CLASS " + message);
    }

    private static ThrownException formatError(String className, int argumentNumber, String message) {
        return argumentNumber == 0
                ? Errors.newException(className, message)
                : BuiltinErrors.newArgumentError(className, argumentNumber, message);
    }
}
