package phpjvm.cli.command;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import phpjvm.packager.CommandException;
import phpjvm.runtime.Execution;
import phpjvm.runtime.value.Bytes;

/** A command's streams: {@code out} for results, and {@code err} for diagnostics. Both take byte strings. */
public record Terminal(OutputStream out, OutputStream err, boolean interactive) {
    /** The exit code of a process terminated by SIGPIPE. */
    private static final int BROKEN_PIPE = 141;

    @SuppressWarnings("SystemConsoleNull") // If the JVM always reports a console, a slow build only shows its progress.
    public static Terminal ofProcess() {
        return new Terminal(
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                System.console() != null);
    }

    public void printOutput(String bytes) {
        try {
            out.write(Bytes.toArray(bytes));
        } catch (IOException e) {
            throw new CommandException("cannot write to standard output", e);
        }
    }

    public void printError(String bytes) {
        new PrintStream(err).writeBytes(Bytes.toArray(bytes));
    }

    /** Prints the error that stopped a command, and returns the exit code. */
    public int reportFailure(Throwable error) {
        if (error instanceof CommandException) {
            if (String.valueOf(error.getMessage()).endsWith("Broken pipe")) return BROKEN_PIPE;
            printError("phpjvm: " + error.getMessage() + "\n");
            return 1;
        }
        if (error instanceof OutOfMemoryError) {
            printError("phpjvm: out of memory; give it more with PHPJVM_JAVA_OPTIONS=-Xmx4g\n");
            return 1;
        }
        StringWriter trace = new StringWriter();
        if (System.getenv("PHPJVM_TRACE") != null) error.printStackTrace(new PrintWriter(trace));
        printError(Bytes.fromJava("phpjvm: internal error: " + error + "\n" + trace
                + "This is a bug in phpjvm. Please report it, with the output under PHPJVM_TRACE=1.\n"));
        return Execution.INTERNAL_ERROR;
    }
}
