package phpjvm.stdlib.standard.general;

import java.util.Objects;
import phpjvm.frontend.lexer.Lexer;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.lexer.TokenKind;
import phpjvm.frontend.source.SourceOptions;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.Named;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.unit.IncludeStreams;
import phpjvm.runtime.unit.Includes;
import phpjvm.stdlib.standard.stream.Streams;

/** Formats PHP source as HTML, in the colors of the highlight.* settings. */
public final class HighlightFunctions {
    private static final String HTML = "html";

    private HighlightFunctions() {}

    @Builtin("highlight_string")
    public static @PhpType("string|true") Object highlightString(
            Context context, String string, @Named("return") @Default("false") boolean returns) {
        String html = formatSource(context, string);
        if (returns) return html;
        context.output.write(html);
        return true;
    }

    @Builtin("highlight_file")
    public static @PhpType("string|bool") Object highlightFile(
            Context context, String filename, @Named("return") @Default("false") boolean returns) {
        String path =
                Objects.requireNonNullElse(Includes.resolvePath(context, Streams.checkPath(filename, 1)), filename);
        IncludeStreams.Source source = Streams.of(context).includes.readSource(path, false);
        if (source != null) return highlightString(context, Objects.requireNonNull(source.text()), returns);
        BuiltinErrors.raiseWarning("Failed opening '" + filename + "' for highlighting");
        return false;
    }

    @Builtin("show_source")
    public static @PhpType("string|bool") Object showSource(
            Context context, String filename, @Named("return") @Default("false") boolean returns) {
        return highlightFile(context, filename, returns);
    }

    private static String formatSource(Context context, String source) {
        Lexer lexer = new Lexer(
                source, new SourceOptions(SourceOptions.Start.TEXT, context.ini.getBoolean("short_open_tag")));
        StringBuilder html =
                new StringBuilder("<pre><code style=\"color: " + context.ini.getString("highlight.html") + "\">");
        String current = HTML;
        for (Token token = lexer.nextToken(); token.kind() != TokenKind.END; token = lexer.nextToken()) {
            String category = token.kind() == TokenKind.WHITESPACE ? current : getCategory(token.kind());
            if (!category.equals(current)) {
                if (!current.equals(HTML)) html.append("</span>");
                if (!category.equals(HTML))
                    html.append("<span style=\"color: " + context.ini.getString("highlight." + category) + "\">");
                current = category;
            }
            html.append(source.substring(token.start(), token.end())
                    .replace("&", "&amp;")
                    .replace("<", "&lt;")
                    .replace(">", "&gt;")
                    .replace("\t", "    "));
        }
        return html.append(current.equals(HTML) ? "" : "</span>")
                .append("</code></pre>")
                .toString();
    }

    /** Returns the suffix of the highlight.* setting for a token of {@code kind}. */
    private static String getCategory(TokenKind kind) {
        return switch (kind) {
            case INLINE_HTML -> HTML;
            case COMMENT, DOC_COMMENT -> "comment";
            case DOUBLE_QUOTE, ENCAPSED_AND_WHITESPACE, CONSTANT_ENCAPSED_STRING -> "string";
            case OPEN_TAG,
                    OPEN_TAG_WITH_ECHO,
                    CLOSE_TAG,
                    LINE,
                    FILE,
                    DIR,
                    TRAIT_C,
                    METHOD_C,
                    FUNC_C,
                    NS_C,
                    CLASS_C,
                    PROPERTY_C,
                    STRING,
                    VARIABLE,
                    LNUMBER,
                    DNUMBER,
                    NUM_STRING,
                    STRING_VARNAME,
                    NAME_QUALIFIED,
                    NAME_FULLY_QUALIFIED,
                    NAME_RELATIVE -> "default";
            default -> "keyword";
        };
    }
}
