package phpjvm.stdlib.random;

import java.security.SecureRandom;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;

/** The operating system's cryptographically secure random source. */
public final class SecureSource extends RandomSource {
    private final SecureRandom random = new SecureRandom();

    public SecureSource(Context context) {}

    @Override
    long nextBits() {
        return random.nextLong();
    }

    String generateBytes(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return Bytes.of(bytes);
    }
}
