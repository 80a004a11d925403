package phpjvm.extensions.mysqli.client;

import java.io.IOException;
import java.util.List;
import org.mariadb.jdbc.client.socket.Writer;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.pdo.driver.DatabaseException;

/** A statement that the server has prepared. */
public final class ServerStatement {
    public final int id;
    public final int parameterCount;
    private final MysqlSession session;
    List<Column> columns;

    ServerStatement(MysqlSession session, int id, int parameterCount, List<Column> columns) {
        this.session = session;
        this.id = id;
        this.parameterCount = parameterCount;
        this.columns = columns;
    }

    public List<Column> getColumns() {
        return columns;
    }

    /** Each of {@code arguments} is PHP's null, a Long, a Double, a String, or a byte[] for binary data. */
    public List<QueryResult> execute(List<Object> arguments) throws DatabaseException {
        return session.recordResults(session.sendCommand(
                Command.EXECUTE, writer -> writeExecution(writer, arguments), reader -> reader.readResults(this)));
    }

    private void writeExecution(Writer writer, List<Object> arguments) throws IOException {
        writer.writeInt(id);
        // No cursor, and one iteration.
        writer.writeByte(0);
        writer.writeInt(1);
        if (arguments.isEmpty()) return;
        byte[] nulls = new byte[(arguments.size() + 7) / 8];
        for (int i = 0; i < arguments.size(); i++)
            if (arguments.get(i) == Null.NULL) nulls[i / 8] |= (byte) (1 << (i % 8));
        writer.writeBytes(nulls);
        // The types follow.
        writer.writeByte(1);
        for (Object argument : arguments) {
            writer.writeShort((short)
                    switch (argument) {
                        case Long _ -> Column.LONGLONG;
                        case Double _ -> Column.DOUBLE;
                        case byte[] _ -> Column.LONG_BLOB;
                        default -> Column.VAR_STRING;
                    });
        }
        for (Object argument : arguments) {
            switch (argument) {
                case Long number -> writer.writeLong(number);
                case Double number -> writer.writeDouble(number);
                case String text -> writeBytes(writer, Bytes.toArray(text));
                case byte[] bytes -> writeBytes(writer, bytes);
                default -> {}
            }
        }
    }

    private static void writeBytes(Writer writer, byte[] bytes) throws IOException {
        writer.writeLength(bytes.length);
        writer.writeBytes(bytes);
    }

    public void close() {
        try {
            session.executeCommand(new Command<Void>(Command.CLOSE_STATEMENT, writer -> writer.writeInt(id), null));
        } catch (DatabaseException _) {
            // The statement ended with its session.
        }
    }
}
