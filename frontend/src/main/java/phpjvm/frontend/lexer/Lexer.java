package phpjvm.frontend.lexer;

import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.source.SourceOptions;

/**
 * Splits source into the tokens that {@code token_get_all} returns, including whitespace and comments. It never fails:
 * the tokens cover every byte after the shebang line, and the parser rejects malformed ones.
 */
public final class Lexer {
    private enum Mode {
        HTML,
        CODE,
        /** After {@code ->}, where keywords are names. */
        PROPERTY,
        DOUBLE_QUOTES,
        BACKTICKS,
        HEREDOC,
        NOWDOC,
        /** After a dollar sign and a brace in a string. */
        VARIABLE_NAME,
        /** At the arrow of {@code "$a->b"}. */
        ARROW,
        /** In the brackets of {@code "$a[0]"}. */
        OFFSET,
        /** After {@code __halt_compiler();}. */
        DATA
    }

    private final String source;
    private final SourceScanner scanner;
    private final boolean shortOpenTag;
    private final Deque<Mode> modeStack = new ArrayDeque<>();
    private final Deque<String> heredocLabels = new ArrayDeque<>();
    private Mode mode;
    private int position;
    private int tokensUntilData = -1;

    public Lexer(String source, SourceOptions options) {
        this.source = source;
        this.scanner = new SourceScanner(source);
        this.shortOpenTag = options.shortOpenTag();
        this.mode = options.start() == SourceOptions.Start.CODE ? Mode.CODE : Mode.HTML;
        if (options.start() == SourceOptions.Start.FILE && source.startsWith("#!")) {
            position = source.indexOf('\n') + 1;
        }
    }

    /** Returns true if the parser skips tokens of {@code kind}. */
    public static boolean isTrivia(TokenKind kind) {
        return kind == TokenKind.WHITESPACE
                || kind == TokenKind.COMMENT
                || kind == TokenKind.DOC_COMMENT
                || kind == TokenKind.OPEN_TAG;
    }

    /** Returns the next token, or {@link TokenKind#END} on every call at the end of the input. */
    public Token nextToken() {
        if (position >= scanner.getLength()) {
            return consumeToken(TokenKind.END, position);
        }
        Token token = scanToken();
        if (tokensUntilData > 0 && !isTrivia(token.kind()) && --tokensUntilData == 0) {
            mode = Mode.DATA;
        } else if (token.kind() == TokenKind.HALT_COMPILER && tokensUntilData < 0) {
            tokensUntilData = 3;
        }
        return token;
    }

    private Token scanToken() {
        return switch (mode) {
            case HTML -> scanHtml();
            case CODE -> scanCode();
            case PROPERTY -> scanPropertyName();
            case DOUBLE_QUOTES -> scanQuoted(TokenKind.DOUBLE_QUOTE);
            case BACKTICKS -> scanQuoted(TokenKind.BACKTICK);
            case HEREDOC, NOWDOC -> scanHeredoc();
            case VARIABLE_NAME -> scanVariableName();
            case ARROW -> scanArrow();
            case OFFSET -> scanOffset();
            case DATA -> consumeToken(TokenKind.INLINE_HTML, scanner.getLength());
        };
    }

    private Token consumeToken(TokenKind kind, int end) {
        Token token = new Token(kind, position, end);
        position = end;
        return token;
    }

    private void pushMode(Mode inner) {
        modeStack.push(mode);
        mode = inner;
    }

    private void popMode() {
        if (!modeStack.isEmpty()) {
            mode = modeStack.pop();
        }
    }

    private Token scanHtml() {
        int tag = source.indexOf("<?", position);
        while (tag >= 0 && findOpenTagEnd(tag) == tag) {
            tag = source.indexOf("<?", tag + 2);
        }
        if (tag != position) {
            return consumeToken(TokenKind.INLINE_HTML, tag < 0 ? scanner.getLength() : tag);
        }
        mode = Mode.CODE;
        return consumeToken(
                scanner.charAt(tag + 2) == '=' ? TokenKind.OPEN_TAG_WITH_ECHO : TokenKind.OPEN_TAG,
                findOpenTagEnd(tag));
    }

