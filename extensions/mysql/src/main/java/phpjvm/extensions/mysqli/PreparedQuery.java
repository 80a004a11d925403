package phpjvm.extensions.mysqli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import phpjvm.extensions.mysqli.client.Column;
import phpjvm.extensions.mysqli.client.MysqlSession;
import phpjvm.extensions.mysqli.client.QueryResult;
import phpjvm.extensions.mysqli.client.ServerStatement;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Ref;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.driver.DatabaseException;

/** The state and operations of a mysqli_stmt object. */
final class PreparedQuery implements Traceable {
    private static final int OUT_OF_SYNC = 2014;
    private static final int PARAMETERS_NOT_BOUND = 2031;

    final LastError lastError;

    /** Retained. */
    private final Mysqli owner;

    private @Nullable ServerStatement statement;
    private String types = "";

    /** The bound variables, each retained. */
    private Object[] parameters = {};

    private Object[] resultVariables = {};
    private final Map<Integer, StringBuilder> longData = new HashMap<>();
    private Iterator<QueryResult> laterResults = Collections.emptyIterator();
    private QueryResult result = QueryResult.EMPTY;
    private @Nullable Cursor cursor;
    private boolean isStored;

    PreparedQuery(Mysqli owner, @Nullable ServerStatement statement) {
        this.owner = RefCounts.retainAndGet(owner);
        this.statement = statement;
        this.lastError = new LastError(owner.getContext());
    }

    ServerStatement getStatement() {
        if (statement == null) throw Errors.newError("mysqli_stmt object is not fully initialized");
        return statement;
    }

    QueryResult getResult() {
        getStatement();
        return result;
    }

    PhpArray listErrors() {
        getStatement();
        return lastError.toList();
    }

    boolean prepare(String sql) {
        return lastError.runCommand(() -> {
            ServerStatement replacement = owner.link.getSession().prepareStatement(sql);
            closeStatement();
            statement = replacement;
            parameters = replaceVariables(parameters, new Object[0]);
            resultVariables = replaceVariables(resultVariables, new Object[0]);
            return true;
        });
    }

    boolean bindParameters(String newTypes, Object[] variables) {
        int typesNumber = MysqliObject.getArgumentNumber(1);
        if (newTypes.isEmpty()) throw BuiltinErrors.newArgumentValueError(typesNumber, "must not be empty");
        if (newTypes.length() != variables.length)
            throw newCountError(
                    "The number of elements in the type definition string must match the number of bind variables");
        if (variables.length != getStatement().parameterCount)
            throw newCountError(
                    "The number of variables must match the number of parameters in the prepared statement");
        if (!newTypes.matches("[bdis]+"))
            throw BuiltinErrors.newArgumentValueError(
                    typesNumber, "must only contain the \"b\", \"d\", \"i\", \"s\" type specifiers");
        types = newTypes;
        parameters = replaceVariables(parameters, variables);
        return true;
    }

    boolean bindResult(Object[] variables) {
        if (variables.length != getStatement().getColumns().size())
            throw newCountError("Number of bind variables doesn't match number of fields in prepared statement");
        resultVariables = replaceVariables(resultVariables, variables);
        return true;
    }

    private static ThrownException newCountError(String message) {
        return Errors.newException("ArgumentCountError", message);
    }

    private static Object[] replaceVariables(Object[] previous, Object[] variables) {
        for (Object variable : variables) RefCounts.retain(variable);
        for (Object variable : previous) RefCounts.release(variable);
        return variables.clone();
    }

    boolean appendLongData(long index, String data) {
        if (index < 0)
            throw BuiltinErrors.newArgumentValueError(
                    MysqliObject.getArgumentNumber(1), "must be greater than or equal to 0");
        if (index >= parameters.length || types.charAt((int) index) != 'b') return false;
        longData.computeIfAbsent((int) index, _ -> new StringBuilder()).append(data);
        return true;
    }

