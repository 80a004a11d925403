package phpjvm.stdlib.curl;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The implemented options, named as their CURLOPT_* constants. The first digits of a constant give its C type. */
enum CurlOption {
    ABSTRACT_UNIX_SOCKET,
    AUTOREFERER,
    CAINFO,
    CAINFO_BLOB,
    CAPATH,
    CERTINFO,
    CONNECTTIMEOUT_MS,
    CONNECT_TO,
    COOKIE,
    COOKIEFILE,
    COOKIEJAR,
    COOKIELIST,
    COOKIESESSION,
    CUSTOMREQUEST,
    DEFAULT_PROTOCOL,
    ENCODING,
    FAILONERROR,
    FILE,
    FILETIME,
    FOLLOWLOCATION,
    FORBID_REUSE,
    FRESH_CONNECT,
    HEADER,
    HEADERFUNCTION,
    HTTPAUTH,
    HTTPGET,
    HTTPHEADER,
    HTTPPROXYTUNNEL,
    HTTP_CONTENT_DECODING,
    HTTP_VERSION,
    IGNORE_CONTENT_LENGTH,
    INFILE,
    INFILESIZE,
    INTERFACE,
    IPRESOLVE,
    KEYPASSWD,
    LOW_SPEED_LIMIT,
    LOW_SPEED_TIME,
    MAXFILESIZE,
    MAXREDIRS,
    NOBODY,
    NOPROGRESS,
    NOPROXY,
    PASSWORD,
    PATH_AS_IS,
    PINNEDPUBLICKEY,
    PORT,
    POST,
    POSTFIELDS,
    POSTREDIR,
    PRIVATE,
    PROGRESSFUNCTION,
    PROTOCOLS,
    PROTOCOLS_STR,
    PROXY,
    PROXYHEADER,
    PROXYPASSWORD,
    PROXYPORT,
    PROXYTYPE,
    PROXYUSERNAME,
    PROXYUSERPWD,
    PUT,
    RANGE,
    READFUNCTION,
    REDIR_PROTOCOLS,
    REDIR_PROTOCOLS_STR,
    REFERER,
    REQUEST_TARGET,
    RESOLVE,
    RESUME_FROM,
    RETURNTRANSFER,
    SHARE,
    SSLCERT,
    SSLKEY,
    SSLVERSION,
    SSL_VERIFYHOST,
    SSL_VERIFYPEER,
    STDERR,
    TIMECONDITION,
    TIMEOUT_MS,
    TIMEVALUE,
    UNIX_SOCKET_PATH,
    UNRESTRICTED_AUTH,
    UPLOAD,
    URL,
    USERAGENT,
    USERNAME,
    USERPWD,
    VERBOSE,
    WRITEFUNCTION,
    WRITEHEADER,
    XFERINFOFUNCTION,
    XOAUTH2_BEARER,
    CONNECTTIMEOUT,
    TIMEOUT,
    INFILESIZE_LARGE,
    MAXFILESIZE_LARGE,
    TIMEVALUE_LARGE;

    /** Options that tune libcurl or apply to other protocols. They do not change the result of an HTTP transfer. */
    private static final List<String> HINTS = List.of(
            "BINARYTRANSFER",
            "BUFFERSIZE",
            "UPLOAD_BUFFERSIZE",
            "DNS_CACHE_TIMEOUT",
            "DNS_USE_GLOBAL_CACHE",
            "NOSIGNAL",
            "TCP_NODELAY",
            "TCP_KEEPALIVE",
            "TCP_KEEPIDLE",
            "TCP_KEEPINTVL",
            "TCP_KEEPCNT",
            "TCP_FASTOPEN",
            "MAXCONNECTS",
            "PIPEWAIT",
            "SAFE_UPLOAD",
            "HEADEROPT",
            "EXPECT_100_TIMEOUT_MS",
            "HAPPY_EYEBALLS_TIMEOUT_MS",
            "MAXAGE_CONN",
            "SSL_ENABLE_ALPN",
            "SSL_ENABLE_NPN",
            "SSL_SESSIONID_CACHE",
            "SSL_OPTIONS",
            "CA_CACHE_TIMEOUT",
            "STREAM_WEIGHT",
            "SSLCERTTYPE",
            "SSLKEYTYPE",
            "PROXYAUTH",
            "SUPPRESS_CONNECT_HEADERS",
            "FTP_USE_EPSV",
            "TRANSFERTEXT");

    private static final Map<Long, CurlOption> BY_NUMBER =
            Arrays.stream(values()).collect(Collectors.toUnmodifiableMap(CurlOption::getNumber, option -> option));

    private static final long FIRST_POINTER = 10_000;
    private static final long FIRST_FUNCTION = 20_000;
    private static final long FIRST_OFFSET = 30_000;
    private static final long FIRST_BLOB = 40_000;

    enum Type {
        INTEGER,
        STRING,
        LIST,
        STREAM,
        CALLBACK
    }

    private long getNumber() {
        return CurlConstants.getValue("CURLOPT_" + name());
    }

    static @Nullable CurlOption findByNumber(long number) {
        return BY_NUMBER.get(number);
    }

    static boolean isHint(long number) {
        return HINTS.stream().anyMatch(name -> CurlConstants.getValue("CURLOPT_" + name) == number);
    }

    Type getType() {
        long number = getNumber();
        return switch (this) {
            case HTTPHEADER, PROXYHEADER, RESOLVE, CONNECT_TO -> Type.LIST;
            case FILE, INFILE, WRITEHEADER, STDERR -> Type.STREAM;
            case RETURNTRANSFER -> Type.INTEGER;
            default -> {
                if (number < FIRST_POINTER || (number >= FIRST_OFFSET && number < FIRST_BLOB)) yield Type.INTEGER;
                yield number >= FIRST_FUNCTION && number < FIRST_OFFSET ? Type.CALLBACK : Type.STRING;
            }
        };
    }
}
