package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.CastType;
import phpjvm.frontend.ast.CatchClause;
import phpjvm.frontend.ast.Declarator;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.IfBranch;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.ast.Stmt;
import phpjvm.frontend.ast.SwitchCase;
import phpjvm.frontend.lexer.TokenKind;

/** Parses jumps and compound statements, in both the brace syntax and the alternative (colon) syntax. */
final class ControlFlowParser extends AbstractParser {
    private int loopDepth;

    ControlFlowParser(Parser parser) {
        super(parser);
    }

    /**
     * Parses {@code elseif} and {@code else if} branches iteratively, so that a long chain does not increase the
     * nesting depth.
     */
    Stmt parseIf() {
        int start = getTokenStart();
        List<IfBranch> branches = new ArrayList<>();
        Stmt otherwise = null;
        while (true) {
            int branchStart = getTokenStart();
            boolean isIf = isAt(TokenKind.IF);
            Expr condition = parseCondition();
            if (isIf && isAt(TokenKind.COLON)) {
                branches.add(new IfBranch(condition, parseAlternativeBlock(), createSpanFrom(branchStart)));
                otherwise = parseAlternativeIfBranches(branches);
                break;
            }
            branches.add(new IfBranch(condition, parser.statements.parseBody(), createSpanFrom(branchStart)));
            if (!isAt(TokenKind.ELSEIF)) {
                if (!acceptToken(TokenKind.ELSE)) {
                    break;
                }
                if (!isAt(TokenKind.IF)) {
                    otherwise = parser.statements.parseBody();
                    break;
                }
            }
        }
        return new Stmt.If(List.copyOf(branches), otherwise, createSpanFrom(start));
    }

    /** Adds the remaining branches up to {@code endif} to {@code branches}. Returns the {@code else} block, or null. */
    private @Nullable Stmt parseAlternativeIfBranches(List<IfBranch> branches) {
        while (isAt(TokenKind.ELSEIF)) {
            int start = getTokenStart();
            branches.add(new IfBranch(parseCondition(), parseAlternativeBlock(), createSpanFrom(start)));
        }
        if (!isAt(TokenKind.ELSE) && !isAt(TokenKind.ENDIF)) {
            throw createSyntaxError(TokenKind.ELSEIF, TokenKind.ELSE, TokenKind.ENDIF);
        }
        Stmt otherwise = acceptToken(TokenKind.ELSE) ? parseAlternativeBlock() : null;
        expectEndKeyword(TokenKind.ENDIF);
        return otherwise;
    }

    Stmt parseLoop() {
        tokens.checkLoopDepth(++loopDepth);
        Stmt loop = switch (tokens.getKind()) {
            case WHILE -> parseWhile();
            case DO -> parseDoWhile();
            case FOR -> parseFor();
            default -> parseForeach();
        };
        loopDepth--;
        return loop;
    }

    private Stmt parseWhile() {
        int start = getTokenStart();
        return new Stmt.While(parseCondition(), parseBody(TokenKind.ENDWHILE), createSpanFrom(start));
    }

    private Stmt parseDoWhile() {
        int start = tokens.consumeToken().start();
        Stmt body = parser.statements.parseBody();
        expectToken(TokenKind.WHILE);
        Expr condition = parser.expressions.parseParenthesized();
        expectToken(TokenKind.SEMICOLON);
        return new Stmt.DoWhile(body, condition, createSpanFrom(start));
    }

    private Stmt parseFor() {
        int start = tokens.consumeToken().start();
        expectToken(TokenKind.OPEN_PAREN);
        List<Expr> initializers = parseForClause();
        expectToken(TokenKind.SEMICOLON);
        List<Expr> conditions = parseForClause();
        if (!conditions.isEmpty() && conditions.getLast() instanceof Expr.Cast cast && cast.type() == CastType.VOID) {
            throw createSyntaxError(TokenKind.COMMA);
        }
        expectToken(TokenKind.SEMICOLON);
        List<Expr> steps = parseForClause();
        expectToken(TokenKind.CLOSE_PAREN);
        return new Stmt.For(initializers, conditions, steps, parseBody(TokenKind.ENDFOR), createSpanFrom(start));
    }

    private List<Expr> parseForClause() {
        List<Expr> expressions = new ArrayList<>();
        if (parser.expressions.isAtExpression() || isAt(TokenKind.VOID_CAST)) {
            do {
                expressions.add(parser.expressions.parseDiscardedExpression());
            } while (acceptToken(TokenKind.COMMA));
        }
        return List.copyOf(expressions);
    }

    private Stmt parseForeach() {
        int start = tokens.consumeToken().start();
        expectToken(TokenKind.OPEN_PAREN);
        Expr subject = parser.expressions.parseExpressionClosedBy(TokenKind.AS);
        int targetStart = getTokenStart();
        boolean byReference = acceptAmpersand();
        Expr key = null;
        Expr value = parseForeachTarget(byReference);
        if (isAt(TokenKind.DOUBLE_ARROW)) {
            if (byReference) {
                String hint = "only the value can be taken by reference";
                tokens.reportAfterParsing(createSpanFrom(targetStart), "Key element cannot be a reference", hint);
            }
            tokens.consumeToken();
            key = value;
            byReference = acceptAmpersand();
            value = parseForeachTarget(byReference);
        }
        if (!acceptToken(TokenKind.CLOSE_PAREN)) {
            throw parser.accesses.createErrorAfterVariable();
        }
        return new Stmt.Foreach(
                subject, key, value, byReference, parseBody(TokenKind.ENDFOREACH), createSpanFrom(start));
    }

