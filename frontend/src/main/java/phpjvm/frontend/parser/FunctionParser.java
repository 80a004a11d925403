package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.ClosureUse;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.FunctionDecl.Kind;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Param;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.TypeNode;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.parser.ModifierParser.Target;
import phpjvm.frontend.source.Span;

/** Parses functions, methods, closures and hooks, and their parameters and attributes. */
final class FunctionParser extends AbstractParser {
    /** The part of a declaration before the function's name. */
    private record Header(Kind kind, List<Attribute> attributes, Set<Modifier> modifiers, int start) {}

    private boolean hasYield;

    FunctionParser(Parser parser) {
        super(parser);
    }

    void markGenerator() {
        hasYield = true;
    }

    List<Attribute> parseAttributes() {
        List<Attribute> attributes = new ArrayList<>();
        while (acceptToken(TokenKind.ATTRIBUTE)) {
            int first = attributes.size();
            // A closure among the arguments must not take or clear the doc comment of the declaration.
            Token declarationComment = tokens.swapDocComment(null);
            do {
                int start = getTokenStart();
                boolean startsGroup = attributes.size() == first;
                attributes.add(new Attribute(
                        parseClassName(),
                        parser.accesses.parseOptionalArguments(),
                        startsGroup,
                        createSpanFrom(start)));
            } while (acceptToken(TokenKind.COMMA) && (isAtName() || isAt(TokenKind.STATIC)));
            tokens.swapDocComment(declarationComment);
            expectToken(TokenKind.CLOSE_BRACKET);
        }
        return List.copyOf(attributes);
    }

    /** Returns true at the {@code function} keyword of a named function. */
    boolean isAtDeclaration() {
        if (!isAt(TokenKind.FUNCTION)) {
            return false;
        }
        TokenStream.Lookahead lookahead = tokens.startLookahead();
        TokenKind next = lookahead.nextToken().kind();
        if (next == TokenKind.AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG) {
            next = lookahead.nextToken().kind();
        }
        return next == TokenKind.STRING || next == TokenKind.READONLY;
    }

    boolean isAtClosure() {
        TokenKind keyword = isAt(TokenKind.STATIC) ? tokens.peekToken().kind() : tokens.getKind();
        return keyword == TokenKind.FUNCTION || keyword == TokenKind.FN;
    }

    FunctionDecl parseDeclaration(List<Attribute> attributes, int start) {
        return parseFromKeyword(new Header(Kind.FUNCTION, attributes, Set.of(), start));
    }

    FunctionDecl parseMethod(List<Attribute> attributes, Set<Modifier> modifiers, int start) {
        return parseFromKeyword(new Header(Kind.METHOD, attributes, modifiers, start));
    }

    Expr parseClosure(List<Attribute> attributes, int start) {
        boolean isStatic = acceptToken(TokenKind.STATIC);
        if (!isAt(TokenKind.FUNCTION) && !isAt(TokenKind.FN)) {
            throw isStatic
                    ? createSyntaxError(TokenKind.FUNCTION, TokenKind.FN)
                    : createSyntaxError(TokenKind.FUNCTION, TokenKind.FN, TokenKind.STATIC, TokenKind.ATTRIBUTE);
        }
        Kind kind = isAt(TokenKind.FN) ? Kind.ARROW : Kind.CLOSURE;
        FunctionDecl function =
                parseFromKeyword(new Header(kind, attributes, isStatic ? Set.of(Modifier.STATIC) : Set.of(), start));
        return new Expr.Closure(function, false, function.span());
    }

    /** Parses the hooks of a property. Returns an empty list if no brace follows. */
    List<FunctionDecl> parseHooks() {
        int open = getTokenStart();
        if (!acceptToken(TokenKind.OPEN_BRACE)) {
            return List.of();
        }
        tokens.enterNesting();
        List<FunctionDecl> hooks = new ArrayList<>();
        while (!acceptToken(TokenKind.CLOSE_BRACE)) {
            int start = getTokenStart();
            List<Attribute> attributes = parseAttributes();
            Set<Modifier> modifiers =
                    parser.modifiers.validateModifiers(parser.modifiers.parseModifiers(), Target.HOOK);
            hooks.add(parseFunction(new Header(Kind.HOOK, attributes, modifiers, start), getTokenLine()));
        }
        tokens.leaveNesting();
        if (hooks.isEmpty()) {
            tokens.reportAfterParsing(createSpanFrom(open), "Property hook list must not be empty", "add get or set");
        }
        return List.copyOf(hooks);
    }

    private FunctionDecl parseFromKeyword(Header header) {
        int line = getTokenLine();
        tokens.consumeToken();
        return parseFunction(header, line);
    }