    private int findOpenTagEnd(int tag) {
        if (scanner.charAt(tag + 2) == '=') {
            return tag + 3;
        }
        if (scanner.startsWithIgnoreCase(tag + 2, "php")) {
            if (tag + 5 == scanner.getLength()) {
                return tag + 5;
            }
            if (SourceScanner.isWhitespace(scanner.charAt(tag + 5))) {
                return Math.max(tag + 6, scanner.skipNewline(tag + 5));
            }
        }
        return shortOpenTag ? tag + 2 : tag;
    }

    private Token scanCode() {
        char c = scanner.charAt(position);
        if (SourceScanner.isLabelStart(c)) {
            Token binaryString = c == 'b' || c == 'B' ? scanString(position + 1) : null;
            return binaryString != null ? binaryString : scanWord();
        }
        if (SourceScanner.isDigit(c, 10) || (c == '.' && SourceScanner.isDigit(scanner.charAt(position + 1), 10))) {
            return scanNumber();
        }
        Token token = switch (c) {
            case ' ', '\t', '\r', '\n', '#', '/' -> scanTrivia();
            case '$' -> scanVariable();
            case '\'', '"', '<' -> scanString(position);
            case '(' -> scanCast();
            default -> null;
        };
        return token != null ? token : scanSymbol();
    }

    private @Nullable Token scanTrivia() {
        if (SourceScanner.isWhitespace(scanner.charAt(position))) {
            return consumeToken(TokenKind.WHITESPACE, scanner.skipWhitespace(position));
        }
        int end = scanner.skipComment(position);
        boolean doc = scanner.startsWith(position, "/**") && SourceScanner.isWhitespace(scanner.charAt(position + 3));
        return end == position ? null : consumeToken(doc ? TokenKind.DOC_COMMENT : TokenKind.COMMENT, end);
    }

    private @Nullable Token scanVariable() {
        int end = scanner.skipLabel(position + 1);
        return scanner.charAt(position) == '$' && end > position + 1 ? consumeToken(TokenKind.VARIABLE, end) : null;
    }

    private Token scanWord() {
        int end = scanner.skipLabel(position);
        TokenKind kind = TokenTables.classifyWord(scanner.substring(position, end));
        int nameEnd = scanner.skipNameSegments(end);
        if (nameEnd > end) {
            return consumeToken(
                    kind == TokenKind.NAMESPACE ? TokenKind.NAME_RELATIVE : TokenKind.NAME_QUALIFIED, nameEnd);
        }
        return switch (kind) {
            case YIELD -> scanYield(end);
            case ENUM -> consumeToken(isEnumDeclaration(end) ? kind : TokenKind.STRING, end);
            case PUBLIC -> scanVisibility(kind, TokenKind.PUBLIC_SET, end);
            case PROTECTED -> scanVisibility(kind, TokenKind.PROTECTED_SET, end);
            case PRIVATE -> scanVisibility(kind, TokenKind.PRIVATE_SET, end);
            default -> consumeToken(kind, end);
        };
    }

    private Token scanYield(int end) {
        int next = scanner.skipTrivia(end);
        return scanner.startsWithIgnoreCase(next, "from") && scanner.skipLabel(next) == next + 4
                ? consumeToken(TokenKind.YIELD_FROM, next + 4)
                : consumeToken(TokenKind.YIELD, end);
    }

    private boolean isEnumDeclaration(int end) {
        int next = scanner.skipTrivia(end);
        return SourceScanner.isLabelStart(scanner.charAt(next))
                && !scanner.startsWithIgnoreCase(next, "extends")
                && !scanner.startsWithIgnoreCase(next, "implements");
    }

    private Token scanVisibility(TokenKind readKind, TokenKind setKind, int end) {
        return scanner.startsWithIgnoreCase(end, "(set)")
                ? consumeToken(setKind, end + 5)
                : consumeToken(readKind, end);
    }

    private Token scanNumber() {
        int end = Math.max(scanner.skipInteger(position), scanner.skipDecimal(position));
        return consumeToken(
                NumberLiterals.isFloat(scanner.substring(position, end)) ? TokenKind.DNUMBER : TokenKind.LNUMBER, end);
    }

