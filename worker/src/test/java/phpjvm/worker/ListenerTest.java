package phpjvm.worker;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import phpjvm.runtime.value.Bytes;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ListenerTest {
    private final CountDownLatch selectorBlocked = new CountDownLatch(1);
    private final CountDownLatch testFinished = new CountDownLatch(1);

    /**
     * Declares itself non-blocking, so it runs on a selector thread, and then blocks that thread on its first request.
     */
    private final class BlockingHandler extends Handler.Abstract.NonBlocking {
        @Override
        public boolean handle(Request request, Response response, Callback callback) throws InterruptedException {
            boolean isFirstRequest = selectorBlocked.getCount() > 0;
            selectorBlocked.countDown();
            if (isFirstRequest) testFinished.await();
            callback.succeeded();
            return true;
        }
    }

    private static Socket sendRequest(Listener listener) throws IOException {
        Socket socket = new Socket(InetAddress.getLoopbackAddress(), listener.getPort());
        socket.getOutputStream().write(Bytes.toArray("GET / HTTP/1.0\r\n\r\n"));
        return socket;
    }

    @Test
    void rebindsPortWhenSelectorThreadIsUnresponsive() throws Exception {
        Listener listener = new Listener("127.0.0.1:0", Duration.ofSeconds(30), BlockingHandler::new);
        listener.start();
        try (Socket blockedSocket = sendRequest(listener)) {
            selectorBlocked.await();
            listener.restartIfUnresponsive();
            assertEquals(-1, blockedSocket.getInputStream().read());
            try (Socket nextSocket = sendRequest(listener)) {
                assertTrue(Bytes.of(nextSocket.getInputStream().readAllBytes()).contains(" 200 OK"));
            }
        } finally {
            testFinished.countDown();
            listener.stop(System.nanoTime() + TimeUnit.SECONDS.toNanos(10));
        }
    }
}
