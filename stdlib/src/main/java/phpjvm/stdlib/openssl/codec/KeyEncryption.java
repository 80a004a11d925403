package phpjvm.stdlib.openssl.codec;

import java.security.GeneralSecurityException;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import phpjvm.runtime.value.Bytes;

/** Password-based encryption of private keys: PBES2 (RFC 8018), and OpenSSL's traditional DEK-Info scheme. */
public final class KeyEncryption {
    private static final String PBES2 = "1.2.840.113549.1.5.13";
    private static final String PBKDF2 = "1.2.840.113549.1.5.12";
    private static final String HMAC_SHA256 = "1.2.840.113549.2.9";
    private static final int ITERATIONS = 2048;
    private static final Pattern DEK_INFO = Pattern.compile("DEK-Info: *([\\w-]+),((?:\\p{XDigit}{16}){1,2})");

    private static final Map<String, String> CIPHERS = Map.of(
            "2.16.840.1.101.3.4.1.2", "aes-128-cbc",
            "2.16.840.1.101.3.4.1.22", "aes-192-cbc",
            "2.16.840.1.101.3.4.1.42", "aes-256-cbc",
            "1.2.840.113549.3.7", "des-ede3-cbc");

    private static final Map<String, Digest> DIGESTS = Map.of(
            "1.2.840.113549.2.7",
            Digest.SHA1,
            "1.2.840.113549.2.8",
            Digest.SHA224,
            HMAC_SHA256,
            Digest.SHA256,
            "1.2.840.113549.2.10",
            Digest.SHA384,
            "1.2.840.113549.2.11",
            Digest.SHA512);

    private KeyEncryption() {}

    /** Returns the body of {@code block}, decrypted if it is encrypted. */
    static byte[] decryptBlock(Pem block, String passphrase) throws GeneralSecurityException {
        byte[] body = block.decodeBody();
        if (block.label().startsWith("ENCRYPTED")) {
            Der info = Der.parseValue(body);
            return applyPbes2(false, info.getChild(0), passphrase, info.getChild(1).content);
        }
        Matcher header = DEK_INFO.matcher(block.headers());
        if (!header.find()) return body;
        SymmetricCipher cipher = findCipher(header.group(1));
        byte[] iv = HexFormat.of().parseHex(header.group(2));
        // The key is a chain of MD5 digests of the previous digest, the passphrase and 8 bytes of the IV.
        String seed = passphrase + Bytes.of(iv, 0, 8);
        String first = Bytes.of(Digest.MD5.computeDigest(Bytes.toArray(seed)));
        String key = first + Bytes.of(Digest.MD5.computeDigest(Bytes.toArray(first + seed)));
        return cipher.transformData(false, Bytes.toArray(key.substring(0, cipher.keyLength())), iv, body, true);
    }

    /** Returns an EncryptedPrivateKeyInfo for {@code privateKey}; {@code cipherName} is one of the CBC ciphers. */
    public static Der encryptKey(Der privateKey, String passphrase, String cipherName) throws GeneralSecurityException {
        SecureRandom random = new SecureRandom();
        byte[] salt = new byte[16];
        byte[] iv = new byte[findCipher(cipherName).ivLength()];
        random.nextBytes(salt);
        random.nextBytes(iv);
        String cipherId = CIPHERS.keySet().stream()
                .filter(id -> cipherName.equals(CIPHERS.get(id)))
                .findFirst()
                .orElseThrow();
        Der derivation = Der.ofSequence(
                Der.ofObjectId(PBKDF2),
                Der.ofSequence(
                        Der.ofOctets(salt),
                        Der.ofInteger(ITERATIONS),
                        Der.ofSequence(Der.ofObjectId(HMAC_SHA256), Der.NULL)));
        Der algorithm = Der.ofSequence(
                Der.ofObjectId(PBES2),
                Der.ofSequence(derivation, Der.ofSequence(Der.ofObjectId(cipherId), Der.ofOctets(iv))));
        return Der.ofSequence(algorithm, Der.ofOctets(applyPbes2(true, algorithm, passphrase, privateKey.toBytes())));
    }

    private static byte[] applyPbes2(boolean encrypts, Der algorithm, String passphrase, byte[] data)
            throws GeneralSecurityException {
        if (!algorithm.getChild(0).toObjectId().equals(PBES2)
                || !algorithm.getChild(1, 0, 0).toObjectId().equals(PBKDF2))
            throw new NoSuchAlgorithmException("only PBES2 with PBKDF2 is supported");
        Der derivation = algorithm.getChild(1, 0, 1);
        long iterations = derivation.getChild(1).toInteger().intValue();
        Der last = derivation.getChildren().getLast();
        Digest digest = last.tag == Der.SEQUENCE ? DIGESTS.get(last.getChild(0).toObjectId()) : Digest.SHA1;
        if (digest == null || iterations <= 0) throw new NoSuchAlgorithmException("unsupported PBKDF2 parameters");
        SymmetricCipher cipher =
                findCipher(CIPHERS.getOrDefault(algorithm.getChild(1, 1, 0).toObjectId(), ""));
        byte[] key =
                digest.deriveKey(passphrase, Bytes.of(derivation.getChild(0).content), iterations, cipher.keyLength());
        return cipher.transformData(encrypts, key, algorithm.getChild(1, 1, 1).content, data, true);
    }

    private static SymmetricCipher findCipher(String name) throws NoSuchAlgorithmException {
        SymmetricCipher cipher = SymmetricCipher.findByName(name);
        if (cipher == null) throw new NoSuchAlgorithmException("unsupported key encryption cipher");
        return cipher;
    }
}
