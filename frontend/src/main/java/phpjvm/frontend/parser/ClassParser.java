package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.ArgumentList;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.ClassDecl;
import phpjvm.frontend.ast.ClassDecl.Kind;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.FunctionDecl;
import phpjvm.frontend.ast.Member;
import phpjvm.frontend.ast.Modifier;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.TraitRule;
import phpjvm.frontend.ast.TypeNode;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.parser.ModifierParser.ModifierToken;
import phpjvm.frontend.parser.ModifierParser.Target;

/** Parses classes, interfaces, traits and enums, and their members. */
final class ClassParser extends AbstractParser {
    ClassParser(Parser parser) {
        super(parser);
    }

    boolean isAtDeclaration() {
        return switch (tokens.getKind()) {
            case CLASS, INTERFACE, TRAIT, ENUM, ABSTRACT, FINAL -> true;
            case READONLY -> tokens.peekToken().kind() != TokenKind.OPEN_PAREN;
            default -> false;
        };
    }

    ClassDecl parseDeclaration(List<Attribute> attributes, int start) {
        Kind kind = switch (tokens.getKind()) {
            case INTERFACE -> Kind.INTERFACE;
            case TRAIT -> Kind.TRAIT;
            case ENUM -> Kind.ENUM;
            default -> Kind.CLASS;
        };
        Set<Modifier> modifiers = parser.modifiers.parseClassModifiers(Target.CLASS);
        if (kind == Kind.CLASS && !isAt(TokenKind.CLASS)) {
            throw createMissingKeywordError();
        }
        int line = getTokenLine();
        tokens.consumeToken();
        return parseClassAfterName(
                kind, parser.names.qualifyName(parseSimpleName()), attributes, modifiers, line, start);
    }

    /** Parses an anonymous class after the {@code new} at offset {@code newStart}. */
    Expr parseAnonymousClass(int newStart) {
        int start = getTokenStart();
        List<Attribute> attributes = parser.functions.parseAttributes();
        Set<Modifier> modifiers = parser.modifiers.parseClassModifiers(Target.ANONYMOUS_CLASS);
        if (!modifiers.isEmpty() && !isAt(TokenKind.CLASS)) {
            throw createMissingKeywordError();
        }
        int line = getTokenLine();
        expectToken(TokenKind.CLASS);
        ArgumentList arguments = parser.accesses.parseOptionalArguments();
        return new Expr.NewAnonymous(
                parseClassAfterName(Kind.CLASS, "", attributes, modifiers, line, start),
                arguments,
                createSpanFrom(newStart));
    }

    private SyntaxError createMissingKeywordError() {
        return createSyntaxError(TokenKind.ABSTRACT, TokenKind.FINAL, TokenKind.READONLY, TokenKind.CLASS);
    }

    private ClassDecl parseClassAfterName(
            Kind kind, String name, List<Attribute> attributes, Set<Modifier> modifiers, int line, int start) {
        TypeNode backingType = kind == Kind.ENUM ? parser.types.parseOptionalReturnType() : null;
        Name parent = kind == Kind.CLASS && acceptToken(TokenKind.EXTENDS) ? parseClassName() : null;
        boolean hasInterfaces =
                kind != Kind.TRAIT && acceptToken(kind == Kind.INTERFACE ? TokenKind.EXTENDS : TokenKind.IMPLEMENTS);
        List<Name> interfaces = hasInterfaces ? parseClassNames(TokenKind.COMMA) : List.of();
        String docComment = tokens.takeDocComment();
        expectToken(TokenKind.OPEN_BRACE);
        List<Member> members = new ArrayList<>();
        while (!acceptToken(TokenKind.CLOSE_BRACE)) {
            members.add(isAt(TokenKind.USE) ? parseTraitUse() : parseMember());
        }
        return new ClassDecl(
                kind,
                name,
                attributes,
                modifiers,
                backingType,
                parent,
                interfaces,
                List.copyOf(members),
                docComment,
                line,
                createSpanFrom(start));
    }

    List<Name> parseClassNames(TokenKind separator) {
        List<Name> names = new ArrayList<>();
        do {
            names.add(parseClassName());
        } while (acceptToken(separator));
        return List.copyOf(names);
    }

    private Member parseMember() {
        int start = getTokenStart();
        List<Attribute> attributes = parser.functions.parseAttributes();
        if (acceptToken(TokenKind.CASE)) {
            return parseEnumCase(attributes, start);
        }
        if (acceptToken(TokenKind.VAR)) {
            return parseProperties(attributes, Set.of(Modifier.PUBLIC), start);
        }
        List<ModifierToken> modifierTokens = parser.modifiers.parseModifiers();
        if (isAt(TokenKind.FUNCTION)) {
            Set<Modifier> modifiers = parser.modifiers.validateModifiers(modifierTokens, Target.METHOD);
            return new Member.Method(parser.functions.parseMethod(attributes, modifiers, start), createSpanFrom(start));
        }
        if (acceptToken(TokenKind.CONST)) {
            return parseConstants(
                    attributes, parser.modifiers.validateModifiers(modifierTokens, Target.CONSTANT), start);
        }
        if (modifierTokens.isEmpty()) {
            throw createSyntaxError(TokenKind.FUNCTION);
        }
        return parseProperties(attributes, parser.modifiers.validateModifiers(modifierTokens, Target.PROPERTY), start);
    }

