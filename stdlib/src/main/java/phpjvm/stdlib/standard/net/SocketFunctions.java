package phpjvm.stdlib.standard.net;

import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Resource;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StreamBackend;
import phpjvm.stdlib.standard.stream.StreamContext;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.stream.WrapperOptions;

/** fsockopen() and the stream_socket_* functions. */
public final class SocketFunctions {
    private SocketFunctions() {}

    /** The open persistent connections of a context, by address. */
    public static final class PersistentStreams implements Traceable {
        private final Map<String, PhpStream> streams = new HashMap<>();

        public PersistentStreams(Context context) {}

        @Override
        public void forEachOwned(ReferenceVisitor visitor) {
            for (PhpStream stream : streams.values()) visitor.visit(stream);
        }
    }

    private interface StreamOpener {
        PhpStream openStream() throws OsError;
    }

    private static Object openOrWarn(
            String address,
            @Nullable Ref errorCode,
            @Nullable Ref errorMessage,
            boolean reportsErrno,
            StreamOpener opener) {
        assignError(errorCode, errorMessage, 0, "");
        try {
            return opener.openStream();
        } catch (OsError e) {
            String reason = OsError.getReason(e);
            BuiltinErrors.raiseWarning("Unable to connect to " + address.replace("\0", "\\0") + " ("
                    + (reason.isEmpty() ? "Unknown error" : reason) + ")");
            assignError(errorCode, errorMessage, reportsErrno ? OsError.getErrno(e) : 0, reason);
            return false;
        }
    }

    private static void assignError(@Nullable Ref errorCode, @Nullable Ref errorMessage, long code, String message) {
        if (errorCode != null) errorCode.set(code);
        if (errorMessage != null) errorMessage.set(message);
    }

    private static double resolveTimeout(Context context, @Nullable Double timeout, int argument) {
        if (timeout == null) return SocketBackend.getDefaultTimeout(context);
        if (!Double.isFinite(timeout)) throw BuiltinErrors.newArgumentValueError(argument, "must be a finite value");
        return timeout;
    }

    private static PhpStream openClient(
            Context context, String address, double timeout, long flags, @Nullable StreamContext options)
            throws OsError {
        Transport transport = new Transport(context, address, options);
        boolean async = (flags & SocketConstants.CLIENT_ASYNC_CONNECT) != 0;
        if ((flags & SocketConstants.CLIENT_PERSISTENT) == 0) return transport.openClient(timeout, async);
        Map<String, PhpStream> streams = context.getState(PersistentStreams.class).streams;
        PhpStream stream = streams.get(address);
        if (stream != null && !stream.isClosed() && !stream.isAtEnd()) return stream;
        stream = RefCounts.retainAndGet(transport.openClient(timeout, async));
        RefCounts.release(streams.put(address, stream));
        return stream;
    }

    private static Object openHost(
            Context context,
            String host,
            long port,
            @Nullable Ref errorCode,
            @Nullable Ref errorMessage,
            @Nullable Double timeout,
            long flags) {
        double seconds = resolveTimeout(context, timeout, 5);
        String address = port > 0 ? host + ":" + port : host;
        return openOrWarn(
                host + ":" + port,
                errorCode,
                errorMessage,
                true,
                () -> openClient(context, address, seconds, flags, null));
    }

    @Builtin("fsockopen")
    @PhpType("")
    public static Object fsockopen(
            Context context,
            String hostname,
            @Default("-1") long port,
            @Default("null") @Nullable Ref errorCode,
            @Default("null") @Nullable Ref errorMessage,
            @Default("null") @Nullable Double timeout) {
        return openHost(context, hostname, port, errorCode, errorMessage, timeout, SocketConstants.CLIENT_CONNECT);
    }

    @Builtin("pfsockopen")
    @PhpType("")
    public static Object pfsockopen(
            Context context,
            String hostname,
            @Default("-1") long port,
            @Default("null") @Nullable Ref errorCode,
            @Default("null") @Nullable Ref errorMessage,
            @Default("null") @Nullable Double timeout) {
        return openHost(context, hostname, port, errorCode, errorMessage, timeout, SocketConstants.CLIENT_PERSISTENT);
    }

