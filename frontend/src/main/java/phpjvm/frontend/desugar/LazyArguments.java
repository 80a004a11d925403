package phpjvm.frontend.desugar;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import phpjvm.frontend.ast.Argument;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.Identifier;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.TreeQueries;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.resolve.Callees;
import phpjvm.frontend.resolve.ClassHierarchy;
import phpjvm.frontend.resolve.Scope;
import phpjvm.frontend.source.Span;

/**
 * Suspends the arguments of calls that name their callee. If laziness is known only at run time, the argument is emitted
 * twice, as a closure and unchanged, and a run-time test selects one. Only one copy can keep its line numbers, so where
 * possible a multi-line argument is emitted once, as a closure that an eager call invokes immediately.
 */
final class LazyArguments {
    /** Maximum nesting depth of duplicated arguments. Each level doubles the output size. */
    private static final int MAX_COPY_DEPTH = 10;

    /** Runs a typed parameter's check from the caller's file, and so under its strict_types. */
    private static final String TYPE_CHECK_INVOKER = "static fn ($check, $value) => $check($value)";

    private final Rewriter rewriter;
    private final FileState file;
    private final Set<Integer> wrappedReceivers = new HashSet<>();

    LazyArguments(Rewriter rewriter) {
        this.rewriter = rewriter;
        this.file = rewriter.file;
    }

    /** Returns false without editing unless {@code node} is a call with an argument to suspend. */
    boolean rewriteCall(Node node, Scope scope) {
        ArgumentList list = TreeQueries.getArguments(node);
        if (list == null || list.items().isEmpty() || scope.constant()) return false;
        Callees callees = file.resolver.findLazyCallees(node, scope);
        List<Argument> arguments = list.items();
        int[] suspended = IntStream.range(0, arguments.size())
                .filter(i -> callees.anyParameterMatches(arguments.get(i), i, Param::isLazy)
                        && file.resolver.canSuspend(arguments.get(i)))
                .toArray();
        if (suspended.length == 0) return false;
        file.useSupportClass(SupportClass.LAZY);
        String parameters = rewriteCallee(node, arguments.subList(0, suspended[suspended.length - 1]), scope);
        for (int i = 0; i < arguments.size(); i++) {
            Argument argument = arguments.get(i);
            if (Arrays.binarySearch(suspended, i) < 0) rewriter.visitNode(argument, scope);
            else if (callees.allParametersMatch(argument, i, Param::isLazy))
                suspendArgument(argument.value(), formatInvoker(argument, i, callees), scope);
            else suspendIfLazy(argument, i, callees, parameters, scope);
        }
        if (node instanceof Expr.NewAnonymous creation) rewriter.visitNode(creation.declaration(), scope);
        return true;
    }

    boolean wrapsReceiverAt(int offset) {
        return wrappedReceivers.contains(offset);
    }

    /**
     * Rewrites the code before the arguments, and returns a PHP expression that describes the actual callee's
     * parameters.
     */
    private String rewriteCallee(Node call, List<Argument> earlier, Scope scope) {
        return switch (call) {
            case Expr.Call named when named.callee() instanceof Name name -> formatParameterQuery(name.text());
            case Expr.New creation when creation.type() instanceof Name type -> formatConstructorQuery(List.of(type));
            case Expr.NewAnonymous creation ->
                formatConstructorQuery(ClassHierarchy.getMethodSources(creation.declaration()));
            default -> rewriteReceiver(call, earlier, scope);
        };
    }

    private String rewriteReceiver(Node call, List<Argument> earlier, Scope scope) {
        Identifier method = (Identifier) Objects.requireNonNull(TreeQueries.getMethodName(call));
        Node receiver = Objects.requireNonNull(TreeQueries.getBase(call));
        String member = (call instanceof Expr.StaticCall ? "::" : "->") + method.text();
        if (receiver instanceof Name owner) return formatParameterQuery(owner.text() + member);
        if (receiver instanceof Expr.Variable variable && isSideEffectFree(variable, scope)) {
            boolean unchanged = variable.name().equals("this")
                    || earlier.stream()
                            .allMatch(argument -> !argument.spread() && isSideEffectFree(argument.value(), scope));
            if (unchanged) return formatParameterQuery("$" + variable.name() + member);
        }
        return wrapReceiver(call, receiver, method, member, scope);
    }

    /** Returns true if evaluating {@code value} runs no user code. */
    private static boolean isSideEffectFree(Expr value, Scope scope) {
        return switch (value) {
            case Expr.Variable(String name, Span span) ->
                !scope.isLazy(value) && span.file().getText().startsWith("$" + name, span.start());
            case Expr.StringLiteral _, Expr.IntLiteral _, Expr.BoolLiteral _ -> true;
            default -> false;
        };
    }

    private static String formatParameterQuery(String callee) {
        return SupportClass.LAZY.getClassName() + "::parameters(" + callee + "(...))";
    }

    private static String formatConstructorQuery(List<Name> classes) {
        String names = classes.stream().map(name -> name.text() + "::class").collect(Collectors.joining(", "));
        return SupportClass.LAZY.getClassName() + "::constructor(" + names + ")";
    }

