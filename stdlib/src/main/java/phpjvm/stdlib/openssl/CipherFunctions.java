package phpjvm.stdlib.openssl;

import java.security.GeneralSecurityException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.openssl.codec.Digest;
import phpjvm.stdlib.openssl.codec.SymmetricCipher;
import phpjvm.stdlib.standard.url.Base64Functions;

/** Symmetric encryption and digests. */
public final class CipherFunctions {
    private CipherFunctions() {}

    static @Nullable SymmetricCipher findCipherOrWarn(String name) {
        SymmetricCipher cipher = SymmetricCipher.findByName(name);
        if (cipher == null) BuiltinErrors.raiseWarning("Unknown cipher algorithm");
        return cipher;
    }

    static @Nullable Digest findDigestOrWarn(Object algorithm) {
        Digest digest = algorithm instanceof Long constant
                ? Digest.findByConstant(constant)
                : Digest.findByName((String) algorithm);
        if (digest == null) BuiltinErrors.raiseWarning("Unknown digest algorithm");
        return digest;
    }

    /** Returns {@code iv}, padded or truncated for a cipher that is not authenticated; or null after a warning. */
    private static byte @Nullable [] adjustIv(SymmetricCipher cipher, String iv, boolean encrypts) {
        int expected = cipher.ivLength();
        if (cipher.isAuthenticated()) {
            if (cipher.acceptsIvLength(iv.length())) return Bytes.toArray(iv);
            BuiltinErrors.raiseWarning("Setting of IV length for AEAD mode failed");
            return null;
        }
        if (iv.isEmpty() && expected > 0 && encrypts) {
            BuiltinErrors.raiseWarning(
                    "Using an empty Initialization Vector (iv) is potentially insecure and not recommended");
        } else if (!iv.isEmpty() && iv.length() < expected) {
            BuiltinErrors.raiseWarning("IV passed is only " + iv.length()
                    + " bytes long, cipher expects an IV of precisely " + expected + " bytes, padding with \\0");
        } else if (iv.length() > expected) {
            BuiltinErrors.raiseWarning("IV passed is " + iv.length() + " bytes long which is longer than the "
                    + expected + " expected by selected cipher, truncating");
        }
        return Arrays.copyOf(Bytes.toArray(iv), expected);
    }

    private static byte @Nullable [] adjustKey(SymmetricCipher cipher, String passphrase, long options) {
        if (passphrase.length() >= cipher.keyLength() || (options & OpenSslConstants.DONT_ZERO_PAD_KEY) == 0)
            return Arrays.copyOf(Bytes.toArray(passphrase), cipher.keyLength());
        BuiltinErrors.raiseWarning("Key length cannot be set for the cipher algorithm");
        return null;
    }

    private static boolean reportFailure(String message) {
        BuiltinErrors.raiseWarning(message);
        return false;
    }

