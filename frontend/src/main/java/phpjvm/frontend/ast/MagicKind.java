package phpjvm.frontend.ast;

/** The magic constants. */
public enum MagicKind {
    LINE,
    FILE,
    DIR,
    NAMESPACE,
    CLASS,
    TRAIT,
    FUNCTION,
    METHOD,
    PROPERTY;

    public String getKeyword() {
        return "__" + name() + "__";
    }
}
