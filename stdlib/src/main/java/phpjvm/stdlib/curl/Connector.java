package phpjvm.stdlib.curl;

import java.io.IOException;
import java.net.Inet4Address;
import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.UnknownHostException;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateExpiredException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.openssl.TrustStores;
import phpjvm.stdlib.openssl.codec.Digest;
import phpjvm.stdlib.openssl.codec.Pem;
import phpjvm.stdlib.standard.net.Connection;
import phpjvm.stdlib.standard.net.HeaderLines;
import phpjvm.stdlib.standard.net.HttpUrl;
import phpjvm.stdlib.standard.net.NativeAddress;
import phpjvm.stdlib.standard.net.NativeSocket;
import phpjvm.stdlib.standard.net.PeerNames;
import phpjvm.stdlib.standard.net.TlsSession;
import phpjvm.stdlib.standard.net.TlsSettings;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.Streams;

/** Opens the connection of a route: name resolution, TCP, the proxy's tunnel and TLS. */
final class Connector {
    private static final long DEFAULT_TIMEOUT_MILLIS = 300_000;

    /** OpenSSL's X509_V_ERR_UNABLE_TO_GET_ISSUER_CERT_LOCALLY. */
    private static final long UNKNOWN_ISSUER = 20;

    private final Transfer transfer;
    private final Route route;
    private final CurlOptions options;
    private final TransferInfo info;
    private final Deadline deadline;

    Connector(Transfer transfer, Route route) {
        this.transfer = transfer;
        this.route = route;
        options = route.options();
        info = transfer.info;
        long millis = options.getInt(CurlOption.CONNECTTIMEOUT_MS, 0);
        deadline = transfer.deadline.selectEarlier(
                Deadline.ofSeconds((millis > 0 ? millis : DEFAULT_TIMEOUT_MILLIS) / 1e3));
    }

    Connection openConnection() throws CurlException {
        HttpUrl proxy = route.proxy();
        Connection connection = new Connection(connectSocket(proxy == null ? applyConnectTo(route.origin()) : proxy));
        info.connectTime = info.getElapsedMicros();
        info.connectCount++;
        boolean established = false;
        try {
            if (route.tunnels()) openTunnel(connection);
            if (route.origin().isSecure()) startTls(connection);
            established = true;
            return connection;
        } finally {
            if (!established) connection.close();
        }
    }

    /** Applies the first matching HOST:PORT:NEW-HOST:NEW-PORT entry, in which any field may be empty. */
    private HttpUrl applyConnectTo(HttpUrl url) {
        for (String entry : options.getList(CurlOption.CONNECT_TO)) {
            String[] fields = entry.split(":(?![^\\[]*])", -1);
            if (fields.length != 4 || !(fields[0].isEmpty() || fields[0].equalsIgnoreCase(url.host()))) continue;
            if (!fields[1].isEmpty() && Values.toInt(fields[1]) != url.getEffectivePort()) continue;
            int port = fields[3].isEmpty() ? url.port() : (int) Values.toInt(fields[3]);
            return new HttpUrl(url.scheme(), null, "", fields[2].isEmpty() ? url.host() : fields[2], port, "/");
        }
        return url;
    }

    private List<NativeAddress> resolveAddresses(HttpUrl url) throws CurlException {
        String socketPath = Route.getSocketPath(options);
        if (!socketPath.isEmpty()) return List.of(NativeAddress.ofPath(socketPath));
        String[] hosts = {url.getBareHost()};
        for (String entry : options.getList(CurlOption.RESOLVE)) {
            String[] fields = entry.replaceFirst("^\\+", "").split(":", 3);
            if (fields.length == 3
                    && (fields[0].equals("*") || fields[0].equalsIgnoreCase(url.host()))
                    && Values.toInt(fields[1]) == url.getEffectivePort()) hosts = fields[2].split(",", -1);
        }
        long version = options.getInt(CurlOption.IPRESOLVE, 0);
        List<NativeAddress> addresses = new ArrayList<>();
        try {
            for (String host : hosts) addresses.addAll(NativeAddress.resolveHost(host, url.getEffectivePort()));
            addresses.removeIf(address ->
                    version != 0 && address.getFamily() != (version == 1 ? OsConstants.AF_INET : OsConstants.AF_INET6));
            if (addresses.isEmpty()) throw new UnknownHostException();
            return List.copyOf(addresses);
        } catch (UnknownHostException _) {
            throw route.proxy() == null
                    ? CurlException.Code.COULDNT_RESOLVE_HOST.toException("Could not resolve host: " + url.host())
                    : CurlException.Code.COULDNT_RESOLVE_PROXY.toException("Could not resolve proxy: " + url.host());
        }
    }

