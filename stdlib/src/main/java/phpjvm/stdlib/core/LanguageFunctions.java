package phpjvm.stdlib.core;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.builtin.PassedArguments;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ExitException;
import phpjvm.runtime.object.ObjectCloner;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.SymbolTable;

/** The functions that are part of the language: exit, clone, and access to the caller's arguments and variables. */
public final class LanguageFunctions {
    private LanguageFunctions() {}

    @Builtin("exit")
    @PhpType("never")
    public static void exit(Context context, @Default("0") @PhpType("string|int") Object status) {
        if (status instanceof Long code) context.exitCode = code.intValue() & 0xff;
        else context.output.write((String) status);
        throw new ExitException();
    }

    @Builtin("die")
    @PhpType("never")
    public static void die(Context context, @Default("0") @PhpType("string|int") Object status) {
        exit(context, status);
    }

    @Builtin("clone")
    public static PhpObject cloneObject(
            Caller caller, PhpObject object, @Named("withProperties") @Default("[]") PhpArray changes) {
        return ObjectCloner.cloneObject(object, caller.scope(), changes);
    }

    @Builtin("func_num_args")
    public static long funcNumArgs(PassedArguments passed) {
        return requireArguments(passed, "func_num_args() must be called from a function context")
                .size();
    }

    @Builtin("func_get_arg")
    public static Object funcGetArg(PassedArguments passed, long position) {
        if (position < 0) throw BuiltinErrors.newArgumentValueError(1, "must be greater than or equal to 0");
        Object value = requireArguments(passed, "func_get_arg() cannot be called from the global scope")
                .get(position);
        if (value != null) return value;
        throw BuiltinErrors.newArgumentError(
                "Error", 1, "must be less than the number of the arguments passed to the currently executed function");
    }

    @Builtin("func_get_args")
    public static PhpArray funcGetArgs(PassedArguments passed) {
        return requireArguments(passed, "func_get_args() cannot be called from the global scope");
    }

    private static PhpArray requireArguments(PassedArguments passed, String globalScopeMessage) {
        PhpArray values = passed.values();
        if (values == null) throw Errors.newError(globalScopeMessage);
        return values;
    }

    @Builtin("get_defined_vars")
    public static PhpArray getDefinedVars(SymbolTable variables) {
        return variables.toArray();
    }
}
