package phpjvm.extensions.mysqli.client;

import java.io.IOException;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mariadb.jdbc.Statement;
import org.mariadb.jdbc.client.Completion;
import org.mariadb.jdbc.client.Context;
import org.mariadb.jdbc.client.socket.Reader;
import org.mariadb.jdbc.client.socket.Writer;
import org.mariadb.jdbc.client.util.ClosableLock;
import org.mariadb.jdbc.export.ExceptionFactory;
import org.mariadb.jdbc.message.ClientMessage;
import phpjvm.stdlib.pdo.driver.DatabaseException;

/** One command of the protocol, and its answer once the driver has executed it. */
final class Command<T> implements ClientMessage, Completion {
    static final int INIT_DB = 0x02;
    static final int QUERY = 0x03;
    static final int STATISTICS = 0x09;
    static final int PING = 0x0e;
    static final int PREPARE = 0x16;
    static final int EXECUTE = 0x17;
    static final int CLOSE_STATEMENT = 0x19;
    static final int SET_OPTION = 0x1b;

    interface Payload {
        void writeTo(Writer writer) throws IOException;
    }

    interface Parser<T> {
        T readFrom(ResponseReader reader) throws IOException, DatabaseException;
    }

    private final int code;
    private final Payload payload;
    private final @Nullable Parser<T> parser;
    private @Nullable T answer;
    private @Nullable DatabaseException error;

    /** {@code parser} is null for a command that the server does not answer. */
    Command(int code, Payload payload, @Nullable Parser<T> parser) {
        this.code = code;
        this.payload = payload;
        this.parser = parser;
    }

    T getAnswer() throws DatabaseException {
        if (error != null) throw error;
        return Objects.requireNonNull(answer);
    }

    /** Returns the number of answers to read. */
    @Override
    public int encode(Writer writer, Context session) throws IOException {
        writer.initPacket();
        writer.writeByte(code);
        payload.writeTo(writer);
        writer.flush();
        return parser == null ? 0 : 1;
    }

    @Override
    public Completion readPacket(
            Statement statement,
            int fetchSize,
            long maxRows,
            int concurrency,
            int resultType,
            boolean closeOnCompletion,
            Reader reader,
            Writer writer,
            Context session,
            ExceptionFactory exceptions,
            ClosableLock lock,
            boolean traces,
            ClientMessage message,
            Consumer<String> redirect)
            throws IOException {
        try {
            answer = Objects.requireNonNull(parser).readFrom(new ResponseReader(reader, session));
        } catch (DatabaseException e) {
            error = e;
        }
        return this;
    }
}
