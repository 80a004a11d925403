package phpjvm.api;

import java.io.ByteArrayOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** A context's standard output, which can be redirected temporarily. */
final class RedirectedOutput extends FilterOutputStream {
    RedirectedOutput(OutputStream target) {
        super(target);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, length);
    }

    void runRedirected(OutputStream target, Runnable calls) {
        OutputStream previousTarget = out;
        out = target;
        try {
            calls.run();
        } finally {
            out = previousTarget;
        }
    }

    /** If {@code calls} throws, the captured output, such as the message of die(), is written to the default stream. */
    void runCaptured(ByteArrayOutputStream captured, Runnable calls) {
        try {
            runRedirected(captured, calls);
        } catch (RuntimeException failure) {
            try {
                captured.writeTo(out);
                out.flush();
            } catch (IOException e) {
                failure.addSuppressed(e);
            }
            throw failure;
        }
    }
}
