package phpjvm.stdlib.standard.file;

import phpjvm.frontend.lexer.Lexer;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;

/** php_strip_whitespace(), which removes comments and redundant whitespace from PHP source. */
public final class StripFunctions {
    private StripFunctions() {}

    @Builtin("php_strip_whitespace")
    public static String stripWhitespace(Context context, String filename) {
        if (!(ContentFunctions.fileGetContents(context, filename, false, null, 0, null) instanceof String source))
            return "";
        Lexer lexer = new Lexer(source, SourceOptions.ofFile(context.ini.getBoolean("short_open_tag")));
        StringBuilder stripped = new StringBuilder();
        boolean afterSpace = false;
        boolean afterHeredoc = false;
        for (Token token = lexer.nextToken(); token.kind() != TokenKind.END; token = lexer.nextToken()) {
            TokenKind kind = token.kind();
            if (!afterHeredoc && (kind == TokenKind.COMMENT || kind == TokenKind.DOC_COMMENT)) continue;
            if (kind != TokenKind.WHITESPACE) stripped.append(source, token.start(), token.end());
            else if (!afterSpace && !afterHeredoc) stripped.append(' ');
            // Older PHP needs a line break after the token that follows a heredoc.
            if (afterHeredoc) stripped.append('\n');
            afterSpace = afterHeredoc || kind == TokenKind.WHITESPACE;
            afterHeredoc = kind == TokenKind.END_HEREDOC;
        }
        return stripped.toString();
    }
}