    private @Nullable Token scanCast() {
        int word = scanner.skipBlanks(position + 1);
        int wordEnd = scanner.skipLabel(word);
        int close = scanner.skipBlanks(wordEnd);
        TokenKind kind = scanner.charAt(close) == ')' ? TokenTables.findCast(scanner.substring(word, wordEnd)) : null;
        return kind == null ? null : consumeToken(kind, close + 1);
    }

    private Token scanSymbol() {
        TokenKind kind = TokenTables.findSymbol(source, position);
        if (kind == null) {
            return consumeToken(TokenKind.BAD_CHARACTER, position + 1);
        }
        int end = position + kind.getText().length();
        switch (kind) {
            case OPEN_BRACE -> pushMode(Mode.CODE);
            case CLOSE_BRACE -> popMode();
            case OBJECT_OPERATOR, NULLSAFE_OBJECT_OPERATOR -> pushMode(Mode.PROPERTY);
            case BACKTICK -> mode = Mode.BACKTICKS;
            case CLOSE_TAG -> {
                mode = Mode.HTML;
                end = scanner.skipNewline(end);
            }
            case LESS -> {
                if (scanner.charAt(end) == '>') {
                    return consumeToken(TokenKind.IS_NOT_EQUAL, end + 1);
                }
            }
            case NS_SEPARATOR -> {
                if (SourceScanner.isLabelStart(scanner.charAt(end))) {
                    return consumeToken(TokenKind.NAME_FULLY_QUALIFIED, scanner.skipNameSegments(position));
                }
            }
            case AMPERSAND -> {
                int next = scanner.skipTrivia(end);
                kind = scanner.charAt(next) == '$' || scanner.startsWith(next, "...")
                        ? TokenKind.AMPERSAND_FOLLOWED_BY_VAR_OR_VARARG
                        : TokenKind.AMPERSAND_NOT_FOLLOWED_BY_VAR_OR_VARARG;
            }
            default -> {}
        }
        return consumeToken(kind, end);
    }

    private Token scanPropertyName() {
        Token trivia = scanTrivia();
        if (trivia != null) {
            return trivia;
        }
        popMode();
        int end = scanner.skipLabel(position);
        return end > position ? consumeToken(TokenKind.STRING, end) : scanToken();
    }

    /**
     * Scans a string literal, or the opening token of an interpolated one. Returns null if none starts at {@code open}.
     */
    private @Nullable Token scanString(int open) {
        if (scanner.charAt(open) == '\'') {
            int end = open + 1;
            while (end < scanner.getLength() && scanner.charAt(end) != '\'') {
                end += scanner.charAt(end) == '\\' ? 2 : 1;
            }
            return end < scanner.getLength()
                    ? consumeToken(TokenKind.CONSTANT_ENCAPSED_STRING, end + 1)
                    : consumeToken(TokenKind.ENCAPSED_AND_WHITESPACE, scanner.getLength());
        }
        if (scanner.charAt(open) == '"') {
            int end = findLiteralEnd(open + 1, '"');
            if (scanner.charAt(end) == '"') {
                return consumeToken(TokenKind.CONSTANT_ENCAPSED_STRING, end + 1);
            }
            mode = Mode.DOUBLE_QUOTES;
            return consumeToken(TokenKind.DOUBLE_QUOTE, open + 1);
        }
        return scanner.startsWith(open, "<<<") ? scanHeredocStart(scanner.skipBlanks(open + 3)) : null;
    }

    private int findLiteralEnd(int start, int quote) {
        int end = start;
        while (end < scanner.getLength() && scanner.charAt(end) != quote && !scanner.startsInterpolation(end)) {
            end += scanner.charAt(end) == '\\' ? 2 : 1;
        }
        return Math.min(end, scanner.getLength());
    }

    private Token scanQuoted(TokenKind quote) {
        if (scanner.charAt(position) == quote.getId()) {
            mode = Mode.CODE;
            return consumeToken(quote, position + 1);
        }
        return scanner.startsInterpolation(position)
                ? scanInterpolation()
                : consumeToken(TokenKind.ENCAPSED_AND_WHITESPACE, findLiteralEnd(position, quote.getId()));
    }

