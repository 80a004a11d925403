package phpjvm.stdlib.standard.net;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.url.AddressFunctions;

/** A socket address in the layout of struct sockaddr. */
public final class NativeAddress {
    /** The size of struct sockaddr_storage. */
    static final int MAX_SIZE = 128;

    public static final int MAX_PATH_LENGTH = OsConstants.DARWIN ? 103 : 107;

    private static final int PORT_OFFSET = 2;
    private static final int PATH_OFFSET = 2;
    private static final int IPV4_OFFSET = 4;
    private static final int IPV6_OFFSET = 8;
    private static final int SCOPE_OFFSET = 24;

    final byte[] bytes;

    NativeAddress(byte[] bytes) {
        this.bytes = bytes;
    }

    private NativeAddress(ByteBuffer struct) {
        bytes = new byte[struct.capacity()];
        struct.get(0, bytes);
    }

    private static ByteBuffer allocateStruct(int family, int size) {
        ByteBuffer struct = ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
        if (OsConstants.DARWIN) return struct.put((byte) size).put((byte) family);
        return struct.putShort((short) family);
    }

    public static NativeAddress ofInet(InetAddress host, int port) {
        ByteBuffer struct = host instanceof Inet6Address ipv6
                ? allocateStruct(OsConstants.AF_INET6, 28)
                        .put(IPV6_OFFSET, host.getAddress())
                        .putInt(SCOPE_OFFSET, ipv6.getScopeId())
                : allocateStruct(OsConstants.AF_INET, 16).put(IPV4_OFFSET, host.getAddress());
        return new NativeAddress(struct.order(ByteOrder.BIG_ENDIAN).putShort(PORT_OFFSET, (short) port));
    }

    /** Returns the address of a Unix domain socket. A {@code path} that starts with a null byte is abstract. */
    public static NativeAddress ofPath(String path) {
        return new NativeAddress(
                allocateStruct(OsConstants.AF_UNIX, PATH_OFFSET + path.length()).put(Bytes.toArray(path)));
    }

    /** Resolves a host name or address literal. The message of a failure is that of getaddrinfo(). */
    public static List<NativeAddress> resolveHost(String host, int port) throws UnknownHostException {
        // The JDK resolves an empty name to the loopback address.
        if (host.isEmpty()) throw new UnknownHostException("Name or service not known");
        List<NativeAddress> addresses = new ArrayList<>();
        try {
            for (InetAddress address : InetAddress.getAllByName(Bytes.toJava(host)))
                addresses.add(ofInet(address, port));
        } catch (UnknownHostException e) {
            String message = String.valueOf(e.getMessage());
            int separator = message.lastIndexOf(": ");
            throw new UnknownHostException(
                    separator < 0 ? "Name or service not known" : message.substring(separator + 2));
        }
        return addresses;
    }

    public int getFamily() {
        if (bytes.length < PATH_OFFSET) return OsConstants.AF_UNIX;
        return OsConstants.DARWIN
                ? bytes[1]
                : ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder()).getShort();
    }

    /** Returns the IP address in text form, or the path of a Unix domain socket. */
    public String getHost() {
        if (getFamily() == OsConstants.AF_INET) return formatIp(Bytes.of(bytes, IPV4_OFFSET, 4));
        if (getFamily() == OsConstants.AF_INET6) return formatIp(Bytes.of(bytes, IPV6_OFFSET, 16));
        String path = Bytes.of(bytes).substring(Math.min(PATH_OFFSET, bytes.length));
        return path.indexOf('\0') > 0 ? path.substring(0, path.indexOf('\0')) : path;
    }

    private static String formatIp(String packed) {
        return (String) AddressFunctions.inetNtop(packed);
    }

    public int getPort() {
        return getFamily() == OsConstants.AF_UNIX ? 0 : ByteBuffer.wrap(bytes).getChar(PORT_OFFSET);
    }

    /** Returns the form that stream_socket_get_name() uses. */
    @Override
    public String toString() {
        if (getFamily() == OsConstants.AF_UNIX) return getHost();
        return (getFamily() == OsConstants.AF_INET6 ? "[" + getHost() + "]" : getHost()) + ":" + getPort();
    }
}
