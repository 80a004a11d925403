package phpjvm.stdlib.pdo;

import static phpjvm.stdlib.pdo.driver.PdoConstants.ATTR_CASE;
import static phpjvm.stdlib.pdo.driver.PdoConstants.ATTR_DEFAULT_FETCH_MODE;
import static phpjvm.stdlib.pdo.driver.PdoConstants.ATTR_ERRMODE;
import static phpjvm.stdlib.pdo.driver.PdoConstants.ATTR_ORACLE_NULLS;
import static phpjvm.stdlib.pdo.driver.PdoConstants.ATTR_PERSISTENT;
import static phpjvm.stdlib.pdo.driver.PdoConstants.ATTR_STATEMENT_CLASS;
import static phpjvm.stdlib.pdo.driver.PdoConstants.ATTR_STRINGIFY_FETCHES;
import static phpjvm.stdlib.pdo.driver.PdoConstants.CASE_LOWER;
import static phpjvm.stdlib.pdo.driver.PdoConstants.CASE_NATURAL;
import static phpjvm.stdlib.pdo.driver.PdoConstants.ERRMODE_EXCEPTION;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_BOTH;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_CLASS;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_DEFAULT;
import static phpjvm.stdlib.pdo.driver.PdoConstants.FETCH_INTO;
import static phpjvm.stdlib.pdo.driver.PdoConstants.NULL_EMPTY_STRING;
import static phpjvm.stdlib.pdo.driver.PdoConstants.NULL_NATURAL;
import static phpjvm.stdlib.pdo.driver.PdoConstants.NULL_TO_STRING;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.pdo.driver.AttributeValues;
import phpjvm.stdlib.standard.stream.PhpStream;

/** The attributes of a PDO object that no driver is concerned with. */
final class PdoSettings {
    long errorMode = ERRMODE_EXCEPTION;
    long defaultFetchMode = FETCH_BOTH;
    long nameCase = CASE_NATURAL;
    long nullMode = NULL_NATURAL;
    boolean stringifiesValues;
    boolean isPersistent;

    /** The value of PDO::ATTR_STATEMENT_CLASS, retained; null for the default. */
    @Nullable
    PhpArray statementClass;

    /** Returns null if {@code attribute} is a driver's. */
    @Nullable
    Object getAttribute(int attribute) {
        return switch (attribute) {
            case ATTR_ERRMODE -> errorMode;
            case ATTR_DEFAULT_FETCH_MODE -> defaultFetchMode;
            case ATTR_CASE -> nameCase;
            case ATTR_ORACLE_NULLS -> nullMode;
            case ATTR_STRINGIFY_FETCHES -> stringifiesValues;
            case ATTR_PERSISTENT -> isPersistent;
            case ATTR_STATEMENT_CLASS -> statementClass == null ? PhpArray.of("PDOStatement") : statementClass;
            default -> null;
        };
    }

    /** Returns false if {@code attribute} is a driver's. {@code argumentNumber} is for error messages. */
    boolean setAttribute(Context context, int attribute, Object value, int argumentNumber) {
        switch (attribute) {
            case ATTR_ERRMODE ->
                errorMode =
                        requireMode(value, argumentNumber, "Error mode must be one of the PDO::ERRMODE_* constants");
            case ATTR_CASE ->
                nameCase = requireMode(
                        value, argumentNumber, "Case folding mode must be one of the PDO::CASE_* constants");
            case ATTR_ORACLE_NULLS -> nullMode = AttributeValues.toInt(value);
            case ATTR_STRINGIFY_FETCHES -> stringifiesValues = AttributeValues.toBool(value);
            case ATTR_DEFAULT_FETCH_MODE -> setDefaultFetchMode(value, argumentNumber);
            case ATTR_STATEMENT_CLASS -> setStatementClass(context, value, argumentNumber);
            default -> {
                return false;
            }
        }
        return true;
    }

    private static long requireMode(Object value, int argumentNumber, String message) {
        long mode = AttributeValues.toInt(value);
        if (mode < 0 || mode > 2) throw BuiltinErrors.newArgumentValueError(argumentNumber, message);
        return mode;
    }

    private void setDefaultFetchMode(Object value, int argumentNumber) {
        if (value instanceof PhpArray array
                && array.get(0) instanceof Long first
                && (first == FETCH_INTO || first == FETCH_CLASS)) {
            throw BuiltinErrors.newArgumentValueError(
                    argumentNumber, "PDO::FETCH_INTO and PDO::FETCH_CLASS cannot be set as the default fetch mode");
        }
        long mode = value instanceof PhpArray ? Values.toInt(value) : AttributeValues.toInt(value);
        if (mode == FETCH_DEFAULT)
            throw BuiltinErrors.newArgumentValueError(
                    argumentNumber, "Fetch mode must be a bitmask of PDO::FETCH_* constants");
        defaultFetchMode = mode;
    }

    private void setStatementClass(Context context, Object value, int argumentNumber) {
        if (isPersistent)
            throw PdoException.of(
                    "SQLSTATE[HY000]: General error: PDO::ATTR_STATEMENT_CLASS cannot be used with persistent PDO instances");
        StatementClass.of(context, value, argumentNumber);
        PhpArray previous = statementClass;
        statementClass = RefCounts.retainAndGet((PhpArray) value);
        RefCounts.release(previous);
    }

    String foldCase(String name) {
        if (nameCase == CASE_NATURAL) return name;
        return nameCase == CASE_LOWER ? Bytes.toLowerCase(name) : Bytes.toUpperCase(name);
    }

    /** Applies PDO::ATTR_ORACLE_NULLS and PDO::ATTR_STRINGIFY_FETCHES to a fetched {@code value}. */
    Object adjustValue(Object value) {
        if (value == Null.NULL) return nullMode == NULL_TO_STRING ? "" : value;
        if (nullMode == NULL_EMPTY_STRING && value.equals("")) return Null.NULL;
        return stringifiesValues ? stringifyValue(value) : value;
    }

    static String stringifyValue(Object value) {
        if (value instanceof Boolean flag) return flag ? "1" : "0";
        if (!(value instanceof PhpStream stream)) return Values.toStr(value);
        String contents = stream.readAll(Long.MAX_VALUE);
        stream.freeIfUnowned();
        return contents;
    }
}
