package phpjvm.frontend.desugar;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.NameOrExpr;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.TreeQueries;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.resolve.Scope;
import phpjvm.frontend.source.Span;

/** Rewrites lazy parameters and their reads. From function entry, such a parameter holds a {@code LazyValue} object. */
final class LazyReads {
    private final Rewriter rewriter;
    private final Edits edits;

    LazyReads(Rewriter rewriter) {
        this.rewriter = rewriter;
        this.edits = rewriter.edits;
    }

    /**
     * Marks each lazy parameter with the support class as an attribute, and returns the assignments that wrap eagerly
     * passed arguments.
     */
    List<String> rewriteParameters(FunctionDecl function, Scope scope) {
        List<String> assignments = new ArrayList<>();
        String marker = SupportClass.LAZY.getClassName();
        for (int i = 0; i < function.params().size(); i++) {
            Param param = function.params().get(i);
            rewriter.file.lazyTypes.widenType(param, edits);
            if (!param.isLazy()) continue;
            Span modifier = param.lazySpan();
            if (modifier != null) edits.replaceText(modifier.start(), modifier.end(), "#[" + marker + "]");
            for (Attribute attribute : param.attributes()) {
                Span name = attribute.name().span();
                if (attribute.hasName(Param.LAZY_ATTRIBUTE)) edits.replaceText(name.start(), name.end(), marker);
            }
            if (function.hasBody()) assignments.add("$" + param.name() + " = " + formatWrapping(function, i, scope));
        }
        return assignments;
    }

    private String formatWrapping(FunctionDecl function, int position, Scope scope) {
        Param param = function.params().get(position);
        String wrapped = useLazyClass() + "::of($" + param.name() + ")";
        // Only named functions and methods receive suspended arguments.
        if (param.type() == null || !param.isTypedLazy() || function.name().isEmpty()) return wrapped;
        String value = "$" + SupportClass.VARIABLE_PREFIX + "value";
        String check =
                "static fn (" + LazyTypes.formatDeclaredType(param, param.type()) + " " + value + ") => " + value;
        String functionName = scope.owner() == null ? "__FUNCTION__" : "self::class . '::' . __FUNCTION__";
        return wrapped + "->typed(" + check + ", " + functionName + ", '#" + (position + 1) + " ($" + param.name()
                + ")')";
    }