    private Expr parseForeachTarget(boolean byReference) {
        if (!byReference && isAt(TokenKind.LIST)) {
            return parser.primaries.parseArray();
        }
        Expr target = parser.primaries.parseDereferenceable();
        return !byReference && parser.expressions.isShortPattern(target)
                ? target
                : parser.accesses.requireVariable(target);
    }

    Stmt parseSwitch() {
        int start = getTokenStart();
        Expr subject = parseCondition();
        boolean colon = acceptToken(TokenKind.COLON);
        if (!colon && !acceptToken(TokenKind.OPEN_BRACE)) {
            throw createSyntaxError(TokenKind.COLON, TokenKind.OPEN_BRACE);
        }
        acceptToken(TokenKind.SEMICOLON);
        List<SwitchCase> cases = new ArrayList<>();
        while (isAt(TokenKind.CASE) || isAt(TokenKind.DEFAULT)) {
            cases.add(parseSwitchCase());
        }
        if (!acceptToken(colon ? TokenKind.ENDSWITCH : TokenKind.CLOSE_BRACE)) {
            throw colon
                    ? createSyntaxError(TokenKind.ENDSWITCH, TokenKind.CASE, TokenKind.DEFAULT)
                    : createSyntaxError(TokenKind.CASE, TokenKind.DEFAULT, TokenKind.CLOSE_BRACE);
        }
        if (colon) {
            expectToken(TokenKind.SEMICOLON);
        }
        return new Stmt.Switch(subject, List.copyOf(cases), createSpanFrom(start));
    }

    private SwitchCase parseSwitchCase() {
        int start = getTokenStart();
        Expr test = tokens.consumeToken().kind() == TokenKind.CASE ? parser.expressions.parseExpression() : null;
        boolean semicolon = acceptToken(TokenKind.SEMICOLON);
        if (!semicolon && !acceptToken(TokenKind.COLON)) {
            throw test == null ? createSyntaxError(TokenKind.COLON, TokenKind.SEMICOLON) : createSyntaxError();
        }
        return new SwitchCase(test, parser.statements.parseInnerStatements(), semicolon, createSpanFrom(start));
    }

    Stmt parseTry() {
        int start = tokens.consumeToken().start();
        Stmt.Block body = parser.statements.parseBlock();
        List<CatchClause> catches = new ArrayList<>();
        while (isAt(TokenKind.CATCH)) {
            int catchStart = tokens.consumeToken().start();
            expectToken(TokenKind.OPEN_PAREN);
            List<Name> types = parser.classes.parseClassNames(TokenKind.BAR);
            int nameStart = getTokenStart();
            Expr.Variable variable =
                    isAt(TokenKind.VARIABLE) ? new Expr.Variable(parseVariableName(), createSpanFrom(nameStart)) : null;
            expectToken(TokenKind.CLOSE_PAREN);
            catches.add(new CatchClause(types, variable, parser.statements.parseBlock(), createSpanFrom(catchStart)));
        }
        Stmt.Block finallyBlock = acceptToken(TokenKind.FINALLY) ? parser.statements.parseBlock() : null;
        return new Stmt.Try(body, List.copyOf(catches), finallyBlock, createSpanFrom(start));
    }

    Stmt parseDeclare() {
        int start = tokens.consumeToken().start();
        expectToken(TokenKind.OPEN_PAREN);
        List<Declarator> directives = parser.statements.parseConstants("", TokenKind.CLOSE_PAREN);
        return new Stmt.Declare(
                directives,
                acceptToken(TokenKind.SEMICOLON) ? null : parseBody(TokenKind.ENDDECLARE),
                createSpanFrom(start));
    }

    Stmt parseGoto() {
        int start = tokens.consumeToken().start();
        String label = parseSimpleName();
        expectToken(TokenKind.SEMICOLON);
        return new Stmt.Goto(label, createSpanFrom(start));
    }

    /** Parses a whole {@code break}, {@code continue} or {@code return} statement, and returns its operand or null. */
    @Nullable
    Expr parseJumpOperand() {
        tokens.consumeToken();
        Expr operand = parser.expressions.parseOptionalExpression();
        expectToken(TokenKind.SEMICOLON);
        return operand;
    }

    /** Consumes the current keyword and parses the parenthesized expression after it. */
    private Expr parseCondition() {
        tokens.consumeToken();
        return parser.expressions.parseParenthesized();
    }

    private Stmt parseBody(TokenKind endKeyword) {
        if (!isAt(TokenKind.COLON)) {
            return parser.statements.parseBody();
        }
        Stmt body = parseAlternativeBlock();
        expectEndKeyword(endKeyword);
        return body;
    }

    private Stmt parseAlternativeBlock() {
        int start = expectToken(TokenKind.COLON).end();
        return new Stmt.Block(parser.statements.parseInnerStatements(), createSpanFrom(start));
    }

    private void expectEndKeyword(TokenKind keyword) {
        requireToken(keyword);
        expectToken(TokenKind.SEMICOLON);
    }
}
