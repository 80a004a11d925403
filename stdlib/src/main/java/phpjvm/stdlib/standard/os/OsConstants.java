package phpjvm.stdlib.standard.os;

/** The C library's constants, which differ between Linux and Darwin. */
public final class OsConstants {
    public static final boolean DARWIN = System.getProperty("os.name").startsWith("Mac");

    public static final int EINTR = 4;
    public static final int ENOEXEC = 8;
    public static final int EINVAL = 22;
    public static final int ERANGE = 34;
    public static final int EAGAIN = DARWIN ? 35 : 11;
    public static final int ETIMEDOUT = DARWIN ? 60 : 110;
    public static final int EINPROGRESS = DARWIN ? 36 : 115;

    public static final int O_RDONLY = 0;
    public static final int O_WRONLY = 1;
    public static final int O_RDWR = 2;
    public static final int O_ACCMODE = 3;
    public static final int O_NOCTTY = DARWIN ? 0x20000 : 0x100;
    public static final int O_NONBLOCK = DARWIN ? 4 : 0x800;

    public static final int F_DUPFD = 0;
    public static final int F_GETFD = 1;
    public static final int F_GETFL = 3;
    public static final int F_SETFL = 4;

    public static final int LOCK_SH = 1;
    public static final int LOCK_EX = 2;
    public static final int LOCK_NB = 4;
    public static final int LOCK_UN = 8;

    public static final int POLLIN = 1;
    public static final int POLLPRI = 2;
    public static final int POLLOUT = 4;

    public static final int AF_UNIX = 1;
    public static final int AF_INET = 2;
    public static final int AF_INET6 = DARWIN ? 30 : 10;
    public static final int SOCK_STREAM = 1;
    public static final int SOCK_DGRAM = 2;
    public static final int MSG_PEEK = 2;
    public static final int MSG_DONTWAIT = DARWIN ? 0x80 : 0x40;

    public static final int SOL_SOCKET = DARWIN ? 0xffff : 1;
    public static final int SO_REUSEADDR = DARWIN ? 4 : 2;
    public static final int SO_ERROR = DARWIN ? 0x1007 : 4;
    public static final int SO_BROADCAST = DARWIN ? 0x20 : 6;
    public static final int SO_REUSEPORT = DARWIN ? 0x200 : 15;
    public static final int IPPROTO_TCP = 6;
    public static final int TCP_NODELAY = 1;
    public static final int IPPROTO_IPV6 = 41;
    public static final int IPV6_V6ONLY = DARWIN ? 27 : 26;

    private OsConstants() {}
}
