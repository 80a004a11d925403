package phpjvm.extensions.phar;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.Signature;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateCompressorInputStream;
import org.apache.commons.compress.compressors.deflate.DeflateParameters;
import phpjvm.extensions.archive.Member;
import phpjvm.extensions.archive.ZipFiles;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.openssl.codec.Digest;
import phpjvm.stdlib.openssl.codec.KeyCodec;
import phpjvm.stdlib.openssl.codec.KeyType;
import phpjvm.stdlib.openssl.codec.SignatureAlgorithm;

/** Parses the phar file format: a stub, a manifest, the contents of the files and a signature. */
final class PharFormat {
    private static final String HALT = "__HALT_COMPILER();";
    private static final int HAS_SIGNATURE = 0x10000;
    private static final int DEFLATED = 0x1000;
    private static final int BZIP2 = 0x2000;

    /** Added to a signature type for an RSA signature, whose public key is beside the archive. */
    private static final int OPENSSL = 0x10;

    private static final Map<Integer, Digest> DIGESTS = Map.of(
            1,
            Digest.MD5,
            2,
            Digest.SHA1,
            3,
            Digest.SHA256,
            4,
            Digest.SHA512,
            OPENSSL,
            Digest.SHA1,
            OPENSSL + 1,
            Digest.SHA256,
            OPENSSL + 2,
            Digest.SHA512);

    private final PharArchive archive;
    private final byte[] bytes;
    private final String text;
    private final ByteBuffer input;

    PharFormat(PharArchive archive, byte[] bytes) {
        this.archive = archive;
        this.bytes = bytes;
        text = Bytes.of(bytes);
        input = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    void readArchive(Member.Contents publicKey) throws IOException {
        int end = text.indexOf(HALT);
        if (end < 0) throw new IOException("__HALT_COMPILER(); not found");
        end += HALT.length();
        if (text.startsWith(" ?>", end) || text.startsWith("\n?>", end))
            end += text.startsWith("\r\n", end + 3) ? 5 : text.startsWith("\n", end + 3) ? 4 : 3;
        archive.stub = text.substring(0, end);
        try {
            if ((readManifest(end) & HAS_SIGNATURE) != 0) verifySignature(publicKey);
        } catch (BufferUnderflowException | IndexOutOfBoundsException | IllegalArgumentException e) {
            throw new IOException("truncated manifest", e);
        }
    }

    private String readString() {
        int length = input.getInt();
        String value = text.substring(input.position(), input.position() + length);
        input.position(input.position() + length);
        return value;
    }

    /** Returns the archive's flags. */
    private int readManifest(int start) {
        int offset = start + Integer.BYTES + input.position(start).getInt();
        int count = input.getInt();
        int flags = input.position(input.position() + Short.BYTES).getInt();
        archive.alias = readString();
        archive.serializedMetadata = readString();
        for (int i = 0; i < count; i++) offset += readEntry(offset);
        return flags;
    }

    /** Adds the entry whose contents start at {@code offset}, and returns their stored length. */
    private int readEntry(int offset) {
        String name = readString();
        long size = Integer.toUnsignedLong(input.getInt());
        long time = Integer.toUnsignedLong(input.getInt());
        int storedLength = input.getInt();
        long checksum = Integer.toUnsignedLong(input.getInt());
        int flags = input.getInt();
        readString();
        Objects.checkFromIndexSize(offset, storedLength, bytes.length);
        archive.addMember(new Member(
                name,
                name.endsWith("/"),
                size,
                time,
                flags & 0777,
                "",
                () -> ZipFiles.verifyChecksum(
                        decompressEntry(new ByteArrayInputStream(bytes, offset, storedLength), flags),
                        size,
                        checksum)));
        return storedLength;
    }

    private static InputStream decompressEntry(InputStream stored, int flags) throws IOException {
        if ((flags & BZIP2) != 0) return new BZip2CompressorInputStream(stored);
        if ((flags & DEFLATED) == 0) return stored;
        DeflateParameters parameters = new DeflateParameters();
        parameters.setWithZlibHeader(false);
        return new DeflateCompressorInputStream(stored, parameters);
    }

    /** The file ends with the signature, its length if it is an RSA signature, its type and "GBMB". */
    private void verifySignature(Member.Contents publicKey) throws IOException {
        int type = input.getInt(bytes.length - 8);
        Digest digest = DIGESTS.get(type);
        if (digest == null || !text.endsWith("GBMB")) throw new IOException("broken signature");
        boolean usesKey = type >= OPENSSL;
        int end = bytes.length - (usesKey ? 12 : 8);
        int start = end - (usesKey ? input.getInt(end) : digest.computeDigest(new byte[0]).length);
        byte[] signed = Arrays.copyOf(bytes, Objects.checkIndex(start, end));
        byte[] signature = Arrays.copyOfRange(bytes, start, end);
        if (!(usesKey
                ? verifyRsa(digest, signed, signature, publicKey)
                : MessageDigest.isEqual(digest.computeDigest(signed), signature)))
            throw new IOException("broken signature");
        archive.signature = HexFormat.of().withUpperCase().formatHex(signature);
        archive.signatureType =
                !usesKey ? digest.jdkName : type == OPENSSL ? "OpenSSL" : "OpenSSL_" + digest.getCompoundName();
    }

    private static boolean verifyRsa(Digest digest, byte[] signed, byte[] signature, Member.Contents publicKey)
            throws IOException {
        try (InputStream key = publicKey.openStream()) {
            Signature verifier = Signature.getInstance(SignatureAlgorithm.getJdkName(KeyType.RSA, digest));
            verifier.initVerify(KeyCodec.decodePublicKey(Bytes.of(key.readAllBytes())));
            verifier.update(signed);
            return verifier.verify(signature);
        } catch (GeneralSecurityException _) {
            return false;
        }
    }
}
