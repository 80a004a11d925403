package phpjvm.stdlib.standard.os;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.concurrent.ThreadLocalRandom;

/**
 * Finds the descriptor of a FileChannel. The JDK keeps it private, and reflection would require {@code --add-opens} from
 * every embedding application.
 */
public final class ChannelDescriptors {
    private static final int SEEK_CUR = 1;

    /** Where the next search starts. The system reuses the lowest free number, so consecutive results are close. */
    private static volatile int lastNumber;

    private ChannelDescriptors() {}

    /**
     * Returns a duplicate of the descriptor of {@code channel}, which shares its offset and locks. If {@code hasOffset}, it is
     * identified by a temporary random offset; otherwise by its {@code fileKey} and {@code accessMode}.
     */
    public static Descriptor duplicateDescriptor(FileChannel channel, boolean hasOffset, Object fileKey, int accessMode)
            throws IOException {
        long marker = ThreadLocalRandom.current().nextLong(1L << 30, 1L << 31);
        long position = hasOffset ? channel.position() : -1;
        try {
            if (hasOffset) channel.position(marker);
            int start = lastNumber;
            int limit = Libc.callInt("getdtablesize");
            for (long step = 0; step <= 2L * limit; step++) {
                int number = (int) (start + (step % 2 == 0 ? step / 2 : -(step + 1) / 2));
                if (number < 0) continue;
                Descriptor candidate = Descriptor.ofBorrowed(number);
                if (hasOffset ? candidate.seekTo(0, SEEK_CUR) == marker : matchesFile(candidate, fileKey, accessMode)) {
                    lastNumber = number;
                    return candidate.duplicateFrom(3);
                }
            }
            throw new OsError(OsError.BAD_DESCRIPTOR);
        } finally {
            if (hasOffset) channel.position(position);
        }
    }

    private static boolean matchesFile(Descriptor candidate, Object fileKey, int accessMode) {
        try {
            return candidate.getAccessMode() == accessMode
                    && fileKey.equals(Files.readAttributes(candidate.toPath(), BasicFileAttributes.class)
                            .fileKey());
        } catch (IOException _) {
            return false;
        }
    }
}
