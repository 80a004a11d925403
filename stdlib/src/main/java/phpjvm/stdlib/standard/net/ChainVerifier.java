package phpjvm.stdlib.standard.net;

import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.List;
import javax.net.ssl.TrustManagerFactory;
import javax.net.ssl.X509TrustManager;

/** Applies the verification options of {@link TlsSettings}, and delegates path validation to the JDK. */
final class ChainVerifier implements X509TrustManager {
    private final TlsSettings settings;

    ChainVerifier(TlsSettings settings) {
        this.settings = settings;
    }

    @Override
    public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        if (settings.verifiesChain) createValidator(chain).checkClientTrusted(chain, authType);
    }

    @Override
    public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
        if (settings.verifiesChain) createValidator(chain).checkServerTrusted(chain, authType);
    }

    @Override
    public X509Certificate[] getAcceptedIssuers() {
        return new X509Certificate[0];
    }

    private X509TrustManager createValidator(X509Certificate[] chain) throws CertificateException {
        if (chain.length - 1 > settings.maxChainDepth) throw new CertificateException("certificate chain too long");
        // The JDK does not check the validity period of a certificate that is itself a trust anchor.
        chain[0].checkValidity();
        boolean selfSigned = chain[0].getSubjectX500Principal().equals(chain[0].getIssuerX500Principal());
        List<X509Certificate> anchors =
                settings.allowsSelfSigned && selfSigned ? List.of(chain[0]) : settings.trustedCertificates;
        if (anchors != null && anchors.isEmpty()) throw new CertificateException("no trusted certificates");
        try {
            TrustManagerFactory factory = TrustManagerFactory.getInstance("PKIX");
            factory.init(anchors == null ? null : createKeyStore(anchors));
            return (X509TrustManager) factory.getTrustManagers()[0];
        } catch (GeneralSecurityException | IOException e) {
            throw new CertificateException(e);
        }
    }

    private static KeyStore createKeyStore(List<X509Certificate> anchors) throws GeneralSecurityException, IOException {
        KeyStore store = KeyStore.getInstance("PKCS12");
        store.load(null, null);
        for (int i = 0; i < anchors.size(); i++) store.setCertificateEntry(Integer.toString(i), anchors.get(i));
        return store;
    }
}
