package phpjvm.frontend.lexer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lookup tables from fixed token text to token kinds. */
final class TokenTables {
    private static final Map<String, TokenKind> KEYWORDS = buildKeywordTable();

    private static final Map<String, TokenKind> CASTS = Map.ofEntries(
            Map.entry("int", TokenKind.INT_CAST),
            Map.entry("integer", TokenKind.INT_CAST),
            Map.entry("float", TokenKind.DOUBLE_CAST),
            Map.entry("double", TokenKind.DOUBLE_CAST),
            Map.entry("real", TokenKind.DOUBLE_CAST),
            Map.entry("string", TokenKind.STRING_CAST),
            Map.entry("binary", TokenKind.STRING_CAST),
            Map.entry("bool", TokenKind.BOOL_CAST),
            Map.entry("boolean", TokenKind.BOOL_CAST),
            Map.entry("array", TokenKind.ARRAY_CAST),
            Map.entry("object", TokenKind.OBJECT_CAST),
            Map.entry("unset", TokenKind.UNSET_CAST),
            Map.entry("void", TokenKind.VOID_CAST));

    /** For each ASCII character, the symbols that start with it, longest first. */
    private static final List<List<TokenKind>> SYMBOLS = buildSymbolTable();

    private TokenTables() {}

    static TokenKind classifyWord(String word) {
        return KEYWORDS.getOrDefault(word.toLowerCase(Locale.ROOT), TokenKind.STRING);
    }

    static @Nullable TokenKind findCast(String word) {
        return CASTS.get(word.toLowerCase(Locale.ROOT));
    }

    /** Returns the longest operator or punctuation token at {@code offset}, or null. */
    static @Nullable TokenKind findSymbol(String text, int offset) {
        for (TokenKind kind : getSymbolsStartingWith(text.charAt(offset))) {
            if (text.startsWith(kind.getText(), offset)) {
                return kind;
            }
        }
        return null;
    }

    /** Returns the single-character token for {@code c}, or null. */
    static @Nullable TokenKind findCharacterToken(char c) {
        for (TokenKind kind : getSymbolsStartingWith(c)) {
            if (kind.getId() == c) {
                return kind;
            }
        }
        return null;
    }

    private static List<TokenKind> getSymbolsStartingWith(char c) {
        return c < SYMBOLS.size() ? SYMBOLS.get(c) : List.of();
    }

    private static Map<String, TokenKind> buildKeywordTable() {
        Map<String, TokenKind> keywords = new HashMap<>();
        for (TokenKind kind : TokenKind.values()) {
            if (kind.getForm() == TokenKind.Form.KEYWORD) {
                keywords.put(kind.getText().toLowerCase(Locale.ROOT), kind);
            }
        }
        keywords.put("die", TokenKind.EXIT);
        return Map.copyOf(keywords);
    }

    private static List<List<TokenKind>> buildSymbolTable() {
        List<List<TokenKind>> symbols = new ArrayList<>();
        for (int c = 0; c < 128; c++) {
            symbols.add(new ArrayList<>());
        }
        for (int length = 3; length > 0; length--) {
            for (TokenKind kind : TokenKind.values()) {
                if (kind.getForm() == TokenKind.Form.SYMBOL
                        && kind.getText().length() == length
                        && occursInCode(kind)) {
                    symbols.get(kind.getText().charAt(0)).add(kind);
                }
            }
        }
        return symbols;
    }

    private static boolean occursInCode(TokenKind kind) {
        return kind != TokenKind.OPEN_TAG_WITH_ECHO
                && kind != TokenKind.DOLLAR_OPEN_CURLY_BRACES
                && kind != TokenKind.CURLY_OPEN;
    }
}
