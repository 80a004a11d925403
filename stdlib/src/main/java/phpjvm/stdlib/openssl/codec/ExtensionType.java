package phpjvm.stdlib.openssl.codec;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The X.509 extensions that OpenSSL knows by name, and the names of their enumerated values. */
public enum ExtensionType {
    SUBJECT_KEY_ID("2.5.29.14", "subjectKeyIdentifier"),
    KEY_USAGE("2.5.29.15", "keyUsage"),
    SUBJECT_ALT_NAME("2.5.29.17", "subjectAltName"),
    ISSUER_ALT_NAME("2.5.29.18", "issuerAltName"),
    BASIC_CONSTRAINTS("2.5.29.19", "basicConstraints"),
    CRL_DISTRIBUTION_POINTS("2.5.29.31", "crlDistributionPoints"),
    CERTIFICATE_POLICIES("2.5.29.32", "certificatePolicies"),
    AUTHORITY_KEY_ID("2.5.29.35", "authorityKeyIdentifier"),
    EXTENDED_KEY_USAGE("2.5.29.37", "extendedKeyUsage"),
    AUTHORITY_INFO_ACCESS("1.3.6.1.5.5.7.1.1", "authorityInfoAccess"),
    NS_CERT_TYPE("2.16.840.1.113730.1.1", "nsCertType"),
    NS_BASE_URL("2.16.840.1.113730.1.2", "nsBaseUrl"),
    NS_REVOCATION_URL("2.16.840.1.113730.1.3", "nsRevocationUrl"),
    NS_CA_REVOCATION_URL("2.16.840.1.113730.1.4", "nsCaRevocationUrl"),
    NS_CA_POLICY_URL("2.16.840.1.113730.1.8", "nsCaPolicyUrl"),
    NS_COMMENT("2.16.840.1.113730.1.13", "nsComment");

    /** A value's name in a configuration file, and its name in output. */
    record Label(String keyword, String description) {}

    /** By bit number. */
    static final List<Label> KEY_USAGES = parseLabels("""
            digitalSignature=Digital Signature,nonRepudiation=Non Repudiation,keyEncipherment=Key Encipherment,\
            dataEncipherment=Data Encipherment,keyAgreement=Key Agreement,keyCertSign=Certificate Sign,\
            cRLSign=CRL Sign,encipherOnly=Encipher Only,decipherOnly=Decipher Only""");

    /** By bit number. */
    static final List<Label> NS_CERT_TYPES = parseLabels("""
            client=SSL Client,server=SSL Server,email=S/MIME,objsign=Object Signing,reserved=Unused,\
            sslCA=SSL CA,emailCA=S/MIME CA,objCA=Object Signing CA""");

    public static final String KEY_PURPOSE_PREFIX = "1.3.6.1.5.5.7.3.";

    /** By the last component of the object identifier, starting at 1. */
    static final List<Label> KEY_PURPOSES = parseLabels("""
            serverAuth=TLS Web Server Authentication,clientAuth=TLS Web Client Authentication,codeSigning=Code Signing,\
            emailProtection=E-mail Protection,ipsecEndSystem=IPSec End System,ipsecTunnel=IPSec Tunnel,\
            ipsecUser=IPSec User,timeStamping=Time Stamping,OCSPSigning=OCSP Signing""");

    public final String objectId;
    final String shortName;

    ExtensionType(String objectId, String shortName) {
        this.objectId = objectId;
        this.shortName = shortName;
    }

    private static List<Label> parseLabels(String table) {
        return Arrays.stream(table.split(",", -1))
                .map(entry -> entry.split("=", -1))
                .map(names -> new Label(names[0], names[1]))
                .toList();
    }

    static @Nullable ExtensionType findByName(String name) {
        for (ExtensionType type : values()) if (name.equals(type.objectId) || name.equals(type.shortName)) return type;
        return null;
    }
}
