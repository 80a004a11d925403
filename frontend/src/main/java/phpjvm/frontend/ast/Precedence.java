package phpjvm.frontend.ast;

/** Operator precedence levels, lowest first. */
public enum Precedence {
    /** {@code throw}, {@code include} and the body of an arrow function, which extend as far right as possible. */
    LOWEST,
    WORD_OR,
    WORD_XOR,
    WORD_AND,
    /** {@code print} and {@code yield}. */
    PRINT,
    ASSIGNMENT,
    TERNARY,
    COALESCE,
    OR,
    AND,
    BIT_OR,
    BIT_XOR,
    BIT_AND,
    EQUALITY,
    COMPARISON,
    PIPE,
    CONCAT,
    SHIFT,
    SUM,
    PRODUCT,
    NOT,
    INSTANCEOF,
    /** Signs, casts, {@code ~} and {@code @}. */
    UNARY,
    POWER,
    CLONE;

    public static Precedence of(BinaryOperator operator) {
        return switch (operator) {
            case XOR -> WORD_XOR;
            case COALESCE -> COALESCE;
            case OR -> OR;
            case AND -> AND;
            case BIT_OR -> BIT_OR;
            case BIT_XOR -> BIT_XOR;
            case BIT_AND -> BIT_AND;
            case EQUAL, NOT_EQUAL, IDENTICAL, NOT_IDENTICAL, SPACESHIP -> EQUALITY;
            case LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL -> COMPARISON;
            case PIPE -> PIPE;
            case CONCAT -> CONCAT;
            case SHIFT_LEFT, SHIFT_RIGHT -> SHIFT;
            case ADD, SUBTRACT -> SUM;
            case MULTIPLY, DIVIDE, MODULO -> PRODUCT;
            case POWER -> POWER;
        };
    }

    public static Precedence of(UnaryOperator operator) {
        return operator == UnaryOperator.NOT ? NOT : UNARY;
    }

    public boolean isRightAssociative() {
        return this == COALESCE || this == POWER;
    }

    /** Returns true if two consecutive operators of this level are a syntax error. */
    public boolean isNonAssociative() {
        return this == EQUALITY || this == COMPARISON;
    }

    /**
     * Returns true if an operand between an operator of level {@code left} and one of this level belongs to the latter.
     */
    public boolean bindsTighterThan(Precedence left) {
        return this == left ? isRightAssociative() : compareTo(left) > 0;
    }
}
