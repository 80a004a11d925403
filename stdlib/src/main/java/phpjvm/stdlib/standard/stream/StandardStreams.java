package phpjvm.stdlib.standard.stream;

import java.io.FileInputStream;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.Host;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsError;

/**
 * Descriptors 0, 1 and 2 of a context. As in a process, closing one frees its number, and the next file that is opened
 * takes its place; daemons use this to redirect echo and error messages.
 */
public final class StandardStreams {
    private static final int COUNT = 3;

    private final Context context;
    private final boolean[] closed = new boolean[COUNT];
    private final @Nullable FileBackend[] replacements = new FileBackend[COUNT];

    /** The number of open streams on each of the host's descriptors. */
    private final int[] openCounts = new int[COUNT];

    private @Nullable HostInput hostInput;

    StandardStreams(Context context) {
        this.context = context;
    }

    /** Returns the host's input, for a host whose input is not descriptor 0. */
    HostInput getHostInput() {
        if (hostInput == null) hostInput = new HostInput(context.host.getInputStream());
        return hostInput;
    }

    /** Returns true if the host's stream {@code number} is the JVM's descriptor of that number. */
    boolean isProcessStream(int number) {
        return context.host.hasProcessStreams()
                && (number != 0 || context.host.getInputStream() instanceof FileInputStream);
    }

    /** Returns the system descriptor that currently serves as {@code number}, or null if there is none. */
    public @Nullable Descriptor findDescriptor(int number) throws IOException {
        FileBackend file = replacements[number];
        if (file != null) return file.getDescriptor();
        return isProcessStream(number) && !closed[number] ? Descriptor.ofBorrowed(number) : null;
    }

    /** Opens a duplicate of descriptor {@code number}. */
    StreamBackend openDuplicate(int number) throws IOException {
        if (!closed[number]) return new StdioBackend(context, number, false);
        Descriptor descriptor = findDescriptor(number);
        if (descriptor == null) throw new OsError("operation failed");
        return new DescriptorBackend(context, descriptor.duplicateFrom(COUNT), descriptor.getAccessMode());
    }

    void recordOpen(int number) {
        openCounts[number]++;
    }

    /** Closes the JVM's descriptor after its last stream, so that a process that reads from it sees end of file. */
    void recordClose(int number) {
        if (--openCounts[number] > 0 || !closed[number] || !isProcessStream(number)) return;
        Host host = context.host;
        try {
            (number == 0 ? host.getInputStream() : number == 1 ? host.getOutputStream() : host.getErrorStream())
                    .close();
        } catch (IOException _) {
            // As in PHP, fclose() does not report a failure of close().
        }
    }

    /** Frees {@code number}. A server's descriptors are shared by its requests, so they stay open. */
    void closeNumber(int number) {
        if (context.host.server != null) return;
        closed[number] = true;
        setReplacement(number, null);
    }

    /** Gives the newly opened {@code file} the lowest free standard number, if there is one. */
    void assignFreeNumber(FileBackend file) {
        for (int number = 0; number < COUNT; number++) {
            if (closed[number] && replacements[number] == null) {
                setReplacement(number, file);
                return;
            }
        }
    }

    void releaseNumber(FileBackend file) {
        for (int number = 0; number < COUNT; number++) if (replacements[number] == file) setReplacement(number, null);
    }

    private void setReplacement(int number, @Nullable FileBackend file) {
        replacements[number] = file;
        if (number != 0) context.output.redirectStream(number, file == null ? null : file.toOutputStream());
    }
}
