package phpjvm.frontend.source;

/** Lexer options. {@code shortOpenTag} is PHP's {@code short_open_tag} setting: whether {@code <?} starts code. */
public record SourceOptions(Start start, boolean shortOpenTag) {
    /** The initial lexer state. */
    public enum Start {
        /** Inline HTML, after a shebang line if there is one. */
        FILE,
        /** Inline HTML, as for {@code token_get_all}. */
        TEXT,
        /** Code, as for {@code eval}. */
        CODE
    }

    public static SourceOptions ofFile(boolean shortOpenTag) {
        return new SourceOptions(Start.FILE, shortOpenTag);
    }

    public static SourceOptions ofEval(boolean shortOpenTag) {
        return new SourceOptions(Start.CODE, shortOpenTag);
    }
}
