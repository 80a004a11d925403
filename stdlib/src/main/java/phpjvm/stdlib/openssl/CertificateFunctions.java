package phpjvm.stdlib.openssl;

import java.io.IOException;
import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.security.SignatureException;
import java.security.cert.CertPathBuilder;
import java.security.cert.CertStore;
import java.security.cert.CollectionCertStoreParameters;
import java.security.cert.PKIXBuilderParameters;
import java.security.cert.TrustAnchor;
import java.security.cert.X509CertSelector;
import java.security.cert.X509Certificate;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.openssl.codec.Der;
import phpjvm.stdlib.openssl.codec.DistinguishedName;
import phpjvm.stdlib.openssl.codec.ExtensionFormatter;
import phpjvm.stdlib.openssl.codec.KeyCodec;
import phpjvm.stdlib.openssl.codec.Pem;
import phpjvm.stdlib.openssl.codec.SignatureAlgorithm;
import phpjvm.stdlib.standard.disk.OverlayFileSystem;

/** The openssl_x509_* functions. */
public final class CertificateFunctions {
    private CertificateFunctions() {}

    @Builtin("openssl_x509_read")
    @PhpType("OpenSSLCertificate|false")
    public static Object readCertificate(Context context, @PhpType(CertificateObject.OR_STRING) Object certificate) {
        X509Certificate parsed = CertificateObject.resolveOrWarn(context, certificate);
        if (parsed == null) return false;
        return certificate instanceof CertificateObject ? certificate : CertificateObject.of(context, parsed);
    }

    @Builtin(
            value = "openssl_x509_free",
            deprecated = "since 8.0, as OpenSSLCertificate objects are freed automatically")
    public static void freeCertificate(CertificateObject certificate) {}

