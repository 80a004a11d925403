package phpjvm.stdlib.hash;

/** The checksums whose state is one word: Adler-32 (RFC 1950), CRC-32, Fowler-Noll-Vo and Bob Jenkins's one-at-a-time hash. The JDK implements some of them, but cannot copy their intermediate state. */
final class WordHasher extends Hasher {
    /** The algorithms and their initial states. */
    enum Kind {
        ADLER32(1),
        CRC32_BZIP2(-1),
        CRC32(-1),
        CRC32C(-1),
        FNV1_32(0x811c9dc5),
        FNV1A_32(0x811c9dc5),
        FNV1_64(0xcbf29ce484222325L),
        FNV1A_64(0xcbf29ce484222325L),
        ONE_AT_A_TIME(0);

        final long initialState;

        Kind(long initialState) {
            this.initialState = initialState;
        }
    }

    private static final int ADLER_MODULUS = 65521;
    private static final int[] CRC32_TABLE = buildCrcTable(0xedb88320);
    private static final int[] CRC32C_TABLE = buildCrcTable(0x82f63b78);

    private final Kind kind;
    private long state;

    WordHasher(Kind kind) {
        this.kind = kind;
        state = kind.initialState;
    }

    private static int[] buildCrcTable(int polynomial) {
        int[] table = new int[256];
        for (int i = 0; i < table.length; i++) {
            int remainder = i;
            for (int bit = 0; bit < 8; bit++) remainder = remainder >>> 1 ^ (-(remainder & 1) & polynomial);
            table[i] = remainder;
        }
        return table;
    }

    @Override
    void update(byte[] bytes) {
        long word = state;
        for (byte each : bytes) word = mixByte(word, each & 0xff);
        state = word;
    }

    private long mixByte(long word, int b) {
        int low = (int) word;
        return switch (kind) {
            case ADLER32 -> {
                int sum = ((low & 0xffff) + b) % ADLER_MODULUS;
                yield ((low >>> 16) + sum) % ADLER_MODULUS << 16 | sum;
            }
            // The same polynomial, with the bits of each byte reversed.
            case CRC32_BZIP2 -> low >>> 8 ^ CRC32_TABLE[(low ^ Integer.reverse(b) >>> 24) & 0xff];
            case CRC32 -> low >>> 8 ^ CRC32_TABLE[(low ^ b) & 0xff];
            case CRC32C -> low >>> 8 ^ CRC32C_TABLE[(low ^ b) & 0xff];
            case FNV1_32 -> word * 0x01000193 ^ b;
            case FNV1A_32 -> (word ^ b) * 0x01000193;
            case FNV1_64 -> word * 0x100000001b3L ^ b;
            case FNV1A_64 -> (word ^ b) * 0x100000001b3L;
            case ONE_AT_A_TIME -> {
                int mixed = (low + b) * 1025;
                yield mixed ^ mixed >>> 6;
            }
        };
    }

    @Override
    byte[] finishDigest() {
        int low = (int) state;
        return switch (kind) {
            case CRC32_BZIP2 -> toBigEndian(4, Integer.reverseBytes(Integer.reverse(~low)));
            case CRC32, CRC32C -> toBigEndian(4, ~low);
            case ADLER32, FNV1_32, FNV1A_32 -> toBigEndian(4, low);
            case FNV1_64, FNV1A_64 -> toBigEndian(8, state);
            case ONE_AT_A_TIME -> toBigEndian(4, ((low * 9) ^ ((low * 9) >>> 11)) * 32769L);
        };
    }

    @Override
    Hasher copy() {
        WordHasher copy = new WordHasher(kind);
        copy.state = state;
        return copy;
    }
}
