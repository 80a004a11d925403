package phpjvm.stdlib.openssl;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.cert.X509Certificate;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.core.OpaqueObject;
import phpjvm.stdlib.openssl.codec.KeyCodec;
import phpjvm.stdlib.openssl.codec.Pem;
import phpjvm.stdlib.openssl.codec.PublicKeys;

/** A public key, with its private key if that is known. */
@BuiltinClass(
        value = "OpenSSLAsymmetricKey",
        flags = OpaqueObject.CLASS_FLAGS,
        instantiationError = "Cannot directly construct OpenSSLAsymmetricKey, use openssl_pkey_new() instead")
public final class KeyObject extends OpaqueObject {
    private @Nullable KeyPair pair;

    public KeyObject(PhpClass cls) {
        super(cls);
    }

    static KeyObject of(Context context, KeyPair pair) {
        KeyObject object = new KeyObject(context.prepareBuiltinClass("OpenSSLAsymmetricKey"));
        object.pair = pair;
        return object;
    }

    /** Returns the keys; the private one is null for a public key. */
    KeyPair getPair() {
        return Objects.requireNonNull(pair);
    }

    static KeyPair completePair(PrivateKey key) throws GeneralSecurityException {
        return new KeyPair(PublicKeys.derivePublicKey(key), key);
    }

    /** Resolves a key object, PEM text, a file:// path, or an array of one of these and a passphrase; or returns null. */
    static @Nullable KeyPair resolvePrivateKey(Context context, Object argument, String passphrase) {
        if (argument instanceof PhpArray array)
            return resolvePrivateKey(context, getKeyElement(array, 0), Values.toStr(getKeyElement(array, 1)));
        if (argument instanceof KeyObject key) {
            if (key.getPair().getPrivate() != null) return key.getPair();
            BuiltinErrors.raiseWarning("Supplied key param is a public key");
            return null;
        }
        if (!isText(argument)) return null;
        try {
            return completePair(KeyCodec.decodePrivateKey(PemFiles.readArgument(context, argument), passphrase));
        } catch (GeneralSecurityException e) {
            ErrorQueue.recordFailure(context, e);
            return null;
        }
    }

    /** Like {@link #resolvePrivateKey}, and also accepts a certificate. */
    static @Nullable PublicKey resolvePublicKey(Context context, Object argument) {
        if (argument instanceof PhpArray array) {
            getKeyElement(array, 1);
            return resolvePublicKey(context, getKeyElement(array, 0));
        }
        if (argument instanceof CertificateObject certificate)
            return certificate.getCertificate().getPublicKey();
        if (argument instanceof KeyObject key) {
            if (key.getPair().getPrivate() == null) return key.getPair().getPublic();
            BuiltinErrors.raiseWarning("Don't know how to get public key from this private key");
            return null;
        }
        if (!isText(argument)) return null;
        try {
            String text = PemFiles.readArgument(context, argument);
            List<X509Certificate> certificates = Pem.parseCertificates(text);
            return certificates.isEmpty()
                    ? KeyCodec.decodePublicKey(text)
                    : certificates.getFirst().getPublicKey();
        } catch (GeneralSecurityException e) {
            ErrorQueue.recordFailure(context, e);
            return null;
        }
    }

    private static boolean isText(Object argument) {
        return argument instanceof String
                || (argument instanceof PhpObject && !(argument instanceof CertificateObject));
    }

    private static Object getKeyElement(PhpArray array, long index) {
        Object element = array.get(index);
        if (element == null || element instanceof PhpArray)
            throw Errors.newValueError("Key array must be of the form array(0 => key, 1 => phrase)");
        return element;
    }
}