    @Builtin("stream_socket_client")
    @PhpType("")
    public static Object openClientSocket(
            Context context,
            String address,
            @Default("null") @Nullable Ref errorCode,
            @Default("null") @Nullable Ref errorMessage,
            @Default("null") @Nullable Double timeout,
            @Default("STREAM_CLIENT_CONNECT") long flags,
            @Named("context") @Default("null") @Nullable Resource streamContext) {
        double seconds = resolveTimeout(context, timeout, 4);
        StreamContext options = Streams.of(context).resolveStreamContext(streamContext);
        return openOrWarn(
                address, errorCode, errorMessage, true, () -> openClient(context, address, seconds, flags, options));
    }

    @Builtin("stream_socket_server")
    @PhpType("")
    public static Object openServerSocket(
            Context context,
            String address,
            @Default("null") @Nullable Ref errorCode,
            @Default("null") @Nullable Ref errorMessage,
            @Default("STREAM_SERVER_BIND | STREAM_SERVER_LISTEN") long flags,
            @Named("context") @Default("null") @Nullable Resource streamContext) {
        Transport transport =
                new Transport(context, address, Streams.of(context).resolveStreamContext(streamContext));
        return openOrWarn(address, errorCode, errorMessage, false, () -> transport.openServer(flags));
    }

    @Builtin("stream_socket_accept")
    @PhpType("")
    public static Object acceptConnection(
            Context context,
            Resource socket,
            @Default("null") @Nullable Double timeout,
            @Default("null") @Nullable Ref peerName) {
        PhpStream server = PhpStream.of(socket, 1);
        Deadline deadline = Deadline.ofSeconds(resolveTimeout(context, timeout, 2));
        context.output.flush();
        try {
            if (!(server.backend instanceof SocketBackend listener)) throw new OsError("Unknown error");
            NativeSocket accepted = listener.connection.socket.acceptConnection(deadline);
            SocketBackend backend = new SocketBackend(context, accepted, listener.getStreamType());
            backend.timeoutSeconds = listener.timeoutSeconds;
            StreamContext options = server.getStreamContext();
            if (new WrapperOptions(options, "socket").getBoolean("tcp_nodelay", false)
                    && listener.getStreamType().equals(Transport.TCP_TYPE))
                accepted.setOption(OsConstants.IPPROTO_TCP, OsConstants.TCP_NODELAY, true);
            if (listener.acceptCryptoMethod != 0)
                Transport.enableCryptoOrClose(
                        context, backend, options, listener.acceptCryptoMethod, backend.prepareToBlock());
            if (peerName != null) peerName.set(formatAddress(accepted, true));
            return Transport.createStream(context, backend, options, null);
        } catch (OsError e) {
            BuiltinErrors.raiseWarning(
                    "Accept failed: " + (OsError.getErrno(e) == 0 ? "Success" : OsError.getReason(e)));
            return false;
        }
    }

    private static String formatAddress(NativeSocket socket, boolean remote) {
        try {
            return socket.getAddress(remote).toString();
        } catch (OsError _) {
            return "";
        }
    }

    @Builtin("stream_socket_get_name")
    @PhpType("string|false")
    public static Object getSocketName(Resource socket, boolean remote) {
        if (!(PhpStream.of(socket, 1).backend instanceof SocketBackend backend)) return false;
        String name = formatAddress(backend.connection.socket, remote);
        return name.isEmpty() ? false : name;
    }

    @Builtin("stream_socket_pair")
    @PhpType("array|false")
    public static Object createSocketPair(Context context, long domain, long type, long protocol) {
        try {
            PhpArray pair = new PhpArray();
            for (Descriptor end : Descriptor.createSocketPair(domain, type, protocol))
                pair.append(wrapSocket(context, end));
            return pair;
        } catch (OsError e) {
            BuiltinErrors.raiseWarning(
                    "Failed to create sockets: [" + OsError.getErrno(e) + "]: " + OsError.getReason(e));
            return false;
        }
    }

    /** Returns an unowned stream that owns the connected socket {@code descriptor}. */
    public static PhpStream wrapSocket(Context context, Descriptor descriptor) {
        return new PhpStream(context, new SocketBackend(context, new NativeSocket(descriptor), "generic_socket"), "r+");
    }

