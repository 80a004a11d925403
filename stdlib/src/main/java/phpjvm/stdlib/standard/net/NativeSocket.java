package phpjvm.stdlib.standard.net;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.os.Deadline;
import phpjvm.stdlib.standard.os.Descriptor;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.os.OsError;

/** The socket system calls on one descriptor. No call blocks; waiting is done by polling until a deadline. */
public final class NativeSocket implements AutoCloseable {
    public final Descriptor descriptor;

    /** Received bytes, with the sender's address if the socket is not connected. */
    record Datagram(String data, NativeAddress sender) {}

    public NativeSocket(Descriptor descriptor) {
        this.descriptor = descriptor;
    }

    public static NativeSocket createSocket(int family, int type) throws OsError {
        return new NativeSocket(Descriptor.ofOwned(Libc.callInt("socket", family, type, 0)));
    }

    public void setOption(int level, int option, boolean enabled) throws OsError {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment value = arena.allocateFrom(ValueLayout.JAVA_INT, enabled ? 1 : 0);
            Libc.callInt("setsockopt", descriptor.getNumber(), level, option, value, Integer.BYTES);
        }
    }

    public void bindTo(NativeAddress address) throws OsError {
        callWithAddress("bind", address);
    }

    private void callWithAddress(String function, NativeAddress address) throws OsError {
        try (Arena arena = Arena.ofConfined()) {
            int size = address.bytes.length;
            Libc.callInt(function, descriptor.getNumber(), Libc.allocateBytes(arena, address.bytes, 0, size), size);
        }
    }

    void startListening(long backlog) throws OsError {
        Libc.callInt("listen", descriptor.getNumber(), backlog);
        descriptor.setBlocking(false);
    }

    /** Starts to connect. Returns true if the connection is already established. */
    boolean startConnecting(NativeAddress address) throws OsError {
        descriptor.setBlocking(false);
        try {
            callWithAddress("connect", address);
            return true;
        } catch (OsError e) {
            if (OsError.getErrno(e) == OsConstants.EINPROGRESS) return false;
            throw e;
        } finally {
            // A child process that is given this socket expects it to block.
            descriptor.setBlocking(true);
        }
    }

    public void connectTo(NativeAddress address, Deadline deadline) throws OsError {
        if (startConnecting(address)) return;
        if (!descriptor.waitUntilReady(OsConstants.POLLOUT, deadline)) throw Libc.createError(OsConstants.ETIMEDOUT);
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment error = arena.allocate(ValueLayout.JAVA_INT);
            MemorySegment size = arena.allocateFrom(ValueLayout.JAVA_INT, Integer.BYTES);
            Libc.callInt(
                    "getsockopt", descriptor.getNumber(), OsConstants.SOL_SOCKET, OsConstants.SO_ERROR, error, size);
            if (error.get(ValueLayout.JAVA_INT, 0) != 0) throw Libc.createError(error.get(ValueLayout.JAVA_INT, 0));
        }
    }

    NativeSocket acceptConnection(Deadline deadline) throws OsError {
        while (descriptor.waitUntilReady(OsConstants.POLLIN, deadline)) {
            int number = Descriptor.callNonBlocking("accept", descriptor.getNumber(), 0, 0);
            if (number >= 0) return new NativeSocket(Descriptor.ofOwned(number));
        }
        throw Libc.createError(OsConstants.ETIMEDOUT);
    }

    public NativeAddress getAddress(boolean remote) throws OsError {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment address = arena.allocate(NativeAddress.MAX_SIZE, Long.BYTES);
            MemorySegment size = arena.allocateFrom(ValueLayout.JAVA_INT, NativeAddress.MAX_SIZE);
            Libc.callInt(remote ? "getpeername" : "getsockname", descriptor.getNumber(), address, size);
            return decodeAddress(address, size);
        }
    }

    private static NativeAddress decodeAddress(MemorySegment address, MemorySegment size) {
        return new NativeAddress(
                address.asSlice(0, size.get(ValueLayout.JAVA_INT, 0)).toArray(ValueLayout.JAVA_BYTE));
    }

    /** Receives up to {@code length} bytes with the MSG_* {@code flags}. Returns null at {@code deadline}. */
    @Nullable
    Datagram receiveFrom(long length, long flags, Deadline deadline) throws OsError {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment buffer = arena.allocate(Math.min(length, Descriptor.MAX_TRANSFER_SIZE));
            MemorySegment address = arena.allocate(NativeAddress.MAX_SIZE, Long.BYTES);
            MemorySegment size = arena.allocateFrom(ValueLayout.JAVA_INT, NativeAddress.MAX_SIZE);
            do {
                int count = Descriptor.callNonBlocking(
                        "recvfrom",
                        descriptor.getNumber(),
                        buffer,
                        buffer.byteSize(),
                        flags | OsConstants.MSG_DONTWAIT,
                        address,
                        size);
                if (count >= 0)
                    return new Datagram(
                            Bytes.of(buffer.asSlice(0, count).toArray(ValueLayout.JAVA_BYTE)),
                            decodeAddress(address, size));
            } while (descriptor.waitUntilReady(OsConstants.POLLIN | OsConstants.POLLPRI, deadline));
            return null;
        }
    }

    /** Returns the number of bytes read, zero at {@code deadline}, or {@link Descriptor#EOF}. */
    int readBytes(ByteBuffer target, Deadline deadline) throws OsError {
        Datagram received = receiveFrom(target.remaining(), 0, deadline);
        if (received == null) return 0;
        target.put(Bytes.toArray(received.data));
        return received.data.isEmpty() ? Descriptor.EOF : received.data.length();
    }

    /** Sends a prefix of {@code source} and returns its length, which is zero at {@code deadline}. */
    int sendTo(ByteBuffer source, long flags, @Nullable NativeAddress target, Deadline deadline) throws OsError {
        try (Arena arena = Arena.ofConfined()) {
            int length = Math.min(source.remaining(), 4 * Descriptor.MAX_TRANSFER_SIZE);
            MemorySegment buffer =
                    Libc.allocateBytes(arena, source.array(), source.arrayOffset() + source.position(), length);
            int size = target == null ? 0 : target.bytes.length;
            MemorySegment address =
                    target == null ? MemorySegment.NULL : Libc.allocateBytes(arena, target.bytes, 0, size);
            do {
                int count = Descriptor.callNonBlocking(
                        "sendto",
                        descriptor.getNumber(),
                        buffer,
                        length,
                        flags | OsConstants.MSG_DONTWAIT,
                        address,
                        size);
                if (count >= 0) {
                    source.position(source.position() + count);
                    return count;
                }
            } while (descriptor.waitUntilReady(OsConstants.POLLOUT, deadline));
            return 0;
        }
    }

    @Override
    public void close() {
        descriptor.close();
    }
}