    private FunctionDecl parseFunction(Header header, int line) {
        Kind kind = header.kind();
        boolean returnsReference = acceptAmpersand();
        String name = switch (kind) {
            case FUNCTION -> parser.names.qualifyName(parseIdentifier().text());
            case METHOD -> parseIdentifier().text();
            case HOOK -> parseSimpleName();
            case CLOSURE, ARROW -> "";
        };
        String docComment = tokens.takeDocComment();
        boolean outerHasYield = hasYield;
        hasYield = false;

        int paramsStart = getTokenStart();
        boolean hasParams = kind != Kind.HOOK || isAt(TokenKind.OPEN_PAREN);
        List<Param> params = hasParams ? parseParameters() : List.of();
        Span paramsSpan = hasParams ? createSpanFrom(paramsStart) : null;
        List<ClosureUse> uses = kind == Kind.CLOSURE && acceptToken(TokenKind.USE) ? parseClosureUses() : List.of();
        TypeNode returnType = kind == Kind.HOOK ? null : parser.types.parseOptionalReturnType();
        Expr expression = parseExpressionBody(kind);
        Stmt.Block body = expression == null ? parseBlockBody(kind) : null;

        boolean generator = hasYield;
        hasYield = outerHasYield;
        return new FunctionDecl(
                kind,
                name,
                header.attributes(),
                header.modifiers(),
                returnsReference,
                params,
                paramsSpan,
                uses,
                returnType,
                body,
                expression,
                generator,
                docComment,
                line,
                createSpanFrom(header.start()));
    }

    private @Nullable Expr parseExpressionBody(Kind kind) {
        if (kind == Kind.ARROW) {
            expectToken(TokenKind.DOUBLE_ARROW);
            return parser.expressions.parseExpression();
        }
        return kind == Kind.HOOK && acceptToken(TokenKind.DOUBLE_ARROW)
                ? parser.expressions.parseExpressionClosedBy(TokenKind.SEMICOLON)
                : null;
    }

    private Stmt.@Nullable Block parseBlockBody(Kind kind) {
        if (isAt(TokenKind.OPEN_BRACE) || (kind != Kind.METHOD && kind != Kind.HOOK)) {
            return parser.statements.parseBlock();
        }
        if (acceptToken(TokenKind.SEMICOLON)) {
            return null;
        }
        throw kind == Kind.HOOK
                ? createSyntaxError(TokenKind.DOUBLE_ARROW, TokenKind.SEMICOLON, TokenKind.OPEN_BRACE)
                : createSyntaxError(TokenKind.SEMICOLON, TokenKind.OPEN_BRACE);
    }

    private List<Param> parseParameters() {
        expectToken(TokenKind.OPEN_PAREN);
        List<Param> params = new ArrayList<>();
        while (!isAt(TokenKind.CLOSE_PAREN)) {
            params.add(parseParameter());
            if (!acceptToken(TokenKind.COMMA)) {
                break;
            }
        }
        expectToken(TokenKind.CLOSE_PAREN);
        return List.copyOf(params);
    }

    private Param parseParameter() {
        int start = getTokenStart();
        List<Attribute> attributes = parseAttributes();
        List<ModifierParser.ModifierToken> modifierTokens = parser.modifiers.parseModifiers();
        Span lazy = isAtLazyModifier() ? tokens.getSpan(tokens.consumeToken()) : null;
        modifierTokens.addAll(parser.modifiers.parseModifiers());
        Set<Modifier> modifiers = parser.modifiers.validateModifiers(modifierTokens, Target.PARAMETER);
        TypeNode type = parser.types.parseOptionalType();
        boolean byReference = acceptToken(TokenKind.AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG);
        boolean variadic = acceptToken(TokenKind.ELLIPSIS);
        String name = parseVariableName();
        String docComment = tokens.takeDocComment();
        Expr defaultValue = acceptToken(TokenKind.EQUALS) ? parser.expressions.parseExpression() : null;
        return new Param(
                name,
                attributes,
                modifiers,
                lazy,
                type,
                byReference,
                variadic,
                defaultValue,
                parseHooks(),
                docComment,
                createSpanFrom(start));
    }

    /** Returns true at a lower-case {@code lazy} that does not start a union or intersection type. */
    private boolean isAtLazyModifier() {
        if (!isAt(TokenKind.STRING) || !tokens.getText(tokens.getCurrentToken()).equals("lazy")) {
            return false;
        }
        TokenKind next = tokens.peekToken().kind();
        return next != TokenKind.BAR && next != TokenKind.AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG;
    }

    private List<ClosureUse> parseClosureUses() {
        expectToken(TokenKind.OPEN_PAREN);
        if (!isAtClosureUse()) {
            throw createSyntaxError(
                    TokenKind.VARIABLE,
                    TokenKind.AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG,
                    TokenKind.AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG);
        }
        List<ClosureUse> uses = new ArrayList<>();
        do {
            int start = getTokenStart();
            boolean byReference = acceptAmpersand();
            uses.add(new ClosureUse(parseVariableName(), byReference, createSpanFrom(start)));
        } while (acceptToken(TokenKind.COMMA) && isAtClosureUse());
        expectToken(TokenKind.CLOSE_PAREN);
        return List.copyOf(uses);
    }

    private boolean isAtClosureUse() {
        return isAt(TokenKind.VARIABLE) || isAtAmpersand();
    }
}
