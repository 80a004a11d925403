package phpjvm.stdlib.standard.net;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.KeyManager;
import javax.net.ssl.SNIHostName;
import javax.net.ssl.SNIServerName;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLEngine;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.TrustManager;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.openssl.codec.KeyCodec;
import phpjvm.stdlib.openssl.codec.Pem;
import phpjvm.stdlib.standard.os.OsError;
import phpjvm.stdlib.standard.stream.Streams;

/** The parameters of a TLS session. The defaults are those of a client that verifies its peer. */
public final class TlsSettings {
    public boolean client = true;
    public boolean verifiesChain = true;
    public boolean allowsSelfSigned;
    public long maxChainDepth = 100;
    public boolean sendsServerName = true;

    /** The host name that a client sends and expects. */
    public String peerName = "";

    /** The trust anchors; null selects those of the JDK. */
    public @Nullable List<X509Certificate> trustedCertificates;

    public List<X509Certificate> localChain = List.of();
    public @Nullable PrivateKey localKey;
    public List<String> protocols = List.of("TLSv1.3", "TLSv1.2");
    public List<String> applicationProtocols = List.of();

    SSLEngine createEngine() throws IOException {
        try {
            SSLContext context = SSLContext.getInstance("TLS");
            KeyManager[] keyManagers =
                    localKey == null ? null : new KeyManager[] {new SingleKeyManager(localKey, localChain)};
            context.init(keyManagers, new TrustManager[] {new ChainVerifier(this)}, null);
            SSLEngine engine = context.createSSLEngine();
            engine.setUseClientMode(client);
            SSLParameters parameters = engine.getSSLParameters();
            parameters.setProtocols(protocols.toArray(new String[0]));
            parameters.setApplicationProtocols(applicationProtocols.toArray(new String[0]));
            if (!client) parameters.setNeedClientAuth(verifiesChain);
            else if (sendsServerName) parameters.setServerNames(createServerNames());
            engine.setSSLParameters(parameters);
            return engine;
        } catch (GeneralSecurityException | IllegalArgumentException e) {
            throw new SSLException(e.getMessage(), e);
        }
    }

    /** RFC 6066 allows no address literal, and no trailing dot, in the server name. */
    private List<SNIServerName> createServerNames() {
        if (peerName.isEmpty() || PeerNames.parseAddress(peerName) != null) return List.of();
        try {
            return List.of(new SNIHostName(Bytes.toArray(PeerNames.normalizeName(peerName))));
        } catch (IllegalArgumentException _) {
            return List.of();
        }
    }

    /** Loads the local chain and key. The key is read from {@code certificateFile} if {@code keyFile} is empty. */
    public void loadIdentity(Context context, String certificateFile, String keyFile, String passphrase)
            throws IOException {
        String text = Streams.of(context).readLocalFile(certificateFile);
        localChain = Pem.parseCertificates(text);
        if (localChain.isEmpty()) throw new OsError("no certificate found");
        try {
            localKey = KeyCodec.decodePrivateKey(
                    keyFile.isEmpty() ? text : Streams.of(context).readLocalFile(keyFile), passphrase);
        } catch (GeneralSecurityException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