    @Builtin("stream_socket_recvfrom")
    @PhpType("string|false")
    public static Object receiveFrom(
            Context context,
            Resource socket,
            long length,
            @Default("0") long flags,
            @Default("null") @Nullable Ref address) {
        PhpStream stream = PhpStream.of(socket, 1);
        if (address != null) address.set(Null.NULL);
        if (length <= 0) throw BuiltinErrors.newArgumentValueError(2, "must be greater than 0");
        if (!(stream.backend instanceof SocketBackend backend)) return false;
        try {
            Deadline deadline = backend.prepareToBlock() == Deadline.IMMEDIATE ? Deadline.IMMEDIATE : Deadline.NEVER;
            NativeSocket.Datagram received = backend.connection.socket.receiveFrom(length, flags & 3, deadline);
            if (received == null) return false;
            if (address != null) address.set(received.sender().toString());
            return received.data();
        } catch (OsError _) {
            return false;
        }
    }

    @Builtin("stream_socket_sendto")
    @PhpType("int|false")
    public static Object sendTo(
            Context context, Resource socket, String data, @Default("0") long flags, @Default("\"\"") String address) {
        if (!(PhpStream.of(socket, 1).backend instanceof SocketBackend backend)) return -1L;
        NativeAddress target;
        try {
            target = address.isEmpty()
                    ? null
                    : Transport.HostAndPort.parseAddress(address)
                            .resolveAddresses()
                            .getFirst();
        } catch (OsError _) {
            BuiltinErrors.raiseWarning("Failed to parse `" + address + "' into a valid network address");
            return false;
        }
        try {
            ByteBuffer source = ByteBuffer.wrap(Bytes.toArray(data));
            return (long) backend.connection.socket.sendTo(source, flags & 1, target, backend.prepareToBlock());
        } catch (OsError e) {
            BuiltinErrors.raiseWarning(OsError.getReason(e) + "\n");
            return -1L;
        }
    }

    @Builtin("stream_socket_shutdown")
    public static boolean shutdownSocket(Resource stream, long mode) {
        StreamBackend backend = PhpStream.of(stream, 1).backend;
        if (mode < 0 || mode > 2)
            throw BuiltinErrors.newArgumentValueError(
                    2, "must be one of STREAM_SHUT_RD, STREAM_SHUT_WR, or STREAM_SHUT_RDWR");
        return backend instanceof SocketBackend socket
                && (int) Libc.callUnchecked("shutdown", socket.getDescriptor().getNumber(), mode)
                                .value()
                        == 0;
    }

    @Builtin("stream_socket_enable_crypto")
    @PhpType("int|bool")
    public static Object enableCrypto(
            Context context,
            Resource stream,
            boolean enable,
            @Default("null") @Nullable Long cryptoMethod,
            @Default("null") @Nullable Resource sessionStream) {
        PhpStream socket = PhpStream.of(stream, 1);
        StreamContext options = socket.getStreamContext();
        long method =
                cryptoMethod != null ? cryptoMethod : new WrapperOptions(options, "ssl").getInt("crypto_method", -1);
        if (enable && method < 0)
            throw BuiltinErrors.newArgumentValueError(3, "must be specified when enabling encryption");
        if (!(socket.backend instanceof SocketBackend backend)
                || !backend.getStreamType().equals(Transport.TCP_TYPE)) {
            BuiltinErrors.raiseWarning("This stream does not support SSL/crypto");
            return false;
        }
        TlsSession session = backend.connection.getTlsSession();
        if (!enable) {
            backend.connection.stopTls();
            return session != null;
        }
        if (session != null && session.isEstablished()) {
            BuiltinErrors.raiseWarning("SSL/TLS already set-up for this stream");
            return false;
        }
        // Plaintext that was buffered before the handshake must not be read as if it had been encrypted.
        socket.drainBuffer();
        Boolean result = new StreamCrypto(context, backend, options).enableCrypto(method, backend.prepareToBlock());
        return result == null ? (Object) 0L : result;
    }

    @Builtin("stream_get_transports")
    public static PhpArray getTransports() {
        return PhpArray.of(Transport.SCHEMES.toArray());
    }
}
