package phpjvm.stdlib.openssl.codec;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;

/** Formats the extensions of a certificate as openssl_x509_parse() reports them. */
public final class ExtensionFormatter {
    private static final HexFormat HEX = HexFormat.ofDelimiter(":").withUpperCase();

    private ExtensionFormatter() {}

    /** Returns the values by name. An unknown extension has its object identifier and its raw value. */
    public static PhpArray formatExtensions(X509Certificate certificate) throws GeneralSecurityException {
        PhpArray extensions = new PhpArray();
        Der last = Der.parseValue(certificate.getTBSCertificate()).getChildren().getLast();
        if (last.tag != Der.EXPLICIT + 3) return extensions;
        for (Der extension : last.getChild(0).getChildren()) {
            String objectId = extension.getChild(0).toObjectId();
            byte[] value = extension.getChildren().getLast().content;
            ExtensionType type = ExtensionType.findByName(objectId);
            try {
                if (type != null) extensions.put(type.shortName, formatValue(type, Der.parseValue(value)));
                else extensions.put(objectId, Bytes.of(value));
            } catch (GeneralSecurityException _) {
                extensions.put(type == null ? objectId : type.shortName, Bytes.of(value));
            }
        }
        return extensions;
    }

    private interface ElementFormatter {
        String formatElement(Der element) throws GeneralSecurityException;
    }

    private static String joinChildren(Der parent, String separator, ElementFormatter formatter)
            throws GeneralSecurityException {
        StringJoiner joined = new StringJoiner(separator);
        for (Der child : parent.getChildren()) joined.add(formatter.formatElement(child));
        return joined.toString();
    }

    private static String formatValue(ExtensionType type, Der value) throws GeneralSecurityException {
        return switch (type) {
            case SUBJECT_KEY_ID -> HEX.formatHex(value.content);
            case KEY_USAGE -> formatBits(value, ExtensionType.KEY_USAGES);
            case NS_CERT_TYPE -> formatBits(value, ExtensionType.NS_CERT_TYPES);
            case SUBJECT_ALT_NAME, ISSUER_ALT_NAME -> joinChildren(value, ", ", ExtensionFormatter::formatName);
            case EXTENDED_KEY_USAGE -> joinChildren(value, ", ", purpose -> formatPurpose(purpose.toObjectId()));
            case BASIC_CONSTRAINTS -> formatConstraints(value.getChildren());
            case AUTHORITY_KEY_ID -> formatAuthority(value);
            case CRL_DISTRIBUTION_POINTS ->
                joinChildren(
                        value,
                        "\n",
                        point -> "Full Name:\n  "
                                + joinChildren(point.getChild(0, 0), "\n  ", ExtensionFormatter::formatName) + "\n");
            case AUTHORITY_INFO_ACCESS ->
                joinChildren(
                        value,
                        "\n",
                        access -> (access.getChild(0).toObjectId().endsWith(".1") ? "OCSP - " : "CA Issuers - ")
                                + formatName(access.getChild(1)));
            case CERTIFICATE_POLICIES -> joinChildren(value, "\n", ExtensionFormatter::formatPolicy);
            case NS_BASE_URL, NS_REVOCATION_URL, NS_CA_REVOCATION_URL, NS_CA_POLICY_URL, NS_COMMENT -> value.toUtf8();
        };
    }

    private static String formatBits(Der value, List<ExtensionType.Label> labels) {
        byte[] bits = value.toBits();
        StringJoiner names = new StringJoiner(", ");
        for (int bit = 0; bit < Math.min(labels.size(), 8 * bits.length); bit++) {
            if ((bits[bit / 8] & 0x80 >> bit % 8) != 0)
                names.add(labels.get(bit).description());
        }
        return names.toString();
    }

    private static String formatPurpose(String objectId) {
        for (int i = 0; i < ExtensionType.KEY_PURPOSES.size(); i++) {
            if (objectId.equals(ExtensionType.KEY_PURPOSE_PREFIX + (i + 1)))
                return ExtensionType.KEY_PURPOSES.get(i).description();
        }
        return objectId;
    }

    private static String formatConstraints(List<Der> fields) {
        boolean authority = fields.stream()
                .anyMatch(field -> field.tag == Der.BOOLEAN && field.toInteger().signum() != 0);
        boolean limited = !fields.isEmpty() && fields.getLast().tag == Der.INTEGER;
        return (authority ? "CA:TRUE" : "CA:FALSE")
                + (limited ? ", pathlen:" + fields.getLast().toInteger() : "");
    }

    private static String formatAuthority(Der value) throws GeneralSecurityException {
        String keyPrefix = value.getChildren().size() > 1 ? "keyid:" : "";
        return joinChildren(
                value,
                "\n",
                field -> field.tag == Der.EXPLICIT + 1
                        ? joinChildren(field, "\n", ExtensionFormatter::formatName)
                        : field.tag == Der.IMPLICIT
                                ? keyPrefix + HEX.formatHex(field.content)
                                : "serial:"
                                        + HEX.formatHex(KeyCodec.toUnsignedBytes(
                                                field.toInteger().abs(), 1)));
    }

    private static String formatPolicy(Der policy) throws GeneralSecurityException {
        String objectId = policy.getChild(0).toObjectId();
        String line = "Policy: " + (objectId.equals("2.5.29.32.0") ? "X509v3 Any Policy" : objectId);
        if (policy.getChildren().size() == 1) return line;
        return line
                + joinChildren(
                        policy.getChild(1),
                        "",
                        qualifier -> qualifier.getChild(1).tag == Der.IA5_STRING
                                ? "\n  CPS: " + qualifier.getChild(1).toUtf8()
                                : "\n  User Notice:");
    }

    private static String formatName(Der name) throws GeneralSecurityException {
        return switch (name.tag & 0x1f) {
            case 1 -> "email:" + name.toUtf8();
            case 2 -> "DNS:" + name.toUtf8();
            case 4 -> "DirName:" + DistinguishedName.of(name.getChild(0)).toOneLine();
            case 6 -> "URI:" + name.toUtf8();
            case 7 -> "IP Address:" + formatAddress(name.content);
            case 8 -> "Registered ID:" + name.toObjectId();
            default -> "othername:<unsupported>";
        };
    }

    private static String formatAddress(byte[] address) {
        boolean ipv6 = address.length == 16;
        StringJoiner groups = new StringJoiner(ipv6 ? ":" : ".");
        for (ByteBuffer input = ByteBuffer.wrap(address); input.hasRemaining(); )
            groups.add(
                    ipv6
                            ? Bytes.toUpperCase(Integer.toHexString(input.getChar()))
                            : Integer.toString(input.get() & 0xff));
        return groups.toString();
    }
}
