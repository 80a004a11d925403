package phpjvm.stdlib.openssl.codec;

import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.NoSuchAlgorithmException;
import java.security.PublicKey;

/** The asymmetric key types, with their OPENSSL_KEYTYPE_* constants. */
public enum KeyType {
    RSA(0, "RSA", "1.2.840.113549.1.1.1"),
    DSA(1, "DSA", "1.2.840.10040.4.1"),
    DH(2, "DiffieHellman", "1.2.840.113549.1.3.1"),
    EC(3, "EC", "1.2.840.10045.2.1"),
    X25519(4, "X25519", "1.3.101.110"),
    ED25519(5, "Ed25519", "1.3.101.112"),
    X448(6, "X448", "1.3.101.111"),
    ED448(7, "Ed448", "1.3.101.113");

    public final long phpConstant;
    public final String jdkName;
    public final String objectId;

    KeyType(long phpConstant, String jdkName, String objectId) {
        this.phpConstant = phpConstant;
        this.jdkName = jdkName;
        this.objectId = objectId;
    }

    /** Returns the type that an AlgorithmIdentifier names. */
    public static KeyType ofAlgorithm(Der algorithm) throws GeneralSecurityException {
        String objectId = algorithm.getChild(0).toObjectId();
        for (KeyType type : values()) if (type.objectId.equals(objectId)) return type;
        throw new GeneralSecurityException("unsupported key algorithm " + objectId);
    }

    public static KeyType of(PublicKey key) throws GeneralSecurityException {
        return ofAlgorithm(Der.parseValue(key.getEncoded()).getChild(0));
    }

    /** Returns true for the types of RFC 8410, whose keys are plain byte strings. */
    public boolean hasRawKeys() {
        return phpConstant >= X25519.phpConstant;
    }

    public KeyFactory createFactory() throws NoSuchAlgorithmException {
        return KeyFactory.getInstance(jdkName);
    }
}
