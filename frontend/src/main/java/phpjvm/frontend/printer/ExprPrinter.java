package phpjvm.frontend.printer;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.ArrayItem;
import phpjvm.frontend.ast.ArraySyntax;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.IncludeKind;
import phpjvm.frontend.ast.MatchArm;
import phpjvm.frontend.ast.MemberName;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.NameOrExpr;
import phpjvm.frontend.ast.Precedence;
import phpjvm.runtime.value.Values;

/** Prints expressions. */
final class ExprPrinter implements Expr.Visitor<SourceWriter> {
    private final AstPrinter printer;
    private final SourceWriter out;

    ExprPrinter(AstPrinter printer) {
        this.printer = printer;
        this.out = printer.out;
    }

    SourceWriter print(Expr expression) {
        return printOperand(expression, BindingPower.ANY);
    }

    /** Prints {@code prefix} and {@code expression}, or nothing if {@code expression} is null. */
    SourceWriter printOptional(String prefix, @Nullable Expr expression) {
        if (expression == null) {
            return out;
        }
        out.append(prefix);
        return print(expression);
    }

    SourceWriter printList(List<Expr> expressions) {
        return out.appendJoined(expressions, ", ", this::print);
    }

    SourceWriter printArguments(ArgumentList arguments) {
        out.append("(").appendIf(arguments.firstClassCallable(), "...");
        return out.appendJoined(arguments.items(), ", ", argument -> {
                    out.appendIf(argument.spread(), "...").appendIf(argument.name() != null, argument.name() + ": ");
                    print(argument.value());
                })
                .append(")");
    }

    /** Prints what PHP's constant folding leaves of {@code expression}. Returns false if it leaves the node itself. */
    private boolean printFolded(Expr expression, int requiredPower, AstPrinter.InitializerContext context) {
        Object value = context.foldOperand(expression);
        if (value != null) {
            out.append(Literals.formatValue(value));
            return true;
        }
        if (expression instanceof Expr.Closure closure) {
            out.append("Closure(" + context.getClosureName(closure.function()) + ")");
            return true;
        }
        Expr selected = null;
        if (expression instanceof Expr.Ternary ternary) {
            Object condition = context.foldOperand(ternary.condition());
            if (condition != null) selected = Values.toBool(condition) ? ternary.then() : ternary.otherwise();
        } else if (expression instanceof Expr.Binary binary
                && binary.operator() == BinaryOperator.COALESCE
                && context.foldOperand(binary.left()) != null) {
            selected = binary.right();
        }
        if (selected != null) printOperand(selected, requiredPower);
        return selected != null;
    }

    private SourceWriter printOperand(Expr expression, int requiredPower) {
        if (printer.initializerContext != null && printFolded(expression, requiredPower, printer.initializerContext))
            return out;
        boolean keepsParentheses = !out.roundTrip
                && expression instanceof Expr.Closure closure
                && closure.parenthesized()
                && closure.function().expression() != null;
        return printParenthesizedIf(
                keepsParentheses || BindingPower.of(expression, out.roundTrip) < requiredPower, expression);
    }

    private SourceWriter printParenthesizedIf(boolean parenthesized, Expr expression) {
        out.appendIf(parenthesized, "(");
        return expression.accept(this).appendIf(parenthesized, ")");
    }

    private SourceWriter printPrefixed(String operator, Expr operand, int power) {
        out.append(operator);
        return printOperand(operand, power + 1);
    }

    private SourceWriter printKeywordCall(String keyword, Expr operand) {
        return printOptional(keyword + "(", operand).append(")");
    }

    /** Prints the operand of {@code [} or {@code ->}. */
    private SourceWriter printBase(Expr base, int requiredPower) {
        return out.roundTrip
                ? printParenthesizedIf(!BindingPower.acceptsSubscript(base), base)
                : printOperand(base, requiredPower);
    }

    /** Prints the operand of {@code (} or {@code ::}. */
    private SourceWriter printCallee(NameOrExpr head) {
        if (!(head instanceof Expr expression)) {
            Name name = (Name) head;
            return out.append(
                    printer.initializerContext != null && !name.isSpecial()
                            ? (name.fallback() == null && !name.text().equals(name.resolved()) ? "\\" : "")
                                    + name.resolved()
                            : name.text());
        }
        if (!out.roundTrip && head instanceof Expr.StringLiteral name) {
            return out.append("\\" + name.value());
        }
        return printParenthesizedIf(
                out.roundTrip ? !BindingPower.acceptsAnyPostfix(expression) : head instanceof Expr.Closure, expression);
    }

