package phpjvm.worker;

import java.io.IOException;
import java.io.PrintStream;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import org.eclipse.jetty.http.HttpStatus;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.Execution;
import phpjvm.runtime.WebServer;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ExitException;
import phpjvm.stdlib.standard.file.Uploads;
import phpjvm.stdlib.standard.output.OutputFunctions;

/** One execution of the script in its own context. Implements the server interface that the script's built-ins call. */
final class ScriptInstance implements WebServer {
    final Context context;
    private final Worker worker;
    private final boolean isFrontController;
    private final Route.Script script;
    private boolean calledEntryPoint;
    private boolean handlingRequest;
    private boolean stopRequested;
    private boolean needsRestart;
    private boolean hasUnreportedFailure;
    private long requestCount;
    private double requestTime;

    /** How a script that was started without a request terminated. */
    enum Outcome {
        NEVER_SERVED,
        FAILED_TO_BOOT,
        FAILED,
        MAX_REQUESTS_REACHED,
        ENDED
    }

    /** If {@code worker} already has a request, its script handles it directly. Otherwise the entry script boots. */
    ScriptInstance(Worker worker) {
        this.worker = worker;
        this.isFrontController = worker.response != null;
        this.script =
                worker.response != null ? worker.response.exchange.script() : worker.pool.router.routeToEntry("/");
        this.context = worker.pool.application.createContext(this, script.file(), worker.pool.hasDocumentRoot);
    }

    Outcome runScript() throws InterruptedException {
        int exitCode = new Execution(context, script.file(), this::initializeScript).runAndWait();
        context.getState(Uploads.class).deleteAll();
        BufferedResponse response = getOpenResponse();
        if (response != null && exitCode != Execution.INTERNAL_ERROR && !hasUnreportedFailure)
            response.sealResponse(context);
        if (!calledEntryPoint) return exitCode == 0 ? Outcome.NEVER_SERVED : Outcome.FAILED_TO_BOOT;
        if (handlingRequest || needsRestart || exitCode != 0) return Outcome.FAILED;
        return requestCount >= worker.pool.maxRequests ? Outcome.MAX_REQUESTS_REACHED : Outcome.ENDED;
    }

    private void initializeScript() {
        boolean announcesWorkerMode =
                !isFrontController || (canBecomeWorker() && worker.pool.application.hasWorkerLibrary());
        RequestVariables.defineServerVariables(context, script, announcesWorkerMode);
        if (worker.response != null) startRequest(worker.response.exchange);
    }

    private void startRequest(Exchange exchange) {
        requestTime = ChronoUnit.MICROS.between(Instant.EPOCH, Instant.now()) / 1e6;
        RequestVariables.defineSuperglobals(context, exchange, requestTime);
        OutputFunctions.startConfiguredBuffer(context);
        Execution.startConfiguredSession(context);
    }

    private boolean canBecomeWorker() {
        return worker.pool.mode != ServeOptions.Mode.CLASSIC && worker.pool.isEntryScript(script);
    }

    @Override
    public boolean isWorkerMode() {
        return !isFrontController;
    }

    @Override
    public int getWorkerId() {
        return worker.id;
    }

    @Override
    public double getRequestTime() {
        return requestTime;
    }

    @Override
    public boolean handleRequest(Callback handler, boolean keepsSuperglobals) {
        if (isFrontController && !canBecomeWorker())
            throw Errors.newException(
                    "RuntimeException", BuiltinErrors.getFunctionName() + "() called while not in worker mode");
        if (isFrontController) throw restartAsWorkerScript();
        if (handlingRequest)
            throw Errors.newError(
                    BuiltinErrors.getFunctionName() + "(): Cannot be called while a request is being handled");
        // Terminates a script that ignores the false result and keeps looping.
        if (stopRequested) throw new ExitException();
        calledEntryPoint = true;
        context.timeLimit.restartTimer(0);
        RequestScope.prepareForRequest(context, keepsSuperglobals);
        worker.markBooted();
        BufferedResponse response =
                needsRestart || requestCount >= worker.pool.maxRequests ? null : worker.acceptEntryRequest();
        context.timeLimit.restartTimer(context.ini.getInt("max_execution_time"));
        context.memoryLimit.beginRequest();
        stopRequested = response == null;
        if (response == null) return false;
        // A fatal error propagates through this call, and terminates both the request and the script.
        handlingRequest = true;
        needsRestart = !new RequestScope(context, keepsSuperglobals)
                .runHandler(response, () -> startRequest(response.exchange), handler);
        handlingRequest = false;
        requestCount++;
        worker.completeRequest();
        return true;
    }

    /**
     * Restarts the script in worker mode, because its boot code has seen request data. The request is retried after the
     * restart.
     */
    private ExitException restartAsWorkerScript() {
        worker.pool.isWorkerScript = true;
        BufferedResponse response = getOpenResponse();
        if (response != null && !response.isStreaming()) worker.postponeRequest(response);
        return new ExitException();
    }

    private @Nullable BufferedResponse getOpenResponse() {
        return worker.response == null || worker.response.isSealed() ? null : worker.response;
    }

    @Override
    public PhpArray getRequestHeaders() {
        return worker.response == null
                ? PhpArray.EMPTY
                : RequestVariables.getHeaders(worker.response.exchange.headers());
    }

    @Override
    public boolean finishResponse() {
        BufferedResponse response = getOpenResponse();
        if (response == null) return false;
        response.sealResponse(context);
        response.sendResponse();
        return true;
    }

    @Override
    public void writeBody(byte[] bytes, int count) throws IOException {
        // Output after fastcgi_finish_request() is discarded.
        if (worker.response != null && worker.response.isSent()) return;
        BufferedResponse response = getOpenResponse();
        if (response == null) new PrintStream(context.host.getOutputStream(), true).write(bytes, 0, count);
        else if (response.appendOutput(bytes, count)) response.flushBuffer(context);
    }

    @Override
    public void flushResponse() throws IOException {
        BufferedResponse response = getOpenResponse();
        if (response != null) response.flushBuffer(context);
    }

    @Override
    public void onFatalError() {
        BufferedResponse response = getOpenResponse();
        if (response != null)
            response.markFailed(
                    context,
                    context.timeLimit.hasTimedOut()
                            ? HttpStatus.GATEWAY_TIMEOUT_504
                            : HttpStatus.INTERNAL_SERVER_ERROR_500);
        hasUnreportedFailure = false;
    }

    @Override
    public void onHeapExhausted() {
        worker.pool.heapGuard.releaseReserve();
        // The allocation for the error report, which sets the status, may itself fail.
        hasUnreportedFailure = true;
    }

    @Override
    public void onExceptionDropped() {
        worker.pool.metrics.droppedExceptions.increment();
    }
}
