package phpjvm.frontend.check;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.CastType;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.NameOrExpr;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.UnaryOperator;
import phpjvm.runtime.decl.Types;

/** Checks constant expressions: constant values, defaults and attribute arguments. */
final class ConstantExpressionChecks extends AbstractChecker {
    ConstantExpressionChecks(Checks checks) {
        super(checks);
    }

    /**
     * {@code allowsObjects} is true for parameter defaults, global constants and attributes, and false for class
     * members.
     */
    void checkConstantExpression(@Nullable Node node, boolean allowsObjects) {
        if (node instanceof Expr.Binary binary && binary.operator() != BinaryOperator.PIPE) {
            checkConstantExpression(binary.left(), allowsObjects);
            int left = binary.operator() == BinaryOperator.COALESCE
                    ? checks.constantTypes.getInitializerType(binary.left())
                    : ConstantTypes.UNKNOWN;
            if (!checks.constantTypes.skipsRightOperand(binary) && Types.isSubset(left, Types.NULL)) {
                checkConstantExpression(binary.right(), allowsObjects);
            }
        } else if (node instanceof Expr.Ternary ternary) {
            Boolean condition = checks.constantTypes.evaluateCondition(ternary.condition());
            checkConstantExpression(ternary.condition(), allowsObjects);
            checkConstantExpression(Boolean.FALSE.equals(condition) ? null : ternary.then(), allowsObjects);
            checkConstantExpression(Boolean.TRUE.equals(condition) ? null : ternary.otherwise(), allowsObjects);
        } else if (node instanceof Expr.Closure closure && closure.function().kind() == FunctionDecl.Kind.CLOSURE) {
            checkClosure(closure.function());
        } else if (node instanceof Expr expression && !isAllowed(expression)) {
            reportError(
                    node,
                    "Constant expression contains invalid operations",
                    "compute the value at run time, such as in a constructor");
        } else if (node != null) {
            String message = node instanceof Expr expression ? findError(expression, allowsObjects) : null;
            if (message != null) {
                reportError(node, message);
            } else {
                checkOperands(node, allowsObjects);
            }
        }
    }

    private void checkOperands(Node node, boolean allowsObjects) {
        if (node instanceof Expr.ArrayLiteral array) {
            checks.expressions.checkArrayStructure(array);
        } else if (node instanceof Expr.ClassNameFetch fetch) {
            checks.types.checkClassReference(fetch.owner());
        } else if (node instanceof Expr.Cast cast) {
            checks.expressions.rejectUnsetCast(cast);
        } else if (node instanceof ArgumentList arguments) {
            checkArgumentOrder(arguments);
        }
        Children.forEachChild(node, child -> checkConstantExpression(child, allowsObjects));
    }

    private static boolean isAllowed(Expr expression) {
        ArgumentList arguments = Exprs.getCallArguments(expression);
        if (arguments != null) {
            return arguments.firstClassCallable()
                    && (expression instanceof Expr.Call || expression instanceof Expr.StaticCall);
        }
        return ConstantTypes.isLiteral(expression)
                || expression instanceof Expr.NullLiteral
                || expression instanceof Expr.BoolLiteral
                || expression instanceof Expr.ArrayLiteral
                || expression instanceof Expr.ConstantFetch
                || expression instanceof Expr.MagicConstant
                || expression instanceof Expr.ClassConstantFetch
                || expression instanceof Expr.ClassNameFetch
                || expression instanceof Expr.Index
                || expression instanceof Expr.PropertyFetch
                || expression instanceof Expr.Cast
                || expression instanceof Expr.New
                || expression instanceof Expr.NewAnonymous
                || (expression instanceof Expr.Unary unary && unary.operator() != UnaryOperator.SILENCE);
    }

    private @Nullable String findError(Expr expression, boolean allowsObjects) {
        if (expression instanceof Expr.Index index && index.index() == null) {
            return "Cannot use [] for reading";
        } else if (expression instanceof Expr.ClassConstantFetch fetch) {
            return ConstantTypes.isLiteral(fetch.owner()) && checks.constantTypes.isNonString(fetch.owner())
                    ? "Illegal class name"
                    : findOwnerError(
                            fetch.owner(),
                            "\"static::\" is not allowed in compile-time constants",
                            "Dynamic class names are not allowed in compile-time class constant references");
        } else if (expression instanceof Expr.ClassNameFetch fetch) {
            return findOwnerError(
                    fetch.owner(),
                    "static::class cannot be used for compile-time class name resolution",
                    "(expression)::class cannot be used in constant expressions");
        } else if (expression instanceof Expr.Cast cast && cast.type() == CastType.OBJECT && !allowsObjects) {
            return "Object casts are not supported in this context";
        } else if ((expression instanceof Expr.New || expression instanceof Expr.NewAnonymous) && !allowsObjects) {
            return "New expressions are not supported in this context";
        } else if (expression instanceof Expr.NewAnonymous) {
            return "Cannot use anonymous class in constant expression";
        } else if (expression instanceof Expr.New created) {
            String message = findClassError(created.type());
            return message == null && created.arguments().firstClassCallable()
                    ? "Cannot create Closure for new expression"
                    : message;
        } else if (expression instanceof Expr.Call call) {
            return findNameError(call.callee(), "function");
        } else if (expression instanceof Expr.StaticCall call) {
            String message = findClassError(call.owner());
            return message != null ? message : findNameError(call.name(), "method");
        }
        return null;
    }

    private @Nullable String findClassError(NameOrExpr type) {
        return findOwnerError(
                type,
                "\"static\" is not allowed in compile-time constants",
                "Cannot use dynamic class name in constant expression");
    }

    private @Nullable String findOwnerError(NameOrExpr owner, String ifStatic, String ifDynamic) {
        if (owner instanceof Name name) {
            return name.kind() == Name.Kind.STATIC ? ifStatic : null;
        }
        return mayFoldToString(owner) ? null : ifDynamic;
    }

    /** Returns true for the nodes that PHP folds to a string before it checks for dynamic names. */
    private boolean mayFoldToString(Node node) {
        return checks.constantTypes.getType(node) == Types.STRING
                || node instanceof Expr.ClassNameFetch
                || node instanceof Expr.MagicConstant;
    }

    private @Nullable String findNameError(Node name, String kind) {
        if (!(name instanceof Expr) || checks.constantTypes.getType(name) == Types.STRING) {
            return null;
        }
        return ConstantTypes.isLiteral(name)
                ? "Illegal " + kind + " name"
                : "Cannot use dynamic " + kind + " name in constant expression";
    }

    private void checkArgumentOrder(ArgumentList arguments) {
        boolean sawNamed = false;
        for (Argument argument : arguments.items()) {
            if (argument.spread()) {
                reportError(argument, "Argument unpacking in constant expressions is not supported");
            } else if (argument.name() == null && sawNamed) {
                checks.calls.reportPositionalAfterNamed(argument);
            }
            sawNamed |= argument.name() != null;
        }
    }

    private void checkClosure(FunctionDecl function) {
        if (!function.hasModifier(Modifier.STATIC)) {
            reportError(function, "Closures in constant expressions must be static", "write 'static function'");
        } else if (!function.uses().isEmpty()) {
            reportError(function.uses().get(0), "Cannot use(...) variables in constant expression");
        }
        checks.functions.checkClosure(function);
    }
}
