package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.List;
import phpjvm.frontend.ast.Attribute;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Names;
import phpjvm.frontend.ast.Precedence;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.Span;

/** Parses statement lists and simple statements. */
final class StatementParser extends AbstractParser {
    StatementParser(Parser parser) {
        super(parser);
    }

    List<Stmt> parseScript() {
        List<Stmt> statements = parseTopLevelStatements();
        if (!isAt(TokenKind.END)) {
            throw createSyntaxError(TokenKind.END);
        }
        tokens.flushLateErrors();
        return statements;
    }

    /** Parses the statements of a file or namespace. */
    List<Stmt> parseTopLevelStatements() {
        List<Stmt> statements = new ArrayList<>();
        while (true) {
            if (isAt(TokenKind.NAMESPACE)) {
                statements.add(parser.namespaces.parseNamespace());
            } else if (isAt(TokenKind.USE)) {
                statements.add(parser.namespaces.parseUse());
            } else if (isAt(TokenKind.CONST) || isAtStatement()) {
                statements.add(parseDeclarationOrStatement(true));
            } else {
                return List.copyOf(statements);
            }
        }
    }

    /** Parses statements and declarations up to the first token that starts neither. */
    List<Stmt> parseInnerStatements() {
        List<Stmt> statements = new ArrayList<>();
        tokens.enterNesting();
        while (isAtStatement()) {
            statements.add(parseDeclarationOrStatement(false));
        }
        tokens.leaveNesting();
        return List.copyOf(statements);
    }

    Stmt.Block parseBlock() {
        int start = expectToken(TokenKind.OPEN_BRACE).start();
        List<Stmt> statements = parseInnerStatements();
        requireToken(TokenKind.CLOSE_BRACE);
        return new Stmt.Block(statements, createSpanFrom(start));
    }

    /** Parses the body of a compound statement, which cannot be a declaration. */
    Stmt parseBody() {
        if (isAt(TokenKind.OPEN_BRACE)) {
            return parseBlock();
        }
        tokens.enterNesting();
        Stmt body = parseStatement();
        tokens.leaveNesting();
        return body;
    }

    private boolean isAtStatement() {
        return switch (tokens.getKind()) {
            case OPEN_BRACE, SEMICOLON, INLINE_HTML, ECHO, GLOBAL, UNSET, DECLARE, VOID_CAST, HALT_COMPILER -> true;
            case IF, WHILE, DO, FOR, FOREACH, SWITCH, TRY, BREAK, CONTINUE, RETURN, GOTO -> true;
            default -> parser.expressions.isAtExpression() || parser.classes.isAtDeclaration();
        };
    }

    private Stmt parseDeclarationOrStatement(boolean topLevel) {
        int start = getTokenStart();
        if (isAt(TokenKind.HALT_COMPILER)) {
            return parseHaltCompiler(topLevel);
        }
        List<Attribute> attributes = parser.functions.parseAttributes();
        if (parser.functions.isAtDeclaration()) {
            return new Stmt.FunctionDeclaration(
                    parser.functions.parseDeclaration(attributes, start), createSpanFrom(start));
        }
        if (parser.classes.isAtDeclaration()) {
            return new Stmt.ClassDeclaration(parser.classes.parseDeclaration(attributes, start), createSpanFrom(start));
        }
        if (topLevel && acceptToken(TokenKind.CONST)) {
            return new Stmt.Const(
                    attributes,
                    parseConstants(parser.names.getNamespace(), TokenKind.SEMICOLON),
                    createSpanFrom(start));
        }
        if (attributes.isEmpty()) {
            return parseStatement();
        }
        if (!parser.functions.isAtClosure()) {
            throw createSyntaxError();
        }
        Expr closure = parser.functions.parseClosure(attributes, start);
        return finishExpressionStatement(parser.expressions.parseInfix(closure, start, Precedence.LOWEST), start);
    }

    private Stmt parseStatement() {
        int start = getTokenStart();
        ControlFlowParser flow = parser.controlFlow;
        return switch (tokens.getKind()) {
            case OPEN_BRACE -> parseBlock();
            case SEMICOLON -> new Stmt.Nop(tokens.getSpan(tokens.consumeToken()));
            case INLINE_HTML -> new Stmt.InlineHtml(tokens.getText(tokens.consumeToken()), createSpanFrom(start));
            case IF -> flow.parseIf();
            case WHILE, DO, FOR, FOREACH -> flow.parseLoop();
            case SWITCH -> flow.parseSwitch();
            case TRY -> flow.parseTry();
            case DECLARE -> flow.parseDeclare();
            case BREAK -> new Stmt.Break(flow.parseJumpOperand(), createSpanFrom(start));
            case CONTINUE -> new Stmt.Continue(flow.parseJumpOperand(), createSpanFrom(start));
            case RETURN -> new Stmt.Return(flow.parseJumpOperand(), createSpanFrom(start));
            case GOTO -> flow.parseGoto();
            case ECHO -> parseEcho();
            case GLOBAL -> parseGlobal();
            case UNSET -> parseUnset();
            case STATIC ->
                tokens.peekToken().kind() == TokenKind.VARIABLE ? parseStaticVariables() : parseExpressionStatement();
            case STRING -> parseIdentifierStatement();
            default -> parseExpressionStatement();
        };
    }

