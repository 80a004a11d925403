package phpjvm.extensions.pdo_pgsql;

import java.net.ConnectException;
import java.sql.SQLException;
import java.util.HexFormat;
import org.jspecify.annotations.Nullable;
import org.postgresql.util.PSQLException;
import org.postgresql.util.ServerErrorMessage;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.pdo.driver.DatabaseException;

/** Converts pgjdbc's exceptions to the errors that PHP reports with libpq. */
final class PostgresqlErrors {
    /** libpq's result status PGRES_FATAL_ERROR, which PHP gives as the error number. */
    private static final int FATAL_ERROR = 7;

    /** libpq shortens the quoted line of a statement to this many characters, with some after the error's position. */
    private static final int MAX_QUOTED_WIDTH = 60;

    private static final int MIN_WIDTH_AFTER_POSITION = 10;

    private PostgresqlErrors() {}

    static DatabaseException translateConnectError(SQLException e, String server) {
        String reason = e.getCause() instanceof ConnectException
                ? "Connection refused\n\tIs the server running on that host and accepting TCP/IP connections?"
                : formatMessage(e, "");
        return new DatabaseException(
                "08006", FATAL_ERROR, Bytes.fromJava("connection to server " + server + " failed: " + reason));
    }

    /** {@code sql} is the statement that failed, as the server received it. */
    static DatabaseException translateError(SQLException e, String sql) {
        boolean isFromServer = e instanceof PSQLException failure && failure.getServerErrorMessage() != null;
        String state = isFromServer ? e.getSQLState() : DatabaseException.GENERAL_ERROR;
        // Frameworks recognize a lost connection by libpq's wording.
        boolean isLost = !isFromServer && String.valueOf(e.getSQLState()).startsWith("08");
        return new DatabaseException(
                state, FATAL_ERROR, isLost ? "no connection to the server" : Bytes.fromJava(formatMessage(e, sql)));
    }

    /** Decodes UTF-8, and fails as the server would for other bytes, which JDBC cannot send. */
    static String decodeText(String bytes) throws DatabaseException {
        return decodeText(bytes, "");
    }

    /** {@code errorSuffix} ends the message of the error. */
    static String decodeText(String bytes, String errorSuffix) throws DatabaseException {
        if (Utf8.isValid(bytes, 0)) return Bytes.toJava(bytes);
        String invalid = HexFormat.of().toHexDigits((byte) bytes.charAt(Utf8.findFirstInvalid(bytes, 0)));
        throw new DatabaseException(
                "22021",
                FATAL_ERROR,
                "ERROR:  invalid byte sequence for encoding \"UTF8\": 0x" + invalid + errorSuffix);
    }

    private static String formatMessage(SQLException e, String sql) {
        ServerErrorMessage error = e instanceof PSQLException failure ? failure.getServerErrorMessage() : null;
        if (error == null) return String.valueOf(e.getMessage());
        StringBuilder text = new StringBuilder(error.getSeverity() + ":  " + error.getMessage());
        String internalQuery = error.getInternalQuery();
        if (error.getPosition() > 0) appendPosition(text, sql, error.getPosition());
        else if (internalQuery != null && error.getInternalPosition() > 0)
            appendPosition(text, internalQuery, error.getInternalPosition());
        appendField(text, "DETAIL", error.getDetail());
        appendField(text, "HINT", error.getHint());
        appendField(text, "QUERY", internalQuery);
        appendField(text, "CONTEXT", error.getWhere());
        return text.toString();
    }

    private static void appendField(StringBuilder text, String label, @Nullable String value) {
        if (value != null) text.append("\n" + label + ":  " + value);
    }

    /** Quotes the line of {@code sql} that has the character {@code position}, counted from 1, with a caret below it. */
    private static void appendPosition(StringBuilder text, String sql, int position) {
        if (position > sql.codePointCount(0, sql.length()) + 1) return;
        int offset = sql.offsetByCodePoints(0, position - 1);
        int lineStart = sql.lastIndexOf('\n', offset - 1) + 1;
        int lineEnd = sql.indexOf('\n', offset) < 0 ? sql.length() : sql.indexOf('\n', offset);
        int end = Math.min(lineEnd, Math.max(lineStart + MAX_QUOTED_WIDTH, offset + MIN_WIDTH_AFTER_POSITION));
        int start = Math.max(lineStart, end - MAX_QUOTED_WIDTH);
        long lineNumber =
                1 + sql.chars().limit(lineStart).filter(c -> c == '\n').count();
        String prefix = "LINE " + lineNumber + ": " + (start > lineStart ? "..." : "");
        text.append("\n" + prefix + sql.substring(start, end).replace('\t', ' ') + (end < lineEnd ? "..." : ""));
        text.append("\n" + " ".repeat(prefix.length() + offset - start) + "^");
    }
}
