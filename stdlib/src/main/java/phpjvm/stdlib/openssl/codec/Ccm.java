package phpjvm.stdlib.openssl.codec;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import javax.crypto.Cipher;
import javax.crypto.IllegalBlockSizeException;
import javax.crypto.spec.IvParameterSpec;
import javax.crypto.spec.SecretKeySpec;

/** AES in CCM mode (RFC 3610), composed from the JDK's CBC and CTR modes. */
final class Ccm {
    private static final int BLOCK_SIZE = 16;

    private Ccm() {}

    /** Returns the ciphertext followed by a tag of {@code tagLength} bytes. */
    static byte[] sealData(byte[] key, byte[] nonce, byte[] aad, byte[] plaintext, int tagLength)
            throws GeneralSecurityException {
        int lengthSize = BLOCK_SIZE - 1 - nonce.length;
        if (lengthSize < 4 && plaintext.length >> (8 * lengthSize) != 0)
            throw new IllegalBlockSizeException("the message is too long for the nonce length");
        ByteBuffer blocks = ByteBuffer.allocate(4 * BLOCK_SIZE + aad.length + plaintext.length);
        blocks.put((byte) ((aad.length > 0 ? 0x40 : 0) | (4 * (tagLength - 2)) | (lengthSize - 1)))
                .put(nonce);
        blocks.put(KeyCodec.toUnsignedBytes(BigInteger.valueOf(plaintext.length), lengthSize));
        if (aad.length >= 0xff00) blocks.putShort((short) 0xfffe).putInt(aad.length);
        else if (aad.length > 0) blocks.putShort((short) aad.length);
        alignToBlock(alignToBlock(blocks.put(aad)).put(plaintext));

        SecretKeySpec secret = new SecretKeySpec(key, "AES");
        Cipher cbc = Cipher.getInstance("AES/CBC/NoPadding");
        cbc.init(Cipher.ENCRYPT_MODE, secret, new IvParameterSpec(new byte[BLOCK_SIZE]));
        byte[] chain = cbc.doFinal(blocks.array(), 0, blocks.position());

        Cipher ctr = Cipher.getInstance("AES/CTR/NoPadding");
        byte[] counter = ByteBuffer.allocate(BLOCK_SIZE)
                .put((byte) (lengthSize - 1))
                .put(nonce)
                .array();
        ctr.init(Cipher.ENCRYPT_MODE, secret, new IvParameterSpec(counter));
        byte[] tag = ctr.update(chain, chain.length - BLOCK_SIZE, BLOCK_SIZE);
        return ByteBuffer.allocate(plaintext.length + tagLength)
                .put(ctr.doFinal(plaintext))
                .put(tag, 0, tagLength)
                .array();
    }

    private static ByteBuffer alignToBlock(ByteBuffer buffer) {
        return buffer.position(Math.ceilDiv(buffer.position(), BLOCK_SIZE) * BLOCK_SIZE);
    }
}