    /**
     * Returns false without editing unless {@code node} needs special handling because it may read a lazy parameter.
     */
    boolean rewriteRead(Node node, Scope scope) {
        if (scope.lazyParameters().isEmpty()) return false;
        Runnable visitChildren = () -> rewriter.visitChildren(node, scope);
        switch (node) {
            case Expr.Variable variable when scope.isLazy(variable) -> forceVariable(variable);
            // Passing a call result by reference raises only a notice, while an operator result throws the required
            // Error.
            case Argument argument
            when !argument.spread() && scope.isLazy(argument.value()) ->
                rewriter.wrapSpan(argument.value().span(), "", visitChildren, " ?? null");
            // As above, but without suppressing the warning for a missing key.
            case Argument argument
            when !argument.spread() && isPartOfLazy(argument.value(), scope) ->
                rewriter.wrapSpan(argument.value().span(), "true ? ", visitChildren, " : null");
            case Expr.Isset _, Expr.Empty _ -> Children.forEachChild(node, operand -> rewriteTest(operand, scope));
            case Expr.New creation
            when scope.referencesLazy(creation.type()) -> {
                rewriteInParentheses(creation.type(), scope);
                rewriter.visitNode(creation.arguments(), scope);
            }
            case Expr.InstanceOf test
            when scope.referencesLazy(test.type()) -> {
                rewriter.visitNode(test.operand(), scope);
                rewriteInParentheses(test.type(), scope);
            }
            case Expr.VariableVariable variable -> rewriteVariableVariable(variable.name(), scope);
            case Expr.Call call
            when Stream.of("compact", "func_get_args", "get_defined_vars")
                    .anyMatch(name -> Rewriter.isCallOf(call, name)) ->
                rewriter.wrapSpan(call.span(), useLazyClass() + "::readAll(", visitChildren, ")");
            case Expr.Call call
            when Rewriter.isCallOf(call, "func_get_arg") ->
                rewriter.wrapSpan(call.span(), useLazyClass() + "::read(", visitChildren, ")");
            case Expr.Include include -> {
                rewriter.file.reportWarning(
                        include.span(),
                        "Code that this " + include.kind().getKeyword() + " runs will see lazy parameters as objects",
                        "if it reads one, copy that to another variable first, and read the copy");
                visitChildren.run();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Rewrites an operand of isset() or empty(), which evaluate a lazy parameter only in the attribute form. */
    private void rewriteTest(Node operand, Scope scope) {
        if (scope.hasLazyModifier(operand)) edits.insertText(operand.span().end(), "->slot");
        else if (scope.isLazy(operand))
            rewriter.wrapSpan(operand.span(), "[", () -> rewriter.visitNode(operand, scope), "][0]");
        else rewriter.visitNode(operand, scope);
    }

    private static boolean isPartOfLazy(Node node, Scope scope) {
        Node base = Exprs.isVariable(node) && !(node instanceof Expr.StaticPropertyFetch)
                ? TreeQueries.getBase(node)
                : null;
        return base != null && (scope.isLazy(base) || isPartOfLazy(base, scope));
    }

    private String useLazyClass() {
        return rewriter.file.useSupportClass(SupportClass.LAZY);
    }

    private void forceVariable(Expr.Variable variable) {
        Span span = variable.span();
        String value = "$" + variable.name() + "->value()";
        switch (rewriter.file.tokens.getTokenAt(span.start()).kind()) {
            case DOLLAR_OPEN_CURLY_BRACES -> edits.replaceText(span.start(), span.end(), "{" + value + "}");
            case STRING_VARNAME -> edits.replaceText(span.start() - "${".length(), span.end(), "{" + value);
            default -> braceIfMemberName(span, () -> edits.insertText(span.end(), "->value()"));
        }
    }

    /** Adds braces if the variable is used as a member or variable name, where only a simple variable may omit them. */
    private void braceIfMemberName(Span span, Runnable edit) {
        switch (rewriter.file.tokens.getTokenBefore(span.start()).kind()) {
            case OBJECT_OPERATOR, NULLSAFE_OBJECT_OPERATOR, PAAMAYIM_NEKUDOTAYIM, DOLLAR ->
                rewriter.wrapSpan(span, "{", edit, "}");
            default -> edit.run();
        }
    }

    /** The class operand of {@code new} or {@code instanceof} can contain a call only inside parentheses. */
    private void rewriteInParentheses(NameOrExpr type, Scope scope) {
        rewriter.wrapSpan(type.span(), "(", () -> rewriter.visitNode(type, scope), ")");
    }

    /**
     * If the computed name refers to a lazy parameter at run time, substitutes the name of a temporary that holds its
     * value.
     */
    private void rewriteVariableVariable(Expr name, Scope scope) {
        String nameVariable = rewriter.file.createVariable();
        String value = rewriter.file.createVariable();
        String before = "(${" + nameVariable + " = (string) (";
        String after = ")} ?? null) instanceof " + useLazyClass() + " ? ['" + value.substring(1) + "', " + value
                + " = $" + nameVariable + "->value()][0] : " + nameVariable;
        boolean braced =
                rewriter.file.tokens.getTokenBefore(name.span().start()).kind() != TokenKind.DOLLAR;
        Runnable visitName = scope.isLazy(name)
                ? () -> edits.insertText(name.span().end(), "->value()")
                : () -> rewriter.visitNode(name, scope);
        rewriter.wrapSpan(name.span(), braced ? before : "{" + before, visitName, braced ? after : after + "}");
    }
}
