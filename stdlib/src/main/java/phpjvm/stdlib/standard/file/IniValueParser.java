package phpjvm.stdlib.standard.file;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.NumericStrings;
import phpjvm.runtime.value.Values;

/** Parses ini values: words, quoted strings, constants, variables and bitwise expressions. */
final class IniValueParser {
    private static final String END_OF_FILE = "end of file";
    private static final String VALUE_DELIMITERS = "= \t\n\r;&|^~()!\"'";
    private static final String BRACKET_DELIMITERS = "\n\r;\"']";
    private static final int MAX_DEPTH = 1_000;

    private final Context context;
    private final IniScanner scanner;
    private final boolean typed;
    private int depth;

    IniValueParser(Context context, IniScanner scanner, boolean typed) {
        this.context = context;
        this.scanner = scanner;
        this.typed = typed;
    }

    /** Returns the token name of {@code word} if it is a keyword, otherwise null. */
    static @Nullable String findKeywordToken(String word) {
        return switch (Bytes.toLowerCase(word)) {
            case "true", "on", "yes" -> "BOOL_TRUE";
            case "false", "off", "no", "none" -> "BOOL_FALSE";
            case "null" -> "NULL_NULL";
            default -> null;
        };
    }

    /** Parses the value after an equals sign. */
    Object parseValue() throws IniScanner.SyntaxException {
        if (scanner.isAtLineEnd()) return "";
        int length = 0;
        while (Character.isLetter(scanner.peek(length))) length++;
        boolean wholeWord =
                scanner.peek(length) == IniScanner.END || VALUE_DELIMITERS.indexOf(scanner.peek(length)) >= 0;
        StringBuilder word = new StringBuilder();
        for (int i = 0; wholeWord && i < length; i++) word.append(scanner.peek(i));
        String keyword = findKeywordToken(word.toString());
        Object value = keyword == null ? parseExpression() : parseKeyword(word.toString(), keyword);
        scanner.readBlanks();
        if (scanner.isAtLineEnd()) return value;
        String extra = readWord(VALUE_DELIMITERS);
        if (extra.isEmpty()) throw scanner.createSyntaxError("");
        throw scanner.createSyntaxError(
                Objects.requireNonNullElse(
                        findKeywordToken(extra),
                        isName(extra) ? "TC_CONSTANT" : isNumber(extra) ? "TC_NUMBER" : "TC_STRING"),
                "");
    }

    private Object parseKeyword(String word, String keyword) {
        scanner.consumeIf(word);
        boolean truth = keyword.equals("BOOL_TRUE");
        if (!typed) return truth ? "1" : "";
        return keyword.equals("NULL_NULL") ? Null.NULL : truth;
    }

    /** Parses an expression. The three binary operators have equal precedence and 32-bit operands. */
    private Object parseExpression() throws IniScanner.SyntaxException {
        Object left = parseOperand();
        while (scanner.peek() == '|' || scanner.peek() == '&' || scanner.peek() == '^') {
            char operator = scanner.readCharacter();
            int a = (int) Values.toInt(left);
            int b = (int) Values.toInt(parseOperand());
            left = toResult(operator == '|' ? a | b : operator == '&' ? a & b : a ^ b);
        }
        return left;
    }

    private Object toResult(long number) {
        return typed ? (Object) number : Long.toString(number);
    }

    private Object parseOperand() throws IniScanner.SyntaxException {
        if (++depth > MAX_DEPTH) throw scanner.createSyntaxError("depth of nesting", "");
        scanner.readBlanks();
        Object value;
        if (scanner.consumeIf("~")) {
            value = toResult(~(int) Values.toInt(parseOperand()));
        } else if (scanner.consumeIf("!")) {
            value = toResult((int) Values.toInt(parseOperand()) == 0 ? 1 : 0);
        } else if (scanner.consumeIf("(")) {
            value = parseExpression();
            if (!scanner.consumeIf(")")) throw scanner.createSyntaxError("'^' or '|' or '&' or ')'");
            scanner.readBlanks();
        } else {
            value = parseConcatenation();
        }
        depth--;
        return value;
    }

    private Object parseConcatenation() throws IniScanner.SyntaxException {
        StringBuilder joined = new StringBuilder();
        int partCount = 0;
        boolean number = false;
        while (true) {
            String blanks = scanner.readBlanks();
            if (scanner.peek() != '"' && (scanner.peek() == IniScanner.END || !scanner.isAtLineEnd()))
                joined.append(blanks);
            if (!appendQuoted(joined)) {
                String word = readWord(VALUE_DELIMITERS);
                if (word.isEmpty()) break;
                String keyword = findKeywordToken(word);
                if (keyword != null) throw scanner.createSyntaxError(keyword, "");
                number = isNumber(word);
                joined.append(expandConstant(word));
            }
            partCount++;
        }
        if (partCount == 0 && !scanner.consumeIf("$")) throw scanner.createSyntaxError("");
        return typed && partCount == 1 && number ? toNumber(joined.toString()) : joined.toString();
    }

    private static Object toNumber(String digits) {
        Object number = NumericStrings.parseNumeric(digits);
        return number == null || (number instanceof Double && !digits.contains(".")) ? digits : number;
    }

