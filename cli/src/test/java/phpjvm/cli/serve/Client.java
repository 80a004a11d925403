package phpjvm.cli.serve;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import phpjvm.runtime.value.Bytes;

/** An HTTP client for a loopback server. Bodies are byte strings. */
record Client(int port, HttpClient http) {
    Client(int port) {
        this(
                port,
                HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .proxy(HttpClient.Builder.NO_PROXY)
                        .executor(Runnable::run)
                        .build());
    }

    HttpRequest.Builder newRequest(String target) {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + target))
                .timeout(Duration.ofSeconds(60));
    }

    HttpResponse<String> sendRequest(HttpRequest.Builder request) throws IOException, InterruptedException {
        return http.send(request.build(), HttpResponse.BodyHandlers.ofString(StandardCharsets.ISO_8859_1));
    }

    /** Returns after the response headers are received. */
    HttpResponse<InputStream> openStream(String target) throws IOException, InterruptedException {
        return http.send(newRequest(target).build(), HttpResponse.BodyHandlers.ofInputStream());
    }

    /** Returns the status code and the body. */
    String get(String target) throws IOException, InterruptedException {
        return summarizeResponse(sendRequest(newRequest(target)));
    }

    HttpResponse<String> post(String target, String type, String body) throws IOException, InterruptedException {
        return sendRequest(newRequest(target)
                .header("Content-Type", type)
                .POST(HttpRequest.BodyPublishers.ofByteArray(Bytes.toArray(body))));
    }

    static String summarizeResponse(HttpResponse<String> response) {
        return (response.statusCode() + " " + response.body()).strip();
    }

    /** Sends {@code request} verbatim, and returns the entire response. */
    String sendRaw(String request) throws IOException {
        try (Socket socket = openSocket(request)) {
            return Bytes.of(socket.getInputStream().readAllBytes());
        }
    }

    /** Sends a request for {@code target} exactly as it is written, and returns the entire response. */
    String sendRaw(String method, String target) throws IOException {
        return sendRaw(method + " " + target + " HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n");
    }

    /** Opens a connection and sends {@code bytes}. */
    Socket openSocket(String bytes) throws IOException {
        Socket socket = new Socket(Proxy.NO_PROXY);
        socket.connect(new InetSocketAddress(InetAddress.getLoopbackAddress(), port));
        socket.setSoTimeout(60_000);
        socket.getOutputStream().write(Bytes.toArray(bytes));
        return socket;
    }
}
