package phpjvm.stdlib.hash;

import org.bouncycastle.crypto.ExtendedDigest;
import org.bouncycastle.crypto.digests.GOST3411Digest;
import org.bouncycastle.crypto.digests.MD4Digest;
import org.bouncycastle.crypto.digests.RIPEMD128Digest;
import org.bouncycastle.crypto.digests.RIPEMD160Digest;
import org.bouncycastle.crypto.digests.RIPEMD256Digest;
import org.bouncycastle.crypto.digests.RIPEMD320Digest;
import org.bouncycastle.crypto.digests.WhirlpoolDigest;
import org.bouncycastle.crypto.engines.GOST28147Engine;
import org.bouncycastle.util.Memoable;

/** A hasher backed by a Bouncy Castle digest, which must also be {@link Memoable}. */
final class BouncyCastleHasher extends Hasher {
    private final ExtendedDigest digest;

    private BouncyCastleHasher(ExtendedDigest digest) {
        this.digest = digest;
    }

    static Hasher of(String algorithm) {
        return new BouncyCastleHasher(
                switch (algorithm) {
                    case "md4" -> new MD4Digest();
                    case "ripemd128" -> new RIPEMD128Digest();
                    case "ripemd160" -> new RIPEMD160Digest();
                    case "ripemd256" -> new RIPEMD256Digest();
                    case "ripemd320" -> new RIPEMD320Digest();
                    case "whirlpool" -> new WhirlpoolDigest();
                    case "gost" -> new GOST3411Digest(GOST28147Engine.getSBox("D-Test"));
                    case "gost-crypto" -> new GOST3411Digest(GOST28147Engine.getSBox("D-A"));
                    default -> throw new IllegalArgumentException(algorithm);
                });
    }

    @Override
    void update(byte[] bytes) {
        digest.update(bytes, 0, bytes.length);
    }

    @Override
    byte[] finishDigest() {
        byte[] result = new byte[digest.getDigestSize()];
        digest.doFinal(result, 0);
        return result;
    }

    @Override
    Hasher copy() {
        return new BouncyCastleHasher((ExtendedDigest) ((Memoable) digest).copy());
    }

    @Override
    int getHmacBlockSize() {
        return digest.getByteLength();
    }
}