    /**
     * Passes a receiver that must be evaluated once through a helper, which stores the method's parameters in a
     * variable. Returns that variable.
     */
    private String wrapReceiver(Node call, Node receiver, Identifier method, String member, Scope scope) {
        Edits edits = rewriter.edits;
        String lazy = SupportClass.LAZY.getClassName();
        String parameters = file.createVariable();
        Token operator = file.tokens.getOperatorBefore(method);
        TreeQueries.Nullsafe earlier =
                operator.kind() == TokenKind.NULLSAFE_OBJECT_OPERATOR ? null : TreeQueries.findLastNullsafe(receiver);
        wrappedReceivers.add(call.span().start());
        edits.insertText(call.span().start(), lazy + "::receiver(");
        if (earlier == null) {
            rewriter.visitNode(receiver, scope);
        } else {
            // Wrapping ends the chain that the earlier ?-> short-circuits, so this operator must become ?-> too.
            if (call instanceof Expr.StaticCall) {
                file.reportUnsupported(
                        call.span(), "a lazy static call after ?->", "put the class in a variable first");
            }
            String skipped = file.createVariable();
            edits.insertText(call.span().start(), lazy + "::chained(");
            edits.insertText(earlier.span().start(), lazy + "::nullsafe(");
            rewriter.visitNode(receiver, scope);
            edits.insertText(file.tokens.getOperatorBefore(earlier.member()).start(), ", " + skipped + ")");
            edits.insertText(operator.start(), ", " + skipped + ", '" + method.text() + "')");
        }
        String methodLookup = "fn ($receiver) => $receiver" + member + "(...)";
        edits.insertText(
                operator.start(), ", " + methodLookup + ", " + parameters + ")" + (earlier == null ? "" : "?"));
        return parameters;
    }

    /** Returns the invoker for the type check of {@code argument}, or an empty string if no callee has one. */
    private static String formatInvoker(Argument argument, int position, Callees callees) {
        return callees.anyParameterMatches(argument, position, Param::isTypedLazy) ? TYPE_CHECK_INVOKER : "";
    }

    /** Returns the code that ends a call of {@code suspend()} or {@code pass()} after the closure. */
    private static String formatThunkEnd(String invoker) {
        return invoker.isEmpty() ? ")" : ", " + invoker + ")";
    }

    /** Returns the code after a lazy parameter that passes it on. A typed parameter needs an object of its own. */
    private static String formatForwarding(String invoker) {
        return invoker.isEmpty() ? "" : "->forward(" + invoker + ")";
    }

    private void suspendArgument(Expr value, String invoker, Scope scope) {
        if (scope.isLazy(value)) rewriter.edits.insertText(value.span().end(), formatForwarding(invoker));
        else wrapInClosure("suspend(", value, invoker, scope);
    }

    private void wrapInClosure(String callStart, Expr value, String invoker, Scope scope) {
        rewriter.wrapSpan(
                value.span(),
                SupportClass.LAZY.getClassName() + "::" + callStart + "fn () => ",
                () -> rewriter.visitNode(value, scope.enterSuspendedArgument()),
                formatThunkEnd(invoker));
    }

    private void suspendIfLazy(Argument argument, int position, Callees callees, String parameters, Scope scope) {
        Expr value = argument.value();
        String key = argument.name() == null ? Integer.toString(position) : argument.name();
        String isLazy = "isset(" + parameters + "['" + key + "'])";
        String invoker = formatInvoker(argument, position, callees);
        boolean mayBeReference =
                callees.anyParameterMatches(argument, position, Param::byReference) && isReferenceable(value, scope);
        if (value.span().getEndLine() > value.span().getLine()
                && !(mayBeReference && Exprs.isVariable(value))
                && file.captures.isCaptureSafe(value, scope)) {
            wrapInClosure("pass(" + isLazy + ", ", value, invoker, scope);
            return;
        }
        if (file.copyDepth == MAX_COPY_DEPTH) {
            String what = "lazy method calls that nest more than " + MAX_COPY_DEPTH + " deep";
            file.reportUnsupported(value.span(), what, "move an inner call into a function");
            return;
        }
        file.copyDepth++;
        String suspended = value instanceof Expr.Variable variable && scope.isLazy(variable)
                ? "$" + variable.name() + formatForwarding(invoker)
                : SupportClass.LAZY.getClassName() + "::suspend(fn () => "
                        + copyOnOneLine(value, scope.enterSuspendedArgument()) + formatThunkEnd(invoker);
        Runnable eager = () -> rewriter.visitNode(value, scope);
        if (mayBeReference) {
            String byReference = Exprs.isCall(value)
                    ? ""
                    : "isset(" + parameters + "['&" + key + "']) ? [&" + copyOnOneLine(value, scope) + "] : ";
            String before =
                    SupportClass.LAZY.getClassName() + "::unbox(" + isLazy + " ? [" + suspended + "] : (" + byReference;
            rewriter.wrapSpan(value.span(), before + "[", eager, "]))");
        } else {
            rewriter.wrapSpan(value.span(), isLazy + " ? " + suspended + " : (", eager, ")");
        }
        file.copyDepth--;
    }

    private String copyOnOneLine(Expr value, Scope scope) {
        return LineFlattener.flattenExpression(rewriter.copyExpression(value, scope));
    }

    /** Returns true if PHP allows passing {@code value} by reference. */
    private static boolean isReferenceable(Expr value, Scope scope) {
        Node root = TreeQueries.getChainRoot(value);
        if (Exprs.isShortCircuited(value) || scope.isLazy(root)) return false;
        if (Exprs.isVariableNamed(value, "this") || Exprs.isVariableNamed(value, "GLOBALS")) return false;
        return Exprs.isCall(value)
                || (Exprs.isVariable(value) && (Exprs.isVariable(root) || Exprs.isCall(root) || root instanceof Name));
    }
}
