package phpjvm.frontend.check;

import java.util.List;
import java.util.Set;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;

/** The calls that PHP compiles to opcodes. Their results are temporary values, which cannot be written. */
public final class InlinedCalls {
    /** Functions that PHP compiles to an opcode when called with one argument. Their result is not writable. */
    private static final Set<String> INLINED_FUNCTIONS = Set.of(
            "strlen",
            "count",
            "sizeof",
            "gettype",
            "clone",
            "boolval",
            "intval",
            "floatval",
            "doubleval",
            "strval",
            "is_null",
            "is_bool",
            "is_int",
            "is_integer",
            "is_long",
            "is_float",
            "is_double",
            "is_string",
            "is_array",
            "is_object",
            "is_resource",
            "is_scalar");

    private InlinedCalls() {}

    public static boolean isInlined(Expr.Call call, boolean isInFunction) {
        List<Argument> arguments = call.arguments().items();
        if (call.arguments().firstClassCallable()
                || arguments.stream().anyMatch(argument -> argument.spread() || argument.name() != null)) {
            return false;
        }
        String name = getStaticFunctionName(call);
        return switch (name) {
            case "func_get_args", "func_num_args" -> arguments.isEmpty() && isInFunction;
            case "get_class", "get_called_class" -> arguments.size() <= 1;
            case "array_key_exists" -> arguments.size() == 2;
            case "defined" -> arguments.size() == 1 && arguments.get(0).value() instanceof Expr.StringLiteral;
            default -> arguments.size() == 1 && INLINED_FUNCTIONS.contains(name);
        };
    }

    /** Returns the callee's name in lower case if it is known at compile time, otherwise an empty string. */
    static String getStaticFunctionName(Expr.Call call) {
        return call.callee() instanceof Name name && name.fallback() == null ? Names.toLowerCase(name.resolved()) : "";
    }
}
