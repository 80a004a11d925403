package phpjvm.stdlib.server;

import java.util.Objects;
import phpjvm.runtime.Context;
import phpjvm.runtime.WebServer;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.call.Callback;
import phpjvm.stdlib.core.CoreConstants;
import phpjvm.stdlib.standard.output.Headers;
import phpjvm.stdlib.standard.system.SystemFunctions;

/** The functions that exist only in a server, under the names that FrankenPHP, OxPHP, PHP-FPM and Apache give them. */
public final class ServerFunctions {
    private ServerFunctions() {}

    /** OxPHP's entry point. Serves requests until the worker must terminate. */
    @Builtin("oxphp_worker")
    public static boolean oxphpWorker(Context context, Callback handler) {
        boolean keepRunning = true;
        while (keepRunning) keepRunning = getServer(context).handleRequest(handler, false);
        return true;
    }

    /** FrankenPHP's entry point, which serves one request. */
    @Builtin("frankenphp_handle_request")
    public static boolean frankenphpHandleRequest(Context context, Callback handler) {
        return getServer(context).handleRequest(handler, true);
    }

    @Builtin("oxphp_is_worker")
    public static boolean oxphpIsWorker(Context context) {
        return getServer(context).isWorkerMode();
    }

    @Builtin("oxphp_worker_id")
    public static long oxphpWorkerId(Context context) {
        return getServer(context).getWorkerId();
    }

    @Builtin("oxphp_server_info")
    public static PhpArray oxphpServerInfo(Context context) {
        PhpArray info = new PhpArray();
        info.put("sapi", SystemFunctions.phpSapiName(context));
        info.put("version", CoreConstants.PHP_VERSION);
        info.put("worker_id", oxphpWorkerId(context));
        info.put("request_time", getServer(context).getRequestTime());
        info.put("worker_mode", oxphpIsWorker(context));
        return info;
    }

    @Builtin({"fastcgi_finish_request", "frankenphp_finish_request", "oxphp_finish_request"})
    public static boolean finishRequest(Context context) {
        context.output.endBuffers();
        context.output.flush();
        return getServer(context).finishResponse();
    }

    @Builtin({"getallheaders", "apache_request_headers", "frankenphp_request_headers"})
    public static PhpArray getRequestHeaders(Context context) {
        return getServer(context).getRequestHeaders();
    }

    @Builtin({"apache_response_headers", "frankenphp_response_headers"})
    public static PhpArray getResponseHeaders(Context context) {
        PhpArray headers = new PhpArray();
        for (String line : context.getState(Headers.class).getLines()) {
            int colon = line.indexOf(':');
            headers.put(
                    line.substring(0, colon).strip(), line.substring(colon + 1).strip());
        }
        return headers;
    }

    private static WebServer getServer(Context context) {
        return Objects.requireNonNull(context.host.server);
    }
}
