package phpjvm.frontend.lint;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.resolve.CalleeResolver;
import phpjvm.frontend.resolve.DeclarationIndex;
import phpjvm.frontend.resolve.Scope;
import phpjvm.frontend.source.Diagnostic;

/** Finds probable misuses of {@code defer} and {@code lazy} in the files of one program. It is recursive, like the parser. */
public final class ExtensionLinter {
    private final DeclarationIndex index;
    private final CalleeResolver resolver;

    /** @param sameFileCalls whether only positional arguments to functions declared earlier in a file are lazy */
    public ExtensionLinter(List<Script> program, boolean sameFileCalls) {
        index = new DeclarationIndex(program);
        resolver = new CalleeResolver(index, sameFileCalls);
    }

    /** Returns the warnings for {@code script}, a file of the program, in source order. */
    public List<Diagnostic> findWarnings(Script script) {
        // A set, because a write inside nested lazy arguments is found once for each of them.
        Set<Diagnostic> warnings = new LinkedHashSet<>();
        WarningSink sink = (node, message, hint) -> warnings.add(new Diagnostic(
                Diagnostic.Severity.WARNING, node.span(), node.span().getLine(), message, hint));
        new Traversal(new DeferWarnings(index, resolver, sink), new LazyWarnings(script, index, resolver, sink))
                .visitNode(script, Scope.TOP_LEVEL);
        return warnings.stream()
                .sorted(Comparator.comparingInt(warning -> warning.span().start()))
                .toList();
    }

    private record Traversal(DeferWarnings defers, LazyWarnings lazies) {
        void visitNode(Node node, Scope scope) {
            defers.checkNode(node, scope);
            lazies.checkNode(node, scope);
            Scope inner = switch (node) {
                case FunctionDecl function -> scope.enterFunction(function);
                case ClassDecl cls -> scope.enterClass(cls);
                case Param _, Attribute _, Stmt.Const _ -> scope.enterConstantExpression();
                default -> scope;
            };
            Children.forEachChild(node, child -> visitNode(child, inner));
        }
    }
}
