package phpjvm.stdlib.standard.net;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.disk.Stat;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StreamBackend;

/** The backend of a socket stream. */
public final class SocketBackend extends StreamBackend {
    final Connection connection;
    private final Context context;
    private final String type;

    /** The host that the socket connects to, which is the default peer name for TLS. */
    String host = "";

    /** The STREAM_CRYPTO_METHOD_* bits with which a server socket's connections start TLS, or zero. */
    long acceptCryptoMethod;

    /** The timeout of one blocking read or write in seconds; negative for none. */
    double timeoutSeconds;

    /** Receives the result of each read, for progress notifications. */
    @Nullable
    IntConsumer readListener;

    private boolean blocking = true;
    private boolean timedOut;

    public SocketBackend(Context context, NativeSocket socket, String type) {
        this.context = context;
        this.type = type;
        connection = new Connection(socket);
        timeoutSeconds = getDefaultTimeout(context);
    }

    static double getDefaultTimeout(Context context) {
        return (double) context.ini.getInt("default_socket_timeout");
    }

    @Override
    public String getStreamType() {
        return type;
    }

    /** Flushes the script's output, and returns the deadline of an operation that starts now. */
    Deadline prepareToBlock() {
        if (!blocking) return Deadline.IMMEDIATE;
        context.output.flush();
        return Deadline.ofSeconds(timeoutSeconds);
    }

    @Override
    protected int read(byte[] target, int offset, int length) {
        try {
            int count = connection.readBytes(ByteBuffer.wrap(target, offset, length), prepareToBlock());
            timedOut = blocking && count == 0;
            eof = count == Descriptor.EOF;
            if (readListener != null) readListener.accept(count);
            return timedOut ? FAILED : Math.max(count, 0);
        } catch (IOException e) {
            eof = true;
            if (connection.getTlsSession() != null) BuiltinErrors.raiseWarning("SSL: " + OsError.getReason(e));
            return FAILED;
        }
    }

    @Override
    protected int write(String bytes) {
        ByteBuffer source = ByteBuffer.wrap(Bytes.toArray(bytes));
        try {
            timedOut = !connection.writeBytes(source, prepareToBlock()) && blocking;
            if (timedOut && source.position() == 0) throw Libc.createError(OsConstants.EAGAIN);
            return source.position();
        } catch (IOException e) {
            if (source.position() > 0) return source.position();
            if (connection.getTlsSession() == null) return reportIoError("Send", bytes.length(), e);
            BuiltinErrors.raiseWarning("SSL: " + OsError.getReason(e));
            return FAILED;
        }
    }

    @Override
    protected boolean returnsBufferedBytesEarly() {
        return true;
    }

    @Override
    protected boolean probeEof() {
        return connection.isClosedByPeer();
    }

    @Override
    public @Nullable Stat stat() {
        return Stat.ofDescriptor(getDescriptor().getNumber());
    }

    @Override
    public @Nullable Boolean setOption(Option option, long first, Object second) {
        if (option == Option.BLOCKING) {
            blocking = first != 0;
        } else if (option == Option.READ_TIMEOUT) {
            timeoutSeconds = first + Values.toInt(second) / 1e6;
            timedOut = false;
        } else {
            return null;
        }
        return true;
    }

    @Override
    protected boolean isBlocking() {
        return blocking;
    }

    @Override
    public boolean isSelectable() {
        return true;
    }

    @Override
    public Descriptor getDescriptor() {
        return connection.socket.descriptor;
    }

    @Override
    public boolean hasBufferedInput() {
        TlsSession tls = connection.getTlsSession();
        return tls != null && tls.hasBufferedInput();
    }

    @Override
    protected void addMetadata(PhpArray metadata, PhpStream stream) {
        TlsSession tls = connection.getTlsSession();
        if (tls != null && tls.isEstablished()) metadata.put("crypto", tls.describeSession());
        metadata.put("timed_out", timedOut);
        metadata.put("blocked", blocking);
        metadata.put("eof", eof);
    }

    @Override
    protected void close() {
        connection.close();
    }
}
