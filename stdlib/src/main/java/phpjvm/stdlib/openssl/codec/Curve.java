package phpjvm.stdlib.openssl.codec;

import java.math.BigInteger;
import java.security.AlgorithmParameters;
import java.security.GeneralSecurityException;
import java.security.spec.ECFieldFp;
import java.security.spec.ECGenParameterSpec;
import java.security.spec.ECParameterSpec;
import java.security.spec.ECPoint;
import java.security.spec.EllipticCurve;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;

/** The Weierstrass curves that the JDK implements, by OpenSSL's names. */
public enum Curve {
    PRIME256V1("1.2.840.10045.3.1.7"),
    SECP384R1("1.3.132.0.34"),
    SECP521R1("1.3.132.0.35");

    public final String objectId;

    Curve(String objectId) {
        this.objectId = objectId;
    }

    public String getOpenSslName() {
        return Bytes.toLowerCase(name());
    }

    /** Finds a curve by its name or its dotted object identifier. */
    public static @Nullable Curve findByName(String name) {
        for (Curve curve : values())
            if (name.equals(curve.getOpenSslName()) || name.equals(curve.objectId)) return curve;
        return null;
    }

    public ECParameterSpec getParameters() throws GeneralSecurityException {
        AlgorithmParameters parameters = AlgorithmParameters.getInstance("EC");
        parameters.init(new ECGenParameterSpec(objectId));
        return parameters.getParameterSpec(ECParameterSpec.class);
    }

    /** Returns one of the two points with the coordinate {@code x}; the prime of each curve is 3 modulo 4. */
    public static ECPoint decompressPoint(EllipticCurve curve, BigInteger x, boolean oddY) {
        BigInteger prime = ((ECFieldFp) curve.getField()).getP();
        BigInteger square =
                x.pow(3).add(curve.getA().multiply(x)).add(curve.getB()).mod(prime);
        BigInteger y = square.modPow(prime.add(BigInteger.ONE).shiftRight(2), prime);
        return new ECPoint(x, y.testBit(0) == oddY ? y : prime.subtract(y));
    }
}
