package phpjvm.stdlib.openssl;

import java.security.GeneralSecurityException;
import java.security.cert.X509Certificate;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.stdlib.core.OpaqueObject;
import phpjvm.stdlib.openssl.codec.Pem;

/** An X.509 certificate. */
@BuiltinClass(
        value = "OpenSSLCertificate",
        flags = OpaqueObject.CLASS_FLAGS,
        instantiationError = "Cannot directly construct OpenSSLCertificate, use openssl_x509_read() instead")
public final class CertificateObject extends OpaqueObject {
    static final String OR_STRING = "OpenSSLCertificate|string";

    private @Nullable X509Certificate certificate;

    public CertificateObject(PhpClass cls) {
        super(cls);
    }

    public static CertificateObject of(Context context, X509Certificate certificate) {
        CertificateObject object = new CertificateObject(context.prepareBuiltinClass("OpenSSLCertificate"));
        object.certificate = certificate;
        return object;
    }

    X509Certificate getCertificate() {
        return Objects.requireNonNull(certificate);
    }

    /** Resolves a certificate object, PEM text or a file:// path; or returns null. */
    static @Nullable X509Certificate resolveCertificate(Context context, Object argument) {
        if (argument instanceof CertificateObject object) return object.certificate;
        try {
            return Pem.decodeCertificate(Pem.findBlock(PemFiles.readArgument(context, argument), "CERTIFICATE")
                    .decodeBody());
        } catch (GeneralSecurityException e) {
            ErrorQueue.recordFailure(context, e);
            return null;
        }
    }

    static @Nullable X509Certificate resolveOrWarn(Context context, Object argument) {
        X509Certificate certificate = resolveCertificate(context, argument);
        if (certificate == null) BuiltinErrors.raiseWarning("X.509 Certificate cannot be retrieved");
        return certificate;
    }
}
