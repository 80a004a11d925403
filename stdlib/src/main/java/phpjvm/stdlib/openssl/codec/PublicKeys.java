package phpjvm.stdlib.openssl.codec;

import java.math.BigInteger;
import java.security.GeneralSecurityException;
import java.security.InvalidKeyException;
import java.security.KeyFactory;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.PublicKey;
import java.security.SecureRandom;
import java.security.Signature;
import java.security.interfaces.DSAParams;
import java.security.interfaces.DSAPrivateKey;
import java.security.interfaces.ECPrivateKey;
import java.security.interfaces.EdECPrivateKey;
import java.security.interfaces.RSAPrivateCrtKey;
import java.security.interfaces.XECPrivateKey;
import java.security.spec.AlgorithmParameterSpec;
import java.security.spec.DSAPublicKeySpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPublicKeySpec;
import java.security.spec.NamedParameterSpec;
import java.security.spec.RSAPublicKeySpec;
import javax.crypto.KeyAgreement;
import javax.crypto.interfaces.DHPrivateKey;
import javax.crypto.spec.DHParameterSpec;
import javax.crypto.spec.DHPublicKeySpec;

/** Computes the public key of a private key, for which the JDK has no method. */
public final class PublicKeys {
    private PublicKeys() {}

    public static PublicKey derivePublicKey(PrivateKey key) throws GeneralSecurityException {
        KeyFactory factory = KeyFactory.getInstance(key.getAlgorithm());
        return switch (key) {
            case RSAPrivateCrtKey rsa ->
                factory.generatePublic(new RSAPublicKeySpec(rsa.getModulus(), rsa.getPublicExponent()));
            case DSAPrivateKey dsa -> {
                DSAParams group = dsa.getParams();
                BigInteger y = group.getG().modPow(dsa.getX(), group.getP());
                yield factory.generatePublic(new DSAPublicKeySpec(y, group.getP(), group.getQ(), group.getG()));
            }
            case DHPrivateKey dh -> {
                DHParameterSpec group = dh.getParams();
                BigInteger y = group.getG().modPow(dh.getX(), group.getP());
                yield factory.generatePublic(new DHPublicKeySpec(y, group.getP(), group.getG()));
            }
            case ECPrivateKey ec -> deriveEcKey(factory, ec);
            case EdECPrivateKey edwards ->
                regenerateKey(edwards.getParams(), edwards.getBytes().orElseThrow());
            case XECPrivateKey montgomery ->
                regenerateKey(montgomery.getParams(), montgomery.getScalar().orElseThrow());
            default -> throw new InvalidKeyException("the private key does not include its public parameters");
        };
    }

    /** ECDH with the generator gives the x coordinate in constant time, and a signature selects the y coordinate. */
    private static PublicKey deriveEcKey(KeyFactory factory, ECPrivateKey key) throws GeneralSecurityException {
        ECParameterSpec group = key.getParams();
        KeyAgreement agreement = KeyAgreement.getInstance("ECDH");
        agreement.init(key);
        agreement.doPhase(factory.generatePublic(new ECPublicKeySpec(group.getGenerator(), group)), true);
        BigInteger x = new BigInteger(1, agreement.generateSecret());
        PublicKey even =
                factory.generatePublic(new ECPublicKeySpec(Curve.decompressPoint(group.getCurve(), x, false), group));
        Signature signer = Signature.getInstance("SHA256withECDSA");
        signer.initSign(key);
        byte[] signature = signer.sign();
        signer.initVerify(even);
        if (signer.verify(signature)) return even;
        return factory.generatePublic(new ECPublicKeySpec(Curve.decompressPoint(group.getCurve(), x, true), group));
    }

    /** The private key of these types is the generator's random input, so generating again yields the same pair. */
    private static PublicKey regenerateKey(AlgorithmParameterSpec parameters, byte[] privateKey)
            throws GeneralSecurityException {
        KeyPairGenerator generator = KeyPairGenerator.getInstance(((NamedParameterSpec) parameters).getName());
        generator.initialize(parameters, new FixedBytes(privateKey));
        return generator.generateKeyPair().getPublic();
    }

    @SuppressWarnings("serial") // Never serialized.
    private static final class FixedBytes extends SecureRandom {
        private final byte[] bytes;

        FixedBytes(byte[] bytes) {
            this.bytes = bytes;
        }

        @Override
        public void nextBytes(byte[] target) {
            System.arraycopy(bytes, 0, target, 0, target.length);
        }
    }
}
