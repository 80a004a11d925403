package phpjvm.stdlib.openssl;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.cert.X509Certificate;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.OpaqueObject;
import phpjvm.stdlib.openssl.codec.Der;
import phpjvm.stdlib.openssl.codec.DistinguishedName;
import phpjvm.stdlib.openssl.codec.ExtensionEncoder;
import phpjvm.stdlib.openssl.codec.ExtensionType;
import phpjvm.stdlib.openssl.codec.KeyCodec;
import phpjvm.stdlib.openssl.codec.Pem;
import phpjvm.stdlib.openssl.codec.SignatureAlgorithm;

/** The openssl_csr_* functions: PKCS #10 requests, and the certificates that are issued from them. */
public final class SigningRequestFunctions {
    private static final String REQUEST_OR_STRING = "OpenSSLCertificateSigningRequest|string";
    private static final String EXTENSION_REQUEST = "1.2.840.113549.1.9.14";
    private static final String PEM_LABEL = "CERTIFICATE REQUEST";
    private static final long MAX_DAYS = Long.MAX_VALUE / 86_400;
    private static final int MAX_SERIAL_DIGITS = 200;

    private SigningRequestFunctions() {}

    /** A certificate signing request. */
    @BuiltinClass(
            value = "OpenSSLCertificateSigningRequest",
            flags = OpaqueObject.CLASS_FLAGS,
            instantiationError =
                    "Cannot directly construct OpenSSLCertificateSigningRequest, use openssl_csr_new() instead")
    public static final class RequestObject extends OpaqueObject {
        private Der encoded = Der.NULL;

        public RequestObject(PhpClass cls) {
            super(cls);
        }
    }

    private static Der resolveRequest(Context context, Object argument) throws GeneralSecurityException {
        if (argument instanceof RequestObject request) return request.encoded;
        Der request = Der.parseValue(Pem.findBlock(PemFiles.readArgument(context, argument), PEM_LABEL)
                .decodeBody());
        request.getChild(0, 2, 1);
        return request;
    }

    private static @Nullable Der resolveOrWarn(Context context, Object argument) {
        try {
            return resolveRequest(context, argument);
        } catch (GeneralSecurityException e) {
            ErrorQueue.recordFailure(context, e);
            BuiltinErrors.raiseWarning("X.509 Certificate Signing Request cannot be retrieved");
            return null;
        }
    }

    private static boolean reportFailure(String message) {
        BuiltinErrors.raiseWarning(message);
        return false;
    }

    private static List<DistinguishedName.Attribute> parseAttributes(PhpArray entries, String label)
            throws GeneralSecurityException {
        List<DistinguishedName.Attribute> attributes = new ArrayList<>();
        for (int index = entries.getFirstPosition(); index >= 0; index = entries.getNextPosition(index)) {
            String name = entries.getStringKeyAt(index);
            if (name == null) continue;
            DistinguishedName.AttributeType type = DistinguishedName.AttributeType.findByName(name);
            if (type == null) {
                BuiltinErrors.raiseWarning(label + ": " + name + " is not a recognized name");
                continue;
            }
            PhpArray values = entries.getValueAt(index) instanceof PhpArray list
                    ? list
                    : PhpArray.of(Values.toStr(entries.getValueAt(index)));
            for (int i = values.getFirstPosition(); i >= 0; i = values.getNextPosition(i)) {
                String value = Values.toStr(values.getValueAt(i));
                if (value.isEmpty() || (type.shortName().equals("C") && value.length() != 2)) {
                    BuiltinErrors.raiseWarning(
                            label + ": add_entry_by_NID " + name + " -> " + value + " (failed; check error queue and"
                                    + " value of string_mask OpenSSL option if illegal characters are reported)");
                    throw new GeneralSecurityException("invalid length of " + name);
                }
                attributes.add(new DistinguishedName.Attribute(type, value));
            }
        }
        return attributes;
    }

