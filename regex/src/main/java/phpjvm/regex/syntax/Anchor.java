package phpjvm.regex.syntax;

/** Zero-width assertions that test only the characters adjacent to a position. */
public enum Anchor {
    START,
    SEARCH_START,
    LINE_START,
    END,
    LINE_END,
    /** Matches at the end of the subject or before a final newline. */
    LAST_LINE_END,
    BOUNDARY,
    NO_BOUNDARY,
    UNICODE_BOUNDARY,
    NO_UNICODE_BOUNDARY
}
