package phpjvm.runtime;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.OutOfLine;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ExitException;
import phpjvm.runtime.value.Bytes;

/**
 * The buffered standard output and the standard error of a context.
 *
 * <p>The script's thread appends to the buffer without locking. Another thread may call {@link #flushInBackground}, which
 * writes the published prefix; writing and resetting the buffer both take the lock.
 */
public final class Output {
    private final Host host;
    private final byte[] buffer = new byte[8192];
    private int used;

    /** The length of the buffer's prefix that {@link #flushInBackground} has written. */
    private int flushed;

    private boolean backgroundWriteFailed;

    /** Standard output and standard error; null while the script has closed one. */
    private @Nullable OutputStream standardOutput;

    private @Nullable OutputStream standardError;
    private boolean disconnected;
    private @Nullable Throwable startTrace;

    public boolean flushesEachWrite;

    /** Runs once, before the first byte is written. */
    public @Nullable Runnable beforeStart;

    /** The output buffers of ob_start(), or null if there are none. */
    public @Nullable BufferStack bufferStack;

    /** Intercepts the program's output. */
    public interface BufferStack {
        void write(String bytes);

        /** Flushes and removes all buffers, at the end of the program. */
        void endAll();

        /** Removes all buffers without writing their contents, as exceeding {@code memory_limit} does. */
        void discardAll();
    }

    Output(Host host) {
        this.host = host;
        standardOutput = host.getOutputStream();
        standardError = host.getErrorStream();
        this.flushesEachWrite = host.isInteractive();
    }

    /** Writes {@code bytes} as echo does. */
    @OutOfLine
    public void write(String bytes) {
        if (bufferStack != null) bufferStack.write(bytes);
        else writeDirectly(bytes);
    }

    /** Writes to standard output, bypassing the ob_start() buffers. */
    @SuppressWarnings("deprecation") // This getBytes() copies the low bytes, which is all that a PHP string has.
    public void writeDirectly(String bytes) {
        if (startTrace == null && !bytes.isEmpty()) startOutput();
        for (int from = 0; from < bytes.length(); ) {
            if (used == buffer.length) flush();
            int count = Math.min(bytes.length() - from, buffer.length - used);
            bytes.getBytes(from, from + count, buffer, used);
            // Publishes the bytes before the length. Unlike a volatile write, this costs nothing on x86.
            VarHandle.releaseFence();
            used += count;
            from += count;
        }
        if (flushesEachWrite) flushToClient();
    }

    /**
     * Marks the output as started. PHP sends headers here: before the first byte, or at the end of a program without
     * output.
     */
    private void startOutput() {
        Runnable hook = beforeStart;
        beforeStart = null;
        if (hook != null) hook.run();
        if (startTrace == null) startTrace = new Throwable();
    }

    /** Returns the location of the first output, or null if there was none. */
    public CallStack.@Nullable Location getStartLocation() {
        return startTrace == null
                ? null
                : CallStack.of(Context.getCurrent(), startTrace).getLocation();
    }

    /** Returns true if the headers count as sent. */
    public boolean hasStarted() {
        return startTrace != null;
    }

    public boolean isDisconnected() {
        return disconnected;
    }

    /**
     * Flushes the buffer. Call it before reading input, sleeping or starting a process. As in PHP, a closed pipe
     * terminates the program.
     */
    public void flush() {
        if (used > 0 && !writeBuffer()) handleDisconnect();
    }

    /** Empties the buffer. Returns false if the write fails. */
    private synchronized boolean writeBuffer() {
        int from = flushed;
        int to = used;
        flushed = 0;
        used = 0;
        if (disconnected) return true;
        try {
            if (host.server != null) host.server.writeBody(buffer, to);
            else writeRange(from, to);
            return !backgroundWriteFailed;
        } catch (IOException _) {
            return false;
        }
    }

    private void writeRange(int from, int to) throws IOException {
        if (from == to || backgroundWriteFailed) return;
        getStream(1).write(buffer, from, to - from);
        getStream(1).flush();
    }

    /** Writes the buffered bytes from another thread. The script's next flush reports a failure. */
    public synchronized void flushInBackground() {
        int to = used;
        VarHandle.acquireFence();
        if (disconnected || host.server != null) return;
        try {
            writeRange(flushed, to);
            flushed = to;
        } catch (IOException _) {
            backgroundWriteFailed = true;
        }
    }

    /** Returns the current target of descriptor {@code number}, which is 1 or 2. */
    public OutputStream getStream(int number) throws IOException {
        OutputStream stream = number == 1 ? standardOutput : standardError;
        if (stream == null) throw new IOException("Bad file descriptor");
        return stream;
    }

    /** Replaces the target of descriptor {@code number}, which is 1 or 2. Null closes it. */
    public synchronized void redirectStream(int number, @Nullable OutputStream stream) {
        flush();
        if (number == 2) {
            standardError = stream;
        } else {
            standardOutput = stream;
            // The script can observe when a write reaches its own file or fails.
            flushesEachWrite = true;
        }
    }

    /**
     * Implements flush(). A server buffers the response until then, so that a later error can still set the status
     * code.
     */
    public void flushToClient() {
        flush();
        if (host.server == null || disconnected) return;
        startOutput();
        try {
            host.server.flushResponse();
        } catch (IOException _) {
            handleDisconnect();
        }
    }

    private void handleDisconnect() {
        disconnected = true;
        Context context = Context.getCurrent();
        if (host.server != null && context.ini.getBoolean("ignore_user_abort")) return;
        context.exitCode = 255;
        throw new ExitException();
    }

    /** Flushes and removes the output buffers, at the end of a program or request. */
    public void endBuffers() {
        if (bufferStack != null) bufferStack.endAll();
        startOutput();
    }

    /** Resets to the state before any output. */
    public synchronized void resetState() {
        used = 0;
        flushed = 0;
        backgroundWriteFailed = false;
        disconnected = false;
        startTrace = null;
        beforeStart = null;
        flushesEachWrite = host.isInteractive();
    }

    /** Writes {@code bytes} to standard error. Returns false on an I/O error. */
    public boolean writeError(String bytes) {
        flush();
        try {
            getStream(2).write(Bytes.toArray(bytes));
            getStream(2).flush();
            return true;
        } catch (IOException _) {
            return false;
        }
    }
}
