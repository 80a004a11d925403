package phpjvm.cli.command;

import phpjvm.packager.BuildListener;

/** Prints the diagnostics of a build and, on an interactive terminal after a delay, the number of compiled files. */
final class Progress implements BuildListener, AutoCloseable {
    private static final long INITIAL_DELAY_NANOS = 500_000_000;
    private static final long INTERVAL_NANOS = 100_000_000;
    private static final String CLEAR_LINE = "\r\033[K";

    private final Terminal terminal;
    private long nextUpdateNanos = System.nanoTime() + INITIAL_DELAY_NANOS;
    private int completedCount;
    private boolean shown;

    Progress(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void reportDiagnostics(String lines) {
        terminal.printError(lines);
    }

    @Override
    public synchronized void reportCompiledFile(int totalCount) {
        completedCount++;
        if (!terminal.interactive() || System.nanoTime() - nextUpdateNanos < 0) return;
        nextUpdateNanos = System.nanoTime() + INTERVAL_NANOS;
        shown = true;
        terminal.printError(CLEAR_LINE + "Compiling: " + completedCount + " of " + totalCount + " files");
    }

    @Override
    public synchronized void close() {
        if (shown) terminal.printError(CLEAR_LINE);
    }
}
