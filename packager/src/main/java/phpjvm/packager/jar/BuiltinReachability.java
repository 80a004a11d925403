package phpjvm.packager.jar;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.MemberName;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.program.ParsedFile;
import phpjvm.runtime.builtin.Builtins;
import phpjvm.runtime.decl.ClassInfo;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.decl.FunctionInfo;
import phpjvm.runtime.decl.ParamInfo;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;
import phpjvm.runtime.value.Bytes;

/**
 * Finds the built-ins that a program can reach: those it references by name, or all of them if it computes a name at
 * run time.
 */
final class BuiltinReachability {
    /** The built-in functions that include files. */
    private static final Set<String> LOADERS = Set.of("spl_autoload", "spl_autoload_register");

    private final Builtins builtins = new Builtins();
    private final Set<String> names = new HashSet<>();

    /** The lower-case names of the methods called with an argument that may evaluate to a function name. */
    private final Set<String> methodsWithDynamicArguments = new HashSet<>();

    /** The lower-case names of all methods that the program calls. */
    private final Set<String> calledMethods = new HashSet<>();

    private boolean computesNames;
    private boolean loadsCode;

    BuiltinReachability(List<ParsedFile> files) {
        for (ParsedFile file : files) Children.forEachDescendant(file.script(), this::visitNode);
        for (String name : names) {
            ClassInfo cls = computesNames ? null : builtins.findClass(Bytes.toLowerCase(name));
            for (; cls != null; cls = builtins.findClass(Bytes.toLowerCase(cls.parent()))) {
                computesNames |= cls.hasFlag(Flags.RESOLVES_NAMES);
                for (FunctionInfo method : cls.methods()) {
                    String lower = Bytes.toLowerCase(method.name());
                    computesNames |= takesCallable(method) && methodsWithDynamicArguments.contains(lower);
                    computesNames |= method.hasFlag(Flags.RESOLVES_NAMES) && calledMethods.contains(lower);
                }
            }
        }
    }

    Set<String> getNames() {
        return names;
    }

    boolean computesNames() {
        return computesNames;
    }

    /** Returns true if the program calls a built-in that includes files. */
    boolean loadsCode() {
        return loadsCode;
    }

    private void visitNode(Node node) {
        if (node instanceof Name name) {
            recordName(name.resolved());
            if (name.fallback() != null) recordName(name.fallback());
        } else if (node instanceof Expr.StringLiteral literal) {
            recordString(literal.value());
        } else if (node instanceof Expr.Call call) {
            recordCall(call);
        } else if (node instanceof Expr.MethodCall call) {
            recordMethodCall(call.name(), call.arguments());
        } else if (node instanceof Expr.StaticCall call) {
            computesNames |= call.owner() instanceof Expr;
            recordMethodCall(call.name(), call.arguments());
        } else if (node instanceof Expr.New creation) {
            computesNames |= creation.type() instanceof Expr;
            if (hasDynamicArgument(creation.arguments())) methodsWithDynamicArguments.add("__construct");
        } else if (node instanceof Expr.ClassConstantFetch fetch) {
            computesNames |= fetch.owner() instanceof Expr;
        } else if (node instanceof Expr.Binary pipe && pipe.operator() == BinaryOperator.PIPE) {
            computesNames |= !isKnownCallable(pipe.right());
        }
    }

    private void recordName(String name) {
        FunctionInfo function =
                names.add(name) && !computesNames ? builtins.findFunction(Bytes.toLowerCase(name)) : null;
        computesNames |= function != null && function.hasFlag(Flags.RESOLVES_NAMES);
    }

    /** Treats {@code text} as a possible callback, whose arguments are unknown. */
    private void recordString(String text) {
        if (computesNames || text.length() > 100) return;
        String name =
                text.substring(text.startsWith("\\") ? 1 : 0, text.contains("::") ? text.indexOf("::") : text.length());
        recordName(name);
        computesNames |= takesCallable(builtins.findFunction(Bytes.toLowerCase(name)));
    }

    private void recordCall(Expr.Call call) {
        if (!(call.callee() instanceof Name name)) {
            computesNames |= !(call.callee() instanceof Expr.Closure);
            return;
        }
        String lower = Bytes.toLowerCase(Objects.requireNonNullElse(name.fallback(), name.resolved()));
        List<Argument> arguments = call.arguments().items();
        loadsCode |= LOADERS.contains(lower)
                && (lower.equals("spl_autoload")
                        || arguments.isEmpty()
                        || arguments.get(0).value() instanceof Expr.NullLiteral);
        FunctionInfo function = computesNames ? null : builtins.findFunction(lower);
        if (function == null || !takesCallable(function)) return;
        computesNames = call.arguments().firstClassCallable();
        for (int i = 0; i < arguments.size(); i++) {
            Argument argument = arguments.get(i);
            ParamInfo param =
                    function.getParamAt(argument.name() == null ? i : function.getParamPosition(argument.name()));
            computesNames |= argument.spread() || (isCallable(param) && !isKnownCallable(argument.value()));
        }
    }

    private void recordMethodCall(MemberName method, ArgumentList arguments) {
        if (!(method instanceof Identifier identifier)) {
            computesNames = true;
            return;
        }
        String lower = Bytes.toLowerCase(identifier.text());
        calledMethods.add(lower);
        if (hasDynamicArgument(arguments)) methodsWithDynamicArguments.add(lower);
    }

    private static boolean hasDynamicArgument(ArgumentList arguments) {
        return arguments.firstClassCallable()
                || !arguments.items().stream().allMatch(argument -> isKnownCallable(argument.value()));
    }

    private static boolean isKnownCallable(Expr value) {
        ArgumentList arguments = Exprs.getCallArguments(value);
        return value instanceof Expr.Closure
                || value instanceof Expr.StringLiteral
                || value instanceof Expr.NullLiteral
                || (arguments != null && arguments.firstClassCallable());
    }

    private static boolean takesCallable(@Nullable FunctionInfo function) {
        return function != null && function.params().stream().anyMatch(BuiltinReachability::isCallable);
    }

    private static boolean isCallable(@Nullable ParamInfo param) {
        TypeInfo type = param == null ? null : param.type();
        return type != null && (type.mask() & Types.CALLABLE) != 0;
    }
}
