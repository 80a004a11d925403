package phpjvm.frontend.parser;

import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.BinaryOperator;
import phpjvm.frontend.ast.CastType;
import phpjvm.frontend.ast.IncludeKind;
import phpjvm.frontend.ast.MagicKind;
import phpjvm.frontend.ast.Precedence;
import phpjvm.frontend.ast.UnaryOperator;
import phpjvm.frontend.lexer.TokenKind;

/** Maps token kinds to operators. Each lookup returns null for any other token. */
final class Operators {
    private Operators() {}

    static @Nullable BinaryOperator toBinaryOperator(TokenKind kind) {
        return switch (kind) {
            case PLUS -> BinaryOperator.ADD;
            case MINUS -> BinaryOperator.SUBTRACT;
            case STAR -> BinaryOperator.MULTIPLY;
            case SLASH -> BinaryOperator.DIVIDE;
            case PERCENT -> BinaryOperator.MODULO;
            case POW -> BinaryOperator.POWER;
            case DOT -> BinaryOperator.CONCAT;
            case SL -> BinaryOperator.SHIFT_LEFT;
            case SR -> BinaryOperator.SHIFT_RIGHT;
            case AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG, AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG -> BinaryOperator.BIT_AND;
            case BAR -> BinaryOperator.BIT_OR;
            case CARET -> BinaryOperator.BIT_XOR;
            case IS_EQUAL -> BinaryOperator.EQUAL;
            case IS_NOT_EQUAL -> BinaryOperator.NOT_EQUAL;
            case IS_IDENTICAL -> BinaryOperator.IDENTICAL;
            case IS_NOT_IDENTICAL -> BinaryOperator.NOT_IDENTICAL;
            case LESS -> BinaryOperator.LESS;
            case IS_SMALLER_OR_EQUAL -> BinaryOperator.LESS_OR_EQUAL;
            case GREATER -> BinaryOperator.GREATER;
            case IS_GREATER_OR_EQUAL -> BinaryOperator.GREATER_OR_EQUAL;
            case SPACESHIP -> BinaryOperator.SPACESHIP;
            case BOOLEAN_AND, LOGICAL_AND -> BinaryOperator.AND;
            case BOOLEAN_OR, LOGICAL_OR -> BinaryOperator.OR;
            case LOGICAL_XOR -> BinaryOperator.XOR;
            case COALESCE -> BinaryOperator.COALESCE;
            case PIPE -> BinaryOperator.PIPE;
            default -> null;
        };
    }

    /** Returns the precedence of an infix token. */
    static @Nullable Precedence getInfixPrecedence(TokenKind kind) {
        return switch (kind) {
            case LOGICAL_AND -> Precedence.WORD_AND;
            case LOGICAL_OR -> Precedence.WORD_OR;
            case QUESTION -> Precedence.TERNARY;
            case INSTANCEOF -> Precedence.INSTANCEOF;
            default -> {
                BinaryOperator operator = toBinaryOperator(kind);
                yield operator == null ? null : Precedence.of(operator);
            }
        };
    }

    static @Nullable BinaryOperator toCompoundOperator(TokenKind kind) {
        return switch (kind) {
            case PLUS_EQUAL -> BinaryOperator.ADD;
            case MINUS_EQUAL -> BinaryOperator.SUBTRACT;
            case MUL_EQUAL -> BinaryOperator.MULTIPLY;
            case DIV_EQUAL -> BinaryOperator.DIVIDE;
            case MOD_EQUAL -> BinaryOperator.MODULO;
            case POW_EQUAL -> BinaryOperator.POWER;
            case CONCAT_EQUAL -> BinaryOperator.CONCAT;
            case SL_EQUAL -> BinaryOperator.SHIFT_LEFT;
            case SR_EQUAL -> BinaryOperator.SHIFT_RIGHT;
            case AND_EQUAL -> BinaryOperator.BIT_AND;
            case OR_EQUAL -> BinaryOperator.BIT_OR;
            case XOR_EQUAL -> BinaryOperator.BIT_XOR;
            case COALESCE_EQUAL -> BinaryOperator.COALESCE;
            default -> null;
        };
    }

    static @Nullable UnaryOperator toUnaryOperator(TokenKind kind) {
        return switch (kind) {
            case BANG -> UnaryOperator.NOT;
            case TILDE -> UnaryOperator.BIT_NOT;
            case PLUS -> UnaryOperator.PLUS;
            case MINUS -> UnaryOperator.MINUS;
            case AT -> UnaryOperator.SILENCE;
            default -> null;
        };
    }

    /** Excludes {@code (void)}, which is not an expression. */
    static @Nullable CastType toCastType(TokenKind kind) {
        return switch (kind) {
            case INT_CAST -> CastType.INT;
            case DOUBLE_CAST -> CastType.FLOAT;
            case STRING_CAST -> CastType.STRING;
            case BOOL_CAST -> CastType.BOOL;
            case ARRAY_CAST -> CastType.ARRAY;
            case OBJECT_CAST -> CastType.OBJECT;
            case UNSET_CAST -> CastType.UNSET;
            default -> null;
        };
    }

    static @Nullable IncludeKind toIncludeKind(TokenKind kind) {
        return switch (kind) {
            case INCLUDE -> IncludeKind.INCLUDE;
            case INCLUDE_ONCE -> IncludeKind.INCLUDE_ONCE;
            case REQUIRE -> IncludeKind.REQUIRE;
            case REQUIRE_ONCE -> IncludeKind.REQUIRE_ONCE;
            default -> null;
        };
    }

    static @Nullable MagicKind toMagicKind(TokenKind kind) {
        return switch (kind) {
            case LINE -> MagicKind.LINE;
            case FILE -> MagicKind.FILE;
            case DIR -> MagicKind.DIR;
            case NS_C -> MagicKind.NAMESPACE;
            case CLASS_C -> MagicKind.CLASS;
            case TRAIT_C -> MagicKind.TRAIT;
            case FUNC_C -> MagicKind.FUNCTION;
            case METHOD_C -> MagicKind.METHOD;
            case PROPERTY_C -> MagicKind.PROPERTY;
            default -> null;
        };
    }

    static boolean startsExpression(TokenKind kind) {
        return switch (kind) {
            case VARIABLE, DOLLAR, STRING, NAME_QUALIFIED, NAME_FULLY_QUALIFIED, NAME_RELATIVE, STATIC, READONLY ->
                true;
            case LNUMBER, DNUMBER, CONSTANT_ENCAPSED_STRING, DOUBLE_QUOTE, BACKTICK, START_HEREDOC -> true;
            case OPEN_PAREN, OPEN_BRACKET, ARRAY, LIST, INC, DEC, ATTRIBUTE, FUNCTION, FN, NEW, CLONE -> true;
            case ISSET, EMPTY, EVAL, EXIT, MATCH, PRINT, THROW, YIELD, YIELD_FROM -> true;
            default ->
                toUnaryOperator(kind) != null
                        || toCastType(kind) != null
                        || toIncludeKind(kind) != null
                        || toMagicKind(kind) != null;
        };
    }
}
