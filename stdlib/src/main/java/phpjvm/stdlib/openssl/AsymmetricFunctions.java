package phpjvm.stdlib.openssl;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.Key;
import java.security.KeyPair;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.SignatureException;
import java.security.interfaces.DSAKey;
import java.security.interfaces.ECKey;
import java.security.interfaces.RSAKey;
import java.security.spec.MGF1ParameterSpec;
import java.security.spec.PSSParameterSpec;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.KeyAgreement;
import javax.crypto.interfaces.DHKey;
import javax.crypto.interfaces.DHPrivateKey;
import javax.crypto.spec.DHParameterSpec;
import javax.crypto.spec.DHPublicKeySpec;
import javax.crypto.spec.OAEPParameterSpec;
import javax.crypto.spec.PSource;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.Sensitive;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Ref;
import phpjvm.stdlib.openssl.codec.Digest;
import phpjvm.stdlib.openssl.codec.KeyCodec;
import phpjvm.stdlib.openssl.codec.KeyType;
import phpjvm.stdlib.openssl.codec.SignatureAlgorithm;
import phpjvm.stdlib.openssl.codec.SymmetricCipher;

/** Signatures, RSA encryption, envelopes and key agreement. */
public final class AsymmetricFunctions {
    private AsymmetricFunctions() {}

    private static boolean reportFailure(String message) {
        BuiltinErrors.raiseWarning(message);
        return false;
    }

    /** Returns null after a warning. Algorithm 0 is for the Edwards curves, whose digest is fixed. */
    private static @Nullable Digest resolveDigest(Object algorithm) {
        return algorithm.equals(0L) ? Digest.SHA256 : CipherFunctions.findDigestOrWarn(algorithm);
    }

    private static Signature createSignature(
            PublicKey key, Object algorithm, Digest digest, long padding, boolean maxSalt)
            throws GeneralSecurityException {
        KeyType type = KeyType.of(key);
        if (type.hasRawKeys() && !algorithm.equals(0L))
            throw new InvalidKeyException("this key type accepts no digest");
        if (padding == 0 || padding == OpenSslConstants.PKCS1_PADDING || !(key instanceof RSAKey rsa))
            return Signature.getInstance(SignatureAlgorithm.getJdkName(type, digest));
        if (padding != OpenSslConstants.PSS_PADDING) throw new InvalidKeyException("unsupported padding " + padding);
        int digestLength = digest.computeDigest(new byte[0]).length;
        int saltLength = maxSalt ? (rsa.getModulus().bitLength() + 6) / 8 - digestLength - 2 : digestLength;
        Signature signature = Signature.getInstance("RSASSA-PSS");
        signature.setParameter(new PSSParameterSpec(
                digest.jdkName,
                "MGF1",
                new MGF1ParameterSpec(digest.jdkName),
                Math.max(saltLength, 0),
                PSSParameterSpec.TRAILER_FIELD_BC));
        return signature;
    }