    /** Prints the class operand of {@code new} or {@code instanceof}. */
    private SourceWriter printClassReference(NameOrExpr type) {
        return out.roundTrip && type instanceof Expr expression
                ? printParenthesizedIf(!(type instanceof Expr.Variable), expression)
                : printCallee(type);
    }

    private SourceWriter printMemberName(MemberName name) {
        if (name instanceof Identifier identifier) {
            return out.append(identifier.text());
        }
        if (!out.roundTrip && name instanceof Expr.StringLiteral literal) {
            return printLabel(literal.value());
        }
        boolean withoutBraces = name instanceof Expr.Variable || name instanceof Expr.VariableVariable;
        return printOptional(withoutBraces ? "" : "{", (Expr) name).appendIf(!withoutBraces, "}");
    }

    private SourceWriter printLabel(String name) {
        return out.append(
                Literals.isLabel(name) ? name : "{" + (out.roundTrip ? Literals.quoteString(name) : name) + "}");
    }

    private SourceWriter printInterpolation(List<Expr> parts, char quote) {
        out.append(String.valueOf(quote));
        for (int i = 0; i < parts.size(); i++) {
            Expr part = parts.get(i);
            if (part instanceof Expr.StringLiteral literal) {
                out.append(Literals.escapeString(literal.value(), quote));
                continue;
            }
            char next = i + 1 < parts.size() && parts.get(i + 1) instanceof Expr.StringLiteral text
                    ? text.value().charAt(0)
                    : ' ';
            boolean withoutBraces =
                    !out.roundTrip && part instanceof Expr.Variable && next != '[' && !Literals.isLabelPart(next);
            printOptional(withoutBraces ? "" : "{", part).appendIf(!withoutBraces, "}");
        }
        return out.append(String.valueOf(quote));
    }

    private void printArrayItem(ArrayItem item) {
        if (item.key() != null) {
            printOperand(item.key(), BindingPower.PAIR).append(" => ");
        }
        out.appendIf(item.spread(), "...").appendIf(item.byReference(), "&");
        if (item.value() != null) {
            printOperand(item.value(), item.spread() ? BindingPower.ANY : BindingPower.PAIR);
        }
    }

    private void printMatchArm(MatchArm arm) {
        out.startLine().appendIf(arm.conditions().isEmpty(), "default");
        out.appendJoined(
                arm.conditions(),
                ", ",
                condition -> printOperand(condition, out.roundTrip ? BindingPower.PAIR : BindingPower.ANY));
        printOptional(" => ", arm.result()).append(",\n");
    }

    /** Returns the value of a concatenation of literals, which PHP folds while parsing, or null. */
    private static @Nullable String concatenateLiterals(Expr expression) {
        if (expression instanceof Expr.Binary binary && binary.operator() == BinaryOperator.CONCAT) {
            String right = concatenateLiterals(binary.right());
            String left = right == null ? null : concatenateLiterals(binary.left());
            return left == null ? null : left + right;
        }
        if (expression instanceof Expr.IntLiteral literal) {
            return Long.toString(literal.value());
        }
        return expression instanceof Expr.StringLiteral literal ? literal.value() : null;
    }

    @Override
    public SourceWriter visitNullLiteral(Expr.NullLiteral node) {
        return out.appendKeyword("null", node.span());
    }

    @Override
    public SourceWriter visitBoolLiteral(Expr.BoolLiteral node) {
        return out.appendKeyword(Boolean.toString(node.value()), node.span());
    }

    @Override
    public SourceWriter visitIntLiteral(Expr.IntLiteral node) {
        return out.append(Long.toString(node.value()));
    }

    @Override
    public SourceWriter visitFloatLiteral(Expr.FloatLiteral node) {
        return out.append(
                out.roundTrip ? Literals.formatExactFloat(node.value()) : Literals.formatRoundedFloat(node.value()));
    }

    @Override
    public SourceWriter visitStringLiteral(Expr.StringLiteral node) {
        return out.append(Literals.quoteString(node.value()));
    }

    @Override
    public SourceWriter visitInterpolation(Expr.Interpolation node) {
        return printInterpolation(node.parts(), '"');
    }

