package phpjvm.stdlib.openssl.codec;

import java.net.InetAddress;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import phpjvm.runtime.value.Bytes;

/**
 * Encodes the X.509 extensions that a section of a configuration file specifies.
 *
 * @param subjectKey the subject's SubjectPublicKeyInfo
 * @param issuerKeyId the key identifier of the issuer
 */
public record ExtensionEncoder(ConfigFile config, Der subjectKey, Der issuerKeyId) {
    public static Der computeKeyId(Der publicKeyInfo) throws GeneralSecurityException {
        return Der.ofOctets(Digest.SHA1.computeDigest(publicKeyInfo.getChild(1).toBits()));
    }

    public Der encodeSection(String sectionName) throws GeneralSecurityException {
        if (!config.hasSection(sectionName)) throw new GeneralSecurityException("no section " + sectionName);
        List<Der> extensions = new ArrayList<>();
        for (Map.Entry<String, String> entry : config.getSection(sectionName).entrySet()) {
            ExtensionType type = ExtensionType.findByName(entry.getKey());
            if (type == null) throw new GeneralSecurityException("unsupported extension " + entry.getKey());
            List<String> items = new ArrayList<>(List.of(entry.getValue().split("\\s*,\\s*", -1)));
            boolean critical = items.remove("critical");
            Der objectId = Der.ofObjectId(type.objectId);
            Der value = Der.ofOctets(encodeValue(type, items).toBytes());
            extensions.add(critical ? Der.ofSequence(objectId, Der.TRUE, value) : Der.ofSequence(objectId, value));
        }
        return Der.ofChildren(Der.SEQUENCE, extensions);
    }

    private Der encodeValue(ExtensionType type, List<String> items) throws GeneralSecurityException {
        List<Der> children = new ArrayList<>();
        switch (type) {
            case SUBJECT_KEY_ID -> {
                return computeKeyId(subjectKey);
            }
            case KEY_USAGE, NS_CERT_TYPE -> {
                return encodeBits(
                        items,
                        type == ExtensionType.KEY_USAGE ? ExtensionType.KEY_USAGES : ExtensionType.NS_CERT_TYPES);
            }
            case NS_BASE_URL, NS_REVOCATION_URL, NS_CA_REVOCATION_URL, NS_CA_POLICY_URL, NS_COMMENT -> {
                return new Der(Der.IA5_STRING, Bytes.toArray(String.join(", ", items)));
            }
            case AUTHORITY_KEY_ID -> children.add(new Der(Der.IMPLICIT, issuerKeyId.content));
            case BASIC_CONSTRAINTS -> {
                for (String item : items) {
                    if (item.equalsIgnoreCase("CA:true")) children.addFirst(Der.TRUE);
                    else if (item.matches("pathlen:\\d{1,9}"))
                        children.add(Der.ofInteger(Long.parseLong(item.substring(8))));
                    else if (!item.equalsIgnoreCase("CA:false")) throw createValueError(item);
                }
            }
            case EXTENDED_KEY_USAGE -> {
                for (String item : items) {
                    children.add(Der.ofObjectId(
                            item.matches("[0-2](\\.\\d{1,18})+")
                                    ? item
                                    : ExtensionType.KEY_PURPOSE_PREFIX
                                            + (findLabel(item, ExtensionType.KEY_PURPOSES) + 1)));
                }
            }
            case SUBJECT_ALT_NAME, ISSUER_ALT_NAME -> {
                for (String item : items) addNames(item, children);
            }
            default -> throw new GeneralSecurityException("unsupported extension " + type.shortName);
        }
        return Der.ofChildren(Der.SEQUENCE, children);
    }

    /** Adds the name TYPE:value, or all names of the section @name. */
    private void addNames(String item, List<Der> names) throws GeneralSecurityException {
        if (item.startsWith("@")) {
            for (Map.Entry<String, String> entry :
                    config.getSection(item.substring(1)).entrySet())
                names.add(encodeName(entry.getKey().replaceFirst("\\..*", ""), entry.getValue()));
        } else {
            int colon = item.indexOf(':');
            if (colon < 0) throw createValueError(item);
            names.add(encodeName(
                    item.substring(0, colon).strip(), item.substring(colon + 1).strip()));
        }
    }

    private static Der encodeName(String type, String value) throws GeneralSecurityException {
        try {
            return switch (type) {
                case "email" -> new Der(Der.IMPLICIT + 1, Bytes.toArray(value));
                case "DNS" -> new Der(Der.IMPLICIT + 2, Bytes.toArray(value));
                case "URI" -> new Der(Der.IMPLICIT + 6, Bytes.toArray(value));
                case "IP" ->
                    new Der(Der.IMPLICIT + 7, InetAddress.ofLiteral(value).getAddress());
                default -> throw createValueError(type);
            };
        } catch (IllegalArgumentException _) {
            throw createValueError(value);
        }
    }

    private static Der encodeBits(List<String> items, List<ExtensionType.Label> labels)
            throws GeneralSecurityException {
        int bits = 0;
        for (String item : items) bits |= 0x8000 >> findLabel(item, labels);
        byte unused = (byte) (Integer.numberOfTrailingZeros(bits) % 8);
        byte[] content = {unused, (byte) (bits >> 8), (byte) bits};
        return new Der(Der.BIT_STRING, Arrays.copyOf(content, content[2] == 0 ? 2 : 3));
    }

    private static int findLabel(String keyword, List<ExtensionType.Label> labels) throws GeneralSecurityException {
        for (int i = 0; i < labels.size(); i++) if (labels.get(i).keyword().equals(keyword)) return i;
        throw createValueError(keyword);
    }

    private static GeneralSecurityException createValueError(String value) {
        return new GeneralSecurityException("invalid extension value " + value);
    }
}
