package phpjvm.stdlib.standard.net;

import java.io.IOException;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.disk.Umask;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.PhpStream;
import phpjvm.stdlib.standard.stream.StreamContext;
import phpjvm.stdlib.standard.stream.WrapperOptions;

/** Opens client and server socket streams for an address such as tcp://host:port. */
public final class Transport {
    static final List<String> SCHEMES =
            List.of("tcp", "udp", "unix", "udg", "ssl", "tls", "tlsv1.0", "tlsv1.1", "tlsv1.2", "tlsv1.3");

    static final String TCP_TYPE = "tcp_socket/ssl";
    private static final long DEFAULT_BACKLOG = 32;

    private final Context context;
    private final String url;
    private final String scheme;
    private final String address;
    private final @Nullable StreamContext streamContext;
    private final WrapperOptions options;

    /** A host name or address literal without brackets, and a port. */
    record HostAndPort(String host, int port) {
        static HostAndPort parseAddress(String address) throws OsError {
            boolean bracketed = address.startsWith("[");
            int colon = bracketed ? address.indexOf("]:") + 1 : address.indexOf(':');
            if (address.indexOf('\0') >= 0) throw new OsError(0, "The hostname must not contain null bytes");
            if (bracketed && colon == 0) throw new OsError(0, "Failed to parse IPv6 address \"" + address + "\"");
            if (colon < 0 || colon == address.length() - 1)
                throw new OsError(0, "Failed to parse address \"" + address + "\"");
            String host = bracketed ? address.substring(1, colon - 1) : address.substring(0, colon);
            return new HostAndPort(host, (int) Values.toInt(address.substring(colon + 1)));
        }

        List<NativeAddress> resolveAddresses() throws OsError {
            try {
                return NativeAddress.resolveHost(host, port);
            } catch (UnknownHostException e) {
                String message = "php_network_getaddresses: getaddrinfo for " + host + " failed: " + e.getMessage();
                BuiltinErrors.raiseWarning(message);
                throw new OsError(0, message);
            }
        }
    }

    public Transport(Context context, String url, @Nullable StreamContext streamContext) {
        this.context = context;
        this.url = url;
        this.streamContext = streamContext;
        options = new WrapperOptions(streamContext, "socket");
        int separator = url.indexOf("://");
        scheme = separator < 2 ? "tcp" : url.substring(0, separator);
        address = separator < 2 ? url : url.substring(separator + 3);
    }

    private boolean isUnix() {
        return scheme.equals("unix") || scheme.equals("udg");
    }

    private boolean isDatagram() {
        return scheme.equals("udp") || scheme.equals("udg");
    }

    /** Returns the protocol bits that the scheme selects, or zero if it does not use TLS. */
    private long getCryptoMethod() {
        if (scheme.startsWith("tlsv1.")) return SocketConstants.CRYPTO_TLS_1_0 << (scheme.charAt(6) - '0');
        if (!scheme.equals("ssl") && !scheme.equals("tls")) return 0;
        return new WrapperOptions(streamContext, "ssl").getInt("crypto_method", SocketConstants.CRYPTO_ANY_TLS)
                & ~SocketConstants.CRYPTO_CLIENT;
    }

    private List<NativeAddress> resolveAddresses() throws OsError {
        if (!SCHEMES.contains(scheme)) {
            throw new OsError(
                    0,
                    "Unable to find the socket transport \"" + scheme
                            + "\" - did you forget to enable it when you configured PHP?");
        }
        return isUnix()
                ? List.of(resolvePath(context, address))
                : HostAndPort.parseAddress(address).resolveAddresses();
    }

    /** Resolves a relative {@code path} against the context's working directory, which may not be the JVM's. */
    static NativeAddress resolvePath(Context context, String path) {
        boolean sharesDirectory =
                context.host.workingDirectory.equals(Path.of("").toAbsolutePath());
        String resolved = path.startsWith("\0") || sharesDirectory ? path : context.host.toAbsolutePath(path);
        int maxLength = NativeAddress.MAX_PATH_LENGTH + (path.startsWith("\0") ? 1 : 0);
        if (resolved.length() <= maxLength) return NativeAddress.ofPath(resolved);
        BuiltinErrors.raiseNotice(
                "socket path exceeded the maximum allowed length of " + maxLength + " bytes and was truncated");
        return NativeAddress.ofPath(resolved.substring(0, maxLength));
    }

    private interface SocketAction {
        void applyTo(NativeSocket socket, NativeAddress address) throws OsError;
    }