    @Override
    public SourceWriter visitShellExec(Expr.ShellExec node) {
        return printInterpolation(node.parts(), '`');
    }

    @Override
    public SourceWriter visitArrayLiteral(Expr.ArrayLiteral node) {
        List<ArrayItem> items = node.items();
        ArraySyntax syntax = out.roundTrip ? node.syntax() : ArraySyntax.SHORT;
        out.append(syntax == ArraySyntax.SHORT ? "[" : syntax == ArraySyntax.LIST ? "list(" : "array(");
        out.appendJoined(items, ", ", this::printArrayItem);
        out.appendIf(out.roundTrip && !items.isEmpty() && items.getLast().value() == null, ",");
        return out.append(syntax == ArraySyntax.SHORT ? "]" : ")");
    }

    @Override
    public SourceWriter visitMagicConstant(Expr.MagicConstant node) {
        return out.append(node.kind().getKeyword());
    }

    @Override
    public SourceWriter visitConstantFetch(Expr.ConstantFetch node) {
        return printer.initializerContext != null ? out.append(node.name().resolved()) : printCallee(node.name());
    }

    @Override
    public SourceWriter visitClassConstantFetch(Expr.ClassConstantFetch node) {
        printCallee(node.owner()).append("::");
        return out.roundTrip && node.name() instanceof Expr name
                ? printOptional("{", name).append("}")
                : printMemberName(node.name());
    }

    @Override
    public SourceWriter visitClassNameFetch(Expr.ClassNameFetch node) {
        return printCallee(node.owner()).append("::class");
    }

    @Override
    public SourceWriter visitVariable(Expr.Variable node) {
        out.append("$");
        return printLabel(node.name());
    }

    @Override
    public SourceWriter visitVariableVariable(Expr.VariableVariable node) {
        out.append("$");
        return printMemberName(node.name());
    }

    @Override
    public SourceWriter visitIndex(Expr.Index node) {
        printBase(node.base(), BindingPower.ATOM).append("[");
        return printOptional("", node.index()).append("]");
    }

    @Override
    public SourceWriter visitPropertyFetch(Expr.PropertyFetch node) {
        printBase(node.object(), BindingPower.ANY).append(node.nullsafe() ? "?->" : "->");
        return printMemberName(node.name());
    }

    @Override
    public SourceWriter visitStaticPropertyFetch(Expr.StaticPropertyFetch node) {
        printCallee(node.owner()).append("::$");
        return node.name() instanceof Identifier name ? printLabel(name.text()) : printMemberName(node.name());
    }

    @Override
    public SourceWriter visitCall(Expr.Call node) {
        if (node.callee() instanceof Name name && Exprs.isKeywordCall(node)) {
            out.append("\\" + name.resolved());
        } else {
            printCallee(node.callee());
        }
        return printArguments(node.arguments());
    }

    @Override
    public SourceWriter visitMethodCall(Expr.MethodCall node) {
        printBase(node.object(), BindingPower.ANY).append(node.nullsafe() ? "?->" : "->");
        printMemberName(node.name());
        return printArguments(node.arguments());
    }

    @Override
    public SourceWriter visitStaticCall(Expr.StaticCall node) {
        printCallee(node.owner()).append("::");
        printMemberName(node.name());
        return printArguments(node.arguments());
    }

    @Override
    public SourceWriter visitHookCall(Expr.HookCall node) {
        printCallee(node.owner())
                .append("::$" + node.property().text() + "::" + node.hook().text());
        return printArguments(node.arguments());
    }

    @Override
    public SourceWriter visitNew(Expr.New node) {
        out.append("new ");
        if (printer.initializerContext != null && node.type() instanceof Name name && !name.isSpecial())
            out.append("\\" + name.resolved());
        else printClassReference(node.type());
        return printArguments(node.arguments());
    }

    @Override
    public SourceWriter visitNewAnonymous(Expr.NewAnonymous node) {
        out.append("new ");
        return printer.declarations.printClass(node.declaration(), node.arguments());
    }

    @Override
    public SourceWriter visitClosure(Expr.Closure node) {
        return printer.declarations.printFunction(node.function());
    }

    @Override
    public SourceWriter visitAssign(Expr.Assign node) {
        print(node.target()).append(" = ");
        return printOperand(node.value(), BindingPower.ASSIGNMENT);
    }

    @Override
    public SourceWriter visitAssignReference(Expr.AssignReference node) {
        print(node.target()).append(" =& ");
        return print(node.source());
    }

