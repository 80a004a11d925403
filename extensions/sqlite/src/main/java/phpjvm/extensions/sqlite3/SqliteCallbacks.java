package phpjvm.extensions.sqlite3;

import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sqlite.Collation;
import org.sqlite.Function;
import org.sqlite.SQLiteConnection;
import org.sqlite.core.DB;
import phpjvm.runtime.Context;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounted;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;

/** The PHP callables that a database runs as SQL functions, aggregates and collations. */
public final class SqliteCallbacks implements Traceable {
    private final Context context;
    private final SQLiteConnection jdbc;
    private final DB driver;

    /** The callables, and the intermediate results of running aggregates. Each is retained. */
    private final List<RefCounted> owned = new ArrayList<>();

    /** What a callable threw. It cannot cross SQLite's native frames, so it waits until SQLite returns. */
    private @Nullable Throwable pending;

    private interface SqlAction {
        void runAction() throws SQLException;
    }

    SqliteCallbacks(Context context, SQLiteConnection jdbc) {
        this.context = context;
        this.jdbc = jdbc;
        this.driver = jdbc.getDatabase();
    }

    public boolean createFunction(String name, Callback callback, long argumentCount, long flags) {
        Function function = new Scalar(callback);
        int deterministic = (int) flags & Function.FLAG_DETERMINISTIC;
        return register(
                () -> Function.create(jdbc, Bytes.toJava(name), function, (int) argumentCount, deterministic),
                callback);
    }

    public boolean createAggregate(String name, Callback step, Callback finish, long argumentCount) {
        return register(
                () -> Function.create(jdbc, Bytes.toJava(name), new Aggregate(step, finish), (int) argumentCount, 0),
                step,
                finish);
    }

    /** Exposes a function's overloads for setting its result, which the driver declares protected. */
    private interface ResultWriter {
        /** {@code value} is null, a Long, a Double, a String or a byte[]. */
        void setResult(@Nullable Object value) throws SQLException;
    }

    private final class Scalar extends Function implements ResultWriter {
        private final Callback callback;

        Scalar(Callback callback) {
            this.callback = callback;
        }

        @Override
        protected void xFunc() throws SQLException {
            runGuarded(() -> writeResult(this, callback.call(readArguments(this, args()))));
            if (pending != null) error("");
        }

        @Override
        public void setResult(@Nullable Object value) throws SQLException {
            switch (value) {
                case null -> result();
                case Long number -> result(number);
                case Double number -> result(number);
                case String text -> result(text);
                default -> result((byte[]) value);
            }
        }
    }

    /** The driver clones this for each group of rows. */
    private final class Aggregate extends Function.Aggregate implements ResultWriter {
        private final Callback step;
        private final Callback finish;
        private @Nullable Ref accumulator;
        private long rowCount;

        Aggregate(Callback step, Callback finish) {
            this.step = step;
            this.finish = finish;
        }

        @Override
        protected void xStep() throws SQLException {
            runGuarded(() -> {
                List<Object> arguments = new ArrayList<>(List.of(getAccumulator(), ++rowCount));
                Collections.addAll(arguments, readArguments(this, args()));
                getAccumulator().set(step.call(arguments.toArray()));
            });
            if (pending != null) error("");
        }

        @Override
        protected void xFinal() throws SQLException {
            runGuarded(() -> writeResult(this, finish.call(getAccumulator(), rowCount)));
            runGuarded(() -> owned.remove(owned.lastIndexOf(getAccumulator())).release());
        }

        @Override
        public void setResult(@Nullable Object value) throws SQLException {
            switch (value) {
                case null -> result();
                case Long number -> result(number);
                case Double number -> result(number);
                case String text -> result(text);
                default -> result((byte[]) value);
            }
        }

        /** The callables may take it by reference. */
        private Ref getAccumulator() {
            if (accumulator == null) {
                accumulator = RefCounts.retainAndGet(new Ref(Null.NULL));
                owned.add(accumulator);
            }
            return accumulator;
        }
    }

    public boolean createCollation(String name, Callback callback) {
        Collation collation = new Collation() {
            private int order;

            @Override
            protected int xCompare(String left, String right) {
                order = 0;
                runGuarded(() -> order = toOrder(callback.call(Bytes.fromJava(left), Bytes.fromJava(right))));
                return order;
            }
        };
        return register(() -> Collation.create(jdbc, Bytes.toJava(name), collation), callback);
    }

    private static int toOrder(Object result) {
        if (result instanceof Long order) return Long.signum(order);
        String type = Values.getTypeName(result);
        RefCounts.freeIfUnowned(result);
        throw Errors.newTypeError(BuiltinErrors.getFunctionName()
                + "(): Return value of the collation callback must be of type int, " + type + " returned");
    }

    private boolean register(SqlAction registration, Callback... callables) {
        try {
            registration.runAction();
        } catch (SQLException _) {
            return false;
        }
        for (Callback callable : callables) owned.add(RefCounts.retainAndGet(callable));
        return true;
    }

    private Object[] readArguments(Function function, int count) throws SQLException {
        Object[] arguments = new Object[count];
        for (int i = 0; i < count; i++) {
            arguments[i] = switch (driver.value_type(function, i)) {
                case SqliteValues.INTEGER -> (Object) driver.value_long(function, i);
                case SqliteValues.FLOAT -> (Object) driver.value_double(function, i);
                case SqliteValues.NULL -> Null.NULL;
                case SqliteValues.TEXT -> {
                    String text = driver.value_text(function, i);
                    yield SqliteValues.isLossy(text) ? Bytes.of(driver.value_blob(function, i)) : Bytes.fromJava(text);
                }
                default -> Bytes.of(Objects.requireNonNullElse(driver.value_blob(function, i), new byte[0]));
            };
        }
        return arguments;
    }

    /** Sets the result of {@code function} to {@code value}, which is freed if it is unowned. */
    private static void writeResult(ResultWriter function, Object value) throws SQLException {
        RefCounts.retain(value);
        try {
            Object result = value instanceof Number ? value : SqliteValues.toArgument(value, SqliteValues.TEXT);
            function.setResult(result instanceof SqliteValues.RawText raw ? raw.bytes() : result);
        } finally {
            RefCounts.release(value);
        }
    }

    /** Runs {@code action} unless an exception is pending, and keeps what it throws. */
    private void runGuarded(SqlAction action) {
        if (pending != null) return;
        context.fiberSwitchBlockDepth++;
        try {
            action.runAction();
        } catch (SQLException e) {
            pending = new IllegalStateException(e);
        } catch (RuntimeException | Error e) {
            pending = e;
        } finally {
            context.fiberSwitchBlockDepth--;
        }
    }

    /** Rethrows what a callable threw during the last call into SQLite. */
    void throwPending() {
        Throwable thrown = pending;
        pending = null;
        if (thrown instanceof Error error) throw error;
        if (thrown != null) throw (RuntimeException) thrown;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        owned.forEach(visitor::visit);
    }
}
