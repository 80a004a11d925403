package phpjvm.stdlib.standard.net;

import java.net.InetAddress;
import java.security.cert.CertificateParsingException;
import java.security.cert.X509Certificate;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.openssl.codec.DistinguishedName;

/**
 * Matches a host name against a certificate (RFC 6125). The JDK checks names only together with the chain, whereas PHP
 * and curl have a separate option for each.
 */
public final class PeerNames {
    private static final int DNS_NAME = 2;
    private static final int IP_ADDRESS = 7;

    private PeerNames() {}

    public static boolean matchesCertificate(String host, X509Certificate certificate) {
        InetAddress address = parseAddress(host);
        boolean hasHostNames = false;
        try {
            Collection<List<?>> names = certificate.getSubjectAlternativeNames();
            for (List<?> name : names == null ? List.<List<?>>of() : names) {
                int type = (Integer) name.get(0);
                if (!(name.get(1) instanceof String value) || (type != DNS_NAME && type != IP_ADDRESS)) continue;
                hasHostNames = true;
                if (address == null
                        ? type == DNS_NAME && matchesPattern(host, value)
                        : type == IP_ADDRESS && address.equals(parseAddress(value))) return true;
            }
        } catch (CertificateParsingException _) {
            return false;
        }
        String commonName = getCommonName(certificate);
        return !hasHostNames && (address == null ? matchesPattern(host, commonName) : host.equals(commonName));
    }

    public static String getCommonName(X509Certificate certificate) {
        return DistinguishedName.of(certificate.getSubjectX500Principal()).findValue("CN");
    }

    /** A wildcard matches exactly one label, and only as the whole first label of a name with at least three. */
    private static boolean matchesPattern(String host, String pattern) {
        String actual = normalizeName(host);
        String expected = normalizeName(pattern);
        if (!expected.startsWith("*.") || expected.lastIndexOf('.') == 1)
            return !actual.isEmpty() && actual.equals(expected);
        return actual.indexOf('.') > 0 && actual.substring(actual.indexOf('.')).equals(expected.substring(1));
    }

    static String normalizeName(String name) {
        return Bytes.toLowerCase(name.endsWith(".") ? name.substring(0, name.length() - 1) : name);
    }

    /** Returns null if {@code host} is not an address literal. */
    public static @Nullable InetAddress parseAddress(String host) {
        try {
            return InetAddress.ofLiteral(host);
        } catch (IllegalArgumentException _) {
            return null;
        }
    }
}
