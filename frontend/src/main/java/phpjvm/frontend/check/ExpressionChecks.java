package phpjvm.frontend.check;

import java.util.ArrayDeque;
import java.util.Deque;
import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.ArraySyntax;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.CastType;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.MatchArm;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.lexer.SourceScanner;
import phpjvm.frontend.source.Span;
import phpjvm.runtime.decl.TypeInfo;
import phpjvm.runtime.decl.Types;

/** Checks expressions in read context. For a node without specific rules, it checks only the children. */
final class ExpressionChecks extends AbstractChecker {
    ExpressionChecks(Checks checks) {
        super(checks);
    }

    void checkExpression(Expr expression) {
        setPosition(expression);
        if (Exprs.isVariable(expression)) {
            checks.variables.checkAccess(expression, VariableChecks.Access.READ);
        } else if (Exprs.isCall(expression)) {
            checks.calls.checkCall(expression);
        } else if (expression instanceof Expr.Binary binary) {
            checkBinary(binary);
        } else if (expression instanceof Expr.Assign assign) {
            checks.variables.checkAssign(assign);
        } else if (expression instanceof Expr.AssignReference assign) {
            checks.variables.checkAssignReference(assign);
        } else if (expression instanceof Expr.CompoundAssign assign) {
            checks.variables.checkCompoundAssign(assign);
        } else if (expression instanceof Expr.IncDec step) {
            checks.variables.checkUpdate(step.target());
        } else if (expression instanceof Expr.ArrayLiteral array) {
            checkArray(array);
        } else if (expression instanceof Expr.New created) {
            checks.types.checkClassReference(created.type());
            checks.calls.checkConstructorArguments(created.arguments());
        } else if (expression instanceof Expr.NewAnonymous created) {
            checks.classes.checkClass(created.declaration());
            checks.calls.checkConstructorArguments(created.arguments());
        } else if (expression instanceof Expr.Closure closure) {
            checks.functions.checkClosure(closure.function());
        } else if (expression instanceof Expr.ClassConstantFetch fetch) {
            checkClassConstantFetch(fetch);
        } else if (expression instanceof Expr.ClassNameFetch fetch) {
            checkClassNameFetch(fetch);
        } else if (expression instanceof Expr.InstanceOf test) {
            checkRead(test.operand());
            if (checks.constantTypes.getType(test.operand()) == ConstantTypes.UNKNOWN) {
                checks.types.checkClassReference(test.type());
            }
        } else if (expression instanceof Expr.Yield yielded) {
            checks.functions.checkYield(yielded);
        } else if (expression instanceof Expr.YieldFrom delegation) {
            checks.functions.checkYieldFrom(delegation);
        } else if (expression instanceof Expr.Match match) {
            checkMatch(match);
        } else if (expression instanceof Expr.Isset isset) {
            isset.operands().forEach(this::checkIssetOperand);
        } else if (expression instanceof Expr.Empty empty) {
            checks.variables.checkAccess(empty.operand(), VariableChecks.Access.TEST);
        } else if (expression instanceof Expr.Interpolation string) {
            string.parts().forEach(this::checkInterpolatedPart);
        } else if (expression instanceof Expr.ShellExec command) {
            reportDeprecation(command, "The backtick (`) operator is deprecated, use shell_exec() instead", null);
            command.parts().forEach(this::checkInterpolatedPart);
        } else {
            if (expression instanceof Expr.Ternary ternary) {
                checkNestedTernary(ternary);
            }
            Children.forEachChild(expression, this::checkRead);
            rejectUnsetCast(expression);
        }
    }

    void rejectUnsetCast(Expr expression) {
        if (expression instanceof Expr.Cast cast && cast.type() == CastType.UNSET) {
            reportError(cast, "The (unset) cast is no longer supported", "use null");
        }
    }

    /** Traverses the left operands iteratively, because generated code can chain thousands of operators. */
    private void checkBinary(Expr.Binary outermost) {
        Deque<Expr.Binary> chain = new ArrayDeque<>();
        Expr left = outermost;
        while (left instanceof Expr.Binary binary) {
            chain.push(binary);
            left = binary.left();
            if (binary.operator() == BinaryOperator.PIPE
                    && binary.right() instanceof Expr.Closure closure
                    && closure.function().kind() == FunctionDecl.Kind.ARROW
                    && !closure.parenthesized()) {
                reportError(
                        closure,
                        "Arrow functions on the right hand side of |> must be parenthesized",
                        "write (fn (...) => ...)");
            }
        }
        boolean isCoalesce = chain.element().operator() == BinaryOperator.COALESCE;
        checks.variables.checkAccess(left, isCoalesce ? VariableChecks.Access.TEST : VariableChecks.Access.READ);
        for (Expr.Binary binary : chain) {
            if (!checks.constantTypes.skipsRightOperand(binary)) {
                checkExpression(binary.right());
            }
        }
    }

