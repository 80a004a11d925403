package phpjvm.frontend.ast;

/** The four forms of {@code ++} and {@code --}. */
public enum IncDecOperator {
    PRE_INCREMENT,
    PRE_DECREMENT,
    POST_INCREMENT,
    POST_DECREMENT;

    public boolean isPrefix() {
        return this == PRE_INCREMENT || this == PRE_DECREMENT;
    }

    public boolean isIncrement() {
        return this == PRE_INCREMENT || this == POST_INCREMENT;
    }
}
