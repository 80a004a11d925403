package phpjvm.stdlib.standard.net;

import java.io.IOException;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsConstants;

/** A socket whose data passes through a TLS session while one is enabled. */
public final class Connection implements AutoCloseable {
    public final NativeSocket socket;
    private @Nullable TlsSession tls;

    public Connection(NativeSocket socket) {
        this.socket = socket;
    }

    public @Nullable TlsSession getTlsSession() {
        return tls;
    }

    /** Starts a TLS session, whose handshake the caller must complete. */
    public TlsSession startTls(TlsSettings settings) throws IOException {
        tls = new TlsSession(socket, settings);
        return tls;
    }

    public void stopTls() {
        if (tls != null) tls.sendCloseNotify();
        tls = null;
    }

    /** Returns the number of bytes read, zero at {@code deadline}, or {@link Descriptor#EOF}. */
    public int readBytes(ByteBuffer target, Deadline deadline) throws IOException {
        return tls == null ? socket.readBytes(target, deadline) : tls.readBytes(target, deadline);
    }

    /** Writes until {@code source} is empty or {@code deadline} expires. Returns true if it is empty. */
    public boolean writeBytes(ByteBuffer source, Deadline deadline) throws IOException {
        while (source.hasRemaining()) {
            if ((tls == null ? socket.sendTo(source, 0, null, deadline) : tls.writeBytes(source, deadline)) == 0)
                return false;
        }
        return true;
    }

    /** Returns true if the peer has closed the connection and no data remains. Does not block. */
    public boolean isClosedByPeer() {
        try {
            if (tls != null) return tls.decryptAvailable(Deadline.IMMEDIATE) == Descriptor.EOF;
            NativeSocket.Datagram next = socket.receiveFrom(1, OsConstants.MSG_PEEK, Deadline.IMMEDIATE);
            return next != null && next.data().isEmpty();
        } catch (IOException _) {
            return true;
        }
    }

    /** Returns true if the connection is open and has no unread data. Does not block. */
    public boolean isIdle() {
        try {
            return tls != null
                    ? tls.decryptAvailable(Deadline.IMMEDIATE) == 0
                    : !socket.descriptor.waitUntilReady(OsConstants.POLLIN, Deadline.IMMEDIATE);
        } catch (IOException _) {
            return false;
        }
    }

    @Override
    public void close() {
        stopTls();
        socket.close();
    }
}
