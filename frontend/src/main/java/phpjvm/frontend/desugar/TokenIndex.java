package phpjvm.frontend.desugar;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import phpjvm.frontend.ast.MemberName;
import phpjvm.frontend.lexer.Lexer;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;

/** Looks up a file's tokens by offset, to find the punctuation that the syntax tree omits. */
final class TokenIndex {
    private final List<Token> tokens = new ArrayList<>();

    TokenIndex(SourceFile file, SourceOptions options) {
        Lexer lexer = new Lexer(file.getText(), options);
        for (Token token = lexer.nextToken(); token.kind() != TokenKind.END; token = lexer.nextToken())
            tokens.add(token);
    }

    List<Token> getTokens() {
        return tokens;
    }

    /** Returns the token that contains {@code offset}. */
    Token getTokenAt(int offset) {
        return tokens.get(findIndexAt(offset));
    }

    /** Returns the last token before {@code offset} that is neither whitespace nor a comment. */
    Token getTokenBefore(int offset) {
        int index = findIndexAt(offset - 1);
        while (isWhitespaceOrComment(tokens.get(index))) index--;
        return tokens.get(index);
    }

    /** Returns the {@code ->}, {@code ?->} or {@code ::} before the member {@code name}, which may be in braces. */
    Token getOperatorBefore(MemberName name) {
        Token token = getTokenBefore(name.span().start());
        while (token.kind() == TokenKind.OPEN_BRACE || token.kind() == TokenKind.OPEN_PAREN) {
            token = getTokenBefore(token.start());
        }
        return token;
    }

    static boolean isWhitespaceOrComment(Token token) {
        return token.kind() != TokenKind.OPEN_TAG && Lexer.isTrivia(token.kind());
    }

    private int findIndexAt(int offset) {
        Token key = new Token(TokenKind.END, offset, offset);
        int index = Collections.binarySearch(tokens, key, Comparator.comparingInt(Token::start));
        return index >= 0 ? index : -index - 2;
    }
}
