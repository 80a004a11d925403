package phpjvm.stdlib.hash;

import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.stream.PhpStream;

/** The state of an incremental hash computation. */
abstract class Hasher {
    private static final int CHUNK_SIZE = 1 << 16;

    abstract void update(byte[] bytes);

    /** Returns the digest. The hasher must not be used afterwards. */
    abstract byte[] finishDigest();

    abstract Hasher copy();

    /** Returns the HMAC block size, or 0 for a non-cryptographic hash. */
    int getHmacBlockSize() {
        return 0;
    }

    /**
     * Hashes at most {@code limit} bytes of {@code stream}. Returns the number of bytes read, or -1 if the first read
     * fails.
     */
    final long update(PhpStream stream, long limit) {
        long bytesRead = 0;
        while (bytesRead < limit) {
            String chunk = stream.read(Math.min(CHUNK_SIZE, limit - bytesRead));
            if (chunk == null && bytesRead == 0) return -1;
            if (chunk == null || chunk.isEmpty()) break;
            update(Bytes.toArray(chunk));
            bytesRead += chunk.length();
        }
        return bytesRead;
    }

    /** Returns the digest of the input so far followed by {@code bytes}, without modifying this hasher. */
    final byte[] computeDigest(byte[] bytes) {
        Hasher copy = copy();
        copy.update(bytes);
        return copy.finishDigest();
    }

    /** Encodes each of {@code words} as {@code size} big-endian bytes. */
    static byte[] toBigEndian(int size, long... words) {
        byte[] bytes = new byte[size * words.length];
        for (int i = 0; i < bytes.length; i++) bytes[i] = (byte) (words[i / size] >>> (8 * (size - 1 - i % size)));
        return bytes;
    }
}
