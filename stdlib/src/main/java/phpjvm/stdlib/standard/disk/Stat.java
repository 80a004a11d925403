package phpjvm.stdlib.standard.disk;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.NativePaths;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.standard.os.Libc;

/** The result of stat(). */
public final class Stat {
    public static final long REGULAR = 0100000;
    public static final long DIRECTORY = 040000;
    public static final long FIFO = 010000;
    private static final long SOCKET = 0140000;
    private static final long LINK = 0120000;
    private static final long CHARACTER_DEVICE = 020000;
    private static final long TYPE_MASK = 0170000;

    /** The fields in the order of stat()'s array; each key is the constant's name in lower case. */
    public enum Field {
        DEV(0, "dev"),
        INO(1, "ino"),
        MODE(2, "mode"),
        NLINK(3, "nlink"),
        UID(4, "uid"),
        GID(5, "gid"),
        RDEV(6, "rdev"),
        SIZE(7, "size"),
        ATIME(8, "lastAccessTime"),
        MTIME(9, "lastModifiedTime"),
        CTIME(10, "ctime"),
        BLKSIZE(11, "blksize"),
        BLOCKS(12, "blocks");

        private final int index;
        private final String javaAttribute;

        Field(int index, String javaAttribute) {
            this.index = index;
            this.javaAttribute = javaAttribute;
        }
    }

    private final long[] values = new long[13];

    /** The file whose blksize and blocks have not been read yet, or null. */
    private @Nullable Path pendingPath;

    private Stat() {}

    /** Reads the status of {@code path}. The JDK does not expose blksize and blocks, so those are read on demand. */
    public static Stat of(Path path, boolean noFollow) throws IOException {
        String names = "unix:dev,ino,mode,nlink,uid,gid,rdev,size,lastAccessTime,lastModifiedTime,ctime";
        Map<String, Object> attributes = Files.readAttributes(path, names, getLinkOptions(!noFollow));
        Stat stat = new Stat();
        for (Field field : Field.values()) {
            Object value = attributes.get(field.javaAttribute);
            long number = -1;
            if (value instanceof FileTime time) number = Math.floorDiv(time.toMillis(), 1000);
            else if (value instanceof Integer unsigned) number = Integer.toUnsignedLong(unsigned);
            else if (value instanceof Long longValue) number = longValue;
            stat.values[field.index] = number;
        }
        stat.pendingPath = path;
        return stat;
    }

    /** Returns the status of the open descriptor {@code number}, or null if it is closed. */
    public static @Nullable Stat ofDescriptor(int number) {
        try {
            return of(Path.of("/dev/fd/" + number), false);
        } catch (IOException _) {
            return null;
        }
    }

    /** Reads stx_blksize and stx_blocks with statx(), whose structure is the same on all of Linux's architectures. */
    private void readBlockCounts(Path path) {
        int currentDirectory = -100;
        int flags = isLink() ? 0x100 : 0;
        int basicStats = 0x7ff;
        if (!Libc.hasFunction("statx")) return;
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment result = arena.allocate(256, Long.BYTES);
            if ((int) Libc.callUnchecked(
                                    "statx", currentDirectory, NativePaths.toBytes(path), flags, basicStats, result)
                            .value()
                    != 0) return;
            with(Field.BLKSIZE, result.get(ValueLayout.JAVA_INT, 4))
                    .with(Field.BLOCKS, result.get(ValueLayout.JAVA_LONG, 48));
        }
    }

    public static LinkOption[] getLinkOptions(boolean followLinks) {
        return followLinks ? new LinkOption[0] : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
    }

    /** Creates the status of a file that is not on the disk. */
    public static Stat ofVirtualFile(long mode, long size) {
        Stat stat = new Stat().with(Field.DEV, 12).with(Field.MODE, mode).with(Field.NLINK, 1);
        return stat.with(Field.RDEV, -1)
                .with(Field.SIZE, size)
                .with(Field.BLKSIZE, -1)
                .with(Field.BLOCKS, -1);
    }

    /** Converts the array that a user-space wrapper returns. */
    public static Stat of(PhpArray array) {
        Stat stat = new Stat();
        for (Field field : Field.values()) {
            Object value = array.get(Bytes.toLowerCase(field.name()));
            if (value != null) stat.values[field.index] = Values.toInt(value);
        }
        return stat;
    }

    public long get(Field field) {
        return values[field.index];
    }

    public Stat with(Field field, long value) {
        values[field.index] = value;
        return this;
    }

    public boolean isFile() {
        return getTypeBits() == REGULAR;
    }

    public boolean isDirectory() {
        return getTypeBits() == DIRECTORY;
    }

    public boolean isLink() {
        return getTypeBits() == LINK;
    }

    public boolean isCharacterDevice() {
        return getTypeBits() == CHARACTER_DEVICE;
    }

    public boolean isSocket() {
        return getTypeBits() == SOCKET;
    }

    public boolean isSameFile(Stat other) {
        return get(Field.INO) != 0 && get(Field.INO) == other.get(Field.INO) && get(Field.DEV) == other.get(Field.DEV);
    }

    private long getTypeBits() {
        return get(Field.MODE) & TYPE_MASK;
    }

    /** Returns the result of filetype(). */
    public String getTypeName() {
        if (isFile()) return "file";
        if (isDirectory()) return "dir";
        if (isLink()) return "link";
        if (isCharacterDevice()) return "char";
        return switch ((int) getTypeBits()) {
            case (int) FIFO -> "fifo";
            case 060000 -> "block";
            case (int) SOCKET -> "socket";
            default -> "unknown";
        };
    }

    public PhpArray toArray() {
        if (pendingPath != null) readBlockCounts(pendingPath);
        pendingPath = null;
        PhpArray array = PhpArray.ofInts(values.clone());
        for (Field field : Field.values()) array.put(Bytes.toLowerCase(field.name()), (Object) get(field));
        return array;
    }
}
