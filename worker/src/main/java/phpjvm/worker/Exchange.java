package phpjvm.worker;

import java.time.Duration;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * A request that waits for a script, and the response and callback that complete it.
 *
 * @param headers those of {@code request}, which remain valid after Jetty has recycled it
 * @param body null if the request has none
 */
record Exchange(
        Request request,
        Response response,
        Callback callback,
        Connection connection,
        HttpFields headers,
        RequestTarget target,
        Route.Script script,
        @Nullable BodyBuffer body,
        Duration clientTimeout) {
    /** Sends an error page for {@code status}, or aborts the response if it is already committed. */
    void sendError(int status) {
        if (!response.isCommitted()) response.reset();
        Response.writeError(request, response, callback, status);
    }

    void closeConnection() {
        connection.close();
    }
}
