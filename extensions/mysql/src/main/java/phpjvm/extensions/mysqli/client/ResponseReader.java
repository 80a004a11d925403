package phpjvm.extensions.mysqli.client;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mariadb.jdbc.client.Context;
import org.mariadb.jdbc.client.socket.Reader;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.pdo.driver.DatabaseException;

/** Reads the packets that answer one command, and keeps the driver's copy of the server status current. */
final class ResponseReader {
    private static final int OK = 0;
    private static final int END = 0xfe;
    private static final int ERROR = 0xff;
    private static final int LOCAL_FILE_REQUEST = 0xfb;
    private static final int MAX_PACKET_SIZE = 0xffffff;
    private static final int MORE_RESULTS = 8;

    private final Reader packets;
    private final Context session;

    ResponseReader(Reader packets, Context session) {
        this.packets = packets;
        this.session = session;
    }

    /** Reads a result for each statement. {@code prepared} is null for the text protocol. */
    List<QueryResult> readResults(@Nullable ServerStatement prepared) throws IOException {
        List<QueryResult> results = new ArrayList<>();
        do {
            results.add(readResult(prepared));
        } while ((session.getServerStatus() & MORE_RESULTS) != 0);
        return results;
    }

    private QueryResult readResult(@Nullable ServerStatement prepared) throws IOException {
        byte[] first = packets.readPacket(false);
        if (getHeader(first) == ERROR) return QueryResult.ofError(parseError(first));
        if (getHeader(first) == OK || isEnd(first)) return parseCompletion(first);
        if (getHeader(first) == LOCAL_FILE_REQUEST) throw new IOException("the server asked for a local file");
        PacketReader header = new PacketReader(first);
        int columnCount = (int) header.readLength();
        // MariaDB omits the columns of a prepared statement if they have not changed.
        boolean omitsColumns = header.hasRemaining() && header.readInt(1) == 0;
        List<Column> columns = readColumns(omitsColumns ? 0 : columnCount);
        if (prepared != null && omitsColumns) columns = prepared.columns;
        if (prepared != null) prepared.columns = columns;
        List<byte[]> rows = new ArrayList<>();
        while (true) {
            byte[] packet = packets.readPacket(false);
            if (getHeader(packet) == ERROR) return QueryResult.ofError(parseError(packet));
            if (isEnd(packet))
                return new QueryResult(
                        columns,
                        rows,
                        prepared != null,
                        rows.size(),
                        0,
                        parseCompletion(packet).warningCount(),
                        "",
                        null);
            rows.add(packet);
        }
    }

    ServerStatement readPrepared(MysqlSession owner) throws IOException, DatabaseException {
        byte[] first = packets.readPacket(false);
        if (getHeader(first) == ERROR) throw parseError(first);
        PacketReader reader = new PacketReader(first);
        reader.skipBytes(1);
        int id = (int) reader.readInt(4);
        int columnCount = (int) reader.readInt(2);
        int parameterCount = (int) reader.readInt(2);
        if (parameterCount > 0) readColumns(parameterCount);
        return new ServerStatement(owner, id, parameterCount, columnCount > 0 ? readColumns(columnCount) : List.of());
    }

    private List<Column> readColumns(int count) throws IOException {
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < count; i++) columns.add(Column.parse(packets.readPacket(false)));
        if (!session.isEofDeprecated()) packets.readPacket(false);
        return columns;
    }

    /** Reads an answer that is one packet of text. */
    String readText() throws IOException, DatabaseException {
        byte[] packet = packets.readPacket(false);
        if (getHeader(packet) == ERROR) throw parseError(packet);
        return Bytes.of(packet);
    }

    /** Parses an OK packet, or the older EOF packet. */
    private QueryResult parseCompletion(byte[] packet) {
        PacketReader reader = new PacketReader(packet);
        reader.skipBytes(1);
        if (getHeader(packet) == END && packet.length < 7) {
            int warningCount = (int) reader.readInt(2);
            session.setServerStatus((int) reader.readInt(2));
            return new QueryResult(List.of(), List.of(), false, 0, 0, warningCount, "", null);
        }
        long affectedRows = reader.readLength();
        long insertId = reader.readLength();
        session.setServerStatus((int) reader.readInt(2));
        int warningCount = (int) reader.readInt(2);
        String info = reader.hasRemaining() ? reader.readString() : "";
        return new QueryResult(List.of(), List.of(), false, affectedRows, insertId, warningCount, info, null);
    }

    private DatabaseException parseError(byte[] packet) {
        session.setServerStatus(session.getServerStatus() & ~MORE_RESULTS);
        PacketReader reader = new PacketReader(packet);
        reader.skipBytes(1);
        long code = reader.readInt(2);
        String text = reader.readRest();
        return text.startsWith("#")
                ? new DatabaseException(text.substring(1, 6), code, text.substring(6))
                : new DatabaseException(DatabaseException.GENERAL_ERROR, code, text);
    }

    private static int getHeader(byte[] packet) {
        return packet[0] & 0xff;
    }

    /** A text row can start with the same byte, but then fills a whole packet. */
    private static boolean isEnd(byte[] packet) {
        return getHeader(packet) == END && packet.length < MAX_PACKET_SIZE;
    }
}
