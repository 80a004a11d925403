package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.lexer.Lexer;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.Diagnostic.Severity;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.frontend.source.Span;

/** The parser's input state: the current token, the last doc comment and the nesting depth. */
final class TokenStream {
    private final SourceFile file;
    private final Lexer lexer;
    private final List<Diagnostic> diagnostics;
    private final List<Diagnostic> lateErrors = new ArrayList<>();
    private final BracketMatcher brackets;

    /** Tokens read by lookahead, including trivia. Those from {@code lookaheadIndex} on are not consumed yet. */
    private final List<Token> lookaheadBuffer = new ArrayList<>();

    private int lookaheadIndex;
    private Token current = new Token(TokenKind.OPEN_TAG, 0, 0);
    private TokenKind kind = TokenKind.OPEN_TAG;
    private int previousEnd;
    private @Nullable Token docComment;
    private int depth;

    TokenStream(SourceFile file, SourceOptions options, List<Diagnostic> diagnostics) {
        this.file = file;
        this.lexer = new Lexer(file.getText(), options);
        this.diagnostics = diagnostics;
        this.brackets = new BracketMatcher(file);
        consumeToken();
    }

    Token getCurrentToken() {
        return current;
    }

    /** Returns the current token's kind, mapping {@code ?>} to a semicolon and {@code <?=} to {@code echo}. */
    TokenKind getKind() {
        return kind;
    }

    int getPreviousEnd() {
        return previousEnd;
    }

    /** Advances to the next token and returns the consumed one. */
    Token consumeToken() {
        Token consumed = current;
        previousEnd = consumed.end();
        if (consumed.kind() == TokenKind.CLOSE_BRACE) {
            docComment = null;
        }
        do {
            current = readToken();
            if (current.kind() == TokenKind.COMMENT || current.kind() == TokenKind.DOC_COMMENT) {
                processComment(current);
            }
        } while (Lexer.isTrivia(current.kind()));
        brackets.trackToken(current);
        kind = switch (current.kind()) {
            case CLOSE_TAG -> TokenKind.SEMICOLON;
            case OPEN_TAG_WITH_ECHO -> TokenKind.ECHO;
            default -> current.kind();
        };
        return consumed;
    }

    private Token readToken() {
        if (lookaheadIndex < lookaheadBuffer.size()) {
            return lookaheadBuffer.get(lookaheadIndex++);
        }
        lookaheadBuffer.clear();
        lookaheadIndex = 0;
        return lexer.nextToken();
    }

    private void processComment(Token comment) {
        String source = file.getText();
        boolean closed = comment.end() - comment.start() >= 4 && source.startsWith("*/", comment.end() - 2);
        if (!closed && source.startsWith("/*", comment.start())) {
            Span span = getSpan(comment);
            throw new SyntaxError(span, "Unterminated comment starting line " + span.getLine(), "close it with */");
        }
        if (comment.kind() == TokenKind.DOC_COMMENT) {
            docComment = comment;
        }
    }

    /** Returns the token after the current one. */
    Token peekToken() {
        return new Lookahead().nextToken();
    }

    Lookahead startLookahead() {
        return new Lookahead();
    }

    /** Reads the tokens after the current one without consuming them. */
    final class Lookahead {
        private int index = lookaheadIndex;

        Token nextToken() {
            while (true) {
                if (index == lookaheadBuffer.size()) {
                    lookaheadBuffer.add(lexer.nextToken());
                }
                Token token = lookaheadBuffer.get(index++);
                if (!Lexer.isTrivia(token.kind())) {
                    return token;
                }
            }
        }
    }

    /** Returns and clears the last doc comment. As in PHP, a closing brace also clears it. */
    @Nullable
    String takeDocComment() {
        Token token = docComment;
        docComment = null;
        return token == null ? null : getText(token);
    }

    /** Replaces the pending doc comment, and returns the previous one. */
    @Nullable
    Token swapDocComment(@Nullable Token replacement) {
        Token previous = docComment;
        docComment = replacement;
        return previous;
    }

    void enterNesting() {
        if (++depth > Parser.MAX_NESTING) {
            throw createLimitError("Code is nested more than " + Parser.MAX_NESTING + " levels deep");
        }
    }

    void leaveNesting() {
        depth--;
    }

    void checkLoopDepth(int loopDepth) {
        if (loopDepth > Parser.MAX_LOOP_DEPTH) {
            throw createLimitError("Loops are nested more than " + Parser.MAX_LOOP_DEPTH + " deep");
        }
    }

    void checkChainLength(int length) {
        if (length > Parser.MAX_CHAIN_LENGTH) {
            throw createLimitError("Expression chains more than " + Parser.MAX_CHAIN_LENGTH + " operations");
        }
    }

    private SyntaxError createLimitError(String message) {
        Span span = getSpan(current);
        String hint = "move part of it into a variable or a function";
        return new SyntaxError(new Diagnostic(Severity.THROWN_COMPILE_ERROR, span, span.getLine(), message, hint));
    }

    void reportDiagnostic(Severity severity, Span span, String message, @Nullable String hint) {
        diagnostics.add(new Diagnostic(severity, span, span.getLine(), message, hint));
    }

    /**
     * Records a compile error that the tree cannot represent. PHP reports it after parsing, so a later syntax error
     * takes precedence.
     */
    void reportAfterParsing(Span span, String message, String hint) {
        lateErrors.add(new Diagnostic(Severity.COMPILE_ERROR, span, span.getLine(), message, hint));
    }

    /** Adds the errors from {@link #reportAfterParsing} once the whole file has parsed. */
    void flushLateErrors() {
        diagnostics.addAll(lateErrors);
    }

    SourceFile getFile() {
        return file;
    }

    String getText(Token token) {
        return file.getText().substring(token.start(), token.end());
    }

    Span getSpan(Token token) {
        return new Span(file, token.start(), token.end());
    }
}
