package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.BuiltinType;
import phpjvm.frontend.ast.TypeNode;
import phpjvm.frontend.lexer.TokenKind;

/**
 * Parses type declarations. {@code allowStatic} is true where the grammar accepts {@code static}, such as in return
 * types.
 */
final class TypeParser extends AbstractParser {
    private static final TokenKind AMPERSAND = TokenKind.AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG;

    TypeParser(Parser parser) {
        super(parser);
    }

    /** Parses the type of a parameter or property. Returns null if there is none. */
    @Nullable
    TypeNode parseOptionalType() {
        return isAtSingleType(false) || isAt(TokenKind.QUESTION) || isAt(TokenKind.OPEN_PAREN)
                ? parseType(false)
                : null;
    }

    /** Parses {@code : type}. Returns null if no colon follows. */
    @Nullable
    TypeNode parseOptionalReturnType() {
        return acceptToken(TokenKind.COLON) ? parseType(true) : null;
    }

    TypeNode parseType(boolean allowStatic) {
        int start = getTokenStart();
        if (acceptToken(TokenKind.QUESTION)) {
            return new TypeNode.OrNull(parseSingleType(allowStatic), createSpanFrom(start));
        }
        TypeNode first = parseUnionMember(allowStatic);
        boolean grouped = first instanceof TypeNode.Intersection;
        if (!grouped && !isAt(TokenKind.BAR)) {
            return isAt(AMPERSAND) ? parseIntersection(first, allowStatic) : first;
        }
        List<TypeNode> members = new ArrayList<>(List.of(first));
        do {
            expectToken(TokenKind.BAR);
            members.add(parseUnionMember(allowStatic));
        } while (isAt(TokenKind.BAR));
        return new TypeNode.Union(List.copyOf(members), createSpanFrom(start));
    }

    private TypeNode parseUnionMember(boolean allowStatic) {
        if (!acceptToken(TokenKind.OPEN_PAREN)) {
            return parseSingleType(allowStatic);
        }
        TypeNode group = parseIntersection(parseSingleType(allowStatic), allowStatic);
        if (!acceptToken(TokenKind.CLOSE_PAREN)) {
            throw createSyntaxError(AMPERSAND, TokenKind.CLOSE_PAREN);
        }
        return group;
    }

    private TypeNode parseIntersection(TypeNode first, boolean allowStatic) {
        List<TypeNode> members = new ArrayList<>(List.of(first));
        do {
            expectToken(AMPERSAND);
            members.add(parseSingleType(allowStatic));
        } while (isAt(AMPERSAND));
        return new TypeNode.Intersection(
                List.copyOf(members), createSpanFrom(first.span().start()));
    }

    private boolean isAtSingleType(boolean allowStatic) {
        return isAtName()
                || isAt(TokenKind.ARRAY)
                || isAt(TokenKind.CALLABLE)
                || (allowStatic && isAt(TokenKind.STATIC));
    }

    private TypeNode parseSingleType(boolean allowStatic) {
        if (!isAtSingleType(allowStatic)) {
            throw createSyntaxError();
        }
        int start = getTokenStart();
        BuiltinType builtin = BuiltinType.findByName(tokens.getText(tokens.getCurrentToken()));
        return builtin != null
                ? new TypeNode.Builtin(builtin, tokens.getSpan(tokens.consumeToken()))
                : new TypeNode.Named(parseClassName(), createSpanFrom(start));
    }
}
