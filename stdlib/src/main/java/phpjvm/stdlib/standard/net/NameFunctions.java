package phpjvm.stdlib.standard.net;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.ByteOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.standard.os.Libc;
import phpjvm.stdlib.standard.os.OsConstants;
import phpjvm.stdlib.standard.stream.Streams;
import phpjvm.stdlib.standard.url.AddressFunctions;

/** The functions that look up hosts, services and protocols. */
public final class NameFunctions {
    private static final int MAX_HOST_NAME_LENGTH = 255;

    /** The offset of the number in struct servent and struct protoent, which start with the name and the aliases. */
    private static final long NUMBER_OFFSET = 16;

    private record DatabaseEntry(String name, int number) {}

    private NameFunctions() {}

    private static List<String> resolveIpv4(String hostname) {
        if (Streams.checkPath(hostname, 1).length() > MAX_HOST_NAME_LENGTH) {
            BuiltinErrors.raiseWarning("Host name cannot be longer than " + MAX_HOST_NAME_LENGTH + " characters");
            return List.of();
        }
        try {
            return NativeAddress.resolveHost(hostname, 0).stream()
                    .filter(address -> address.getFamily() == OsConstants.AF_INET)
                    .map(NativeAddress::getHost)
                    .toList();
        } catch (UnknownHostException _) {
            return List.of();
        }
    }

    @Builtin("gethostbyname")
    public static String gethostbyname(String hostname) {
        List<String> addresses = resolveIpv4(hostname);
        return addresses.isEmpty() ? hostname : addresses.getFirst();
    }

    @Builtin("gethostbynamel")
    @PhpType("array|false")
    public static Object gethostbynamel(String hostname) {
        List<String> addresses = resolveIpv4(hostname);
        return addresses.isEmpty() ? false : PhpArray.of(addresses.toArray());
    }

    @Builtin("gethostbyaddr")
    @PhpType("string|false")
    public static Object gethostbyaddr(String ip) {
        InetAddress address = AddressFunctions.inetPton(Streams.checkPath(ip, 1)) instanceof String
                ? PeerNames.parseAddress(ip)
                : null;
        if (address == null) {
            BuiltinErrors.raiseWarning("Address is not a valid IPv4 or IPv6 address");
            return false;
        }
        String name = address.getCanonicalHostName();
        return name.equals(address.getHostAddress()) ? ip : Bytes.fromJava(name);
    }

    /** Synchronized because these functions return a pointer to static storage. */
    private static synchronized @Nullable DatabaseEntry findEntry(String function, Object... arguments) {
        long pointer = Libc.callUnchecked(function, arguments).value();
        if (pointer == 0) return null;
        MemorySegment entry = Libc.viewMemory(pointer);
        return new DatabaseEntry(
                Libc.readString(entry.get(ValueLayout.JAVA_LONG, 0)), entry.get(ValueLayout.JAVA_INT, NUMBER_OFFSET));
    }

    /** Converts a port between host and network byte order. */
    private static long swapPortBytes(long port) {
        return ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN ? (char) port : Character.reverseBytes((char) port);
    }

    @Builtin("getservbyname")
    @PhpType("int|false")
    public static Object getservbyname(String service, String protocol) {
        DatabaseEntry entry = findEntry("getservbyname", Streams.checkPath(service, 1), Streams.checkPath(protocol, 2));
        return entry == null ? (Object) false : (Object) swapPortBytes(entry.number);
    }

    @Builtin("getservbyport")
    @PhpType("string|false")
    public static Object getservbyport(long port, String protocol) {
        DatabaseEntry entry = findEntry("getservbyport", swapPortBytes(port), Streams.checkPath(protocol, 2));
        return entry == null ? false : entry.name;
    }

    @Builtin("getprotobyname")
    @PhpType("int|false")
    public static Object getprotobyname(String protocol) {
        DatabaseEntry entry = findEntry("getprotobyname", Streams.checkPath(protocol, 1));
        return entry == null ? (Object) false : (Object) (long) entry.number;
    }

    @Builtin("getprotobynumber")
    @PhpType("string|false")
    public static Object getprotobynumber(long protocol) {
        DatabaseEntry entry = findEntry("getprotobynumber", protocol);
        return entry == null ? false : entry.name;
    }
}
