package phpjvm.stdlib.openssl;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.InvalidParameterException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.ProviderException;
import java.security.PublicKey;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.ECPublicKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.DSAParameterSpec;
import java.security.spec.DSAPrivateKeySpec;
import java.security.spec.DSAPublicKeySpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.ECPrivateKeySpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.RSAPrivateCrtKeySpec;
import java.security.spec.RSAPrivateKeySpec;
import java.security.spec.RSAPublicKeySpec;
import java.util.List;
import java.util.Objects;
import javax.crypto.spec.DHParameterSpec;
import javax.crypto.spec.DHPrivateKeySpec;
import javax.crypto.spec.DHPublicKeySpec;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.openssl.codec.Curve;
import phpjvm.stdlib.openssl.codec.Der;
import phpjvm.stdlib.openssl.codec.KeyCodec;
import phpjvm.stdlib.openssl.codec.KeyType;
import phpjvm.stdlib.openssl.codec.Pem;

/** Converts keys to and from the arrays of big-endian numbers in openssl_pkey_get_details() and openssl_pkey_new(). */
final class KeyComponents {
    private static final List<String> RSA_NAMES = List.of("n", "e", "d", "p", "q", "dmp1", "dmq1", "iqmp");

    private final PhpArray components;

    private KeyComponents(PhpArray components) {
        this.components = components;
    }

    static String getArrayKey(KeyType type) {
        return Bytes.toLowerCase(type.name());
    }

    static PhpArray describeKey(KeyPair pair) throws GeneralSecurityException {
        KeyType type = KeyType.of(pair.getPublic());
        KeyComponents result = new KeyComponents(new PhpArray());
        PhpArray details = new PhpArray();
        details.put("bits", (Object) (long) result.addComponents(type, pair.getPublic(), pair.getPrivate()));
        details.put("key", Pem.formatBlock("PUBLIC KEY", pair.getPublic().getEncoded()));
        details.put(getArrayKey(type), result.components);
        details.put("type", (Object) type.phpConstant);
        return details;
    }

    private void putNumber(String name, BigInteger value) {
        components.put(name, Bytes.of(KeyCodec.toUnsignedBytes(value, 0)));
    }

    /** Adds the components of a key, and returns its size in bits. */
    private int addComponents(KeyType type, PublicKey publicKey, @Nullable PrivateKey privateKey)
            throws GeneralSecurityException {
        Der info = Der.parseValue(publicKey.getEncoded());
        Der secret = privateKey == null
                ? null
                : Der.parseValue(Der.parseValue(privateKey.getEncoded()).getChild(2).content);
        if (type.hasRawKeys()) {
            if (secret != null) components.put("priv_key", Bytes.of(secret.content));
            components.put("pub_key", Bytes.of(info.getChild(1).toBits()));
            return type == KeyType.X25519 ? 253 : 8 * info.getChild(1).toBits().length;
        }
        if (publicKey instanceof ECPublicKey ec) {
            Curve curve = Curve.findByName(info.getChild(0, 1).toObjectId());
            if (curve != null) components.put("curve_name", curve.getOpenSslName());
            components.put("curve_oid", info.getChild(0, 1).toObjectId());
            putNumber("x", ec.getW().getAffineX());
            putNumber("y", ec.getW().getAffineY());
            if (privateKey instanceof ECPrivateKey scalar) putNumber("d", scalar.getS());
            return ec.getParams().getOrder().bitLength();
        }
        Der publicValue = Der.parseValue(info.getChild(1).toBits());
        if (type == KeyType.RSA) {
            List<Der> numbers = secret == null
                    ? publicValue.getChildren()
                    : secret.getChildren().subList(1, 9);
            for (int i = 0; i < numbers.size(); i++) {
                if (numbers.get(i).toInteger().signum() != 0)
                    putNumber(RSA_NAMES.get(i), numbers.get(i).toInteger());
            }
            return numbers.getFirst().toInteger().bitLength();
        }
        List<String> groupNames = type == KeyType.DSA ? List.of("p", "q", "g") : List.of("p", "g");
        for (int i = 0; i < groupNames.size(); i++)
            putNumber(groupNames.get(i), info.getChild(0, 1, i).toInteger());
        if (secret != null) putNumber("priv_key", secret.toInteger());
        putNumber("pub_key", publicValue.toInteger());
        return info.getChild(0, 1, 0).toInteger().bitLength();
    }

    private boolean hasComponent(String name) {
        return components.get(name) instanceof String;
    }

    private byte[] getBytes(String name) throws InvalidKeyException {
        if (components.get(name) instanceof String bytes) return Bytes.toArray(bytes);
        throw new InvalidKeyException("missing key component " + name);
    }

