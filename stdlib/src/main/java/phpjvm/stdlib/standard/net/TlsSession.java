package phpjvm.stdlib.standard.net;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.List;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLEngineResult;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLPeerUnverifiedException;
import javax.net.ssl.SSLSession;
import phpjvm.runtime.array.PhpArray;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.OsError;

/** Drives an SSLEngine over a socket. Every operation can stop at a deadline and be repeated later. */
public final class TlsSession {
    private static final ByteBuffer EMPTY = ByteBuffer.allocate(0);

    private final NativeSocket socket;
    private final SSLEngine engine;

    /** Received ciphertext, in write mode. */
    private final ByteBuffer incoming;

    /** Ciphertext that has not been sent, in read mode. */
    private final ByteBuffer outgoing;

    /** Plaintext that has not been read, in read mode. */
    private final ByteBuffer plaintext;

    /** The plaintext length of the record in {@link #outgoing}, which is reported as written once it has been sent. */
    private int pendingWriteCount;

    private boolean established;
    private boolean closedByPeer;

    TlsSession(NativeSocket socket, TlsSettings settings) throws IOException {
        this.socket = socket;
        engine = settings.createEngine();
        int capacity = 2 * engine.getSession().getPacketBufferSize();
        incoming = ByteBuffer.allocate(capacity);
        outgoing = ByteBuffer.allocate(capacity).flip();
        plaintext = ByteBuffer.allocate(capacity).flip();
        engine.beginHandshake();
    }

    /** Returns true when the handshake is complete, or false at {@code deadline}. */
    public boolean continueHandshake(Deadline deadline) throws IOException {
        try {
            while (sendHandshakeRecords(deadline)) {
                established = engine.getHandshakeStatus() == SSLEngineResult.HandshakeStatus.NOT_HANDSHAKING;
                if (closedByPeer) throw new SSLException("unexpected eof while reading");
                if (established) return true;
                if (!decryptRecord(deadline)) break;
            }
            return false;
        } catch (SSLException e) {
            // Sends the alert that the engine has queued.
            sendCloseNotify();
            throw e;
        }
    }

    boolean isEstablished() {
        return established;
    }

    /** Runs delegated tasks and sends the records that the engine has queued. Returns false at {@code deadline}. */
    private boolean sendHandshakeRecords(Deadline deadline) throws IOException {
        while (flushOutgoing(deadline)) {
            SSLEngineResult.HandshakeStatus status = engine.getHandshakeStatus();
            if (status == SSLEngineResult.HandshakeStatus.NEED_TASK)
                engine.getDelegatedTask().run();
            else if (status != SSLEngineResult.HandshakeStatus.NEED_WRAP) return true;
            else if (encryptRecord(EMPTY).getStatus() == SSLEngineResult.Status.CLOSED) return flushOutgoing(deadline);
        }
        return false;
    }

    private SSLEngineResult encryptRecord(ByteBuffer source) throws SSLException {
        outgoing.compact();
        try {
            return engine.wrap(source, outgoing);
        } finally {
            outgoing.flip();
        }
    }

    private boolean flushOutgoing(Deadline deadline) throws OsError {
        while (outgoing.hasRemaining()) if (socket.sendTo(outgoing, 0, null, deadline) == 0) return false;
        return true;
    }

    /** Processes one record or end of file. Returns false at {@code deadline}. */
    private boolean decryptRecord(Deadline deadline) throws IOException {
        while (true) {
            SSLEngineResult.Status status;
            try {
                status = engine.unwrap(incoming.flip(), plaintext.compact()).getStatus();
            } finally {
                incoming.compact();
                plaintext.flip();
            }
            if (status == SSLEngineResult.Status.BUFFER_OVERFLOW) throw new SSLException("record overflow");
            int count = status == SSLEngineResult.Status.BUFFER_UNDERFLOW ? socket.readBytes(incoming, deadline) : 1;
            closedByPeer = count == Descriptor.EOF || status == SSLEngineResult.Status.CLOSED;
            if (closedByPeer || status == SSLEngineResult.Status.OK) return true;
            if (count == 0) return false;
        }
    }