    boolean execute(@Nullable PhpArray values) {
        ServerStatement prepared = getStatement();
        return lastError.runCommand(() -> {
            laterResults = prepared.execute(values != null ? convertList(values, prepared, 1) : convertBound(prepared))
                    .iterator();
            return takeNextResult();
        });
    }

    /** Converts the array of parameters, which is argument {@code number} of a method, to strings and nulls. */
    static List<Object> convertList(@Nullable PhpArray values, ServerStatement statement, int number)
            throws DatabaseException {
        if (values == null && statement.parameterCount > 0) throw newUnboundError();
        if (values == null) return List.of();
        if (!values.isList())
            throw BuiltinErrors.newArgumentValueError(MysqliObject.getArgumentNumber(number), "must be a list array");
        if (values.size() != statement.parameterCount) {
            throw BuiltinErrors.newArgumentValueError(
                    MysqliObject.getArgumentNumber(number),
                    "must consist of exactly " + statement.parameterCount + " elements, " + values.size() + " present");
        }
        return IntStream.range(0, values.size())
                .mapToObj(i -> convertValue(Objects.requireNonNull(values.get(i)), 's'))
                .toList();
    }

    private List<Object> convertBound(ServerStatement prepared) throws DatabaseException {
        if (parameters.length != prepared.parameterCount) throw newUnboundError();
        List<Object> arguments = new ArrayList<>();
        for (int i = 0; i < parameters.length; i++) {
            StringBuilder sent = longData.remove(i);
            arguments.add(convertValue(sent != null ? sent.toString() : ((Ref) parameters[i]).get(), types.charAt(i)));
        }
        return arguments;
    }

    private static Object convertValue(Object value, char type) {
        if (value == Null.NULL) return value;
        return switch (type) {
            case 'i' -> (Object) Values.toInt(value);
            case 'd' -> (Object) Values.toFloat(value);
            case 'b' -> Bytes.toArray(Values.toStr(value));
            default -> Values.toStr(value);
        };
    }

    private static DatabaseException newUnboundError() {
        return MysqlSession.newClientError(
                PARAMETERS_NOT_BOUND, "No data supplied for parameters in prepared statement");
    }

    private QueryResult takeNextResult() throws DatabaseException {
        result = laterResults.next();
        owner.link.setResult(result);
        isStored = false;
        cursor = result.columns().isEmpty() ? null : new Cursor(owner.getContext(), result, true);
        return result.requireSuccess();
    }

    boolean hasMoreResults() {
        return laterResults.hasNext();
    }

    boolean moveToNextResult() {
        return hasMoreResults() && lastError.runCommand(this::takeNextResult);
    }

    /** Assigns the next row to the bound variables. Returns null after the last row. */
    @Nullable
    Boolean fetchRow() {
        if (cursor == null) {
            return lastError.runCommand(() -> {
                throw MysqlSession.newClientError(OUT_OF_SYNC, "Commands out of sync; you can't run this command now");
            });
        }
        Object[] values = cursor.fetchValues();
        if (values == null) return null;
        for (int i = 0; i < Math.min(values.length, resultVariables.length); i++)
            ((Ref) resultVariables[i]).set(values[i]);
        return true;
    }

    Object takeRows() {
        getStatement();
        if (cursor == null) return false;
        cursor = null;
        return MysqliResult.of(owner.getContext(), result, true);
    }

    Object describeResult() {
        List<Column> columns = getStatement().getColumns();
        return columns.isEmpty() ? false : MysqliResult.of(owner.getContext(), QueryResult.ofColumns(columns), true);
    }

    boolean storeRows() {
        getStatement();
        isStored = true;
        return true;
    }

    long getStoredRowCount() {
        return isStored && cursor != null ? cursor.getRowCount() : 0;
    }

    void seekRow(long index) {
        if (cursor != null) cursor.seekRow(index);
    }

    boolean discardRows() {
        cursor = null;
        longData.clear();
        return true;
    }

    void closeStatement() {
        if (statement != null) statement.close();
        statement = null;
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        for (Object variable : parameters) visitor.visit(variable);
        for (Object variable : resultVariables) visitor.visit(variable);
        visitor.visit(owner);
    }
}
