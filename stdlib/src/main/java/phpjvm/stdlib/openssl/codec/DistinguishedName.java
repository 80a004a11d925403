package phpjvm.stdlib.openssl.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javax.security.auth.x500.X500Principal;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;

/** An X.500 name as a list of attributes, in the order of its encoding. */
public record DistinguishedName(List<Attribute> attributes) {
    private static final List<AttributeType> TYPES = """
            2.5.4.3 CN commonName
            2.5.4.4 SN surname
            2.5.4.5 serialNumber serialNumber
            2.5.4.6 C countryName
            2.5.4.7 L localityName
            2.5.4.8 ST stateOrProvinceName
            2.5.4.9 street streetAddress
            2.5.4.10 O organizationName
            2.5.4.11 OU organizationalUnitName
            2.5.4.12 title title
            2.5.4.13 description description
            2.5.4.15 businessCategory businessCategory
            2.5.4.17 postalCode postalCode
            2.5.4.41 name name
            2.5.4.42 GN givenName
            2.5.4.43 initials initials
            2.5.4.46 dnQualifier dnQualifier
            2.5.4.65 pseudonym pseudonym
            2.5.4.97 organizationIdentifier organizationIdentifier
            0.9.2342.19200300.100.1.1 UID userId
            0.9.2342.19200300.100.1.25 DC domainComponent
            1.2.840.113549.1.9.1 emailAddress emailAddress
            1.2.840.113549.1.9.2 unstructuredName unstructuredName
            1.2.840.113549.1.9.7 challengePassword challengePassword
            1.3.6.1.4.1.311.60.2.1.1 jurisdictionL jurisdictionLocalityName
            1.3.6.1.4.1.311.60.2.1.2 jurisdictionST jurisdictionStateOrProvinceName
            1.3.6.1.4.1.311.60.2.1.3 jurisdictionC jurisdictionCountryName
            """.lines()
            .map(line -> line.split(" ", -1))
            .map(names -> new AttributeType(names[0], names[1], names[2]))
            .toList();

    public record AttributeType(String objectId, String shortName, String longName) {
        /** Finds a type by any of its three names. */
        public static @Nullable AttributeType findByName(String name) {
            for (AttributeType type : TYPES) {
                if (name.equals(type.objectId) || name.equals(type.shortName) || name.equals(type.longName))
                    return type;
            }
            return null;
        }
    }

    /** An attribute whose value is in UTF-8. */
    public record Attribute(AttributeType type, String value) {
        public Der encodeValue() {
            int tag = switch (type.shortName) {
                case "C", "serialNumber", "dnQualifier", "jurisdictionC" -> Der.PRINTABLE_STRING;
                case "emailAddress", "DC" -> Der.IA5_STRING;
                default -> Der.UTF8_STRING;
            };
            return new Der(tag, Bytes.toArray(value));
        }
    }

    public static DistinguishedName of(X500Principal principal) {
        try {
            return of(Der.parseValue(principal.getEncoded()));
        } catch (GeneralSecurityException e) {
            throw new IllegalArgumentException("the JDK encoded an invalid name", e);
        }
    }

    public static DistinguishedName of(Der encoded) throws GeneralSecurityException {
        List<Attribute> attributes = new ArrayList<>();
        for (Der set : encoded.getChildren()) {
            for (Der pair : set.getChildren()) {
                String objectId = pair.getChild(0).toObjectId();
                AttributeType type = Objects.requireNonNullElse(
                        AttributeType.findByName(objectId), new AttributeType(objectId, "UNDEF", "undefined"));
                attributes.add(new Attribute(type, pair.getChild(1).toUtf8()));
            }
        }
        return new DistinguishedName(attributes);
    }

    /** Returns the last value of the attribute {@code shortName}, or "". */
    public String findValue(String shortName) {
        for (Attribute attribute : attributes.reversed())
            if (attribute.type.shortName.equals(shortName)) return attribute.value;
        return "";
    }

    public Der toDer() {
        return encodeWith(Attribute::encodeValue);
    }

    private Der encodeWith(Function<Attribute, Der> encoder) {
        List<Der> sets = new ArrayList<>();
        for (Attribute attribute : attributes)
            sets.add(new Der(
                    Der.SET,
                    Der.ofSequence(Der.ofObjectId(attribute.type.objectId), encoder.apply(attribute))
                            .toBytes()));
        return Der.ofChildren(Der.SEQUENCE, sets);
    }

    /** Returns the hash by which OpenSSL names the files of a CA directory. */
    public String computeHash() {
        Der canonical = encodeWith(attribute -> new Der(
                Der.UTF8_STRING,
                Bytes.toArray(Bytes.toLowerCase(
                        attribute.value.replaceAll("\\s+", " ").trim()))));
        byte[] digest = Digest.SHA1.computeDigest(canonical.content);
        return HexFormat.of()
                .toHexDigits(
                        ByteBuffer.wrap(digest).order(ByteOrder.LITTLE_ENDIAN).getInt());
    }

    /** Returns the form /C=US/CN=name, with bytes outside printable ASCII as \xHH. */
    public String toOneLine() {
        StringBuilder line = new StringBuilder();
        for (Attribute attribute : attributes) {
            AttributeType type = attribute.type;
            line.append('/')
                    .append(type.shortName.equals("UNDEF") ? type.objectId : type.shortName)
                    .append('=');
            for (int i = 0; i < attribute.value.length(); i++) {
                char c = attribute.value.charAt(i);
                if (c < ' ' || c > '~')
                    line.append("\\x").append(HexFormat.of().withUpperCase().toHexDigits((byte) c));
                else line.append(c == '/' || c == '+' ? "\\" : "").append(c);
            }
        }
        return line.toString();
    }

    /** Returns the values by attribute name; a repeated attribute becomes a list. */
    public PhpArray toArray(boolean shortNames) {
        Map<String, List<String>> values = new LinkedHashMap<>();
        for (Attribute attribute : attributes) {
            String name = shortNames ? attribute.type.shortName : attribute.type.longName;
            values.computeIfAbsent(name, _ -> new ArrayList<>()).add(attribute.value);
        }
        PhpArray array = new PhpArray();
        values.forEach(
                (name, list) -> array.put(name, list.size() == 1 ? list.getFirst() : PhpArray.of(list.toArray())));
        return array;
    }
}
