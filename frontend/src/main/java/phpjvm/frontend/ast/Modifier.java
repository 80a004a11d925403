package phpjvm.frontend.ast;

/** The modifiers of classes, members and promoted parameters, in the order that PHP prints them. */
public enum Modifier {
    PUBLIC("public"),
    PROTECTED("protected"),
    PRIVATE("private"),
    PUBLIC_SET("public(set)"),
    PROTECTED_SET("protected(set)"),
    PRIVATE_SET("private(set)"),
    STATIC("static"),
    ABSTRACT("abstract"),
    FINAL("final"),
    READONLY("readonly");

    private final String keyword;

    Modifier(String keyword) {
        this.keyword = keyword;
    }

    public String getKeyword() {
        return keyword;
    }

    public boolean isVisibility() {
        return this == PUBLIC || this == PROTECTED || this == PRIVATE;
    }

    public boolean isSetVisibility() {
        return this == PUBLIC_SET || this == PROTECTED_SET || this == PRIVATE_SET;
    }
}
