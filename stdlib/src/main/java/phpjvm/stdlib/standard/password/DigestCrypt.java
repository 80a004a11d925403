package phpjvm.stdlib.standard.password;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import phpjvm.runtime.value.Bytes;

/**
 * The crypt schemes of Poul-Henning Kamp (MD5) and Ulrich Drepper (SHA-256, SHA-512; "Unix crypt using SHA-256 and
 * SHA-512"). Commons Codec's versions reject an empty salt and truncate one at a character such as '+'.
 */
final class DigestCrypt {
    private static final String ALPHABET = "./0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
    private static final int MD5_ROUNDS = 1000;
    private static final int[] MD5_BYTE_ORDER = {0, 6, 12, 1, 7, 13, 2, 8, 14, 3, 9, 15, 4, 10, 5, 11};

    private final MessageDigest digest;

    private DigestCrypt(String algorithm) {
        try {
            digest = MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Returns the part of the hash that follows the salt and its dollar sign. */
    static String computeMd5(byte[] key, byte[] salt) {
        DigestCrypt crypt = new DigestCrypt("MD5");
        byte[] alternate = repeatToLength(crypt.digestParts(key, salt, key), key.length);
        crypt.appendParts(key, Bytes.toArray("$1$"), salt, alternate);
        for (int bits = key.length; bits > 0; bits >>= 1) crypt.digest.update((bits & 1) != 0 ? 0 : key[0]);
        return encodeBytes(crypt.applyRounds(crypt.digest.digest(), key, salt, MD5_ROUNDS), MD5_BYTE_ORDER);
    }

    /** Like {@link #computeMd5}, for the {@code algorithm} "SHA-256" or "SHA-512". */
    static String computeSha(String algorithm, byte[] key, byte[] salt, int rounds) {
        DigestCrypt crypt = new DigestCrypt(algorithm);
        byte[] alternate = crypt.digestParts(key, salt, key);
        crypt.appendParts(key, salt, repeatToLength(alternate, key.length));
        for (int bits = key.length; bits > 0; bits >>= 1) crypt.digest.update((bits & 1) != 0 ? alternate : key);
        byte[] initial = crypt.digest.digest();
        byte[] keySequence = crypt.deriveSequence(key, key.length);
        byte[] saltSequence = crypt.deriveSequence(salt, 16 + Byte.toUnsignedInt(initial[0]));
        return encodeBytes(
                crypt.applyRounds(initial, keySequence, saltSequence, rounds), computeShaByteOrder(initial.length));
    }

    /** Each group takes one byte from each third of the digest, and the groups rotate which third comes first. */
    private static int[] computeShaByteOrder(int length) {
        int groupCount = length / 3;
        int rotation = length == 32 ? 2 : 1;
        int[] order = new int[length];
        for (int i = 0; i < length; i++)
            order[i] = i < 3 * groupCount ? i / 3 + (i + i / 3 * rotation) % 3 * groupCount : length - 1 - i % 3;
        return order;
    }

    private void appendParts(byte[]... parts) {
        for (byte[] part : parts) digest.update(part);
    }

    private byte[] digestParts(byte[]... parts) {
        appendParts(parts);
        return digest.digest();
    }

    private byte[] deriveSequence(byte[] input, int repetitions) {
        for (int i = 0; i < repetitions; i++) digest.update(input);
        return repeatToLength(digest.digest(), input.length);
    }

    private static byte[] repeatToLength(byte[] block, int length) {
        byte[] repeated = new byte[length];
        for (int i = 0; i < length; i++) repeated[i] = block[i % block.length];
        return repeated;
    }

    private byte[] applyRounds(byte[] initial, byte[] key, byte[] salt, int rounds) {
        byte[] hash = initial;
        for (int round = 0; round < rounds; round++) {
            digest.update(round % 2 != 0 ? key : hash);
            if (round % 3 != 0) digest.update(salt);
            if (round % 7 != 0) digest.update(key);
            hash = digest.digest(round % 2 != 0 ? hash : key);
        }
        return hash;
    }

    /** Encodes the bytes in {@code order} in groups of three, with the low 6 bits of each group first. */
    private static String encodeBytes(byte[] hash, int[] order) {
        StringBuilder text = new StringBuilder();
        for (int start = 0; start < order.length; start += 3) {
            int count = Math.min(3, order.length - start);
            int group = 0;
            for (int i = 0; i < count; i++) group = group << 8 | Byte.toUnsignedInt(hash[order[start + i]]);
            for (int i = 0; i <= count; i++) text.append(ALPHABET.charAt(group >> (6 * i) & 63));
        }
        return text.toString();
    }
}
