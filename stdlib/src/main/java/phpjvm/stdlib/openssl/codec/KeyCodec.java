package phpjvm.stdlib.openssl.codec;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.interfaces.ECPrivateKey;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.PKCS8EncodedKeySpec;
import java.security.spec.X509EncodedKeySpec;

/** Converts keys to and from PEM. Traditional formats are rewrapped as PKCS #8 or X.509, which the JDK parses. */
public final class KeyCodec {
    private static final Der RSA_ALGORITHM = Der.ofSequence(Der.ofObjectId(KeyType.RSA.objectId), Der.NULL);

    private KeyCodec() {}

    public static PublicKey decodePublicKey(String text) throws GeneralSecurityException {
        Pem block = Pem.findBlock(text, "PUBLIC KEY");
        byte[] body = block.decodeBody();
        return decodePublicKey(
                block.label().startsWith("RSA")
                        ? Der.ofSequence(RSA_ALGORITHM, Der.ofBits(body))
                        : Der.parseValue(body));
    }

    /** Decodes a SubjectPublicKeyInfo. */
    public static PublicKey decodePublicKey(Der info) throws GeneralSecurityException {
        KeyType type = KeyType.ofAlgorithm(info.getChild(0));
        byte[] point = info.getChild(1).toBits();
        Curve curve = type == KeyType.EC ? Curve.findByName(info.getChild(0, 1).toObjectId()) : null;
        if (curve == null || point.length < 2 || point[0] == 4)
            return type.createFactory().generatePublic(new X509EncodedKeySpec(info.toBytes()));
        ECParameterSpec group = curve.getParameters();
        ECPoint decompressed =
                Curve.decompressPoint(group.getCurve(), new BigInteger(1, point, 1, point.length - 1), point[0] == 3);
        return type.createFactory().generatePublic(new ECPublicKeySpec(decompressed, group));
    }

    public static PrivateKey decodePrivateKey(String text, String passphrase) throws GeneralSecurityException {
        Pem block = Pem.findBlock(text, "PRIVATE KEY");
        Der key = Der.parseValue(KeyEncryption.decryptBlock(block, passphrase));
        return decodePrivateKey(
                switch (block.label()) {
                    case "RSA PRIVATE KEY" -> wrapPrivateKey(RSA_ALGORITHM, key);
                    case "EC PRIVATE KEY" ->
                        wrapPrivateKey(Der.ofSequence(Der.ofObjectId(KeyType.EC.objectId), key.getChild(2, 0)), key);
                    case "DSA PRIVATE KEY" -> {
                        Der group = Der.ofSequence(key.getChild(1), key.getChild(2), key.getChild(3));
                        yield wrapPrivateKey(
                                Der.ofSequence(Der.ofObjectId(KeyType.DSA.objectId), group), key.getChild(5));
                    }
                    default -> key;
                });
    }

    /** Decodes a PKCS #8 PrivateKeyInfo. */
    public static PrivateKey decodePrivateKey(Der info) throws GeneralSecurityException {
        return KeyType.ofAlgorithm(info.getChild(1))
                .createFactory()
                .generatePrivate(new PKCS8EncodedKeySpec(info.toBytes()));
    }

    public static Der wrapPrivateKey(Der algorithm, Der key) {
        return Der.ofSequence(Der.ofInteger(0), algorithm, Der.ofOctets(key.toBytes()));
    }

    /** Returns a PKCS #8 PrivateKeyInfo. Like OpenSSL, and unlike the JDK, includes the public point of an EC key. */
    public static Der encodePrivateKey(PrivateKey key, PublicKey publicKey) throws GeneralSecurityException {
        if (!(key instanceof ECPrivateKey ec)) return Der.parseValue(key.getEncoded());
        Der publicInfo = Der.parseValue(publicKey.getEncoded());
        byte[] scalar = toUnsignedBytes(
                ec.getS(), Math.ceilDiv(ec.getParams().getOrder().bitLength(), 8));
        return wrapPrivateKey(
                publicInfo.getChild(0),
                Der.ofSequence(Der.ofInteger(1), Der.ofOctets(scalar), Der.ofExplicit(1, publicInfo.getChild(1))));
    }

    /** Returns the big-endian magnitude of {@code value}, padded with zeros to at least {@code minLength} bytes. */
    public static byte[] toUnsignedBytes(BigInteger value, int minLength) {
        byte[] signed = value.toByteArray();
        int length = Math.ceilDiv(value.bitLength(), 8);
        byte[] padded = new byte[Math.max(length, minLength)];
        System.arraycopy(signed, signed.length - length, padded, padded.length - length, length);
        return padded;
    }
}
