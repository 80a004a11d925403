package phpjvm.stdlib.openssl.codec;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.spec.AlgorithmParameterSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import javax.crypto.AEADBadTagException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.spec.ChaCha20ParameterSpec;
import javax.crypto.spec.GCMParameterSpec;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;

/** A symmetric cipher in one mode, with OpenSSL's name. {@code algorithm} and {@code mode} are the JDK's names. */
public record SymmetricCipher(String name, String algorithm, String mode, int keyLength, int ivLength) {
    public static final int MAX_TAG_LENGTH = 16;
    public static final List<SymmetricCipher> ALL = listCiphers();

    public static final Map<String, String> ALIASES = Map.of(
            "aes128",
            "aes-128-cbc",
            "aes192",
            "aes-192-cbc",
            "aes256",
            "aes-256-cbc",
            "des3",
            "des-ede3-cbc",
            "des-ede3-ecb",
            "des-ede3",
            "des-ede-ecb",
            "des-ede",
            "id-aes128-gcm",
            "aes-128-gcm",
            "id-aes192-gcm",
            "aes-192-gcm",
            "id-aes256-gcm",
            "aes-256-gcm");

    private static List<SymmetricCipher> listCiphers() {
        List<SymmetricCipher> ciphers = new ArrayList<>();
        for (int bits = 128; bits <= 256; bits += 64) {
            for (String mode : List.of("cbc", "ccm", "cfb", "cfb8", "ctr", "ecb", "gcm", "ofb")) {
                int ivLength = mode.equals("ecb") ? 0 : mode.endsWith("cm") ? 12 : 16;
                ciphers.add(new SymmetricCipher(
                        "aes-" + bits + "-" + mode, "AES", Bytes.toUpperCase(mode), bits / 8, ivLength));
            }
        }
        ciphers.add(new SymmetricCipher("chacha20", "ChaCha20", "None", 32, 16));
        ciphers.add(new SymmetricCipher("chacha20-poly1305", "ChaCha20-Poly1305", "None", 32, 12));
        for (String name : List.of("des-ede", "des-ede3")) {
            int keyLength = name.endsWith("3") ? 24 : 16;
            ciphers.add(new SymmetricCipher(name, "DESede", "ECB", keyLength, 0));
            for (String mode : List.of("cbc", "cfb", "ofb"))
                ciphers.add(new SymmetricCipher(name + "-" + mode, "DESede", Bytes.toUpperCase(mode), keyLength, 8));
        }
        return List.copyOf(ciphers);
    }

    public static @Nullable SymmetricCipher findByName(String name) {
        String lowerCase = Bytes.toLowerCase(name);
        String canonical = ALIASES.getOrDefault(lowerCase, lowerCase);
        for (SymmetricCipher cipher : ALL) if (cipher.name.equals(canonical)) return cipher;
        return null;
    }

    public boolean isAuthenticated() {
        return mode.endsWith("CM") || algorithm.endsWith("Poly1305");
    }

    /** Returns true if an authenticated cipher accepts an IV of {@code length} bytes. */
    public boolean acceptsIvLength(int length) {
        return switch (mode) {
            case "GCM" -> length > 0 && length <= 128;
            case "CCM" -> length >= 7 && length <= 13;
            default -> length == ivLength;
        };
    }

    public boolean acceptsTagLength(long length) {
        return length > 0 && length <= MAX_TAG_LENGTH && (!mode.equals("CCM") || (length >= 4 && length % 2 == 0));
    }

    /** Encrypts or decrypts with a cipher that is not authenticated. {@code padded} applies only to block modes. */
    public byte[] transformData(boolean encrypts, byte[] key, byte[] iv, byte[] data, boolean padded)
            throws GeneralSecurityException {
        boolean pads = padded && (mode.equals("CBC") || mode.equals("ECB"));
        if (pads && !encrypts && data.length == 0) throw new IllegalBlockSizeException("wrong final block length");
        AlgorithmParameterSpec parameters = ivLength == 0 ? null : new IvParameterSpec(iv);
        if (algorithm.equals("ChaCha20")) {
            // OpenSSL's IV is the block counter followed by the nonce.
            int counter = ByteBuffer.wrap(iv).order(ByteOrder.LITTLE_ENDIAN).getInt();
            parameters = new ChaCha20ParameterSpec(Arrays.copyOfRange(iv, 4, 16), counter);
        }
        return createCipher(encrypts, pads ? "PKCS5Padding" : "NoPadding", key, parameters)
                .doFinal(data);
    }

    private Cipher createCipher(
            boolean encrypts, String padding, byte[] key, @Nullable AlgorithmParameterSpec parameters)
            throws GeneralSecurityException {
        // Two-key triple DES repeats its first key.
        byte[] expanded = algorithm.equals("DESede") && key.length == 16
                ? ByteBuffer.allocate(24).put(key).put(key, 0, 8).array()
                : key;
        Cipher cipher = Cipher.getInstance(algorithm + "/" + mode + "/" + padding);
        SecretKeySpec secret = new SecretKeySpec(expanded, algorithm.replace("-Poly1305", ""));
        cipher.init(encrypts ? Cipher.ENCRYPT_MODE : Cipher.DECRYPT_MODE, secret, parameters);
        return cipher;
    }

    /** Returns the ciphertext followed by a tag of {@code tagLength} bytes. */
    public byte[] sealData(byte[] key, byte[] iv, byte[] aad, byte[] plaintext, int tagLength)
            throws GeneralSecurityException {
        if (mode.equals("CCM")) return Ccm.sealData(key, iv, aad, plaintext, tagLength);
        return Arrays.copyOf(runAuthenticated(true, key, iv, aad, plaintext), plaintext.length + tagLength);
    }

    private byte[] runAuthenticated(boolean encrypts, byte[] key, byte[] iv, byte[] aad, byte[] data)
            throws GeneralSecurityException {
        AlgorithmParameterSpec parameters =
                mode.equals("GCM") ? new GCMParameterSpec(8 * MAX_TAG_LENGTH, iv) : new IvParameterSpec(iv);
        Cipher cipher = createCipher(encrypts, "NoPadding", key, parameters);
        cipher.updateAAD(aad);
        return cipher.doFinal(data);
    }

    /** Verifies {@code tag} and returns the plaintext. */
    public byte[] openData(byte[] key, byte[] iv, byte[] aad, byte[] ciphertext, byte[] tag)
            throws GeneralSecurityException {
        byte[] sealed = ByteBuffer.allocate(ciphertext.length + tag.length)
                .put(ciphertext)
                .put(tag)
                .array();
        if (tag.length == MAX_TAG_LENGTH && !mode.equals("CCM")) return runAuthenticated(false, key, iv, aad, sealed);
        // The JDK rejects short tags. These modes XOR a key stream, so encrypting the ciphertext gives the plaintext.
        byte[] plaintext = Arrays.copyOf(sealData(key, iv, aad, ciphertext, tag.length), ciphertext.length);
        if (!MessageDigest.isEqual(sealed, sealData(key, iv, aad, plaintext, tag.length)))
            throw new AEADBadTagException();
        return plaintext;
    }
}
