package phpjvm.frontend.source;

/** A range of byte offsets in {@code file}; {@code end} is exclusive. */
public record Span(SourceFile file, int start, int end) {
    public int getLine() {
        return file.getLine(start);
    }

    public int getEndLine() {
        return file.getLine(Math.max(start, end - 1));
    }
}