    /** Returns a socket for the first address on which {@code action} succeeds. */
    private SocketBackend openFirst(SocketAction action) throws OsError {
        OsError lastError = new OsError(0, "Unknown error");
        for (NativeAddress candidate : resolveAddresses()) {
            NativeSocket socket = null;
            try {
                socket = NativeSocket.createSocket(
                        candidate.getFamily(), isDatagram() ? OsConstants.SOCK_DGRAM : OsConstants.SOCK_STREAM);
                if (options.getBoolean("so_broadcast", false))
                    socket.setOption(OsConstants.SOL_SOCKET, OsConstants.SO_BROADCAST, true);
                if (options.getBoolean("tcp_nodelay", false) && !isUnix() && !isDatagram())
                    socket.setOption(OsConstants.IPPROTO_TCP, OsConstants.TCP_NODELAY, true);
                action.applyTo(socket, candidate);
                return new SocketBackend(context, socket, isUnix() || isDatagram() ? scheme + "_socket" : TCP_TYPE);
            } catch (OsError e) {
                if (socket != null) socket.close();
                lastError = e;
            }
        }
        throw lastError;
    }

    /** Connects and returns an unowned stream. If {@code async}, the connection may still be in progress. */
    public PhpStream openClient(double timeoutSeconds, boolean async) throws OsError {
        context.output.flush();
        Deadline deadline = Deadline.ofSeconds(timeoutSeconds);
        String localAddress = isUnix() ? "" : options.getString("bindto", "");
        SocketBackend backend = openFirst((socket, remote) -> {
            if (!localAddress.isEmpty()) bindLocalAddress(socket, remote, HostAndPort.parseAddress(localAddress));
            if (async && getCryptoMethod() == 0) socket.startConnecting(remote);
            else socket.connectTo(remote, deadline);
        });
        if (!isUnix()) backend.host = HostAndPort.parseAddress(address).host;
        if (getCryptoMethod() != 0)
            enableCryptoOrClose(
                    context, backend, streamContext, getCryptoMethod() | SocketConstants.CRYPTO_CLIENT, deadline);
        return createStream(context, backend, streamContext, url);
    }

    private static void bindLocalAddress(NativeSocket socket, NativeAddress remote, HostAndPort local) throws OsError {
        boolean wildcard = local.host.equals("0") || local.host.isEmpty();
        String host = !wildcard ? local.host : remote.getFamily() == OsConstants.AF_INET6 ? "::" : "0.0.0.0";
        InetAddress literal = PeerNames.parseAddress(host);
        if (literal == null) throw new OsError(0, "Invalid IP Address: " + host);
        socket.bindTo(NativeAddress.ofInet(literal, local.port));
    }

    static void enableCryptoOrClose(
            Context context,
            SocketBackend backend,
            @Nullable StreamContext streamContext,
            long method,
            Deadline deadline)
            throws OsError {
        boolean enabled = false;
        try {
            enabled = Boolean.TRUE.equals(
                    new StreamCrypto(context, backend, streamContext).enableCrypto(method, deadline));
        } finally {
            if (!enabled) backend.connection.close();
        }
        if (enabled) return;
        BuiltinErrors.raiseWarning("Failed to enable crypto");
        throw new OsError(0, "");
    }

    /** Starts TLS for {@code host} on a client stream, as after a proxy's response to CONNECT. */
    public static void enableClientCrypto(Context context, PhpStream stream, String host, double timeoutSeconds)
            throws OsError {
        SocketBackend backend = (SocketBackend) stream.backend;
        backend.host = host;
        long method = SocketConstants.CRYPTO_ANY_TLS | SocketConstants.CRYPTO_CLIENT;
        enableCryptoOrClose(context, backend, stream.getStreamContext(), method, Deadline.ofSeconds(timeoutSeconds));
    }

    /** Binds and listens as the STREAM_SERVER_* {@code flags} specify, and returns an unowned stream. */
    PhpStream openServer(long flags) throws OsError {
        SocketBackend backend = openFirst((socket, local) -> {
            if ((flags & SocketConstants.SERVER_BIND) == 0) return;
            if (!isUnix()) socket.setOption(OsConstants.SOL_SOCKET, OsConstants.SO_REUSEADDR, true);
            if (options.getBoolean("so_reuseport", false))
                socket.setOption(OsConstants.SOL_SOCKET, OsConstants.SO_REUSEPORT, true);
            if (local.getFamily() == OsConstants.AF_INET6 && options.findValue("ipv6_v6only") != null)
                socket.setOption(
                        OsConstants.IPPROTO_IPV6, OsConstants.IPV6_V6ONLY, options.getBoolean("ipv6_v6only", false));
            socket.bindTo(local);
            if (isUnix() && !address.startsWith("\0")) applyUmask(local.getHost());
            if ((flags & SocketConstants.SERVER_LISTEN) != 0)
                socket.startListening(options.getInt("backlog", DEFAULT_BACKLOG));
        });
        backend.acceptCryptoMethod = getCryptoMethod();
        return createStream(context, backend, streamContext, url);
    }

    private void applyUmask(String path) throws OsError {
        try {
            Umask.of(context).applyMode(context.host.resolvePath(path), 0777);
        } catch (IOException e) {
            throw new OsError(OsError.getReason(e));
        }
    }

    static PhpStream createStream(
            Context context, SocketBackend backend, @Nullable StreamContext streamContext, @Nullable String url) {
        PhpStream stream = new PhpStream(context, backend, "r+");
        if (streamContext != null) stream.setStreamContext(streamContext);
        stream.uri = url;
        return stream;
    }
}
