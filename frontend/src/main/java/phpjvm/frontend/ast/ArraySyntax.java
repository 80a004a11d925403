package phpjvm.frontend.ast;

/** How an array or pattern is written: {@code [...]}, {@code array(...)} or {@code list(...)}. */
public enum ArraySyntax {
    SHORT,
    LONG,
    LIST
}
