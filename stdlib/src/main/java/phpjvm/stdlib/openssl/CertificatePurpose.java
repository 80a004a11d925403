package phpjvm.stdlib.openssl;

import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.openssl.codec.ExtensionType;

/** The uses that a certificate's key usage extensions permit, in the order of the X509_PURPOSE_* constants. */
enum CertificatePurpose {
    SSLCLIENT("SSL client", 2, 0, 4),
    SSLSERVER("SSL server", 1, 0, 2, 4),
    NSSSLSERVER("Netscape SSL server", 1, 2),
    SMIMESIGN("S/MIME signing", 4, 0, 1),
    SMIMEENCRYPT("S/MIME encryption", 4, 2),
    CRLSIGN("CRL signing", 0, 6),
    ANY("Any Purpose", 0),
    OCSPHELPER("OCSP helper", 0),
    TIMESTAMPSIGN("Time Stamp signing", 8, 0, 1),
    CODESIGN("Code signing", 3, 0);

    private static final int KEY_CERT_SIGN = 5;

    private final String longName;

    /** The last component of the required extended key usage, or 0. */
    private final int keyPurpose;

    /** The key usage bits of which one is required. */
    private final int keyUsageMask;

    CertificatePurpose(String longName, int keyPurpose, int... keyUsageBits) {
        this.longName = longName;
        this.keyPurpose = keyPurpose;
        keyUsageMask = Arrays.stream(keyUsageBits).map(bit -> 1 << bit).sum();
    }

    String getName(boolean shortName) {
        return shortName ? Bytes.toLowerCase(name()) : longName;
    }

    /** Returns true if {@code certificate} may serve this purpose, as an issuer if {@code asAuthority}. */
    boolean isPermitted(X509Certificate certificate, boolean asAuthority) throws CertificateParsingException {
        if (this == ANY) return true;
        List<String> purposes = certificate.getExtendedKeyUsage();
        boolean explicit = this == TIMESTAMPSIGN || this == CODESIGN;
        boolean purposeListed =
                purposes == null ? !explicit : purposes.contains(ExtensionType.KEY_PURPOSE_PREFIX + keyPurpose);
        if (keyPurpose != 0 && !purposeListed && !(explicit && asAuthority)) return false;
        Set<String> critical = Objects.requireNonNullElse(certificate.getCriticalExtensionOIDs(), Set.of());
        ExtensionType required = this == CODESIGN ? ExtensionType.KEY_USAGE : ExtensionType.EXTENDED_KEY_USAGE;
        if (explicit && !asAuthority && !critical.contains(required.objectId)) return false;
        if (!asAuthority) return keyUsageMask == 0 || hasKeyUsage(certificate, keyUsageMask);
        boolean legacyRoot = certificate.getVersion() == 1
                && certificate.getSubjectX500Principal().equals(certificate.getIssuerX500Principal());
        return hasKeyUsage(certificate, 1 << KEY_CERT_SIGN) && (legacyRoot || certificate.getBasicConstraints() >= 0);
    }

    private static boolean hasKeyUsage(X509Certificate certificate, int mask) {
        boolean[] usage = certificate.getKeyUsage();
        return usage == null || IntStream.range(0, usage.length).anyMatch(bit -> usage[bit] && (mask >> bit & 1) != 0);
    }
}
