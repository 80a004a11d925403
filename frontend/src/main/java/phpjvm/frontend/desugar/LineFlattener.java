package phpjvm.frontend.desugar;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.frontend.ast.Children;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.ast.Node;
import phpjvm.frontend.ast.Script;
import phpjvm.frontend.lexer.Lexer;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.parser.Parser;
import phpjvm.frontend.source.SourceFile;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.frontend.source.Span;

/** Rewrites code without line breaks, so that inserting it into a file changes no line number. */
final class LineFlattener {
    private static final SourceOptions CODE = SourceOptions.ofEval(false);

    private final TokenIndex tokens;
    private final Edits edits = new Edits();

    /** Maps the start offset of each replaced string range to its end offset. */
    private final Map<Integer, Integer> replacedRanges = new HashMap<>();

    private LineFlattener(SourceFile file) {
        tokens = new TokenIndex(file, CODE);
    }

    static String flattenExpression(String code) {
        String statement = flattenStatements("(" + code + ");");
        return statement.substring(1, statement.length() - 2);
    }

    static String flattenStatements(String code) {
        if (code.indexOf('\n') < 0 && code.indexOf('\r') < 0) return code;
        SourceFile file = new SourceFile("", code);
        Script script = Parser.parse(file, CODE).script();
        LineFlattener flattener = new LineFlattener(file);
        flattener.flattenStrings(script);
        flattener.flattenTokens(code);
        return flattener.edits.applyTo(script.span());
    }

    /** Returns a double-quoted literal for {@code bytes}. */
    static String quoteString(String bytes) {
        return '"' + escapeString(bytes, "\"") + '"';
    }

    private static String escapeString(String bytes, String quote) {
        return bytes.replace("\\", "\\\\")
                .replace(quote, "\\" + quote)
                .replace("$", "\\$")
                .replace("\n", "\\n")
                .replace("\r", "\\r");
    }

    private void flattenStrings(Node node) {
        Span span = node.span();
        if (span.getLine() == span.getEndLine()) return;
        switch (node) {
            case Expr.StringLiteral literal -> replaceRange(span.start(), span.end(), quoteString(literal.value()));
            case Expr.Interpolation string -> flattenParts(string.parts(), span, "\"");
            case Expr.ShellExec command -> flattenParts(command.parts(), span, "`");
            default -> Children.forEachChild(node, this::flattenStrings);
        }
    }

    private void flattenParts(List<Expr> parts, Span stringSpan, String quote) {
        int start = stringSpan.start();
        String text = quote;
        for (Expr part : parts) {
            if (part instanceof Expr.StringLiteral literal) {
                text += escapeString(literal.value(), quote);
                continue;
            }
            Span outer = Interpolations.getSpanWithBraces(part, tokens);
            replaceRange(start, outer.start(), text);
            Interpolations.wrapInBraces(part, tokens, edits, () -> flattenStrings(part));
            start = outer.end();
            text = "";
        }
        replaceRange(start, stringSpan.end(), text + quote);
    }

    private void replaceRange(int start, int end, String text) {
        edits.replaceText(start, end, text);
        replacedRanges.put(start, end);
    }

    private void flattenTokens(String code) {
        int replacedEnd = 0;
        boolean afterBlank = false;
        for (Token token : tokens.getTokens()) {
            replacedEnd = Math.max(replacedEnd, replacedRanges.getOrDefault(token.start(), 0));
            boolean blank = Lexer.isTrivia(token.kind());
            if (token.start() >= replacedEnd) {
                String replacement = blank ? (afterBlank ? "" : " ") : getReplacement(token, code);
                if (replacement != null) edits.replaceText(token.start(), token.end(), replacement);
            }
            afterBlank = blank;
        }
    }

    private static @Nullable String getReplacement(Token token, String code) {
        return switch (token.kind()) {
            case CLOSE_TAG -> ";";
            case OPEN_TAG_WITH_ECHO -> "echo ";
            case INLINE_HTML -> "echo " + quoteString(code.substring(token.start(), token.end())) + ";";
            case YIELD_FROM -> "yield from";
            default -> null;
        };
    }
}
