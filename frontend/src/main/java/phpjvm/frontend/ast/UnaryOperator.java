package phpjvm.frontend.ast;

/** The prefix operators. */
public enum UnaryOperator {
    NOT("!"),
    BIT_NOT("~"),
    PLUS("+"),
    MINUS("-"),
    SILENCE("@");

    private final String symbol;

    UnaryOperator(String symbol) {
        this.symbol = symbol;
    }

    public String getSymbol() {
        return symbol;
    }
}
