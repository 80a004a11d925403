package phpjvm.api;

import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Decodes UTF-8 to a writer, including characters that are split across writes. */
final class DecodingStream extends OutputStream {
    private final CharsetDecoder decoder =
            StandardCharsets.UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);
    private ByteBuffer pendingBytes = ByteBuffer.allocate(0);

    /** If null, the output is discarded. */
    volatile @Nullable Writer target;

    DecodingStream(@Nullable Writer target) {
        this.target = target;
    }

    /**
     * If {@code action} terminates the context, {@code writer} remains the target for shutdown functions and
     * destructors.
     */
    @Nullable
    Object runWithWriter(@Nullable Writer writer, Supplier<@Nullable Object> action) {
        Writer previousTarget = target;
        target = writer;
        try {
            return action.get();
        } catch (PhpExitException | PhpFatalException e) {
            previousTarget = writer;
            throw e;
        } finally {
            target = previousTarget;
        }
    }

    @Override
    public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        pendingBytes = ByteBuffer.allocate(pendingBytes.remaining() + length)
                .put(pendingBytes)
                .put(bytes, offset, length)
                .flip();
        CharBuffer text = CharBuffer.allocate(pendingBytes.remaining());
        decoder.decode(pendingBytes, text, false);
        Writer writer = target;
        if (writer == null) return;
        writer.append(text.flip()).flush();
    }
}