    private NativeSocket connectSocket(HttpUrl url) throws CurlException {
        List<NativeAddress> addresses = resolveAddresses(url);
        info.lookupTime = info.getElapsedMicros();
        InetAddress local = resolveInterface();
        for (int i = 0; i < addresses.size(); i++) {
            NativeAddress address = addresses.get(i);
            NativeSocket socket = null;
            try {
                socket = NativeSocket.createSocket(address.getFamily(), OsConstants.SOCK_STREAM);
                if (address.getFamily() != OsConstants.AF_UNIX)
                    socket.setOption(OsConstants.IPPROTO_TCP, OsConstants.TCP_NODELAY, true);
                if (local != null) socket.bindTo(NativeAddress.ofInet(local, 0));
                // An unreachable address may use only half of the remaining time, unless it is the last.
                socket.connectTo(
                        address,
                        i == addresses.size() - 1 ? deadline : Deadline.ofSeconds(deadline.getRemainingNanos() / 2e9));
                return socket;
            } catch (OsError e) {
                if (socket != null) socket.close();
                info.osErrno = OsError.getErrno(e);
            }
        }
        if (deadline.isExpired()) throw createTimeoutError();
        throw CurlException.Code.COULDNT_CONNECT.toException(
                "Failed to connect to " + url.getBareHost() + " port " + url.getEffectivePort() + " after "
                        + info.getElapsedMicros() / 1000 + " ms: Couldn't connect to server");
    }

    private @Nullable InetAddress resolveInterface() throws CurlException {
        String name = options.getString(CurlOption.INTERFACE).replaceFirst("^(if|host)!", "");
        if (name.isEmpty()) return null;
        try {
            NetworkInterface device = NetworkInterface.getByName(name);
            if (device == null) return InetAddress.getByName(name);
            return device.inetAddresses()
                    .filter(Inet4Address.class::isInstance)
                    .findFirst()
                    .orElseThrow(UnknownHostException::new);
        } catch (IOException _) {
            throw CurlException.Code.INTERFACE_FAILED.toException("Couldn't bind to '" + name + "'");
        }
    }

    private CurlException createTimeoutError() {
        return CurlException.Code.OPERATION_TIMEDOUT.toException(
                "Connection timed out after " + info.getElapsedMicros() / 1000 + " milliseconds");
    }

    private void openTunnel(Connection connection) throws CurlException {
        String authority = route.origin().getHostAndPort();
        List<String> lines = new ArrayList<>(List.of("CONNECT " + authority + " HTTP/1.1", "Host: " + authority));
        lines.addAll(route.getProxyHeaders());
        HttpChannel channel = new HttpChannel(transfer, connection, deadline);
        channel.sendText(String.join("\r\n", lines) + "\r\n\r\n");
        info.tunnelStatusCode =
                HeaderLines.parseStatusCode(channel.readHeaderBlock().getFirst());
        if (info.tunnelStatusCode / 100 != 2)
            throw CurlException.Code.RECV_ERROR.toException("CONNECT tunnel failed, response " + info.tunnelStatusCode);
    }