    /**
     * Parses a section name or array offset and its closing bracket. Constants are expanded only if {@code offset} is
     * true.
     */
    String parseBracketed(boolean offset) throws IniScanner.SyntaxException {
        StringBuilder joined = new StringBuilder();
        if (offset) scanner.readBlanks();
        while (!scanner.consumeIf("]")) {
            if (appendQuoted(joined)) continue;
            String word = readWord(BRACKET_DELIMITERS);
            if (word.isEmpty()) throw scanner.createSyntaxError(END_OF_FILE, "']'");
            joined.append(offset ? expandConstant(word) : word);
        }
        return joined.toString();
    }

    /**
     * Reads up to one of {@code delimiters}. A dollar sign, or a backslash inside brackets, escapes the next character.
     */
    private String readWord(String delimiters) {
        StringBuilder word = new StringBuilder();
        for (char c = scanner.peek(); c != IniScanner.END && delimiters.indexOf(c) < 0; c = scanner.peek()) {
            if (c == '$' && (scanner.peek(1) == '{' || scanner.peek(1) == IniScanner.END)) break;
            word.append(scanner.readCharacter());
            if (scanner.peek() != IniScanner.END && (c == '$' || (c == '\\' && delimiters.equals(BRACKET_DELIMITERS))))
                word.append(scanner.readCharacter());
        }
        return word.toString();
    }

    /**
     * Appends the quoted string or variable at the current position to {@code target}; returns false if there is none.
     */
    private boolean appendQuoted(StringBuilder target) throws IniScanner.SyntaxException {
        if (scanner.consumeIf("${")) {
            target.append(parseVariable());
        } else if (scanner.consumeIf("\"")) {
            appendDoubleQuoted(target);
        } else if (scanner.peek() == '\'') {
            if (!scanner.hasClosingQuote('\'')) throw scanner.createSyntaxError(END_OF_FILE, "");
            scanner.readCharacter();
            target.append(scanner.readUntil("'"));
            scanner.readCharacter();
        } else {
            return false;
        }
        return true;
    }

    private void appendDoubleQuoted(StringBuilder target) throws IniScanner.SyntaxException {
        while (!scanner.consumeIf("\"")) {
            if (scanner.consumeIf("${")) {
                target.append(parseVariable());
                continue;
            }
            char c = scanner.readCharacter();
            if (c == IniScanner.END)
                throw scanner.createSyntaxError(END_OF_FILE, "TC_DOLLAR_CURLY or TC_QUOTED_STRING or '\"'");
            // A backslash before the last quote of a line is literal, as at the end of a Windows path.
            boolean endsPath = scanner.peek() == '"' && "\0\r\n".indexOf(scanner.peek(1)) >= 0;
            target.append(c == '\\' && "\"\\$".indexOf(scanner.peek()) >= 0 && !endsPath ? scanner.readCharacter() : c);
        }
        scanner.readBlanks();
    }

    private String parseVariable() throws IniScanner.SyntaxException {
        StringBuilder name = new StringBuilder(scanner.readUntil("=\n\r\t;&|^$~(){}!\"[:"));
        while (scanner.peek() == ':' && scanner.peek(1) != '-')
            name.append(scanner.readCharacter()).append(scanner.readUntil("=\n\r\t;&|^$~(){}!\"[:"));
        if (name.isEmpty()) throw scanner.createSyntaxError(scanner.peek() == '}' ? "'}'" : END_OF_FILE, "TC_VARNAME");
        if (++depth > MAX_DEPTH) throw scanner.createSyntaxError("depth of nesting", "");
        StringBuilder fallback = new StringBuilder();
        for (boolean more = scanner.consumeIf(":-"); more; ) {
            String word = readWord("\n\r;\"'}");
            fallback.append(expandConstant(word));
            more = appendQuoted(fallback) || !word.isEmpty();
        }
        depth--;
        if (!scanner.consumeIf("}")) throw scanner.createSyntaxError(END_OF_FILE, "TC_FALLBACK or '}'");
        String key = name.toString().strip();
        String value = context.ini.getInitial(key);
        return value != null ? value : context.host.environment.getOrDefault(key, fallback.toString());
    }

    private String expandConstant(String word) {
        Object value = isName(word) && findKeywordToken(word) == null ? context.constants.findConstant(word) : null;
        return value == null ? word : Values.toStr(value);
    }

    private static boolean isName(String word) {
        for (int i = 0; i < word.length(); i++) {
            char c = word.charAt(i);
            if (c >= 0x80 || !(c == '_' || Character.isLetter(c) || (i > 0 && Character.isDigit(c)))) return false;
        }
        return !word.isEmpty();
    }

    /** Returns true if {@code word} is an integer or an unsigned decimal fraction. */
    private static boolean isNumber(String word) {
        int other = word.startsWith("-") ? 0 : word.indexOf('.');
        for (int i = 0; i < word.length(); i++) if (i != other && !Character.isDigit(word.charAt(i))) return false;
        return word.length() > (other < 0 ? 0 : 1);
    }
}
