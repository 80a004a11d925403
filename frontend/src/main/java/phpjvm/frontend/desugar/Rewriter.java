package phpjvm.frontend.desugar;

import java.util.List;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.MagicKind;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.resolve.Scope;
import phpjvm.frontend.source.Span;

/** Traverses a tree in source order and dispatches the nodes that need rewriting. */
final class Rewriter {
    final FileState file;
    final Edits edits = new Edits();
    private final DeferStatements defers;
    private final LazyReads reads;
    private final LazyArguments calls;

    Rewriter(FileState file) {
        this.file = file;
        defers = new DeferStatements(this);
        reads = new LazyReads(this);
        calls = new LazyArguments(this);
    }

    void visitNode(Node node, Scope scope) {
        switch (node) {
            case FunctionDecl function -> visitFunction(function, scope.enterFunction(function));
            case ClassDecl declaration -> visitChildren(declaration, scope.enterClass(declaration));
            case Param _, Attribute _, Stmt.Const _ -> visitChildren(node, scope.enterConstantExpression());
            case Stmt.Defer defer -> defers.rewriteDefer(defer, scope);
            case Expr.MagicConstant constant when scope.suspended() -> inlineMagicConstant(constant, scope);
            case Expr.Interpolation string -> string.parts().forEach(part -> visitStringPart(part, scope));
            case Expr.ShellExec command -> command.parts().forEach(part -> visitStringPart(part, scope));
            case Expr.Call call when isCallOf(call, "get_defined_vars") -> filterDefinedVariables(call, scope);
            default -> {
                if (!calls.rewriteCall(node, scope)) visitWithEagerArguments(node, scope);
            }
        }
    }

    void visitWithEagerArguments(Node node, Scope scope) {
        if (!reads.rewriteRead(node, scope)) visitChildren(node, scope);
    }

    void visitChildren(Node node, Scope scope) {
        Children.forEachChild(node, child -> visitNode(child, scope));
    }

    void wrapSpan(Span span, String before, Runnable inside, String after) {
        edits.insertText(span.start(), before);
        inside.run();
        edits.insertText(span.end(), after);
    }

    /** Returns a rewritten copy of the text of {@code expression}. */
    String copyExpression(Expr expression, Scope scope) {
        Rewriter copier = new Rewriter(file);
        copier.visitNode(expression, scope);
        return copier.edits.applyTo(expression.span());
    }

    /** Returns true if {@code node} calls the built-in {@code function}, judging by its name alone. */
    static boolean isCallOf(Node node, String function) {
        return node instanceof Expr.Call call
                && !call.arguments().firstClassCallable()
                && call.callee() instanceof Name name
                && function.equalsIgnoreCase(name.fallback() != null ? name.fallback() : name.resolved());
    }

    private void visitFunction(FunctionDecl function, Scope scope) {
        for (Attribute attribute : function.attributes()) visitNode(attribute, scope);
        for (Param param : function.params()) visitNode(param, scope);
        List<String> wrapping = reads.rewriteParameters(function, scope);
        Stmt.Block body = function.body();
        Expr expression = function.expression();
        if (body != null) {
            for (String assignment : wrapping) edits.insertText(body.span().start() + 1, " " + assignment + ";");
            defers.rewriteFunctionBody(body, scope);
        } else if (expression != null && wrapping.isEmpty()) {
            visitNode(expression, scope);
        } else if (expression != null) {
            String before = "match ([" + String.join(", ", wrapping) + "]) { default => ";
            wrapSpan(expression.span(), before, () -> visitNode(expression, scope), " }");
        }
    }

    private void visitStringPart(Expr part, Scope scope) {
        if (scope.referencesLazy(part)) {
            Interpolations.escapeDollarBefore(part, edits);
            Interpolations.wrapInBraces(part, file.tokens, edits, () -> visitWithDollarPrefix(part, scope));
        } else {
            visitWithDollarPrefix(part, scope);
        }
    }

    /**
     * An interpolated expression must start with a dollar sign, so a wrapped receiver is embedded in a variable
     * variable.
     */
    private void visitWithDollarPrefix(Expr part, Scope scope) {
        StringBuilder before = new StringBuilder();
        edits.insertDeferredText(part.span().start(), before::toString);
        visitNode(part, scope);
        if (calls.wrapsReceiverAt(part.span().start())) {
            String variable = file.createVariable();
            before.append("${['" + variable.substring(1) + "', " + variable + " = (string) ");
            edits.insertText(part.span().end(), "][0]}");
        }
    }

    /**
     * Replaces a magic constant with its value, because it would otherwise refer to the generated closure or to the
     * line of the copy.
     */
    private void inlineMagicConstant(Expr.MagicConstant constant, Scope scope) {
        FunctionDecl function = scope.function();
        String name = function == null ? "" : function.name();
        boolean isNamed = function == null || !(name.isEmpty() || function.kind() == FunctionDecl.Kind.HOOK);
        ClassDecl owner = scope.owner();
        String value = null;
        if (constant.kind() == MagicKind.LINE) {
            value = Integer.toString(constant.span().getLine());
        } else if (isNamed && constant.kind() == MagicKind.METHOD && owner != null) {
            value = owner.isAnonymous()
                    ? "(__CLASS__ . " + LineFlattener.quoteString("::" + name) + ")"
                    : LineFlattener.quoteString(owner.name() + "::" + name);
        } else if (isNamed && (constant.kind() == MagicKind.METHOD || constant.kind() == MagicKind.FUNCTION)) {
            value = LineFlattener.quoteString(name);
        }
        if (value != null)
            edits.replaceText(constant.span().start(), constant.span().end(), "(" + value + ")");
    }

    /** Filters the generated variables out of {@code get_defined_vars()}, if the file is changed at all. */
    private void filterDefinedVariables(Node call, Scope scope) {
        String filter =
                "static fn ($name) => !\\str_starts_with((string) $name, '" + SupportClass.VARIABLE_PREFIX + "')";
        String after = ", " + filter + ", \\ARRAY_FILTER_USE_KEY)";
        edits.insertDeferredText(call.span().start(), () -> file.usedSupportClasses.isEmpty() ? "" : "\\array_filter(");
        visitWithEagerArguments(call, scope);
        edits.insertDeferredText(call.span().end(), () -> file.usedSupportClasses.isEmpty() ? "" : after);
    }
}
