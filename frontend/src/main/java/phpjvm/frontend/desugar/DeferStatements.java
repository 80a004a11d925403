package phpjvm.frontend.desugar;

import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Exprs;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.TreeQueries;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.resolve.Scope;
import phpjvm.frontend.source.Span;

/** Rewrites {@code defer} statements and the function bodies that contain them. */
final class DeferStatements {
    private static final String DEFER_STACK_VARIABLE = "$" + SupportClass.VARIABLE_PREFIX + "deferred";

    private final Rewriter rewriter;

    DeferStatements(Rewriter rewriter) {
        this.rewriter = rewriter;
    }

    /**
     * Returns the code that opens a region with deferred calls. The switch subject keeps the guard for {@code exit()}
     * alive.
     */
    static String formatPrologue(String deferStack) {
        return " switch (" + deferStack + "->guard()) { default: try {";
    }

    static String formatEpilogue(String runCalls) {
        return " } finally { " + runCalls + "; } } ";
    }

    void rewriteFunctionBody(Stmt.Block body, Scope scope) {
        if (!TreeQueries.containsDefer(body)) {
            rewriter.visitNode(body, scope);
            return;
        }
        Span inside = new Span(
                body.span().file(), body.span().start() + 1, body.span().end() - 1);
        String created =
                "(" + DEFER_STACK_VARIABLE + " = new " + rewriter.file.useSupportClass(SupportClass.DEFERRED) + "())";
        rewriter.wrapSpan(
                inside,
                formatPrologue(created),
                () -> rewriter.visitNode(body, scope),
                formatEpilogue(DEFER_STACK_VARIABLE + "->run()"));
    }

    /** Rewrites {@code defer f($x);} to {@code $deferStack->call(f(...), ...)($x);}. */
    void rewriteDefer(Stmt.Defer defer, Scope scope) {
        Edits edits = rewriter.edits;
        TokenIndex tokens = rewriter.file.tokens;
        Expr call = defer.call();
        ArgumentList arguments = Exprs.getCallArguments(call);
        if (arguments == null) return; // The checks accept this only in unreachable code.
        String deferStack =
                scope.function() == null ? TopLevelRewriter.formatDeferStack(rewriter.file) : DEFER_STACK_VARIABLE;
        Token keyword = tokens.getTokenAt(defer.span().start());
        TreeQueries.Nullsafe nullsafe = TreeQueries.findLastNullsafe(call);
        edits.replaceText(
                keyword.start(), keyword.end(), deferStack + (nullsafe == null ? "->call(" : "->unlessNull("));
        if (nullsafe != null && nullsafe.span().start() != call.span().start()) {
            rewriter.file.reportUnsupported(call.span(), "a deferred ?-> in parentheses", "remove the parentheses");
        }
        Children.forEachChild(call, child -> {
            if (child != arguments) rewriter.visitNode(child, scope);
        });
        if (nullsafe != null) {
            // PHP cannot create a closure from a chain that contains ?->.
            Token arrow = tokens.getOperatorBefore(nullsafe.member());
            edits.replaceText(arrow.start(), arrow.end(), ")?->call(" + deferStack + "->take()->");
        }
        // A ?-> short-circuits a method call, but not a call of its result.
        String schedule = nullsafe == null ? "" : "->__invoke";
        boolean bareExit = arguments.span().start() == arguments.span().end();
        int start = bareExit ? call.span().end() : arguments.span().start();
        // The defers of one line share an invoker, except that the silenced ones have their own.
        String invoker = (defer.silenced() ? "-__LINE__, " : "__LINE__, ") + formatInvoker(defer.silenced());
        edits.insertText(start, "(...), " + invoker + ")" + schedule + (bareExit ? "()" : ""));
        rewriter.visitNode(arguments, scope);
        removePunctuation(keyword.end(), call.span().start());
        removePunctuation(call.span().end(), defer.span().end());
    }

    /** Removes the {@code @} operators and parentheses between two offsets, which surround a deferred call. */
    private void removePunctuation(int fromOffset, int toOffset) {
        for (int offset = fromOffset; offset < toOffset; ) {
            Token token = rewriter.file.tokens.getTokenAt(offset);
            switch (token.kind()) {
                case AT, OPEN_PAREN, CLOSE_PAREN -> rewriter.edits.replaceText(token.start(), token.end(), "");
                default -> {}
            }
            offset = token.end();
        }
    }

    /** Makes the call as a statement, because PHP frees an unused result earlier than a returned one. */
    private static String formatInvoker(boolean silenced) {
        return "static function ($call) { " + (silenced ? "@" : "") + "$call->take()(...$call->takeArguments()); }";
    }
}
