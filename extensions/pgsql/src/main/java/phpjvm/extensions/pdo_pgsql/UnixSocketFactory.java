package phpjvm.extensions.pdo_pgsql;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.net.SocketAddress;
import java.net.SocketTimeoutException;
import java.net.UnixDomainSocketAddress;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import javax.net.SocketFactory;

/** Gives pgjdbc, which needs a {@link Socket}, a Unix domain socket, which the JDK offers only as a channel. */
public final class UnixSocketFactory extends SocketFactory {
    private final String path;

    public UnixSocketFactory(String path) {
        this.path = path;
    }

    @Override
    public Socket createSocket() throws IOException {
        return new ChannelSocket(SocketChannel.open(UnixDomainSocketAddress.of(path)));
    }

    @Override
    public Socket createSocket(String host, int port) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket(String host, int port, InetAddress localHost, int localPort) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket(InetAddress host, int port) throws IOException {
        return createSocket();
    }

    @Override
    public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort) throws IOException {
        return createSocket();
    }

    /** TCP options go to the superclass's socket, which is never connected. */
    private static final class ChannelSocket extends Socket {
        private final SocketChannel channel;
        private final Selector selector = Selector.open();
        private final SelectionKey key;

        ChannelSocket(SocketChannel channel) throws IOException {
            this.channel = channel;
            this.key = channel.configureBlocking(false).register(selector, 0);
        }

        @Override
        public boolean isConnected() {
            return true;
        }

        @Override
        public void connect(SocketAddress endpoint, int timeout) {}

        private void waitUntilReady(int operation) throws IOException {
            key.interestOps(operation);
            if (selector.select(_ -> {}, getSoTimeout()) == 0 && getSoTimeout() > 0) throw new SocketTimeoutException();
        }

        @Override
        public InputStream getInputStream() {
            return new InputStream() {
                @Override
                public int read() throws IOException {
                    byte[] single = new byte[1];
                    return read(single, 0, 1) < 0 ? -1 : single[0] & 0xff;
                }

                @Override
                public int read(byte[] bytes, int offset, int length) throws IOException {
                    while (true) {
                        int count = channel.read(ByteBuffer.wrap(bytes, offset, length));
                        if (count != 0 || length == 0) return count;
                        waitUntilReady(SelectionKey.OP_READ);
                    }
                }
            };
        }

        @Override
        public OutputStream getOutputStream() {
            return new OutputStream() {
                @Override
                public void write(int value) throws IOException {
                    write(new byte[] {(byte) value}, 0, 1);
                }

                @Override
                public void write(byte[] bytes, int offset, int length) throws IOException {
                    ByteBuffer remaining = ByteBuffer.wrap(bytes, offset, length);
                    while (remaining.hasRemaining())
                        if (channel.write(remaining) == 0) waitUntilReady(SelectionKey.OP_WRITE);
                }
            };
        }

        @Override
        public void close() throws IOException {
            try (selector;
                    channel) {
                super.close();
            }
        }
    }
}