    /** Returns the number of readable plaintext bytes, zero at {@code deadline}, or {@link Descriptor#EOF}. */
    int decryptAvailable(Deadline deadline) throws IOException {
        while (!plaintext.hasRemaining()) {
            if (closedByPeer) return Descriptor.EOF;
            if (engine.getHandshakeStatus() != SSLEngineResult.HandshakeStatus.NOT_HANDSHAKING)
                sendHandshakeRecords(deadline);
            if (!decryptRecord(deadline)) return 0;
        }
        return plaintext.remaining();
    }

    /** Returns true if a read would not block although the socket may have no data. */
    boolean hasBufferedInput() {
        try {
            return established && decryptAvailable(Deadline.IMMEDIATE) != 0;
        } catch (IOException _) {
            return true;
        }
    }

    int readBytes(ByteBuffer target, Deadline deadline) throws IOException {
        int count = Math.min(decryptAvailable(deadline), target.remaining());
        if (count <= 0) return count;
        target.put(plaintext.slice(plaintext.position(), count));
        plaintext.position(plaintext.position() + count);
        return count;
    }

    /** Writes one record. After a result of zero the caller must repeat the call with the same bytes, as in OpenSSL. */
    int writeBytes(ByteBuffer source, Deadline deadline) throws IOException {
        while (pendingWriteCount == 0) {
            if (!sendHandshakeRecords(deadline)) return 0;
            SSLEngineResult result = encryptRecord(source.duplicate());
            if (result.getStatus() == SSLEngineResult.Status.CLOSED) throw new OsError(OsError.BROKEN_PIPE);
            pendingWriteCount = result.bytesConsumed();
            // During a renegotiation the engine accepts no data until it has received the peer's records.
            if (result.bytesProduced() == 0 && (closedByPeer || !decryptRecord(deadline))) return 0;
        }
        if (!flushOutgoing(deadline)) return 0;
        int count = Math.min(pendingWriteCount, source.remaining());
        pendingWriteCount = 0;
        source.position(source.position() + count);
        return count;
    }

    /** Sends close_notify if the socket accepts it without blocking. */
    void sendCloseNotify() {
        try {
            if (established) engine.closeOutbound();
            if (flushOutgoing(Deadline.IMMEDIATE)) encryptRecord(EMPTY);
            flushOutgoing(Deadline.IMMEDIATE);
        } catch (IOException _) {
            // The peer has already closed the connection.
        }
    }

    /** Returns the peer's certificate followed by its issuers, or an empty list if it sent none. */
    public List<X509Certificate> getPeerChain() {
        try {
            return Arrays.stream(engine.getSession().getPeerCertificates())
                    .map(X509Certificate.class::cast)
                    .toList();
        } catch (SSLPeerUnverifiedException _) {
            return List.of();
        }
    }

    /** Returns true if {@code failure} of a handshake is the rejection of the peer's chain. */
    public static boolean isVerificationFailure(IOException failure) {
        return failure.getCause() instanceof CertificateException;
    }

    /** Returns the "crypto" entry of stream_get_meta_data(). */
    PhpArray describeSession() {
        SSLSession session = engine.getSession();
        PhpArray description = new PhpArray();
        description.put("protocol", session.getProtocol());
        description.put("cipher_name", session.getCipherSuite());
        description.put("cipher_bits", (Object) (session.getCipherSuite().contains("_128_") ? 128L : 256L));
        description.put("cipher_version", session.getProtocol());
        String applicationProtocol = engine.getApplicationProtocol();
        if (applicationProtocol != null && !applicationProtocol.isEmpty())
            description.put("alpn_protocol", applicationProtocol);
        return description;
    }
}
