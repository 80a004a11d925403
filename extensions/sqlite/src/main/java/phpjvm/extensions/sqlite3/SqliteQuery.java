package phpjvm.extensions.sqlite3;

import java.sql.SQLException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sqlite.core.Codes;
import org.sqlite.core.CoreStatement;
import org.sqlite.core.DB;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.pdo.driver.DatabaseException;
import phpjvm.stdlib.pdo.driver.SqlScanner;

/** One compiled SQL statement and its cursor. Column indexes start at 0. */
public final class SqliteQuery implements AutoCloseable {
    private static final Set<String> WRITING_OPCODES = Set.of("Vacuum", "JournalMode", "Checkpoint");

    private final SqliteDatabase database;
    private final DB driver;
    private final String sql;
    private final List<SqlScanner.Placeholder> placeholders;

    /** The parameter index, from 0, of each placeholder. */
    private final int[] placeholderIndexes;

    private final Map<String, Integer> namedIndexes = new HashMap<>();
    private int parameterCount;
    private String compiledSql = "";
    private @Nullable CoreStatement statement;
    private List<String> columnNames = List.of();
    private State state = State.DONE;

    private enum State {
        /** {@link #start} has stepped to the first row, which {@link #fetchRow} has yet to return. */
        BEFORE_FIRST_ROW,
        ON_ROW,
        DONE
    }

    /** Reads from the native statement. */
    private interface Access<T> {
        T readFrom(long pointer) throws SQLException;
    }

    public SqliteQuery(SqliteDatabase database, String sql) throws DatabaseException {
        this.database = database;
        this.driver = database.jdbc.getDatabase();
        this.sql = sql;
        this.placeholders = SqlScanner.findPlaceholders(sql, SqlScanner.Dialect.SQLITE);
        compileSql(sql);
        this.placeholderIndexes = placeholders.stream()
                .mapToInt(placeholder -> assignIndex(placeholder.text()))
                .toArray();
    }

    /** Follows SQLite's rule: "?NNN" names its index, a repeated name keeps it, and others take the next. */
    private int assignIndex(String placeholder) {
        int index = parameterCount;
        if (!placeholder.startsWith("?")) index = namedIndexes.computeIfAbsent(placeholder, _ -> parameterCount);
        else if (placeholder.length() > 1) index = Integer.parseInt(placeholder.substring(1)) - 1;
        parameterCount = Math.max(parameterCount, index + 1);
        return index;
    }

    private void compileSql(String text) throws DatabaseException {
        close();
        compiledSql = text;
        // The driver cannot compile a text that has no statement.
        if (!SqlScanner.hasStatement(text, SqlScanner.Dialect.SQLITE)) return;
        try {
            statement = (CoreStatement) database.jdbc.prepareStatement(SqliteDatabase.toJavaSql(text));
        } catch (SQLException e) {
            throw database.translateError(e);
        }
        readColumnNames();
    }

    private void readColumnNames() throws DatabaseException {
        List<String> names = Stream.of(accessStatement(driver::column_names))
                .map(Bytes::fromJava)
                .toList();
        if (!names.equals(columnNames)) columnNames = names;
    }

    public boolean isEmpty() {
        return statement == null;
    }

    public int getParameterCount() {
        return parameterCount;
    }

    /** Returns the index from 0 of the parameter {@code name}, which includes its prefix, or -1. */
    public int findParameter(String name) {
        return namedIndexes.getOrDefault(name, -1);
    }

    /** Binds {@code arguments} from {@link SqliteValues#toArgument}, and runs to the first row. Missing ones are null. */
    public void start(List<@Nullable Object> arguments) throws DatabaseException {
        reset();
        @Nullable Object[] values = Arrays.copyOf(arguments.toArray(), parameterCount);
        boolean hasRawText = arguments.stream().anyMatch(SqliteValues.RawText.class::isInstance);
        // Concatenation turns a blob into text with the same bytes.
        String text = !hasRawText
                ? sql
                : replaceParameters(index -> values[index] instanceof SqliteValues.RawText
                        ? "(?" + (index + 1) + " || '')"
                        : "?" + (index + 1));
        for (int i = 0; i < values.length; i++)
            if (values[i] instanceof SqliteValues.RawText raw) values[i] = raw.bytes();
        // The driver finalizes a statement after most errors.
        if (!text.equals(compiledSql) || (statement != null && statement.pointer.isClosed())) compileSql(text);
        if (statement == null) return;
        try {
            if (driver.execute(statement, values)) state = State.BEFORE_FIRST_ROW;
        } catch (SQLException e) {
            DatabaseException error = database.translateError(e);
            reset();
            throw error;
        } finally {
            database.callbacks.throwPending();
        }
        // SQLite compiles the statement again after a schema change.
        if (!columnNames.isEmpty() && !hasRawText) readColumnNames();
    }