    @Builtin("openssl_x509_parse")
    @PhpType("array|false")
    public static Object parseCertificate(
            Context context,
            @PhpType(CertificateObject.OR_STRING) Object certificate,
            @Default("true") boolean shortNames) {
        X509Certificate parsed = CertificateObject.resolveCertificate(context, certificate);
        try {
            return parsed == null ? false : describeCertificate(parsed, shortNames);
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    private static PhpArray describeCertificate(X509Certificate certificate, boolean shortNames)
            throws GeneralSecurityException {
        DistinguishedName subject = DistinguishedName.of(certificate.getSubjectX500Principal());
        BigInteger serial = certificate.getSerialNumber();
        String serialHex = (serial.signum() < 0 ? "-" : "")
                + HexFormat.of().withUpperCase().formatHex(KeyCodec.toUnsignedBytes(serial.abs(), 0));
        Instant from = certificate.getNotBefore().toInstant();
        Instant to = certificate.getNotAfter().toInstant();
        SignatureAlgorithm signature = SignatureAlgorithm.of(certificate.getSigAlgOID());
        PhpArray fields = new PhpArray();
        fields.put("name", subject.toOneLine());
        fields.put("subject", subject.toArray(shortNames));
        fields.put("hash", subject.computeHash());
        fields.put(
                "issuer",
                DistinguishedName.of(certificate.getIssuerX500Principal()).toArray(shortNames));
        fields.put("version", (Object) (certificate.getVersion() - 1L));
        fields.put("serialNumber", serial.bitLength() < 128 ? serial.toString() : "0x" + serialHex);
        fields.put("serialNumberHex", serialHex.isEmpty() ? "0" : serialHex);
        fields.put("validFrom", encodeTime(from).toUtf8());
        fields.put("validTo", encodeTime(to).toUtf8());
        fields.put("validFrom_time_t", (Object) from.getEpochSecond());
        fields.put("validTo_time_t", (Object) to.getEpochSecond());
        fields.put("signatureTypeSN", signature.shortName());
        fields.put("signatureTypeLN", signature.longName());
        fields.put("signatureTypeNID", (Object) signature.numericId());
        PhpArray purposes = new PhpArray();
        for (CertificatePurpose purpose : CertificatePurpose.values()) {
            purposes.put(
                    purposes.size() + 1L,
                    PhpArray.of(
                            purpose.isPermitted(certificate, false),
                            purpose.isPermitted(certificate, true),
                            purpose.getName(shortNames)));
        }
        fields.put("purposes", purposes);
        fields.put("extensions", ExtensionFormatter.formatExtensions(certificate));
        return fields;
    }

    /** Encodes {@code time} as in RFC 5280, which uses two-digit years until 2049. */
    static Der encodeTime(Instant time) {
        String text = DateTimeFormatter.ofPattern("uuuuMMddHHmmss'Z'", Locale.ROOT)
                .withZone(ZoneOffset.UTC)
                .format(time);
        return text.compareTo("2050") < 0
                ? new Der(Der.UTC_TIME, Bytes.toArray(text.substring(2)))
                : new Der(Der.GENERALIZED_TIME, Bytes.toArray(text));
    }

    static String formatCertificate(X509Certificate certificate, boolean noText) {
        return (noText ? "" : Bytes.fromJava(certificate + "\n"))
                + Pem.formatBlock("CERTIFICATE", Pem.encodeDer(certificate));
    }

    @Builtin("openssl_x509_export")
    public static boolean exportCertificate(
            Context context,
            @PhpType(CertificateObject.OR_STRING) Object certificate,
            Ref output,
            @Default("true") boolean noText) {
        X509Certificate parsed = CertificateObject.resolveOrWarn(context, certificate);
        if (parsed != null) output.set(formatCertificate(parsed, noText));
        return parsed != null;
    }

    @Builtin("openssl_x509_export_to_file")
    public static boolean exportCertificateToFile(
            Context context,
            @PhpType(CertificateObject.OR_STRING) Object certificate,
            String outputFilename,
            @Default("true") boolean noText) {
        X509Certificate parsed = CertificateObject.resolveOrWarn(context, certificate);
        return parsed != null && PemFiles.writeFile(context, outputFilename, formatCertificate(parsed, noText));
    }

    @Builtin("openssl_x509_fingerprint")
    @PhpType("string|false")
    public static Object computeFingerprint(
            Context context,
            @PhpType(CertificateObject.OR_STRING) Object certificate,
            @Default("\"sha1\"") String digestAlgo,
            @Default("false") boolean binary) {
        X509Certificate parsed = CertificateObject.resolveOrWarn(context, certificate);
        return parsed == null
                ? false
                : CipherFunctions.computeDigest(Bytes.of(Pem.encodeDer(parsed)), digestAlgo, binary);
    }

    static boolean matchesKey(X509Certificate certificate, KeyPair pair) {
        return Arrays.equals(
                certificate.getPublicKey().getEncoded(), pair.getPublic().getEncoded());
    }

    @Builtin("openssl_x509_check_private_key")
    public static boolean checkPrivateKey(
            Context context,
            @PhpType(CertificateObject.OR_STRING) Object certificate,
            @PhpType("") @Sensitive Object privateKey) {
        X509Certificate parsed = CertificateObject.resolveCertificate(context, certificate);
        KeyPair pair = parsed == null ? null : KeyObject.resolvePrivateKey(context, privateKey, "");
        return parsed != null && pair != null && matchesKey(parsed, pair);
    }

    @Builtin("openssl_x509_verify")
    public static long verifyCertificate(
            Context context, @PhpType(CertificateObject.OR_STRING) Object certificate, @PhpType("") Object publicKey) {
        X509Certificate parsed = CertificateObject.resolveCertificate(context, certificate);
        PublicKey key = parsed == null ? null : KeyObject.resolvePublicKey(context, publicKey);
        if (parsed == null || key == null) return -1;
        try {
            parsed.verify(key);
            return 1;
        } catch (GeneralSecurityException e) {
            ErrorQueue.recordFailure(context, e);
            return e instanceof SignatureException || e instanceof InvalidKeyException ? 0 : -1;
        }
    }

    @Builtin("openssl_x509_checkpurpose")
    @PhpType("int|bool")
    public static Object checkPurpose(
            Context context,
            @PhpType(CertificateObject.OR_STRING) Object certificate,
            long purpose,
            @Default("[]") PhpArray caInfo,
            @Default("null") @Nullable String untrustedCertificatesFile) {
        X509Certificate parsed = CertificateObject.resolveCertificate(context, certificate);
        if (parsed == null) return -1L;
        try {
            List<X509Certificate> candidates = new ArrayList<>(List.of(parsed));
            if (untrustedCertificatesFile != null)
                candidates.addAll(Pem.parseCertificates(PemFiles.readFile(context, untrustedCertificatesFile)));
            X509CertSelector target = new X509CertSelector();
            target.setCertificate(parsed);
            PKIXBuilderParameters parameters = new PKIXBuilderParameters(loadAnchors(context, caInfo), target);
            parameters.setRevocationEnabled(false);
            parameters.addCertStore(CertStore.getInstance("Collection", new CollectionCertStoreParameters(candidates)));
            CertPathBuilder.getInstance("PKIX").build(parameters);
            parsed.checkValidity();
            CertificatePurpose[] purposes = CertificatePurpose.values();
            return purpose < 1 || purpose > purposes.length || purposes[(int) purpose - 1].isPermitted(parsed, false);
        } catch (GeneralSecurityException | IOException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    private static Set<TrustAnchor> loadAnchors(Context context, PhpArray paths) throws IOException {
        List<String> locations = new ArrayList<>();
        for (int index = paths.getFirstPosition(); index >= 0; index = paths.getNextPosition(index))
            locations.add(Values.toStr(paths.getValueAt(index)));
        Set<TrustAnchor> anchors = new HashSet<>();
        for (String path : locations.isEmpty() ? List.of("") : locations) {
            boolean directory = OverlayFileSystem.of(context).isDirectory(path);
            List<X509Certificate> loaded =
                    TrustStores.loadAnchors(context, directory ? "" : path, directory ? path : "");
            if (loaded != null) for (X509Certificate anchor : loaded) anchors.add(new TrustAnchor(anchor, null));
        }
        return anchors;
    }

    @Builtin("openssl_get_cert_locations")
    public static PhpArray getCertificateLocations(Context context) {
        PhpArray locations = new PhpArray();
        locations.put("default_cert_file", TrustStores.findSystemBundle());
        locations.put("default_cert_file_env", "SSL_CERT_FILE");
        locations.put("default_cert_dir", "/etc/ssl/certs");
        locations.put("default_cert_dir_env", "SSL_CERT_DIR");
        locations.put("default_private_dir", "/etc/ssl/private");
        locations.put("default_default_cert_area", "/etc/ssl");
        locations.put("ini_cafile", context.ini.getString("openssl.cafile"));
        locations.put("ini_capath", context.ini.getString("openssl.capath"));
        return locations;
    }
}
