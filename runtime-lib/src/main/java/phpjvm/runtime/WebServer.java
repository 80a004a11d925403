package phpjvm.runtime;

import java.io.IOException;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;

/** The runtime's interface to the HTTP server that runs the program. */
public interface WebServer {
    /**
     * Waits for a request and runs {@code handler} for it. Returns false if the program should terminate instead.
     *
     * @param keepsSuperglobals whether the request's superglobals remain until the next request, and $_ENV permanently
     */
    boolean handleRequest(Callback handler, boolean keepsSuperglobals);

    /** Returns true if the script handles requests through {@link #handleRequest}. */
    boolean isWorkerMode();

    /** Returns the zero-based index of the worker. */
    int getWorkerId();

    /** Returns the start of the current or last request, in seconds since the epoch. */
    double getRequestTime();

    /** Sends the response while the script continues. Returns false if there is no open response. */
    boolean finishResponse();

    /** Returns the headers of the current request, by name. */
    PhpArray getRequestHeaders();

    /** Writes the first {@code count} of {@code bytes} to the response body. The server may buffer them. */
    void writeBody(byte[] bytes, int count) throws IOException;

    /** Sends the response headers and the buffered body. */
    void flushResponse() throws IOException;

    /** Called on a fatal error or an uncaught exception. */
    void onFatalError();

    /** Called on heap exhaustion. Releases memory so that the error can be reported. */
    void onHeapExhausted();

    /** Called when an exception is freed without running its destructor. */
    void onExceptionDropped();
}