    /** Returns the SQL with each placeholder replaced by the text for its parameter index. */
    public String replaceParameters(IntFunction<String> replacement) {
        StringBuilder result = new StringBuilder();
        int offset = 0;
        for (int i = 0; i < placeholderIndexes.length; i++) {
            result.append(sql, offset, placeholders.get(i).start()).append(replacement.apply(placeholderIndexes[i]));
            offset = placeholders.get(i).getEnd();
        }
        return result.append(sql, offset, sql.length()).toString();
    }

    /** Moves to the next row. Returns false if there is none. */
    public boolean fetchRow() throws DatabaseException {
        if (state == State.DONE) return false;
        if (state == State.ON_ROW) {
            boolean hasRow = false;
            try {
                hasRow = accessStatement(pointer -> {
                    int result = driver.step(pointer);
                    if (result != Codes.SQLITE_ROW && result != Codes.SQLITE_DONE) driver.throwex(result);
                    return result == Codes.SQLITE_ROW;
                });
            } finally {
                if (!hasRow) reset();
                database.callbacks.throwPending();
            }
            return hasRow;
        }
        state = State.ON_ROW;
        return true;
    }

    /** Returns true if the statement has started and has not reached its end. */
    public boolean isBusy() {
        return state != State.DONE;
    }

    public boolean isOnRow() {
        return state == State.ON_ROW;
    }

    public String getSql() {
        return sql;
    }

    public List<String> getColumnNames() {
        return columnNames;
    }

    public int getStorageClass(int column) throws DatabaseException {
        return accessStatement(pointer -> driver.column_type(pointer, column));
    }

    public Object getValue(int column) throws DatabaseException {
        return accessStatement(pointer -> switch (driver.column_type(pointer, column)) {
            case SqliteValues.INTEGER -> (Object) driver.column_long(pointer, column);
            case SqliteValues.FLOAT -> (Object) driver.column_double(pointer, column);
            case SqliteValues.NULL -> Null.NULL;
            case SqliteValues.TEXT -> {
                String text = driver.column_text(pointer, column);
                yield SqliteValues.isLossy(text) ? Bytes.of(driver.column_blob(pointer, column)) : Bytes.fromJava(text);
            }
            default -> Bytes.of(driver.column_blob(pointer, column));
        });
    }

    /** Returns the type in the table's definition, or an empty string for an expression. */
    public String getDeclaredType(int column) throws DatabaseException {
        return accessStatement(
                pointer -> Bytes.fromJava(Objects.toString(driver.column_decltype(pointer, column), "")));
    }

    /** Returns an empty string for an expression. */
    public String getTableName(int column) throws DatabaseException {
        return accessStatement(
                pointer -> Bytes.fromJava(Objects.toString(driver.column_table_name(pointer, column), "")));
    }

    /** The driver does not expose sqlite3_stmt_readonly(), so this looks for writes in the statement's bytecode. */
    public boolean isReadOnly() throws DatabaseException {
        if (statement == null || sql.stripLeading().regionMatches(true, 0, "EXPLAIN", 0, 7)) return true;
        try (SqliteQuery program = new SqliteQuery(database, "EXPLAIN " + sql)) {
            program.start(List.of());
            while (program.fetchRow()) {
                Object opcode = program.getValue(1);
                if (opcode.equals("Transaction")
                        ? !program.getValue(3).equals(0L)
                        : WRITING_OPCODES.contains((String) opcode)) return false;
            }
        }
        return true;
    }

    private <T> T accessStatement(Access<T> access) throws DatabaseException {
        try {
            return Objects.requireNonNull(statement).pointer.safeRun((_, pointer) -> access.readFrom(pointer));
        } catch (SQLException e) {
            throw database.translateError(e);
        }
    }

    /** Ends the current execution, which releases its locks. */
    public void reset() {
        state = State.DONE;
        try {
            if (statement != null && !statement.pointer.isClosed()) statement.pointer.safeRunInt(DB::reset);
        } catch (SQLException _) {
            // The step that failed has reported the error.
        }
    }

    @Override
    public void close() {
        state = State.DONE;
        try {
            if (statement != null) statement.pointer.close();
        } catch (SQLException _) {
            // The step that failed has reported the error.
        }
    }
}