    private Stmt parseIdentifierStatement() {
        int start = getTokenStart();
        if (tokens.peekToken().kind() == TokenKind.COLON) {
            String label = parseSimpleName();
            tokens.consumeToken();
            return new Stmt.Label(label, createSpanFrom(start));
        }
        Stmt defer = parser.defers.isAtDefer() ? parser.defers.parseDefer() : null;
        return defer != null ? defer : parseExpressionStatement();
    }

    private Stmt parseExpressionStatement() {
        int start = getTokenStart();
        return finishExpressionStatement(parser.expressions.parseDiscardedExpression(), start);
    }

    private Stmt finishExpressionStatement(Expr expression, int start) {
        requireToken(TokenKind.SEMICOLON);
        return new Stmt.Expression(expression, createSpanFrom(start));
    }

    private Stmt parseEcho() {
        int start = tokens.consumeToken().start();
        List<Expr> values = new ArrayList<>();
        do {
            values.add(parser.expressions.parseExpression());
        } while (acceptToken(TokenKind.COMMA));
        expectListEnd(TokenKind.SEMICOLON);
        return new Stmt.Echo(List.copyOf(values), createSpanFrom(start));
    }

    private Stmt parseGlobal() {
        int start = tokens.consumeToken().start();
        List<Expr> variables = new ArrayList<>();
        do {
            variables.add(parser.accesses.parseSimpleVariable());
        } while (acceptToken(TokenKind.COMMA));
        expectListEnd(TokenKind.SEMICOLON);
        return new Stmt.Global(List.copyOf(variables), createSpanFrom(start));
    }

    private Stmt parseStaticVariables() {
        int start = tokens.consumeToken().start();
        List<Declarator> variables = new ArrayList<>();
        do {
            int nameStart = getTokenStart();
            variables.add(new Declarator(
                    parseVariableName(), parser.classes.parseOptionalInitializer(), null, createSpanFrom(nameStart)));
        } while (acceptToken(TokenKind.COMMA));
        expectListEnd(TokenKind.SEMICOLON);
        return new Stmt.Static(List.copyOf(variables), createSpanFrom(start));
    }

    private Stmt parseUnset() {
        int start = tokens.consumeToken().start();
        expectToken(TokenKind.OPEN_PAREN);
        List<Expr> targets = new ArrayList<>();
        do {
            targets.add(parser.accesses.parseVariable());
            if (!isAt(TokenKind.COMMA) && !isAt(TokenKind.CLOSE_PAREN)) {
                throw parser.accesses.createErrorAfterVariable();
            }
        } while (acceptToken(TokenKind.COMMA) && parser.expressions.isAtExpression());
        expectToken(TokenKind.CLOSE_PAREN);
        expectToken(TokenKind.SEMICOLON);
        return new Stmt.Unset(List.copyOf(targets), createSpanFrom(start));
    }

    /** Parses {@code A = 1, B = 2} and the terminating token {@code end}. */
    List<Declarator> parseConstants(String namespace, TokenKind end) {
        List<Declarator> constants = new ArrayList<>();
        do {
            int start = getTokenStart();
            constants.add(parseConstantValue(Names.qualifyName(namespace, parseSimpleName()), start));
        } while (acceptToken(TokenKind.COMMA));
        expectListEnd(end);
        return List.copyOf(constants);
    }

    /** Parses the initializer of the constant {@code name}, which begins at offset {@code start}. */
    Declarator parseConstantValue(String name, int start) {
        expectToken(TokenKind.EQUALS);
        return new Declarator(
                name, parser.expressions.parseExpression(), tokens.takeDocComment(), createSpanFrom(start));
    }

    private Stmt parseHaltCompiler(boolean topLevel) {
        int start = tokens.consumeToken().start();
        expectToken(TokenKind.OPEN_PAREN);
        expectToken(TokenKind.CLOSE_PAREN);
        if (!topLevel && isAt(TokenKind.SEMICOLON)) {
            Span span = createSpanFrom(start);
            String message = "__HALT_COMPILER() can only be used from the outermost scope";
            throw new SyntaxError(
                    new Diagnostic(Diagnostic.Severity.THROWN_COMPILE_ERROR, span, getTokenLine(), message, null));
        }
        int dataOffset = expectToken(TokenKind.SEMICOLON).end();
        Stmt halt = new Stmt.HaltCompiler(dataOffset, createSpanFrom(start));
        acceptToken(TokenKind.INLINE_HTML);
        return halt;
    }
}
