package phpjvm.worker;

import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpVersion;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Connector;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.internal.HttpConnection;
import phpjvm.runtime.value.Bytes;

/**
 * An HTTP/1 connection that keeps the request target away from Jetty's URI parser, which rejects paths that PHP
 * accepts, such as "/100%". It also limits the total time for receiving a request's headers.
 */
final class RawTargetConnection extends HttpConnection {
    /** The path that Jetty sees for every request. */
    private static final String PLACEHOLDER_PATH = "/file";

    private static final Pattern SCHEME_AND_AUTHORITY = Pattern.compile("[a-zA-Z][a-zA-Z0-9+.-]*+://[^/?#]*+");

    /** The target of the current request. Jetty does not parse a pipelined request until the current one is complete. */
    private volatile String target = "";

    private RawTargetConnection(HttpConfiguration configuration, Connector connector, EndPoint endPoint) {
        super(configuration, connector, endPoint);
    }

    static HttpConnectionFactory createFactory(HttpConfiguration configuration) {
        return new HttpConnectionFactory(configuration) {
            @Override
            public Connection newConnection(Connector connector, EndPoint endPoint) {
                return configure(new RawTargetConnection(configuration, connector, endPoint), connector, endPoint);
            }
        };
    }

    static RequestTarget getTarget(Request request) {
        RawTargetConnection connection =
                (RawTargetConnection) request.getConnectionMetaData().getConnection();
        return RequestTarget.parseTarget(Bytes.fromJava(connection.target));
    }

    @Override
    protected HttpStreamOverHTTP1 newHttpStream(String method, String uri, HttpVersion version) {
        target = uri;
        if (uri.startsWith("/")) return super.newHttpStream(method, PLACEHOLDER_PATH, version);
        Matcher absoluteForm = SCHEME_AND_AUTHORITY.matcher(uri);
        if (!absoluteForm.lookingAt()) return super.newHttpStream(method, uri, version);
        target = (uri.startsWith("/", absoluteForm.end()) ? "" : "/") + uri.substring(absoluteForm.end());
        return super.newHttpStream(method, absoluteForm.group() + PLACEHOLDER_PATH, version);
    }

    @Override
    public void onFillable() {
        boolean isReceivingHeaders = getParser().inHeaderState() && !getParser().isStart();
        long timeoutNanos = TimeUnit.MILLISECONDS.toNanos(getEndPoint().getIdleTimeout());
        if (isReceivingHeaders && System.nanoTime() - getParser().getBeginNanoTime() > timeoutNanos)
            getEndPoint().close();
        else super.onFillable();
    }
}