    private BigInteger getNumber(String name) throws InvalidKeyException {
        return new BigInteger(1, getBytes(name));
    }

    /** Builds a key from {@code components}, or generates one if they specify only a group. */
    static KeyPair buildKey(KeyType type, PhpArray components) throws GeneralSecurityException {
        KeyComponents source = new KeyComponents(components);
        try {
            return switch (type) {
                case RSA -> source.buildRsaKey();
                case DSA, DH -> source.buildFiniteFieldKey(type);
                case EC -> source.buildEcKey();
                default -> source.buildRawKey(type);
            };
        } catch (ProviderException | InvalidParameterException | ArithmeticException e) {
            throw new InvalidKeyException(e.getMessage(), e);
        }
    }

    private KeyPair buildRsaKey() throws GeneralSecurityException {
        KeyFactory factory = KeyType.RSA.createFactory();
        BigInteger n = getNumber("n");
        BigInteger d = getNumber("d");
        PublicKey publicKey = factory.generatePublic(new RSAPublicKeySpec(n, getNumber("e")));
        if (!hasComponent("p") || !hasComponent("q"))
            return new KeyPair(publicKey, factory.generatePrivate(new RSAPrivateKeySpec(n, d)));
        BigInteger p = getNumber("p");
        BigInteger q = getNumber("q");
        return new KeyPair(
                publicKey,
                factory.generatePrivate(new RSAPrivateCrtKeySpec(
                        n,
                        getNumber("e"),
                        d,
                        p,
                        q,
                        hasComponent("dmp1") ? getNumber("dmp1") : d.mod(p.subtract(BigInteger.ONE)),
                        hasComponent("dmq1") ? getNumber("dmq1") : d.mod(q.subtract(BigInteger.ONE)),
                        q.modInverse(p))));
    }

    private KeyPair buildFiniteFieldKey(KeyType type) throws GeneralSecurityException {
        BigInteger p = getNumber("p");
        BigInteger g = getNumber("g");
        boolean dsa = type == KeyType.DSA;
        if (!p.testBit(0)) throw new InvalidKeyException("p must be odd");
        if (hasComponent("priv_key")) {
            BigInteger x = getNumber("priv_key");
            return KeyObject.completePair(type.createFactory()
                    .generatePrivate(
                            dsa ? new DSAPrivateKeySpec(x, p, getNumber("q"), g) : new DHPrivateKeySpec(x, p, g)));
        }
        if (hasComponent("pub_key")) {
            BigInteger y = getNumber("pub_key");
            return new KeyPair(
                    type.createFactory()
                            .generatePublic(
                                    dsa ? new DSAPublicKeySpec(y, p, getNumber("q"), g) : new DHPublicKeySpec(y, p, g)),
                    null);
        }
        return generatePair(type, dsa ? new DSAParameterSpec(p, getNumber("q"), g) : new DHParameterSpec(p, g));
    }

    private KeyPair buildEcKey() throws GeneralSecurityException {
        Curve curve = components.get("curve_name") instanceof String name ? Curve.findByName(name) : null;
        if (curve == null) {
            BuiltinErrors.raiseWarning("Unknown elliptic curve (short) name "
                    + Values.toStr(Objects.requireNonNullElse(components.get("curve_name"), "")));
            throw new InvalidKeyException("unsupported curve");
        }
        KeyFactory factory = KeyType.EC.createFactory();
        ECParameterSpec group = curve.getParameters();
        if (hasComponent("d"))
            return KeyObject.completePair(factory.generatePrivate(new ECPrivateKeySpec(getNumber("d"), group)));
        if (!hasComponent("x")) return generatePair(KeyType.EC, group);
        return new KeyPair(
                factory.generatePublic(new ECPublicKeySpec(new ECPoint(getNumber("x"), getNumber("y")), group)), null);
    }

    private KeyPair buildRawKey(KeyType type) throws GeneralSecurityException {
        Der algorithm = Der.ofSequence(Der.ofObjectId(type.objectId));
        if (hasComponent("priv_key"))
            return KeyObject.completePair(
                    KeyCodec.decodePrivateKey(KeyCodec.wrapPrivateKey(algorithm, Der.ofOctets(getBytes("priv_key")))));
        if (!hasComponent("pub_key")) return generatePair(type, new NamedParameterSpec(type.jdkName));
        return new KeyPair(KeyCodec.decodePublicKey(Der.ofSequence(algorithm, Der.ofBits(getBytes("pub_key")))), null);
    }

    private static KeyPair generatePair(KeyType type, AlgorithmParameterSpec parameters)
            throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(type.jdkName);
        generator.initialize(parameters);
        return generator.generateKeyPair();
    }
}