    private void startTls(Connection connection) throws CurlException {
        String host = route.origin().getBareHost();
        TlsSettings settings = transfer.script.callOnScriptThread(() -> createSettings(transfer.context, host));
        List<X509Certificate> chain;
        try {
            TlsSession session = connection.startTls(settings);
            if (!session.continueHandshake(deadline)) throw createTimeoutError();
            chain = session.getPeerChain();
        } catch (IOException e) {
            if (!TlsSession.isVerificationFailure(e))
                throw CurlException.Code.SSL_CONNECT_ERROR.toException("TLS connect error: " + OsError.getReason(e));
            info.verifyResult = UNKNOWN_ISSUER;
            boolean expired = e.getCause() instanceof CertificateExpiredException;
            throw CurlException.Code.PEER_FAILED_VERIFICATION.toException("SSL certificate problem: "
                    + (expired ? "certificate has expired" : "unable to get local issuer certificate"));
        }
        info.handshakeTime = info.getElapsedMicros();
        if (options.isEnabled(CurlOption.CERTINFO)) info.certificates = chain;
        if (options.getInt(CurlOption.SSL_VERIFYHOST, 2) != 0
                && !PeerNames.matchesCertificate(host, chain.getFirst())) {
            throw CurlException.Code.PEER_FAILED_VERIFICATION.toException(
                    "SSL: no alternative certificate subject name matches target host name '" + host + "'");
        }
        if (options.isSet(CurlOption.PINNEDPUBLICKEY)
                && !matchesPin(chain.getFirst().getPublicKey().getEncoded()))
            throw CurlException.Code.SSL_PINNEDPUBKEYNOTMATCH.toException(
                    "SSL: public key does not match pinned public key");
    }

    /** The pin is a list of sha256// digests, or the path of a key in PEM or DER. */
    private boolean matchesPin(byte[] key) throws CurlException {
        String pin = options.getString(CurlOption.PINNEDPUBLICKEY);
        if (pin.startsWith("sha256//"))
            return List.of(pin.split(";", -1))
                    .contains("sha256//" + Base64.getEncoder().encodeToString(Digest.SHA256.computeDigest(key)));
        return transfer.script.callOnScriptThread(() -> {
            try {
                String text = Streams.of(transfer.context).readLocalFile(pin);
                return text.equals(Bytes.of(key))
                        || Arrays.equals(Pem.findBlock(text, "PUBLIC KEY").decodeBody(), key);
            } catch (IOException | GeneralSecurityException _) {
                return false;
            }
        });
    }

    private TlsSettings createSettings(Context context, String host) throws CurlException {
        TlsSettings settings = new TlsSettings();
        settings.peerName = host;
        settings.verifiesChain = options.getInt(CurlOption.SSL_VERIFYPEER, 1) != 0;
        long version = options.getInt(CurlOption.SSLVERSION, 0);
        if ((version & 0xffff) == CurlConstants.getValue("CURL_SSLVERSION_TLSv1_3"))
            settings.protocols = List.of("TLSv1.3");
        if ((version & ~0xffff) == CurlConstants.getValue("CURL_SSLVERSION_MAX_TLSv1_2"))
            settings.protocols = List.of("TLSv1.2");
        String caFile = options.isSet(CurlOption.CAINFO)
                ? options.getString(CurlOption.CAINFO)
                : context.ini.getString("curl.cainfo");
        try {
            if (options.isSet(CurlOption.CAINFO_BLOB))
                settings.trustedCertificates = Pem.parseCertificates(options.getString(CurlOption.CAINFO_BLOB));
            else if (settings.verifiesChain)
                settings.trustedCertificates =
                        TrustStores.loadAnchors(context, caFile, options.getString(CurlOption.CAPATH));
        } catch (IOException _) {
            throw CurlException.Code.SSL_CACERT_BADFILE.toException("error setting certificate file: " + caFile);
        }
        String certificate = options.getString(CurlOption.SSLCERT);
        try {
            if (!certificate.isEmpty())
                settings.loadIdentity(
                        context,
                        certificate,
                        options.getString(CurlOption.SSLKEY),
                        options.getString(CurlOption.KEYPASSWD));
        } catch (IOException e) {
            throw CurlException.Code.SSL_CERTPROBLEM.toException(
                    "could not load PEM client certificate from " + certificate + ": " + OsError.getReason(e));
        }
        return settings;
    }
}
