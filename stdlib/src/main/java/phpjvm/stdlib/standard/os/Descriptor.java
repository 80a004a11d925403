package phpjvm.stdlib.standard.os;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.ref.Cleaner;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An open file descriptor. One that becomes unreachable without being closed is closed by a cleaner. */
public final class Descriptor implements AutoCloseable {
    /** The result of a read at end of file. */
    public static final int EOF = -1;

    /** Limits the native buffer of one transfer. */
    public static final int MAX_TRANSFER_SIZE = 1 << 16;

    /** PIPE_BUF: a write of this size to a pipe that polls as writable does not block. */
    public static final int ATOMIC_WRITE_SIZE = OsConstants.DARWIN ? 512 : 4096;

    private static final Cleaner CLEANER = Cleaner.create();

    private final Cleaner.@Nullable Cleanable closer;
    private volatile int number;

    private record Closer(int number) implements Runnable {
        @Override
        public void run() {
            Libc.callUnchecked("close", number);
        }
    }

    private Descriptor(int number, boolean owned) {
        this.number = number;
        closer = owned ? CLEANER.register(this, new Closer(number)) : null;
    }

    /** Takes ownership of {@code number}. */
    public static Descriptor ofOwned(int number) {
        return new Descriptor(number, true);
    }

    /** Refers to {@code number} without ever closing it. */
    public static Descriptor ofBorrowed(int number) {
        return new Descriptor(number, false);
    }

    public static Descriptor openPath(String path, int flags) throws OsError {
        return ofOwned(Libc.callInt("open", path, flags, 0));
    }

    /** Returns the read end and the write end of a new pipe. */
    public static List<Descriptor> createPipe() throws OsError {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment numbers = arena.allocate(ValueLayout.JAVA_INT, 2);
            Libc.callInt("pipe", numbers);
            return wrapPair(numbers);
        }
    }

    public static List<Descriptor> createSocketPair(long domain, long type, long protocol) throws OsError {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment numbers = arena.allocate(ValueLayout.JAVA_INT, 2);
            Libc.callInt("socketpair", domain, type, protocol, numbers);
            return wrapPair(numbers);
        }
    }

    private static List<Descriptor> wrapPair(MemorySegment numbers) {
        return List.of(
                ofOwned(numbers.getAtIndex(ValueLayout.JAVA_INT, 0)),
                ofOwned(numbers.getAtIndex(ValueLayout.JAVA_INT, 1)));
    }

    /** Returns the descriptor's number, or -1 after it is closed. */
    public int getNumber() {
        return number;
    }

    /** Returns a path that resolves to the open file, even if that has been renamed or deleted. */
    public Path toPath() {
        return Path.of("/dev/fd/" + number);
    }

    /** Returns a new descriptor for the same open file, with a number of at least {@code minNumber}. */
    public Descriptor duplicateFrom(int minNumber) throws OsError {
        return ofOwned(Libc.callInt("fcntl", number, OsConstants.F_DUPFD, minNumber));
    }

    public int getAccessMode() throws OsError {
        return Libc.callInt("fcntl", number, OsConstants.F_GETFL) & OsConstants.O_ACCMODE;
    }

    public void setBlocking(boolean blocking) throws OsError {
        int flags = Libc.callInt("fcntl", number, OsConstants.F_GETFL) & ~OsConstants.O_NONBLOCK;
        Libc.callInt("fcntl", number, OsConstants.F_SETFL, blocking ? flags : flags | OsConstants.O_NONBLOCK);
    }

    public boolean isTerminal() {
        return (int) Libc.callUnchecked("isatty", number).value() == 1;
    }

    /** Calls lseek() and returns the new offset, or -1. */
    public long seekTo(long offset, int whence) {
        return Libc.callUnchecked("lseek", number, offset, whence).value();
    }

    /** Returns true as soon as one of the POLL* bits in {@code events} occurs, or false at {@code deadline}. */
    public boolean waitUntilReady(int events, Deadline deadline) throws OsError {
        if (number < 0) throw new OsError(OsError.BAD_DESCRIPTOR);
        Poller poller = new Poller();
        poller.addDescriptor(this, events);
        return poller.waitUntilReady(deadline);
    }

    /** Returns the number of bytes read, zero if none arrive before {@code deadline}, or {@link #EOF}. */
    public int readBytes(byte[] target, int offset, int length, Deadline deadline) throws OsError {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment buffer = arena.allocate(Math.min(length, MAX_TRANSFER_SIZE));
            while (waitUntilReady(OsConstants.POLLIN, deadline)) {
                int count = transferBytes("read", buffer);
                if (count < 0) continue;
                MemorySegment.copy(buffer, ValueLayout.JAVA_BYTE, 0, target, offset, count);
                return count == 0 ? EOF : count;
            }
            return 0;
        }
    }

    /** Writes a prefix of the range and returns its length, which is zero if none fits before {@code deadline}. */
    public int writeBytes(byte[] source, int offset, int length, Deadline deadline) throws OsError {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment buffer = Libc.allocateBytes(arena, source, offset, Math.min(length, ATOMIC_WRITE_SIZE));
            while (waitUntilReady(OsConstants.POLLOUT, deadline)) {
                int count = transferBytes("write", buffer);
                if (count >= 0) return count;
            }
            return 0;
        }
    }

    private int transferBytes(String function, MemorySegment buffer) throws OsError {
        return callNonBlocking(function, number, buffer, buffer.byteSize());
    }

    /** Like {@link Libc#callInt}, but returns -1 for EAGAIN. */
    public static int callNonBlocking(String function, Object... arguments) throws OsError {
        Libc.Result result = Libc.callUnchecked(function, arguments);
        int value = (int) result.value();
        if (value >= 0 || result.errno() == OsConstants.EAGAIN || result.errno() == OsConstants.EINTR) return value;
        throw Libc.createError(result.errno());
    }

    @Override
    public void close() {
        if (closer == null) return;
        number = -1;
        closer.clean();
    }
}