    private Member parseEnumCase(List<Attribute> attributes, int start) {
        String docComment = tokens.takeDocComment();
        int nameStart = getTokenStart();
        Declarator declarator = new Declarator(
                parseIdentifier().text(), parseOptionalInitializer(), docComment, createSpanFrom(nameStart));
        expectToken(TokenKind.SEMICOLON);
        return new Member.EnumCase(attributes, declarator, createSpanFrom(start));
    }

    @Nullable
    Expr parseOptionalInitializer() {
        return acceptToken(TokenKind.EQUALS) ? parser.expressions.parseExpression() : null;
    }

    private Member parseProperties(List<Attribute> attributes, Set<Modifier> modifiers, int start) {
        TypeNode type = parser.types.parseOptionalType();
        List<Declarator> properties = new ArrayList<>();
        do {
            int nameStart = getTokenStart();
            properties.add(new Declarator(
                    parseVariableName(),
                    parseOptionalInitializer(),
                    tokens.takeDocComment(),
                    createSpanFrom(nameStart)));
        } while (acceptToken(TokenKind.COMMA));
        List<FunctionDecl> hooks = List.of();
        if (properties.size() == 1 && isAt(TokenKind.OPEN_BRACE)) {
            hooks = parser.functions.parseHooks();
        } else {
            expectListEnd(TokenKind.SEMICOLON);
        }
        return new Member.Properties(
                attributes, modifiers, type, List.copyOf(properties), hooks, createSpanFrom(start));
    }

    private Member parseConstants(List<Attribute> attributes, Set<Modifier> modifiers, int start) {
        boolean mayBeType = isAtName() || isAt(TokenKind.ARRAY) || isAt(TokenKind.CALLABLE) || isAt(TokenKind.STATIC);
        boolean untyped = isAtIdentifier() && (!mayBeType || tokens.peekToken().kind() == TokenKind.EQUALS);
        TypeNode type = untyped ? null : parser.types.parseType(true);
        List<Declarator> constants = new ArrayList<>();
        do {
            int nameStart = getTokenStart();
            constants.add(parser.statements.parseConstantValue(parseIdentifier().text(), nameStart));
        } while (acceptToken(TokenKind.COMMA));
        expectListEnd(TokenKind.SEMICOLON);
        return new Member.Constants(attributes, modifiers, type, List.copyOf(constants), createSpanFrom(start));
    }

    private Member parseTraitUse() {
        int start = tokens.consumeToken().start();
        List<Name> traits = parseClassNames(TokenKind.COMMA);
        List<TraitRule> rules = new ArrayList<>();
        if (acceptToken(TokenKind.OPEN_BRACE)) {
            while (!acceptToken(TokenKind.CLOSE_BRACE)) {
                rules.add(parseTraitRule());
            }
        } else if (!acceptToken(TokenKind.SEMICOLON)) {
            throw createSyntaxError(TokenKind.COMMA, TokenKind.SEMICOLON, TokenKind.OPEN_BRACE);
        }
        return new Member.TraitUse(traits, List.copyOf(rules), createSpanFrom(start));
    }

    private TraitRule parseTraitRule() {
        int start = getTokenStart();
        Name trait = null;
        if ((isAtName() || isAt(TokenKind.STATIC))
                && !(isAtIdentifier() && tokens.peekToken().kind() == TokenKind.AS)) {
            trait = parseClassName();
            expectToken(TokenKind.PAAMAYIM_NEKUDOTAYIM);
        }
        String method = parseIdentifier().text();
        if (trait != null && acceptToken(TokenKind.INSTEADOF)) {
            List<Name> excluded = parseClassNames(TokenKind.COMMA);
            expectToken(TokenKind.SEMICOLON);
            return new TraitRule.Precedence(trait, method, excluded, createSpanFrom(start));
        }
        expectToken(TokenKind.AS);
        List<ModifierToken> modifierTokens = new ArrayList<>();
        Modifier modifier = parser.modifiers.parseModifier(modifierTokens)
                ? modifierTokens.get(0).modifier()
                : null;
        parser.modifiers.validateModifiers(modifierTokens, Target.METHOD);
        String alias = modifier == null || isAtIdentifier() ? parseIdentifier().text() : null;
        expectToken(TokenKind.SEMICOLON);
        return new TraitRule.Alias(trait, method, modifier, alias, createSpanFrom(start));
    }
}