    private void checkArray(Expr.ArrayLiteral array) {
        checkArrayStructure(array);
        for (ArrayItem item : array.items()) {
            checkRead(item.key());
            if (item.value() != null && item.byReference()) {
                checks.variables.checkUpdate(item.value());
            } else {
                checkRead(item.value());
            }
        }
    }

    /** Checks the array rules that also apply in constant expressions. */
    void checkArrayStructure(Expr.ArrayLiteral array) {
        if (array.syntax() == ArraySyntax.LIST) {
            reportError(array, "Cannot use list() as standalone expression");
        }
        Node previous = array;
        for (ArrayItem item : array.items()) {
            if (item.value() == null) {
                setPosition(previous);
                reportError(item, "Cannot use empty array elements in arrays", "remove the extra comma");
                return;
            }
            previous = item;
        }
        for (ArrayItem item : array.items()) {
            int spread = item.spread() ? checks.constantTypes.getType(item.value()) : ConstantTypes.UNKNOWN;
            boolean badSpread = !Types.isSubset(spread, Types.ARRAY);
            if (badSpread || checks.constantTypes.getType(item.key()) == Types.ARRAY) {
                if (isConstant(array)) {
                    reportError(
                            item,
                            spread == ConstantTypes.UNKNOWN
                                    ? "Illegal offset type"
                                    : "Only arrays and Traversables can be unpacked, " + TypeInfo.of(spread)
                                            + " given");
                }
                return;
            }
        }
    }

    /** Returns true if PHP builds {@code array} at compile time. Other arrays report their errors at run time. */
    private boolean isConstant(Expr.ArrayLiteral array) {
        for (ArrayItem item : array.items()) {
            if (checks.constantTypes.getType(item.value()) == ConstantTypes.UNKNOWN
                    || (item.key() != null && checks.constantTypes.getType(item.key()) == ConstantTypes.UNKNOWN)) {
                return false;
            }
        }
        return true;
    }

    private void checkClassConstantFetch(Expr.ClassConstantFetch fetch) {
        checks.types.checkClassReference(fetch.owner());
        checkRead(fetch.name());
    }

    private void checkClassNameFetch(Expr.ClassNameFetch fetch) {
        if (fetch.owner() instanceof Name name) {
            checks.types.checkClassReference(name);
            return;
        }
        checkRead(fetch.owner());
        if (checks.constantTypes.isNonString(fetch.owner())) {
            reportError(
                    fetch,
                    ConstantTypes.isLiteral(fetch.owner())
                            ? "Illegal class name"
                            : "Cannot use \"::class\" on " + TypeInfo.of(checks.constantTypes.getType(fetch.owner())));
        }
    }

    private void checkMatch(Expr.Match match) {
        checkRead(match.subject());
        boolean sawDefault = false;
        for (MatchArm arm : match.arms()) {
            if (arm.conditions().isEmpty() && sawDefault) {
                setPosition(arm);
                reportError(arm, "Match expressions may only contain one default arm");
            }
            sawDefault |= arm.conditions().isEmpty();
        }
        for (MatchArm arm : match.arms()) {
            arm.conditions().forEach(this::checkExpression);
        }
        for (MatchArm arm : match.arms()) {
            checkExpression(arm.result());
        }
    }

    private void checkIssetOperand(Expr operand) {
        setPosition(operand);
        if (!Exprs.isVariable(operand)) {
            reportError(
                    operand,
                    "Cannot use isset() on the result of an expression (you can use \"null !== expression\" instead)");
        }
        checks.variables.checkAccess(operand, VariableChecks.Access.TEST);
    }

    private void checkInterpolatedPart(Expr part) {
        Span span = part.span();
        String source = span.file().getText();
        boolean inBraces = source.charAt(span.start() - 1) == '{' && source.charAt(span.start() - 2) != '\\';
        if (source.startsWith("${", span.start()) && !inBraces) {
            int nameEnd = span.start() + 2;
            while (SourceScanner.isLabelPart(source.charAt(nameEnd))) {
                nameEnd++;
            }
            boolean isSimpleName = !(part instanceof Expr.VariableVariable) && nameEnd > span.start() + 2;
            String message = isSimpleName
                    ? "Using ${var} in strings is deprecated, use {$var} instead"
                    : "Using ${expr} (variable variables) in strings is deprecated, use {${expr}} instead";
            reportDeprecation(part, message, null);
        }
        checkExpression(part);
    }

    private void checkNestedTernary(Expr.Ternary outer) {
        if (!(outer.condition() instanceof Expr.Ternary inner) || inner.parenthesized()) {
            return;
        }
        if (inner.then() != null || outer.then() != null) {
            String first = inner.then() == null ? "a ?: " : "a ? b : ";
            String middle = inner.then() == null ? "b" : "c";
            String rest = outer.then() == null ? " ?: d" : inner.then() == null ? " ? c : d" : " ? d : e";
            reportError(
                    outer,
                    "Unparenthesized `" + first + middle + rest + "` is not supported. Use either `(" + first + middle
                            + ")" + rest + "` or `" + first + "(" + middle + rest + ")`");
        }
    }
}
