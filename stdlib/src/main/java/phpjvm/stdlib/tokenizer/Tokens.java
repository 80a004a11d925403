package phpjvm.stdlib.tokenizer;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.lexer.Lexer;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.parser.Parser;
import phpjvm.frontend.source.Diagnostic;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.runtime.Context;
import phpjvm.runtime.error.CallStack;
import phpjvm.runtime.error.ErrorLevels;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.ThrownException;

/** Iterates over the tokens of PHP source, with PHP's token ids and line numbers. */
final class Tokens {
    static final String DOUBLE_COLON = "T_DOUBLE_COLON";

    private static final Map<Long, String> NAMES = buildNames();

    private final SourceFile source;
    private final Lexer lexer;

    /** The offsets of the tokens that the grammar treats as identifiers, even if they are keywords. */
    private final BitSet identifiers = new BitSet();

    private Token token = new Token(TokenKind.END, 0, 0);

    /** If {@code parses} is true, also parses {@code code} and throws its syntax error, if any. */
    Tokens(Context context, String code, boolean parses) {
        source = new SourceFile("", code);
        SourceOptions options = new SourceOptions(SourceOptions.Start.TEXT, context.ini.getBoolean("short_open_tag"));
        lexer = new Lexer(code, options);
        if (!parses) return;
        for (Diagnostic diagnostic : Parser.parse(source, options, identifiers).diagnostics())
            reportDiagnostic(context, diagnostic);
    }

    private static void reportDiagnostic(Context context, Diagnostic diagnostic) {
        if (!diagnostic.isError()) {
            boolean warns = diagnostic.severity() == Diagnostic.Severity.WARNING;
            context.errors.raiseError(
                    warns ? ErrorLevels.COMPILE_WARNING : ErrorLevels.DEPRECATED,
                    diagnostic.message(),
                    new CallStack.Location("", diagnostic.line()));
            return;
        }
        boolean syntactic = diagnostic.severity() == Diagnostic.Severity.PARSE_ERROR;
        ThrownException thrown = Errors.newException(syntactic ? "ParseError" : "CompileError", diagnostic.message());
        thrown.getException().setPropertyUnchecked("file", "");
        thrown.getException().setPropertyUnchecked("line", (long) diagnostic.line());
        throw thrown;
    }

    private static Map<Long, String> buildNames() {
        Map<Long, String> names = new HashMap<>();
        for (TokenKind kind : TokenKind.values()) {
            if (!isCharacter(kind.getId())) names.put((long) kind.getId(), "T_" + kind.name());
        }
        names.put((long) TokenKind.PAAMAYIM_NEKUDOTAYIM.getId(), DOUBLE_COLON);
        return Map.copyOf(names);
    }

    static @Nullable String findName(long id) {
        return NAMES.get(id);
    }

    static boolean isCharacter(long id) {
        return id < 256;
    }

    boolean nextToken() {
        token = lexer.nextToken();
        return token.kind() != TokenKind.END;
    }

    long getId() {
        return (identifiers.get(token.start()) ? TokenKind.STRING : token.kind()).getId();
    }

    String getText() {
        return source.getText().substring(token.start(), token.end());
    }

    long getLine() {
        return source.getLine(token.start());
    }

    long getOffset() {
        return token.start();
    }
}
