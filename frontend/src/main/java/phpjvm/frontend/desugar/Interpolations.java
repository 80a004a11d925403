package phpjvm.frontend.desugar;

import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.Span;

/** Handles the syntaxes of an interpolated variable: {@code $a[k]}, <code>${a}</code> and <code>{$a['k']}</code>. */
final class Interpolations {
    private Interpolations() {}

    static Span getSpanWithBraces(Expr part, TokenIndex tokens) {
        Span span = part.span();
        if (!isInBraces(part, tokens)) return span;
        Token close = tokens.getTokenAt(span.end());
        while (TokenIndex.isWhitespaceOrComment(close)) close = tokens.getTokenAt(close.end());
        return new Span(span.file(), span.start() - 1, close.end());
    }

    /**
     * Converts {@code part} to the brace syntax, which allows any access chain, and runs {@code editPart} inside the
     * braces.
     */
    static void wrapInBraces(Expr part, TokenIndex tokens, Edits edits, Runnable editPart) {
        Span span = part.span();
        if (isInBraces(part, tokens) || tokens.getTokenAt(span.start()).kind() == TokenKind.DOLLAR_OPEN_CURLY_BRACES) {
            editPart.run();
            return;
        }
        edits.insertText(span.start(), "{");
        if (part instanceof Expr.Index index && index.index() instanceof Expr.StringLiteral key) {
            edits.replaceText(key.span().start(), key.span().end(), "'" + key.value() + "'");
        }
        editPart.run();
        edits.insertText(span.end(), "}");
    }

    /** Escapes a literal dollar sign directly before {@code part}, because a brace is inserted after it. */
    static void escapeDollarBefore(Expr part, Edits edits) {
        String source = part.span().file().getText();
        int dollar = part.span().start() - 1;
        int escapes = 0;
        while (source.startsWith("\\", dollar - escapes - 1)) escapes++;
        if (source.charAt(dollar) == '$' && escapes % 2 == 0) edits.insertText(dollar, "\\");
    }

    private static boolean isInBraces(Expr part, TokenIndex tokens) {
        return tokens.getTokenAt(part.span().start() - 1).kind() == TokenKind.CURLY_OPEN;
    }
}
