package phpjvm.frontend.lexer;

/** A token's kind and byte offsets, end exclusive. */
public record Token(TokenKind kind, int start, int end) {}
