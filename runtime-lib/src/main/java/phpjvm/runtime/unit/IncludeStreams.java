package phpjvm.runtime.unit;

import org.jspecify.annotations.Nullable;

/**
 * Gives include access to stream wrappers. The stream layer registers itself in {@link UnitTable#streams} when it
 * starts.
 */
public interface IncludeStreams {
    /** Returns true if the program has replaced the file:// wrapper, so that every include uses a stream. */
    boolean isFileWrapperReplaced();

    /** Returns the file path or URL that {@code url} resolves to, or null if it is to be opened unchanged. */
    @Nullable
    String resolveUrl(String url, boolean fromIncludePath);

    /**
     * Reads {@code name}, or raises a warning and returns null. If {@code once} is true, an already included file is
     * not read.
     */
    @Nullable
    Source readSource(String name, boolean once);

    /** A file's path and source text. {@code text} is null if the file was already included. */
    record Source(String path, @Nullable String text) {}
}