    private Token scanInterpolation() {
        if (scanner.charAt(position) == '{') {
            pushMode(Mode.CODE);
            return consumeToken(TokenKind.CURLY_OPEN, position + 1);
        }
        if (scanner.charAt(position + 1) == '{') {
            pushMode(Mode.VARIABLE_NAME);
            return consumeToken(TokenKind.DOLLAR_OPEN_CURLY_BRACES, position + 2);
        }
        int end = scanner.skipLabel(position + 1);
        int arrow = scanner.charAt(end) == '?' ? end + 1 : end;
        if (scanner.charAt(end) == '[') {
            pushMode(Mode.OFFSET);
        } else if (scanner.startsWith(arrow, "->") && SourceScanner.isLabelStart(scanner.charAt(arrow + 2))) {
            pushMode(Mode.ARROW);
        }
        return consumeToken(TokenKind.VARIABLE, end);
    }

    private Token scanArrow() {
        mode = Mode.PROPERTY;
        return scanner.charAt(position) == '?'
                ? consumeToken(TokenKind.NULLSAFE_OBJECT_OPERATOR, position + 3)
                : consumeToken(TokenKind.OBJECT_OPERATOR, position + 2);
    }

    private Token scanVariableName() {
        mode = Mode.CODE;
        int end = scanner.skipLabel(position);
        boolean isSimpleName = end > position && (scanner.charAt(end) == '[' || scanner.charAt(end) == '}');
        return isSimpleName ? consumeToken(TokenKind.STRING_VARNAME, end) : scanCode();
    }

    private Token scanOffset() {
        char c = scanner.charAt(position);
        if (SourceScanner.isDigit(c, 10)) {
            return consumeToken(TokenKind.NUM_STRING, scanner.skipInteger(position));
        }
        if (SourceScanner.isLabelStart(c)) {
            return consumeToken(TokenKind.STRING, scanner.skipLabel(position));
        }
        Token variable = scanVariable();
        if (variable != null) {
            return variable;
        }
        if (SourceScanner.isWhitespace(c) || c == '\\' || c == '\'' || c == '#') {
            popMode();
            return consumeToken(TokenKind.ENCAPSED_AND_WHITESPACE, position);
        }
        if (c == ']') {
            popMode();
        }
        TokenKind kind = TokenTables.findCharacterToken(c);
        return consumeToken(kind == null ? TokenKind.BAD_CHARACTER : kind, position + 1);
    }

    private @Nullable Token scanHeredocStart(int open) {
        char quote = scanner.charAt(open);
        int quotes = quote == '\'' || quote == '"' ? 1 : 0;
        int labelEnd = scanner.skipLabel(open + quotes);
        int end = scanner.skipNewline(labelEnd + quotes);
        if (labelEnd == open + quotes
                || (quotes == 1 && scanner.charAt(labelEnd) != quote)
                || end == labelEnd + quotes) {
            return null;
        }
        heredocLabels.push(scanner.substring(open + quotes, labelEnd));
        mode = quote == '\'' ? Mode.NOWDOC : Mode.HEREDOC;
        return consumeToken(TokenKind.START_HEREDOC, end);
    }

    private Token scanHeredoc() {
        if (isHeredocEnd(position)) {
            mode = Mode.CODE;
            return consumeToken(
                    TokenKind.END_HEREDOC,
                    scanner.skipBlanks(position) + heredocLabels.pop().length());
        }
        boolean raw = mode == Mode.NOWDOC;
        int end = position;
        while (end < scanner.getLength() && !isHeredocEnd(end) && (raw || !scanner.startsInterpolation(end))) {
            end += !raw && scanner.charAt(end) == '\\' ? 2 : 1;
        }
        return end == position
                ? scanInterpolation()
                : consumeToken(TokenKind.ENCAPSED_AND_WHITESPACE, Math.min(end, scanner.getLength()));
    }

    /**
     * Returns true if the line at {@code offset} closes the current heredoc. PHP requires at least one byte after the
     * closing label.
     */
    private boolean isHeredocEnd(int offset) {
        char before = scanner.charAt(offset - 1);
        if (before != '\n' && before != '\r') {
            return false;
        }
        String label = heredocLabels.element();
        int start = scanner.skipBlanks(offset);
        int end = start + label.length();
        return scanner.startsWith(start, label)
                && end < scanner.getLength()
                && !SourceScanner.isLabelPart(scanner.charAt(end));
    }
}
