package phpjvm.packager;

/** Receives the diagnostics and the progress of a build. */
public interface BuildListener {
    /** {@code lines} is a byte string of zero or more complete lines. */
    void reportDiagnostics(String lines);

    /** Called on an arbitrary thread after each of {@code totalCount} files is compiled. */
    default void reportCompiledFile(int totalCount) {}
}