    @Override
    public SourceWriter visitCompoundAssign(Expr.CompoundAssign node) {
        print(node.target()).append(" " + node.operator().getSymbol() + "= ");
        return printOperand(node.value(), BindingPower.ASSIGNMENT);
    }

    @Override
    public SourceWriter visitIncDec(Expr.IncDec node) {
        String symbol = node.operator().isIncrement() ? "++" : "--";
        boolean prefix = node.operator().isPrefix();
        return printOptional(prefix ? symbol : "", node.target()).appendIf(!prefix, symbol);
    }

    @Override
    public SourceWriter visitUnary(Expr.Unary node) {
        return printPrefixed(node.operator().getSymbol(), node.operand(), BindingPower.UNARY);
    }

    @Override
    public SourceWriter visitBinary(Expr.Binary node) {
        String joined = out.roundTrip ? null : concatenateLiterals(node);
        if (joined != null) {
            return out.append(Literals.quoteString(joined));
        }
        Precedence level = Precedence.of(node.operator());
        int power = BindingPower.of(level);
        printOperand(node.left(), level.isRightAssociative() || level.isNonAssociative() ? power + 1 : power);
        out.append(" " + node.operator().getSymbol() + " ");
        return printOperand(node.right(), level.isRightAssociative() ? power : power + 1);
    }

    @Override
    public SourceWriter visitCast(Expr.Cast node) {
        return printPrefixed("(" + node.type().getKeyword() + ")", node.operand(), BindingPower.UNARY);
    }

    @Override
    public SourceWriter visitTernary(Expr.Ternary node) {
        boolean keepsParentheses =
                out.roundTrip && node.condition() instanceof Expr.Ternary inner && inner.parenthesized();
        printOperand(node.condition(), keepsParentheses ? BindingPower.TERNARY + 1 : BindingPower.TERNARY)
                .append(" ?");
        if (node.then() != null) {
            printPrefixed(" ", node.then(), BindingPower.TERNARY).append(" ");
        }
        return printPrefixed(": ", node.otherwise(), BindingPower.TERNARY);
    }

    @Override
    public SourceWriter visitInstanceOf(Expr.InstanceOf node) {
        printOperand(node.operand(), out.roundTrip ? BindingPower.CLONE : BindingPower.ANY)
                .append(" instanceof ");
        return printClassReference(node.type());
    }

    @Override
    public SourceWriter visitMatch(Expr.Match node) {
        return printKeywordCall("match ", node.subject())
                .appendBlock(() -> node.arms().forEach(this::printMatchArm));
    }

    @Override
    public SourceWriter visitIsset(Expr.Isset node) {
        return out.append("isset(")
                .appendJoined(node.operands(), out.roundTrip ? ", " : ") && isset(", this::print)
                .append(")");
    }

    @Override
    public SourceWriter visitEmpty(Expr.Empty node) {
        return printKeywordCall("empty", node.operand());
    }

    @Override
    public SourceWriter visitInclude(Expr.Include node) {
        boolean spaced = out.roundTrip && node.kind() != IncludeKind.EVAL;
        return spaced
                ? printOptional(node.kind().getKeyword() + " ", node.operand())
                : printKeywordCall(node.kind().getKeyword(), node.operand());
    }

    @Override
    public SourceWriter visitClone(Expr.Clone node) {
        return out.roundTrip
                ? printPrefixed("clone ", node.operand(), BindingPower.CLONE)
                : printKeywordCall("\\clone", node.operand());
    }

    @Override
    public SourceWriter visitPrint(Expr.Print node) {
        return printPrefixed("print ", node.operand(), BindingPower.PRINT);
    }

    @Override
    public SourceWriter visitThrow(Expr.Throw node) {
        return printOptional("throw ", node.operand());
    }

    @Override
    public SourceWriter visitYield(Expr.Yield node) {
        out.append("yield ");
        if (node.key() != null) {
            printOperand(node.key(), out.roundTrip ? BindingPower.PAIR : BindingPower.YIELD)
                    .append(" => ");
        }
        return node.value() == null ? out : printOperand(node.value(), BindingPower.YIELD);
    }

    @Override
    public SourceWriter visitYieldFrom(Expr.YieldFrom node) {
        return printPrefixed("yield from ", node.operand(), BindingPower.YIELD_FROM);
    }
}
