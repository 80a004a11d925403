package phpjvm.stdlib.openssl;

import java.security.GeneralSecurityException;
import java.security.KeyPair;
import java.security.PublicKey;
import java.util.Arrays;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.openssl.codec.Curve;
import phpjvm.stdlib.openssl.codec.Der;
import phpjvm.stdlib.openssl.codec.KeyCodec;
import phpjvm.stdlib.openssl.codec.KeyEncryption;
import phpjvm.stdlib.openssl.codec.KeyType;
import phpjvm.stdlib.openssl.codec.Pem;

/** The functions that create, read and export asymmetric keys. */
public final class KeyFunctions {
    private static final String FREED_AUTOMATICALLY =
            "since 8.0, as OpenSSLAsymmetricKey objects are freed automatically";

    private static final Map<Long, String> EXPORT_CIPHERS =
            Map.of(4L, "des-ede3-cbc", 5L, "aes-128-cbc", 6L, "aes-192-cbc", 7L, "aes-256-cbc");

    private KeyFunctions() {}

    private static Object toObjectOrFalse(Context context, @Nullable KeyPair pair) {
        return pair == null ? false : KeyObject.of(context, pair);
    }

    @Builtin("openssl_pkey_new")
    @PhpType("OpenSSLAsymmetricKey|false")
    public static Object createKey(Context context, @Default("null") @Nullable PhpArray options) {
        try {
            for (KeyType type : KeyType.values()) {
                if (options != null && options.get(KeyComponents.getArrayKey(type)) instanceof PhpArray components)
                    return KeyObject.of(context, KeyComponents.buildKey(type, components));
            }
            return toObjectOrFalse(context, RequestOptions.of(context, options).generateKeyPair());
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    @Builtin({"openssl_pkey_get_private", "openssl_get_privatekey"})
    @PhpType("OpenSSLAsymmetricKey|false")
    public static Object getPrivateKey(
            Context context,
            @PhpType("") @Sensitive Object privateKey,
            @Default("null") @Sensitive @Nullable String passphrase) {
        return toObjectOrFalse(
                context, KeyObject.resolvePrivateKey(context, privateKey, passphrase == null ? "" : passphrase));
    }

    @Builtin({"openssl_pkey_get_public", "openssl_get_publickey"})
    @PhpType("OpenSSLAsymmetricKey|false")
    public static Object getPublicKey(Context context, @PhpType("") Object publicKey) {
        PublicKey key = KeyObject.resolvePublicKey(context, publicKey);
        return key == null ? false : KeyObject.of(context, new KeyPair(key, null));
    }

    @Builtin("openssl_pkey_get_details")
    @PhpType("array|false")
    public static Object getKeyDetails(Context context, KeyObject key) {
        try {
            return KeyComponents.describeKey(key.getPair());
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    private static @Nullable String formatPrivateKey(
            Context context, Object key, @Nullable String passphrase, @Nullable PhpArray options) {
        KeyPair pair = KeyObject.resolvePrivateKey(context, key, passphrase == null ? "" : passphrase);
        if (pair == null) {
            BuiltinErrors.raiseWarning("Cannot get key from parameter 1");
            return null;
        }
        try {
            RequestOptions settings = RequestOptions.of(context, options);
            Der encoded = KeyCodec.encodePrivateKey(pair.getPrivate(), pair.getPublic());
            if (passphrase == null || Boolean.FALSE.equals(settings.options().get("encrypt_key")))
                return Pem.formatBlock("PRIVATE KEY", encoded.toBytes());
            String cipher = EXPORT_CIPHERS.get(settings.getInt("encrypt_key_cipher", 4));
            if (cipher != null)
                return Pem.formatBlock(
                        "ENCRYPTED PRIVATE KEY",
                        KeyEncryption.encryptKey(encoded, passphrase, cipher).toBytes());
            BuiltinErrors.raiseWarning("Unknown cipher algorithm for private key");
        } catch (GeneralSecurityException e) {
            ErrorQueue.recordFailure(context, e);
        }
        return null;
    }

    @Builtin("openssl_pkey_export")
    public static boolean exportKey(
            Context context,
            @PhpType("") @Sensitive Object key,
            Ref output,
            @Default("null") @Sensitive @Nullable String passphrase,
            @Default("null") @Nullable PhpArray options) {
        String pem = formatPrivateKey(context, key, passphrase, options);
        if (pem != null) output.set(pem);
        return pem != null;
    }

    @Builtin("openssl_pkey_export_to_file")
    public static boolean exportKeyToFile(
            Context context,
            @PhpType("") @Sensitive Object key,
            String outputFilename,
            @Default("null") @Sensitive @Nullable String passphrase,
            @Default("null") @Nullable PhpArray options) {
        String pem = formatPrivateKey(context, key, passphrase, options);
        return pem != null && PemFiles.writeFile(context, outputFilename, pem);
    }

    @Builtin(value = "openssl_pkey_free", deprecated = FREED_AUTOMATICALLY)
    public static void freePkey(KeyObject key) {}

    @Builtin(value = "openssl_free_key", deprecated = FREED_AUTOMATICALLY)
    public static void freeKey(KeyObject key) {}

    @Builtin("openssl_get_curve_names")
    @PhpType("array|false")
    public static Object getCurveNames() {
        return PhpArray.of(
                Arrays.stream(Curve.values()).map(Curve::getOpenSslName).toArray());
    }
}