    /** Returns the name with the *_default values of the configuration for the attributes that {@code entries} lacks. */
    private static DistinguishedName buildSubject(PhpArray entries, RequestOptions options)
            throws GeneralSecurityException {
        List<DistinguishedName.Attribute> attributes = parseAttributes(entries, "dn");
        for (Map.Entry<String, String> setting : options.config()
                .getSection(options.getString("", "distinguished_name"))
                .entrySet()) {
            DistinguishedName.AttributeType type =
                    DistinguishedName.AttributeType.findByName(setting.getKey().replaceAll("^\\w+[.:,]|_default$", ""));
            if (type != null
                    && setting.getKey().endsWith("_default")
                    && attributes.stream().noneMatch(other -> other.type().equals(type)))
                attributes.add(new DistinguishedName.Attribute(type, setting.getValue()));
        }
        return new DistinguishedName(attributes);
    }

    private static Der encodeAttribute(String objectId, Der value) {
        return Der.ofSequence(Der.ofObjectId(objectId), new Der(Der.SET, value.toBytes()));
    }

    @Builtin("openssl_csr_new")
    @PhpType("OpenSSLCertificateSigningRequest|bool")
    public static Object createRequest(
            Context context,
            PhpArray distinguishedNames,
            @Sensitive Ref privateKey,
            @Default("null") @Nullable PhpArray options,
            @Default("null") @Nullable PhpArray extraAttributes) {
        try {
            RequestOptions settings = RequestOptions.of(context, options);
            KeyPair existing = KeyObject.resolvePrivateKey(context, privateKey.get(), "");
            KeyPair pair = existing != null ? existing : settings.generateKeyPair();
            if (pair == null) return reportFailure("Unable to generate a private key");
            Der publicKey = Der.parseValue(pair.getPublic().getEncoded());
            Der subject = buildSubject(distinguishedNames, settings).toDer();
            List<Der> attributes = new ArrayList<>();
            for (DistinguishedName.Attribute attribute :
                    parseAttributes(Objects.requireNonNullElse(extraAttributes, PhpArray.EMPTY), "attributes"))
                attributes.add(encodeAttribute(attribute.type().objectId(), attribute.encodeValue()));
            String section = settings.getString("req_extensions", "req_extensions");
            if (!section.isEmpty())
                attributes.add(encodeAttribute(
                        EXTENSION_REQUEST,
                        encodeExtensions(settings, section, publicKey, ExtensionEncoder.computeKeyId(publicKey))));
            Der body = Der.ofSequence(Der.ofInteger(0), subject, publicKey, Der.ofChildren(Der.EXPLICIT, attributes));
            Der signed = settings.selectSignature(pair.getPublic()).signBody(body, pair.getPrivate());
            RequestObject request = new RequestObject(context.prepareBuiltinClass("OpenSSLCertificateSigningRequest"));
            request.encoded = signed;
            if (existing == null) privateKey.set(KeyObject.of(context, pair));
            return request;
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    private static Der encodeExtensions(RequestOptions settings, String section, Der subjectKey, Der issuerKeyId)
            throws GeneralSecurityException {
        try {
            return new ExtensionEncoder(settings.config(), subjectKey, issuerKeyId).encodeSection(section);
        } catch (GeneralSecurityException e) {
            BuiltinErrors.raiseWarning("Error loading extension section " + section + ": " + e.getMessage());
            throw e;
        }
    }

    @Builtin("openssl_csr_sign")
    @PhpType("OpenSSLCertificate|false")
    public static Object signRequest(
            Context context,
            @PhpType(REQUEST_OR_STRING) Object csr,
            @PhpType("OpenSSLCertificate|string|null") Object caCertificate,
            @PhpType("") @Sensitive Object privateKey,
            long days,
            @Default("null") @Nullable PhpArray options,
            @Default("0") long serial,
            @Default("null") @Nullable String serialHex) {
        Der request = resolveOrWarn(context, csr);
        if (request == null) return false;
        X509Certificate issuer =
                caCertificate == Null.NULL ? null : CertificateObject.resolveOrWarn(context, caCertificate);
        if (issuer == null && caCertificate != Null.NULL) return false;
        KeyPair pair = KeyObject.resolvePrivateKey(context, privateKey, "");
        if (pair == null) return reportFailure("Cannot get private key from parameter 3");
        if (issuer != null && !CertificateFunctions.matchesKey(issuer, pair))
            return reportFailure("Private key does not correspond to signing cert");
        if (days < 0 || days > MAX_DAYS) return reportFailure("Days must be between 0 and " + MAX_DAYS);
        if (serialHex != null && serialHex.length() > MAX_SERIAL_DIGITS)
            return reportFailure("Error parsing serial number because it is too long");
        if (serialHex != null && !serialHex.matches("\\p{XDigit}+"))
            return reportFailure("Error parsing serial number");
        try {
            if (!SignatureAlgorithm.verifyBody(request, KeyCodec.decodePublicKey(request.getChild(0, 2))))
                return reportFailure("Signature did not match the certificate request");
            BigInteger number = serialHex == null ? BigInteger.valueOf(serial) : new BigInteger(serialHex, 16);
            return CertificateObject.of(
                    context,
                    issueCertificate(request, issuer, pair, days, number, RequestOptions.of(context, options)));
        } catch (GeneralSecurityException | DateTimeException | ArithmeticException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    private static X509Certificate issueCertificate(
            Der request,
            @Nullable X509Certificate issuer,
            KeyPair pair,
            long days,
            BigInteger serial,
            RequestOptions settings)
            throws GeneralSecurityException {
        Der subject = request.getChild(0, 1);
        Der subjectKey = request.getChild(0, 2);
        SignatureAlgorithm algorithm = settings.selectSignature(pair.getPublic());
        Instant now = Instant.now();
        List<Der> fields = new ArrayList<>(List.of(
                Der.ofExplicit(0, Der.ofInteger(2)),
                Der.ofInteger(serial),
                algorithm.toDer(),
                issuer == null
                        ? subject
                        : Der.parseValue(issuer.getSubjectX500Principal().getEncoded()),
                Der.ofSequence(
                        CertificateFunctions.encodeTime(now),
                        CertificateFunctions.encodeTime(now.plus(Duration.ofDays(days)))),
                subject,
                subjectKey));
        String section = settings.getString("x509_extensions", "x509_extensions");
        if (!section.isEmpty()) {
            byte[] declaredId = issuer == null ? null : issuer.getExtensionValue(ExtensionType.SUBJECT_KEY_ID.objectId);
            Der issuerKeyId = declaredId != null
                    ? Der.parseValue(declaredId).getChild(0)
                    : ExtensionEncoder.computeKeyId(
                            Der.parseValue(pair.getPublic().getEncoded()));
            Der extensions = encodeExtensions(settings, section, subjectKey, issuerKeyId);
            if (extensions.content.length > 0) fields.add(Der.ofExplicit(3, extensions));
        }
        return Pem.decodeCertificate(algorithm
                .signBody(Der.ofChildren(Der.SEQUENCE, fields), pair.getPrivate())
                .toBytes());
    }

    @Builtin("openssl_csr_export")
    public static boolean exportRequest(
            Context context, @PhpType(REQUEST_OR_STRING) Object csr, Ref output, @Default("true") boolean noText) {
        Der request = resolveOrWarn(context, csr);
        if (request != null) output.set(Pem.formatBlock(PEM_LABEL, request.toBytes()));
        return request != null;
    }

    @Builtin("openssl_csr_export_to_file")
    public static boolean exportRequestToFile(
            Context context,
            @PhpType(REQUEST_OR_STRING) Object csr,
            String outputFilename,
            @Default("true") boolean noText) {
        Der request = resolveOrWarn(context, csr);
        return request != null
                && PemFiles.writeFile(context, outputFilename, Pem.formatBlock(PEM_LABEL, request.toBytes()));
    }

    @Builtin("openssl_csr_get_subject")
    @PhpType("array|false")
    public static Object getRequestSubject(
            Context context, @PhpType(REQUEST_OR_STRING) Object csr, @Default("true") boolean shortNames) {
        try {
            return DistinguishedName.of(resolveRequest(context, csr).getChild(0, 1))
                    .toArray(shortNames);
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    @Builtin("openssl_csr_get_public_key")
    @PhpType("OpenSSLAsymmetricKey|false")
    public static Object getRequestKey(
            Context context, @PhpType(REQUEST_OR_STRING) Object csr, @Default("true") boolean shortNames) {
        try {
            return KeyObject.of(
                    context,
                    new KeyPair(
                            KeyCodec.decodePublicKey(
                                    resolveRequest(context, csr).getChild(0, 2)),
                            null));
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }
}
