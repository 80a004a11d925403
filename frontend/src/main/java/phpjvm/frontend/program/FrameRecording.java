package phpjvm.frontend.program;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Node;
import phpjvm.runtime.Ini;
import phpjvm.runtime.error.TraceBuilder;

/** What compiled code records for stack traces. A program records only what its source can observe. Each level includes the previous ones. */
public enum FrameRecording {
    NONE,
    /** The receivers of methods and closures. */
    RECEIVERS,
    /** The arguments of PHP functions, and of the built-ins that can call them. */
    ARGUMENTS,
    /** The arguments of all built-ins, which appear in the traces of the exceptions that they throw. */
    ALL;

    private static final String IGNORE_ARGS_SETTING = "zend.exception_ignore_args";
    private static final long UNKNOWN_OPTIONS = TraceBuilder.PROVIDE_OBJECT;

    public boolean includes(FrameRecording other) {
        return compareTo(other) >= 0;
    }

    /** Returns the level that {@code node} itself requires. */
    static FrameRecording findRequiredLevel(Node node) {
        if (node instanceof Expr.StringLiteral literal)
            return literal.value().contains("debug_backtrace") ? ARGUMENTS : NONE;
        if (node instanceof Name name)
            return name.resolved().equalsIgnoreCase("ReflectionFiber")
                            || name.resolved().equalsIgnoreCase("ReflectionGenerator")
                    ? ARGUMENTS
                    : NONE;
        if (!(node instanceof Expr.Call call) || !(call.callee() instanceof Name name)) return NONE;
        List<Argument> arguments = call.arguments().items();
        String function = Names.stripNamespace(name.resolved());
        if (function.equalsIgnoreCase("debug_backtrace")) return forOptions(getOptions(arguments));
        if (function.equalsIgnoreCase("debug_print_backtrace"))
            return forOptions(getOptions(arguments) & TraceBuilder.IGNORE_ARGS);
        boolean changesSetting = arguments.size() == 2
                && arguments.get(0).value() instanceof Expr.StringLiteral setting
                && setting.value().equals(IGNORE_ARGS_SETTING);
        return changesSetting && !isLiteralOne(arguments.get(1).value()) ? ALL : NONE;
    }

    /** Returns true if a program that starts with the ini {@code settings} has arguments in its exceptions. */
    public static boolean keepsExceptionArguments(Map<String, String> settings) {
        return !Ini.parseBoolean(settings.getOrDefault(IGNORE_ARGS_SETTING, "1"));
    }

    private static FrameRecording forOptions(long options) {
        if ((options & TraceBuilder.IGNORE_ARGS) == 0) return ARGUMENTS;
        return (options & TraceBuilder.PROVIDE_OBJECT) != 0 ? RECEIVERS : NONE;
    }

    private static long getOptions(List<Argument> arguments) {
        for (Argument argument : arguments) {
            if (argument.name() != null && !argument.name().equals("options")) continue;
            Long options = argument.spread() ? null : evaluateOptions(argument.value());
            return options == null ? UNKNOWN_OPTIONS : options;
        }
        return UNKNOWN_OPTIONS;
    }

    private static @Nullable Long evaluateOptions(Expr expression) {
        if (expression instanceof Expr.IntLiteral literal) return literal.value();
        if (expression instanceof Expr.ConstantFetch fetch) {
            return switch (Names.stripNamespace(fetch.name().resolved())) {
                case "DEBUG_BACKTRACE_PROVIDE_OBJECT" -> (long) TraceBuilder.PROVIDE_OBJECT;
                case "DEBUG_BACKTRACE_IGNORE_ARGS" -> (long) TraceBuilder.IGNORE_ARGS;
                default -> null;
            };
        }
        if (!(expression instanceof Expr.Binary binary) || binary.operator() != BinaryOperator.BIT_OR) return null;
        Long left = evaluateOptions(binary.left());
        Long right = evaluateOptions(binary.right());
        return left == null || right == null ? null : left | right;
    }

    private static boolean isLiteralOne(Expr expression) {
        return (expression instanceof Expr.StringLiteral text && text.value().equals("1"))
                || (expression instanceof Expr.IntLiteral number && number.value() == 1)
                || (expression instanceof Expr.BoolLiteral flag && flag.value());
    }
}