    @Builtin("openssl_encrypt")
    @PhpType("string|false")
    public static Object encryptData(
            Context context,
            @Sensitive String data,
            String cipherAlgo,
            @Sensitive String passphrase,
            @Default("0") long options,
            @Default("\"\"") String iv,
            @Default("null") @Nullable Ref tag,
            @Default("\"\"") String aad,
            @Default("16") long tagLength) {
        SymmetricCipher cipher = findCipherOrWarn(cipherAlgo);
        if (cipher == null) return false;
        byte[] ivBytes = adjustIv(cipher, iv, true);
        byte[] key = ivBytes == null ? null : adjustKey(cipher, passphrase, options);
        if (ivBytes == null || key == null) return false;
        String ciphertext;
        try {
            if (!cipher.isAuthenticated()) {
                boolean padded = (options & OpenSslConstants.ZERO_PADDING) == 0;
                ciphertext = Bytes.of(cipher.transformData(true, key, ivBytes, Bytes.toArray(data), padded));
                if (tag != null) tag.set(Null.NULL);
            } else if (!cipher.acceptsTagLength(tagLength)) {
                return reportFailure(
                        cipher.mode().equals("CCM")
                                ? "Setting tag length for AEAD cipher failed"
                                : "Retrieving verification tag failed");
            } else if (tag == null) {
                return reportFailure("A tag should be provided when using AEAD mode");
            } else {
                String sealed = Bytes.of(
                        cipher.sealData(key, ivBytes, Bytes.toArray(aad), Bytes.toArray(data), (int) tagLength));
                ciphertext = sealed.substring(0, data.length());
                tag.set(sealed.substring(data.length()));
            }
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
        return (options & OpenSslConstants.RAW_DATA) != 0 ? ciphertext : Base64Functions.base64Encode(ciphertext);
    }

    @Builtin("openssl_decrypt")
    @PhpType("string|false")
    public static Object decryptData(
            Context context,
            String data,
            String cipherAlgo,
            @Sensitive String passphrase,
            @Default("0") long options,
            @Default("\"\"") String iv,
            @Default("null") @Nullable String tag,
            @Default("\"\"") String aad) {
        if (cipherAlgo.isEmpty()) throw BuiltinErrors.newArgumentValueError(2, "must not be empty");
        SymmetricCipher cipher = findCipherOrWarn(cipherAlgo);
        if (cipher == null) return false;
        Object decoded = (options & OpenSslConstants.RAW_DATA) != 0 ? data : Base64Functions.base64Decode(data, false);
        if (!(decoded instanceof String ciphertext)) return reportFailure("Failed to base64 decode the input");
        byte[] ivBytes = adjustIv(cipher, iv, false);
        if (ivBytes == null) return false;
        boolean hasTag = tag != null && !tag.isEmpty();
        if (hasTag && !cipher.isAuthenticated())
            BuiltinErrors.raiseWarning("The tag is being ignored because the cipher method does not support AEAD");
        byte[] key = adjustKey(cipher, passphrase, options);
        if (key == null) return false;
        try {
            boolean padded = (options & OpenSslConstants.ZERO_PADDING) == 0;
            if (!cipher.isAuthenticated())
                return Bytes.of(cipher.transformData(false, key, ivBytes, Bytes.toArray(ciphertext), padded));
            if (tag == null || !hasTag) return false;
            if (!cipher.acceptsTagLength(tag.length()))
                return reportFailure("Setting tag for AEAD cipher decryption failed");
            return Bytes.of(
                    cipher.openData(key, ivBytes, Bytes.toArray(aad), Bytes.toArray(ciphertext), Bytes.toArray(tag)));
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    private static Object getCipherLength(String name, ToIntFunction<SymmetricCipher> property) {
        if (name.isEmpty()) throw BuiltinErrors.newArgumentValueError(1, "must not be empty");
        SymmetricCipher cipher = findCipherOrWarn(name);
        return cipher == null ? (Object) false : (Object) (long) property.applyAsInt(cipher);
    }

    @Builtin("openssl_cipher_iv_length")
    @PhpType("int|false")
    public static Object getIvLength(String cipherAlgo) {
        return getCipherLength(cipherAlgo, SymmetricCipher::ivLength);
    }

    @Builtin("openssl_cipher_key_length")
    @PhpType("int|false")
    public static Object getKeyLength(String cipherAlgo) {
        return getCipherLength(cipherAlgo, SymmetricCipher::keyLength);
    }

    @Builtin("openssl_get_cipher_methods")
    public static PhpArray getCipherMethods(@Default("false") boolean aliases) {
        Stream<String> aliasNames = aliases ? SymmetricCipher.ALIASES.keySet().stream() : Stream.empty();
        return PhpArray.of(Stream.concat(SymmetricCipher.ALL.stream().map(SymmetricCipher::name), aliasNames)
                .sorted()
                .toArray());
    }

    @Builtin("openssl_get_md_methods")
    public static PhpArray getDigestMethods(@Default("false") boolean aliases) {
        return PhpArray.of(Arrays.stream(Digest.values())
                .flatMap(digest -> aliases
                        ? Stream.of(
                                digest.getOpenSslName(),
                                "RSA-" + digest.getCompoundName(),
                                digest.getOpenSslName() + "WithRSAEncryption")
                        : Stream.of(digest.getOpenSslName()))
                .sorted()
                .toArray());
    }

    @Builtin("openssl_digest")
    @PhpType("string|false")
    public static Object computeDigest(String data, String digestAlgo, @Default("false") boolean binary) {
        Digest digest = findDigestOrWarn(digestAlgo);
        if (digest == null) return false;
        byte[] result = digest.computeDigest(Bytes.toArray(data));
        return binary ? Bytes.of(result) : HexFormat.of().formatHex(result);
    }

    @Builtin("openssl_pbkdf2")
    @PhpType("string|false")
    public static Object deriveKey(
            @Sensitive String password,
            String salt,
            long keyLength,
            long iterations,
            @Default("\"sha1\"") String digestAlgo) {
        if (keyLength <= 0) throw BuiltinErrors.newArgumentValueError(3, "must be greater than 0");
        if (keyLength > Integer.MAX_VALUE) throw BuiltinErrors.newArgumentValueError(3, "is too long");
        Digest digest = findDigestOrWarn(digestAlgo.isEmpty() ? "sha1" : digestAlgo);
        return digest == null || iterations <= 0
                ? false
                : Bytes.of(digest.deriveKey(password, salt, iterations, keyLength));
    }
}
