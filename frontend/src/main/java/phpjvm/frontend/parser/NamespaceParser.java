package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.List;
import phpjvm.frontend.ast.Import;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.lexer.TokenKind;

/** Parses {@code namespace} and {@code use} statements, and updates the name resolver. */
final class NamespaceParser extends AbstractParser {
    NamespaceParser(Parser parser) {
        super(parser);
    }

    Stmt parseNamespace() {
        int start = tokens.consumeToken().start();
        String name = isAtIdentifier()
                ? parseIdentifier().text()
                : isAt(TokenKind.NAME_QUALIFIED) ? tokens.getText(tokens.consumeToken()) : "";
        parser.names.enterNamespace(name);
        tokens.takeDocComment();
        if (!name.isEmpty() && acceptToken(TokenKind.SEMICOLON)) {
            return new Stmt.Namespace(name, null, createSpanFrom(start));
        }
        tokens.enterNesting();
        int open = expectToken(TokenKind.OPEN_BRACE).start();
        List<Stmt> statements = parser.statements.parseTopLevelStatements();
        requireToken(TokenKind.CLOSE_BRACE);
        tokens.leaveNesting();
        parser.names.enterNamespace("");
        return new Stmt.Namespace(name, new Stmt.Block(statements, createSpanFrom(open)), createSpanFrom(start));
    }

    Stmt parseUse() {
        int start = tokens.consumeToken().start();
        Import.Kind kind = parseImportKind();
        if (kind == Import.Kind.CLASS && !isAtRelativeName() && !isAt(TokenKind.NAME_FULLY_QUALIFIED)) {
            throw createSyntaxError();
        }
        List<Import> imports = new ArrayList<>();
        do {
            int nameStart = getTokenStart();
            String name = parseImportedName();
            if (imports.isEmpty() && acceptToken(TokenKind.NS_SEPARATOR)) {
                return new Stmt.Use(parseImportGroup(kind, name), createSpanFrom(start));
            }
            imports.add(parseAlias(kind, name, nameStart));
        } while (acceptToken(TokenKind.COMMA));
        expectListEnd(TokenKind.SEMICOLON);
        return new Stmt.Use(List.copyOf(imports), createSpanFrom(start));
    }

    private Import.Kind parseImportKind() {
        if (acceptToken(TokenKind.FUNCTION)) {
            return Import.Kind.FUNCTION;
        }
        return acceptToken(TokenKind.CONST) ? Import.Kind.CONSTANT : Import.Kind.CLASS;
    }

    private boolean isAtRelativeName() {
        return isAt(TokenKind.STRING) || isAt(TokenKind.NAME_QUALIFIED);
    }

    private String parseImportedName() {
        if (isAt(TokenKind.NAME_FULLY_QUALIFIED)) {
            return tokens.getText(tokens.consumeToken()).substring(1);
        }
        if (!isAtRelativeName()) {
            throw createSyntaxError(TokenKind.STRING, TokenKind.NAME_FULLY_QUALIFIED, TokenKind.NAME_QUALIFIED);
        }
        return tokens.getText(tokens.consumeToken());
    }

    private List<Import> parseImportGroup(Import.Kind groupKind, String prefix) {
        expectToken(TokenKind.OPEN_BRACE);
        boolean mixed = groupKind == Import.Kind.CLASS;
        if (mixed && !isAtGroupItem(true)) {
            throw createSyntaxError(TokenKind.STRING, TokenKind.NAME_QUALIFIED, TokenKind.FUNCTION, TokenKind.CONST);
        }
        List<Import> imports = new ArrayList<>();
        do {
            Import.Kind kind = mixed ? parseImportKind() : groupKind;
            int start = getTokenStart();
            if (!isAtRelativeName()) {
                throw createSyntaxError(TokenKind.STRING, TokenKind.NAME_QUALIFIED);
            }
            imports.add(parseAlias(kind, Names.qualifyName(prefix, parseImportedName()), start));
        } while (acceptToken(TokenKind.COMMA) && isAtGroupItem(mixed));
        expectToken(TokenKind.CLOSE_BRACE);
        expectToken(TokenKind.SEMICOLON);
        return List.copyOf(imports);
    }

    private boolean isAtGroupItem(boolean mixed) {
        return isAtRelativeName() || (mixed && (isAt(TokenKind.FUNCTION) || isAt(TokenKind.CONST)));
    }

    private Import parseAlias(Import.Kind kind, String name, int start) {
        boolean explicit = acceptToken(TokenKind.AS);
        Import imported = new Import(
                kind, name, explicit ? parseSimpleName() : Names.stripNamespace(name), explicit, createSpanFrom(start));
        parser.names.addImport(imported);
        return imported;
    }
}
