package phpjvm.frontend.desugar;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.TreeQueries;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.resolve.Scope;

/**
 * Rewrites a file's top-level code. PHP hoists a declaration only outside a try block, so with a top-level
 * {@code defer} each segment of statements between declarations gets its own try block.
 */
final class TopLevelRewriter {
    /** A possibly empty sequence of statements, and its end offset. */
    private record Segment(List<Stmt> statements, int end) {}

    private final Rewriter rewriter;
    private final Script script;
    private final List<Segment> segments = new ArrayList<>();
    private final List<Stmt> declarations = new ArrayList<>();
    private List<Stmt> current = new ArrayList<>();

    /** True if no code may follow the last segment. */
    private boolean finished;

    TopLevelRewriter(Rewriter rewriter, Script script) {
        this.rewriter = rewriter;
        this.script = script;
    }

    static String formatDeferStack(FileState file) {
        return file.useSupportClass(SupportClass.DEFERRED) + "::of(__FILE__)";
    }

    /** Rewrites the file. If it changes, the code from {@code loadSupport} is inserted before its first statement. */
    void rewriteScript(Supplier<String> loadSupport) {
        Stmt start = findFirstCode(script.statements());
        if (start != null)
            insertBefore(start, () -> rewriter.file.usedSupportClasses.isEmpty() ? "" : " " + loadSupport.get() + " ");
        splitIntoSegments(script.statements());
        if (!finished) endSegment(script.span().end());
        int first = 0;
        while (first < segments.size()
                && segments.get(first).statements().stream().noneMatch(TreeQueries::containsDefer)) first++;
        for (int i = 0; i < segments.size(); i++) {
            Segment segment = segments.get(i);
            boolean last = i == segments.size() - 1;
            if (i >= first && (last || findFirstCode(segment.statements()) != null))
                wrapSegment(segment, i == first, last);
            else visitStatements(segment.statements());
        }
        visitStatements(declarations);
        if (first < segments.size()) rejectJumpsBetweenSegments();
    }

    private void wrapSegment(Segment segment, boolean first, boolean last) {
        String deferred = rewriter.file.useSupportClass(SupportClass.DEFERRED);
        String opening = DeferStatements.formatPrologue(
                first ? deferred + "::enter(__FILE__)" : formatDeferStack(rewriter.file));
        String closing = (last ? "" : " " + formatDeferStack(rewriter.file) + "->pause();")
                + DeferStatements.formatEpilogue(deferred + "::leave(__FILE__)");
        Stmt start = findFirstCode(segment.statements());
        if (start != null) insertBefore(start, () -> opening);
        visitStatements(segment.statements());
        Token end = rewriter.file.tokens.getTokenBefore(segment.end());
        boolean inHtml = end.kind() == TokenKind.INLINE_HTML || end.kind() == TokenKind.CLOSE_TAG;
        rewriter.edits.insertText(end.end(), (inHtml ? "<?php" : "") + (start == null ? opening : "") + closing);
    }

    /**
     * Inserts {@code code} before the comments of {@code statement}, because a closing brace would detach a doc comment
     * from its declaration.
     */
    private void insertBefore(Stmt statement, Supplier<String> code) {
        TokenIndex tokens = rewriter.file.tokens;
        int start = statement.span().start();
        if (tokens.getTokenAt(start).kind() == TokenKind.OPEN_TAG_WITH_ECHO) {
            rewriter.edits.insertDeferredText(start, () -> code.get().isEmpty() ? "" : "<?php" + code.get() + " ?>");
        } else {
            rewriter.edits.insertDeferredText(tokens.getTokenBefore(start).end(), code);
        }
    }

    /** Returns the first statement before which code may be inserted, or null. */
    private static @Nullable Stmt findFirstCode(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Namespace namespace && namespace.body() != null) {
                Stmt inside = findFirstCode(namespace.body().statements());
                if (inside != null) return inside;
            } else if (!(statement instanceof Stmt.InlineHtml
                    || statement instanceof Stmt.Nop
                    || mustComeFirst(statement))) {
                return statement;
            }
        }
        return null;
    }

    private void rejectJumpsBetweenSegments() {
        for (Segment segment : segments) {
            Script statements = new Script(segment.statements(), script.span());
            Set<String> labels = TreeQueries.findInFunction(statements, Stmt.Label.class).stream()
                    .map(Stmt.Label::name)
                    .collect(Collectors.toSet());
            for (Stmt.Goto jump : TreeQueries.findInFunction(statements, Stmt.Goto.class)) {
                if (labels.contains(jump.label())) continue;
                rewriter.file.reportUnsupported(
                        jump.span(),
                        "a goto across a declaration in a file whose top level defers",
                        "move the declaration, or put this code in a function");
            }
        }
    }

    private void splitIntoSegments(List<Stmt> statements) {
        for (Stmt statement : statements) {
            if (statement instanceof Stmt.Block block && containsDeclaration(block)) {
                splitIntoSegments(block);
            } else if (statement instanceof Stmt.Namespace namespace && namespace.body() != null) {
                splitIntoSegments(namespace.body());
                finished = true;
            } else if (isDeclaration(statement)) {
                boolean halts = statement instanceof Stmt.HaltCompiler;
                if (!(halts && finished)) endSegment(statement.span().start());
                declarations.add(statement);
                finished = halts;
            } else {
                current.add(statement);
            }
        }
    }

    private void splitIntoSegments(Stmt.Block block) {
        endSegment(block.span().start());
        splitIntoSegments(block.statements());
        endSegment(block.span().end() - 1);
    }

    private void endSegment(int end) {
        segments.add(new Segment(current, end));
        current = new ArrayList<>();
    }

    private static boolean containsDeclaration(Stmt statement) {
        return statement instanceof Stmt.Block block
                ? block.statements().stream().anyMatch(TopLevelRewriter::containsDeclaration)
                : isDeclaration(statement);
    }

    private static boolean isDeclaration(Stmt statement) {
        return switch (statement) {
            case Stmt.FunctionDeclaration _, Stmt.ClassDeclaration _, Stmt.Const _, Stmt.Use _, Stmt.HaltCompiler _ ->
                true;
            default -> mustComeFirst(statement);
        };
    }

    private static boolean mustComeFirst(Stmt statement) {
        return statement instanceof Stmt.Namespace || (statement instanceof Stmt.Declare d && d.body() == null);
    }

    private void visitStatements(List<Stmt> statements) {
        for (Stmt statement : statements) rewriter.visitNode(statement, Scope.TOP_LEVEL);
    }
}
