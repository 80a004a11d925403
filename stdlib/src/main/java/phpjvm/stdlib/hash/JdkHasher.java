package phpjvm.stdlib.hash;

import java.security.MessageDigest;

/** A hasher backed by a JDK MessageDigest. */
final class JdkHasher extends Hasher {
    private final MessageDigest digest;
    private final int blockSize;

    JdkHasher(MessageDigest digest, int blockSize) {
        this.digest = digest;
        this.blockSize = blockSize;
    }

    @Override
    void update(byte[] bytes) {
        digest.update(bytes);
    }

    @Override
    byte[] finishDigest() {
        return digest.digest();
    }

    @Override
    Hasher copy() {
        try {
            return new JdkHasher((MessageDigest) digest.clone(), blockSize);
        } catch (CloneNotSupportedException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    int getHmacBlockSize() {
        return blockSize;
    }
}
