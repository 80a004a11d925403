package phpjvm.stdlib.pdo.driver;

/** An error from a database or its driver. Each extension reports it according to its error mode. */
public final class DatabaseException extends Exception {
    public static final String GENERAL_ERROR = "HY000";

    private static final long serialVersionUID = 1;

    private final String sqlState;
    private final long code;
    private final String detail;

    /** {@code code} is the database's error number, or 0 for an error that PDO itself detects. */
    public DatabaseException(String sqlState, long code, String detail) {
        super(detail, null, false, false);
        this.sqlState = sqlState;
        this.code = code;
        this.detail = detail;
    }

    public static DatabaseException ofInvalidParameter(String detail) {
        return new DatabaseException("HY093", 0, detail);
    }

    /** Creates an error that PDO reports as just {@code message}, without an SQLSTATE. */
    public static DatabaseException ofRawMessage(String message) {
        return new DatabaseException("", 0, message);
    }

    public static DatabaseException ofUnsupported(String detail) {
        return new DatabaseException("IM001", 0, detail);
    }

    public String getSqlState() {
        return sqlState;
    }

    public long getCode() {
        return code;
    }

    public String getDetail() {
        return detail;
    }
}
