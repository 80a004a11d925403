package phpjvm.stdlib.standard.net;

import java.io.IOException;
import java.security.cert.X509Certificate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import javax.net.ssl.SSLException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.openssl.CertificateObject;
import phpjvm.stdlib.openssl.TrustStores;
import phpjvm.stdlib.openssl.codec.Digest;
import phpjvm.stdlib.openssl.codec.Pem;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.StreamContext;
import phpjvm.stdlib.standard.stream.WrapperOptions;

/** Enables TLS on a socket stream, with the "ssl" options of its stream context. */
final class StreamCrypto {
    private final Context context;
    private final SocketBackend backend;
    private final @Nullable StreamContext streamContext;
    private final WrapperOptions options;

    StreamCrypto(Context context, SocketBackend backend, @Nullable StreamContext streamContext) {
        this.context = context;
        this.backend = backend;
        this.streamContext = streamContext;
        options = new WrapperOptions(streamContext, "ssl");
    }

    /**
     * Starts or continues the handshake, for the STREAM_CRYPTO_METHOD_* bits in {@code method}.
     *
     * @return true on success, false after a warning, or null if a non-blocking handshake is incomplete
     */
    @Nullable
    Boolean enableCrypto(long method, Deadline deadline) {
        boolean client = (method & SocketConstants.CRYPTO_CLIENT) != 0;
        boolean succeeded = false;
        try {
            TlsSession session = backend.connection.getTlsSession();
            if (session == null) {
                TlsSettings settings = createSettings(method, client);
                if (settings == null) return false;
                session = backend.connection.startTls(settings);
            }
            if (session.continueHandshake(deadline)) succeeded = verifyPeer(session.getPeerChain(), client);
            else if (deadline == Deadline.IMMEDIATE) return null;
            else BuiltinErrors.raiseWarning("SSL: Handshake timed out");
        } catch (IOException e) {
            String reason = TlsSession.isVerificationFailure(e)
                    ? "error:0A000086:SSL routines::certificate verify failed"
                    : OsError.getReason(e);
            BuiltinErrors.raiseWarning(
                    e instanceof SSLException
                            ? "SSL operation failed with code 1. OpenSSL Error messages:\n" + reason
                            : "SSL: " + reason);
        }
        if (!succeeded) backend.connection.stopTls();
        return succeeded;
    }

    private String getPeerName() {
        return options.getString("peer_name", backend.host);
    }

    private @Nullable TlsSettings createSettings(long method, boolean client) {
        TlsSettings settings = new TlsSettings();
        settings.client = client;
        settings.verifiesChain = options.getBoolean("verify_peer", client);
        settings.allowsSelfSigned = options.getBoolean("allow_self_signed", false);
        settings.maxChainDepth = options.getInt("verify_depth", settings.maxChainDepth);
        settings.sendsServerName = options.getBoolean("SNI_enabled", true);
        settings.peerName = getPeerName();
        settings.protocols = selectProtocols(method);
        settings.applicationProtocols = Arrays.stream(
                        options.getString("alpn_protocols", "").split(",", -1))
                .filter(name -> !name.isEmpty())
                .toList();
        String caFile = options.getString("cafile", "");
        String localCertificate = options.getString("local_cert", "");
        try {
            if (settings.verifiesChain)
                settings.trustedCertificates =
                        TrustStores.loadAnchors(context, caFile, options.getString("capath", ""));
        } catch (IOException _) {
            BuiltinErrors.raiseWarning("failed loading cafile stream: `" + caFile + "'");
            return null;
        }
        try {
            if (!localCertificate.isEmpty()) {
                settings.loadIdentity(
                        context,
                        localCertificate,
                        options.getString("local_pk", ""),
                        options.getString("passphrase", ""));
            }
        } catch (IOException _) {
            BuiltinErrors.raiseWarning("Unable to set local cert chain file `" + localCertificate
                    + "'; Check that your cafile/capath settings include details of your certificate and its issuer");
            return null;
        }
        return settings;
    }

    private List<String> selectProtocols(long method) {
        List<String> protocols = new ArrayList<>();
        long min = options.getInt("min_proto_version", 0);
        long max = options.getInt("max_proto_version", Long.MAX_VALUE);
        for (int minor = 3; minor >= 0; minor--) {
            long bit = SocketConstants.CRYPTO_TLS_1_0 << minor;
            if ((method & bit) != 0 && bit >= min && bit <= max) protocols.add(minor == 0 ? "TLSv1" : "TLSv1." + minor);
        }
        return protocols;
    }

    private boolean verifyPeer(List<X509Certificate> chain, boolean client) {
        Object fingerprint = options.findValue("peer_fingerprint");
        boolean verifiesName = options.getBoolean("verify_peer_name", client)
                && (client || !getPeerName().isEmpty());
        String message = null;
        if (chain.isEmpty()) {
            if (verifiesName || fingerprint != null) message = "Could not get peer certificate";
        } else if (fingerprint != null && !matchesFingerprint(chain.getFirst(), fingerprint)) {
            message = "peer_fingerprint match failure";
        } else if (verifiesName && !PeerNames.matchesCertificate(getPeerName(), chain.getFirst())) {
            message = "Peer certificate CN=`" + PeerNames.getCommonName(chain.getFirst())
                    + "' did not match expected CN=`" + getPeerName() + "'";
        }
        if (!chain.isEmpty()) captureCertificates(chain);
        if (message != null) BuiltinErrors.raiseWarning(message);
        return message == null;
    }

    /** Compares with an MD5 or SHA-1 digest in hexadecimal, or with every entry of an array of digests by algorithm. */
    private static boolean matchesFingerprint(X509Certificate certificate, Object expected) {
        if (expected instanceof String digest)
            return matchesDigest(certificate, digest.length() == 32 ? "md5" : "sha1", digest);
        if (!(expected instanceof PhpArray digests) || digests.isEmpty()) return false;
        for (int index = digests.getFirstPosition(); index >= 0; index = digests.getNextPosition(index)) {
            if (!matchesDigest(certificate, Values.toStr(digests.getKeyAt(index)), digests.getValueAt(index)))
                return false;
        }
        return true;
    }

    private static boolean matchesDigest(X509Certificate certificate, String algorithm, Object expected) {
        Digest digest = Digest.findByName(algorithm);
        return digest != null
                && expected instanceof String hex
                && HexFormat.of()
                        .formatHex(digest.computeDigest(Pem.encodeDer(certificate)))
                        .equalsIgnoreCase(hex);
    }

    private void captureCertificates(List<X509Certificate> chain) {
        if (streamContext == null) return;
        if (options.getBoolean("capture_peer_cert", false))
            streamContext.setOption("ssl", "peer_certificate", CertificateObject.of(context, chain.getFirst()));
        if (!options.getBoolean("capture_peer_cert_chain", false)) return;
        PhpArray objects = new PhpArray();
        for (X509Certificate certificate : chain) objects.append(CertificateObject.of(context, certificate));
        streamContext.setOption("ssl", "peer_certificate_chain", objects);
    }
}