    @Builtin("openssl_sign")
    public static boolean signData(
            Context context,
            String data,
            Ref signature,
            @PhpType("") @Sensitive Object privateKey,
            @PhpType("string|int") @Default("OPENSSL_ALGO_SHA1") Object algorithm,
            @Default("0") long padding) {
        KeyPair pair = KeyObject.resolvePrivateKey(context, privateKey, "");
        if (pair == null) return reportFailure("Supplied key param cannot be coerced into a private key");
        Digest digest = resolveDigest(algorithm);
        if (digest == null) return false;
        try {
            Signature signer = createSignature(pair.getPublic(), algorithm, digest, padding, false);
            signer.initSign(pair.getPrivate());
            signer.update(Bytes.toArray(data));
            signature.set(Bytes.of(signer.sign()));
            return true;
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    @Builtin("openssl_verify")
    @PhpType("int|false")
    public static Object verifySignature(
            Context context,
            String data,
            String signature,
            @PhpType("") Object publicKey,
            @PhpType("string|int") @Default("OPENSSL_ALGO_SHA1") Object algorithm,
            @Default("0") long padding) {
        Digest digest = resolveDigest(algorithm);
        if (digest == null) return false;
        PublicKey key = KeyObject.resolvePublicKey(context, publicKey);
        if (key == null) return reportFailure("Supplied key param cannot be coerced into a public key");
        try {
            // OpenSSL detects the PSS salt length. Signers use either the digest's length or the maximum.
            for (int attempt = 0; attempt < (padding == OpenSslConstants.PSS_PADDING ? 2 : 1); attempt++) {
                Signature verifier = createSignature(key, algorithm, digest, padding, attempt == 1);
                verifier.initVerify(key);
                verifier.update(Bytes.toArray(data));
                if (verifier.verify(Bytes.toArray(signature))) return 1L;
            }
            return 0L;
        } catch (GeneralSecurityException e) {
            ErrorQueue.recordFailure(context, e);
            // Only a malformed DSA or ECDSA signature is an error; callers may treat -1 as true.
            return e instanceof SignatureException && !(key instanceof ECKey || key instanceof DSAKey) ? 0L : -1L;
        }
    }

    private static String applyRsa(int mode, Key key, String data, long padding, @Nullable Digest oaepDigest)
            throws GeneralSecurityException {
        if (padding == OpenSslConstants.OAEP_PADDING) {
            String digest = (oaepDigest == null ? Digest.SHA1 : oaepDigest).jdkName;
            Cipher cipher = Cipher.getInstance("RSA/ECB/OAEPPadding");
            cipher.init(
                    mode,
                    key,
                    new OAEPParameterSpec(digest, "MGF1", new MGF1ParameterSpec(digest), PSource.PSpecified.DEFAULT));
            return Bytes.of(cipher.doFinal(Bytes.toArray(data)));
        }
        boolean raw = padding == OpenSslConstants.NO_PADDING;
        if (!raw && padding != OpenSslConstants.PKCS1_PADDING)
            throw new InvalidKeyException("unsupported padding " + padding);
        Cipher cipher = Cipher.getInstance(raw ? "RSA/ECB/NoPadding" : "RSA/ECB/PKCS1Padding");
        cipher.init(mode, key);
        if (raw && mode == Cipher.ENCRYPT_MODE && data.length() != cipher.getOutputSize(0))
            throw new IllegalBlockSizeException("unpadded data must have the length of the key");
        return Bytes.of(cipher.doFinal(Bytes.toArray(data)));
    }

    private static boolean assignRsaResult(
            Context context, int mode, Key key, String data, Ref result, long padding, @Nullable String digestName) {
        Digest digest = digestName == null ? null : Digest.findByName(digestName);
        if (digestName != null && digest == null) return reportFailure("Unknown digest algorithm: " + digestName);
        try {
            result.set(applyRsa(mode, key, data, padding, digest));
            return true;
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    @Builtin("openssl_public_encrypt")
    public static boolean encryptWithPublicKey(
            Context context,
            @Sensitive String data,
            Ref encryptedData,
            @PhpType("") Object publicKey,
            @Default("OPENSSL_PKCS1_PADDING") long padding,
            @Default("null") @Nullable String digestAlgo) {
        PublicKey key = KeyObject.resolvePublicKey(context, publicKey);
        if (key == null) return reportFailure("key parameter is not a valid public key");
        return assignRsaResult(context, Cipher.ENCRYPT_MODE, key, data, encryptedData, padding, digestAlgo);
    }

    @Builtin("openssl_public_decrypt")
    public static boolean decryptWithPublicKey(
            Context context,
            String data,
            @Sensitive Ref decryptedData,
            @PhpType("") Object publicKey,
            @Default("OPENSSL_PKCS1_PADDING") long padding) {
        PublicKey key = KeyObject.resolvePublicKey(context, publicKey);
        if (key == null) return reportFailure("key parameter is not a valid public key");
        return assignRsaResult(context, Cipher.DECRYPT_MODE, key, data, decryptedData, padding, null);
    }

    @Builtin("openssl_private_encrypt")
    public static boolean encryptWithPrivateKey(
            Context context,
            @Sensitive String data,
            Ref encryptedData,
            @PhpType("") @Sensitive Object privateKey,
            @Default("OPENSSL_PKCS1_PADDING") long padding) {
        KeyPair pair = KeyObject.resolvePrivateKey(context, privateKey, "");
        if (pair == null) return reportFailure("key param is not a valid private key");
        return assignRsaResult(context, Cipher.ENCRYPT_MODE, pair.getPrivate(), data, encryptedData, padding, null);
    }

    @Builtin("openssl_private_decrypt")
    public static boolean decryptWithPrivateKey(
            Context context,
            String data,
            @Sensitive Ref decryptedData,
            @PhpType("") @Sensitive Object privateKey,
            @Default("OPENSSL_PKCS1_PADDING") long padding,
            @Default("null") @Nullable String digestAlgo) {
        KeyPair pair = KeyObject.resolvePrivateKey(context, privateKey, "");
        if (pair == null) return reportFailure("key parameter is not a valid private key");
        return assignRsaResult(
                context, Cipher.DECRYPT_MODE, pair.getPrivate(), data, decryptedData, padding, digestAlgo);
    }

    @Builtin("openssl_seal")
    @PhpType("int|false")
    public static Object sealEnvelope(
            Context context,
            @Sensitive String data,
            Ref sealedData,
            Ref encryptedKeys,
            PhpArray publicKey,
            String cipherAlgo,
            @Default("null") @Nullable Ref iv) {
        if (publicKey.isEmpty()) throw BuiltinErrors.newArgumentValueError(4, "must not be empty");
        SymmetricCipher cipher = CipherFunctions.findCipherOrWarn(cipherAlgo);
        if (cipher == null) return false;
        if (iv == null && cipher.ivLength() > 0)
            throw BuiltinErrors.newArgumentValueError(6, "cannot be null for the chosen cipher algorithm");
        byte[] secret = new byte[cipher.keyLength()];
        byte[] ivBytes = new byte[cipher.ivLength()];
        SecureRandom random = new SecureRandom();
        random.nextBytes(secret);
        random.nextBytes(ivBytes);
        try {
            PhpArray keys = new PhpArray();
            for (int index = publicKey.getFirstPosition(); index >= 0; index = publicKey.getNextPosition(index)) {
                PublicKey key = KeyObject.resolvePublicKey(context, publicKey.getValueAt(index));
                if (key == null)
                    return reportFailure("Not a public key (" + (keys.size() + 1) + "th member of pubkeys)");
                keys.append(applyRsa(Cipher.ENCRYPT_MODE, key, Bytes.of(secret), OpenSslConstants.PKCS1_PADDING, null));
            }
            byte[] sealed = cipher.transformData(true, secret, ivBytes, Bytes.toArray(data), true);
            sealedData.set(Bytes.of(sealed));
            encryptedKeys.set(keys);
            if (iv != null) iv.set(Bytes.of(ivBytes));
            return (long) sealed.length;
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    @Builtin("openssl_open")
    public static boolean openEnvelope(
            Context context,
            String data,
            @Sensitive Ref output,
            String encryptedKey,
            @PhpType("") @Sensitive Object privateKey,
            String cipherAlgo,
            @Default("null") @Nullable String iv) {
        KeyPair pair = KeyObject.resolvePrivateKey(context, privateKey, "");
        if (pair == null) return reportFailure("Cannot get key from parameter 4");
        SymmetricCipher cipher = CipherFunctions.findCipherOrWarn(cipherAlgo);
        if (cipher == null) return false;
        if (iv == null && cipher.ivLength() > 0)
            throw BuiltinErrors.newArgumentValueError(6, "cannot be null for the chosen cipher algorithm");
        byte[] ivBytes = Bytes.toArray(iv == null ? "" : iv);
        if (cipher.ivLength() > 0 && ivBytes.length != cipher.ivLength()) return reportFailure("IV length is invalid");
        try {
            String secret = applyRsa(
                    Cipher.DECRYPT_MODE, pair.getPrivate(), encryptedKey, OpenSslConstants.PKCS1_PADDING, null);
            if (secret.length() != cipher.keyLength()) return false;
            output.set(
                    Bytes.of(cipher.transformData(false, Bytes.toArray(secret), ivBytes, Bytes.toArray(data), true)));
            return true;
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    private static String agreeOnSecret(PrivateKey key, PublicKey peer) throws GeneralSecurityException {
        KeyAgreement agreement = KeyAgreement.getInstance(key instanceof ECKey ? "ECDH" : key.getAlgorithm());
        agreement.init(key);
        agreement.doPhase(peer, true);
        byte[] secret = agreement.generateSecret();
        // OpenSSL strips the leading zeros of a finite-field secret.
        return Bytes.of(key instanceof DHKey ? KeyCodec.toUnsignedBytes(new BigInteger(1, secret), 0) : secret);
    }

    @Builtin("openssl_pkey_derive")
    @PhpType("string|false")
    public static Object deriveSecret(
            Context context,
            @PhpType("") Object publicKey,
            @PhpType("") @Sensitive Object privateKey,
            @Default("0") long keyLength) {
        if (keyLength < 0) throw BuiltinErrors.newArgumentValueError(3, "must be greater than or equal to 0");
        if (keyLength > 0)
            BuiltinErrors.raiseDeprecation(
                    "the $key_length parameter is deprecated as it is either ignored or truncates the key");
        KeyPair pair = KeyObject.resolvePrivateKey(context, privateKey, "");
        PublicKey peer = pair == null ? null : KeyObject.resolvePublicKey(context, publicKey);
        if (pair == null || peer == null) return false;
        try {
            String secret = agreeOnSecret(pair.getPrivate(), peer);
            return keyLength == 0 ? secret : secret.substring(0, (int) Math.min(keyLength, secret.length()));
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }

    @Builtin("openssl_dh_compute_key")
    @PhpType("string|false")
    public static Object computeDhSecret(Context context, String publicKey, @Sensitive KeyObject privateKey) {
        if (!(privateKey.getPair().getPrivate() instanceof DHPrivateKey key)) return false;
        try {
            DHParameterSpec group = key.getParams();
            BigInteger peer = new BigInteger(1, Bytes.toArray(publicKey));
            return agreeOnSecret(
                    key,
                    KeyType.DH.createFactory().generatePublic(new DHPublicKeySpec(peer, group.getP(), group.getG())));
        } catch (GeneralSecurityException e) {
            return ErrorQueue.recordFailure(context, e);
        }
    }
}
