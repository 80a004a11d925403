package phpjvm.stdlib.pdo.driver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import phpjvm.runtime.value.Values;

/** An SQL text with PDO's placeholders, for a database that has no named placeholders of its own. */
public final class SqlTemplate {
    private final String sql;
    private final List<SqlScanner.Placeholder> placeholders;

    /** The parameter key of each placeholder, in order. */
    private final List<Object> keys = new ArrayList<>();

    /** The indexes in {@link #keys} of each key. */
    private final Map<Object, List<Integer>> indexes = new HashMap<>();

    public SqlTemplate(String sql, SqlScanner.Dialect dialect) throws DatabaseException {
        this.sql = sql;
        this.placeholders = SqlScanner.findPlaceholders(sql, dialect);
        for (SqlScanner.Placeholder placeholder : placeholders) {
            if (placeholder.text().equals("??")) continue;
            keys.add(placeholder.text().equals("?") ? (Object) (long) keys.size() : placeholder.text());
            if (keys.getLast().getClass() != keys.getFirst().getClass())
                throw DatabaseException.ofInvalidParameter("mixed named and positional parameters");
            indexes.computeIfAbsent(keys.getLast(), _ -> new ArrayList<>()).add(keys.size() - 1);
        }
    }

    public List<Object> getKeys() {
        return keys;
    }

    /** Returns the indexes, from 0, of the placeholders that {@code key} binds. A position also binds a named one. */
    public List<Integer> findIndexes(Object key) {
        Object declared = key instanceof Long position && position < keys.size() ? keys.get(position.intValue()) : key;
        return indexes.getOrDefault(declared, List.of());
    }

    /** Returns the SQL with "$1", "$2" and so on for the placeholders. */
    public String toNumberedSql() {
        return substituteValues(
                IntStream.rangeClosed(1, keys.size())
                        .mapToObj(number -> "$" + number)
                        .toList(),
                "?");
    }

    /** Returns the SQL with "?" for every placeholder, and {@code questionMark} for every escaped question mark. */
    public String toPositionalSql(String questionMark) {
        return substituteValues(Collections.nCopies(keys.size(), "?"), questionMark);
    }

    /** Returns the SQL with each parameter as a literal, which is how PDO emulates prepared statements. */
    public String interpolateParameters(Map<Object, Parameter> parameters, DriverConnection connection)
            throws DatabaseException {
        boolean reusesNames =
                !parameters.isEmpty() && parameters.size() < keys.size() && keys.getFirst() instanceof String;
        if (!keys.isEmpty() && parameters.size() != keys.size() && !reusesNames)
            throw DatabaseException.ofInvalidParameter("number of bound variables does not match number of tokens");
        List<String> literals = new ArrayList<>();
        for (Object key : keys) {
            Parameter parameter = parameters.get(key);
            if (parameter == null) throw DatabaseException.ofInvalidParameter("parameter was not defined");
            literals.add(formatLiteral(parameter, connection));
        }
        return substituteValues(literals, "?");
    }

    private static String formatLiteral(Parameter parameter, DriverConnection connection) throws DatabaseException {
        if (parameter.isNull()) return "NULL";
        return switch (parameter.getBaseType()) {
            case PdoConstants.PARAM_BOOL -> Values.toBool(parameter.getValue()) ? "1" : "0";
            case PdoConstants.PARAM_INT -> Long.toString(Values.toInt(parameter.getValue()));
            default -> connection.quoteValue(parameter.readBytes(), parameter.type());
        };
    }

    private String substituteValues(List<String> values, String questionMark) {
        StringBuilder result = new StringBuilder();
        Iterator<String> remaining = values.iterator();
        int offset = 0;
        for (SqlScanner.Placeholder placeholder : placeholders) {
            String value = placeholder.text().equals("??") ? questionMark : remaining.next();
            result.append(sql, offset, placeholder.start());
            // A negative number after a minus sign must not start a comment.
            if (value.startsWith("-") && sql.startsWith("-", placeholder.start() - 1)) result.append(' ');
            result.append(value);
            offset = placeholder.getEnd();
        }
        return result.append(sql, offset, sql.length()).toString();
    }
}
