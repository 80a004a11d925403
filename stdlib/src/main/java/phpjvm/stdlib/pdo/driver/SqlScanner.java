package phpjvm.stdlib.pdo.driver;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import phpjvm.runtime.text.Ascii;

/** Finds the placeholders of an SQL text, skipping its strings, quoted names and comments. */
public final class SqlScanner {
    /** The lexical rules of a database. */
    public enum Dialect {
        SQLITE,
        POSTGRESQL,
        MYSQL,
        /** MySQL with the SQL mode NO_BACKSLASH_ESCAPES. */
        MYSQL_WITHOUT_ESCAPES
    }

    /** A placeholder such as "?" or ":name", or the escaped question mark "??", at offset {@code start}. */
    public record Placeholder(int start, String text) {
        public int getEnd() {
            return start + text.length();
        }
    }

    private final String sql;
    private final Dialect dialect;
    private final boolean isMysql;

    private SqlScanner(String sql, Dialect dialect) {
        this.sql = sql;
        this.dialect = dialect;
        this.isMysql = dialect == Dialect.MYSQL || dialect == Dialect.MYSQL_WITHOUT_ESCAPES;
    }

    public static List<Placeholder> findPlaceholders(String sql, Dialect dialect) {
        SqlScanner scanner = new SqlScanner(sql, dialect);
        List<Placeholder> placeholders = new ArrayList<>();
        int offset = 0;
        while (offset < sql.length()) {
            // SQLite compiles only the first statement.
            if (dialect == Dialect.SQLITE && sql.charAt(offset) == ';') break;
            int end = scanner.findPlaceholderEnd(offset);
            if (end > offset) placeholders.add(new Placeholder(offset, sql.substring(offset, end)));
            offset = end > offset ? end : scanner.skipToken(offset);
        }
        return placeholders;
    }

    /** Returns {@code sql} with each single-quoted literal, including its quotes, replaced by {@code replacement}. */
    public static String replaceLiterals(String sql, Dialect dialect, UnaryOperator<String> replacement) {
        SqlScanner scanner = new SqlScanner(sql, dialect);
        StringBuilder result = new StringBuilder();
        int offset = 0;
        while (offset < sql.length()) {
            String token = sql.substring(offset, scanner.skipToken(offset));
            boolean isLiteral = token.length() > 1 && token.startsWith("'") && token.endsWith("'");
            result.append(isLiteral ? replacement.apply(token) : token);
            offset += token.length();
        }
        return result.toString();
    }

    /** Returns false if {@code sql} has only white space, comments and semicolons. */
    public static boolean hasStatement(String sql, Dialect dialect) {
        SqlScanner scanner = new SqlScanner(sql, dialect);
        for (int offset = 0; offset < sql.length(); offset = scanner.skipToken(offset)) {
            char c = sql.charAt(offset);
            if (c > ' ' && c != ';' && !sql.startsWith("--", offset) && !sql.startsWith("/*", offset)) return true;
        }
        return false;
    }

    /** Returns {@code start} if no placeholder begins there. */
    private int findPlaceholderEnd(int start) {
        char first = sql.charAt(start);
        boolean isSqlite = dialect == Dialect.SQLITE;
        int end = start + 1;
        if (first == '?') {
            if (!isSqlite) return getChar(end) == '?' ? end + 1 : end;
            while (Ascii.isDigit(getChar(end))) end++;
            return end;
        }
        if (first != ':' && !(isSqlite && (first == '@' || first == '$'))) return start;
        // In "array[1:n]" the colon separates two bounds.
        if (!isSqlite && start > 0 && isNameChar(sql.charAt(start - 1))) return start;
        while (isNameChar(getChar(end))) end++;
        return end > start + 1 ? end : start;
    }

    private int skipToken(int start) {
        char first = sql.charAt(start);
        char second = getChar(start + 1);
        boolean isPostgresql = dialect == Dialect.POSTGRESQL;
        return switch (first) {
            case '\'', '"' -> skipQuoted(start, dialect == Dialect.MYSQL);
            case '`' -> isPostgresql ? start + 1 : skipQuoted(start, false);
            case '[' -> dialect == Dialect.SQLITE ? skipPast("]", start) : start + 1;
            case '#' -> isMysql ? skipPast("\n", start) : start + 1;
            case '-' -> second == '-' && (!isMysql || getChar(start + 2) <= ' ') ? skipPast("\n", start) : start + 1;
            case '/' -> second == '*' ? skipPast("*/", start + 2) : start + 1;
            case ':' -> second == ':' ? start + 2 : start + 1;
            case '$' -> isPostgresql ? skipDollarQuoted(start) : start + 1;
            default ->
                isPostgresql && (first | 0x20) == 'e' && second == '\'' ? skipQuoted(start + 1, true) : skipWord(start);
        };
    }

    private int skipWord(int start) {
        int end = start + 1;
        if (!isNameChar(sql.charAt(start))) return end;
        while (isNameChar(getChar(end)) || getChar(end) == '$') end++;
        return end;
    }

    private int skipQuoted(int start, boolean hasBackslashEscapes) {
        char quote = sql.charAt(start);
        int offset = start + 1;
        while (offset < sql.length()) {
            char c = sql.charAt(offset);
            if (c == quote && getChar(offset + 1) != quote) return offset + 1;
            offset += c == quote || (c == '\\' && hasBackslashEscapes) ? 2 : 1;
        }
        return sql.length();
    }

    /** Skips {@code $tag$ ... $tag$}, or only the dollar sign of {@code $1}. */
    private int skipDollarQuoted(int start) {
        int end = start + 1;
        if (Ascii.isDigit(getChar(end))) return end;
        while (isNameChar(getChar(end)) || getChar(end) >= 0x80) end++;
        return getChar(end) == '$' ? skipPast(sql.substring(start, end + 1), end + 1) : start + 1;
    }

    private int skipPast(String terminator, int from) {
        int index = sql.indexOf(terminator, from);
        return index < 0 ? sql.length() : index + terminator.length();
    }

    private char getChar(int offset) {
        return Ascii.getCharOrNul(sql, offset);
    }

    private boolean isNameChar(char c) {
        return c < 0x80 ? c == '_' || Ascii.isLetterOrDigit(c) : dialect == Dialect.SQLITE;
    }
}
