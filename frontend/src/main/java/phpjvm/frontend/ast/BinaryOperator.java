package phpjvm.frontend.ast;

/**
 * The infix operators. {@code and}, {@code or} and {@code <>} map to the same constants as {@code &&}, {@code ||} and
 * {@code !=}.
 */
public enum BinaryOperator {
    ADD("+"),
    SUBTRACT("-"),
    MULTIPLY("*"),
    DIVIDE("/"),
    MODULO("%"),
    POWER("**"),
    CONCAT("."),
    SHIFT_LEFT("<<"),
    SHIFT_RIGHT(">>"),
    BIT_AND("&"),
    BIT_OR("|"),
    BIT_XOR("^"),
    EQUAL("=="),
    NOT_EQUAL("!="),
    IDENTICAL("==="),
    NOT_IDENTICAL("!=="),
    LESS("<"),
    LESS_OR_EQUAL("<="),
    GREATER(">"),
    GREATER_OR_EQUAL(">="),
    SPACESHIP("<=>"),
    AND("&&"),
    OR("||"),
    XOR("xor"),
    COALESCE("??"),
    PIPE("|>");

    private final String symbol;

    BinaryOperator(String symbol) {
        this.symbol = symbol;
    }

    public String getSymbol() {
        return symbol;
    }
}
