package phpjvm.frontend.parser;

import java.util.ArrayList;
import java.util.List;
import phpjvm.frontend.ast.Expr;
import phpjvm.frontend.lexer.SourceScanner;
import phpjvm.frontend.lexer.Token;
import phpjvm.frontend.source.Span;

/**
 * Decodes a heredoc or nowdoc: removes the closing label's indentation from every line, and removes the last newline.
 */
final class HeredocDecoder {
    private static final String MIXED_INDENTATION_MESSAGE = "Invalid indentation - tabs and spaces cannot be mixed";

    private final TokenStream tokens;
    private final String source;
    private final boolean nowdoc;
    private final int bodyStart;
    private final int closingLineStart;
    private final String indentation;

    HeredocDecoder(TokenStream tokens, Token openingToken, int end) {
        this.tokens = tokens;
        this.source = tokens.getFile().getText();
        this.nowdoc = tokens.getText(openingToken).indexOf('\'') >= 0;
        this.bodyStart = openingToken.end();
        int label = end;
        while (SourceScanner.isLabelPart(source.charAt(label - 1))) {
            label--;
        }
        this.closingLineStart = tokens.getFile().getLineStart(tokens.getFile().getLine(label));
        this.indentation = source.substring(closingLineStart, label);
    }

    /** Decodes the text parts, which have only spans on entry, and omits those that are empty. */
    List<Expr> decodeParts(List<Expr> parts) {
        if (indentation.contains(" ") && indentation.contains("\t")) {
            int line = tokens.getFile()
                    .getLine(
                            parts.isEmpty()
                                    ? closingLineStart
                                    : parts.getLast().span().start());
            throw new SyntaxError(
                    createSpanAt(closingLineStart),
                    line,
                    MIXED_INDENTATION_MESSAGE,
                    "indent the closing label with one or the other");
        }
        List<Expr> decoded = new ArrayList<>();
        if (!parts.isEmpty() && !(parts.get(0) instanceof Expr.StringLiteral)) {
            skipIndentation(bodyStart, bodyStart, false);
        }
        for (Expr part : parts) {
            if (!(part instanceof Expr.StringLiteral)) {
                decoded.add(part);
                continue;
            }
            String value = decodeText(part.span());
            if (!value.isEmpty()) {
                decoded.add(new Expr.StringLiteral(value, part.span()));
            }
        }
        return List.copyOf(decoded);
    }

    private String decodeText(Span span) {
        boolean last = span.end() == closingLineStart;
        int end = span.end();
        if (last) {
            end -= end - 2 >= span.start() && source.startsWith("\r\n", end - 2) ? 2 : 1;
        }
        StringBuilder out = new StringBuilder();
        int position = span.start() == bodyStart ? skipIndentation(bodyStart, end, last) : span.start();
        while (position < end) {
            int lineEnd = position;
            while (lineEnd < end && !isNewline(lineEnd)) {
                lineEnd++;
            }
            if (nowdoc) {
                out.append(source, position, lineEnd);
            } else {
                EscapeDecoder.decodeRange(tokens, position, lineEnd, EscapeDecoder.NO_QUOTE, out);
            }
            if (lineEnd == end) {
                break;
            }
            out.append(source.charAt(lineEnd));
            position = skipIndentation(lineEnd + 1, end, last);
        }
        return out.toString();
    }

    /** Returns the offset after the indentation. A whitespace-only line may be shorter than the indentation. */
    private int skipIndentation(int lineStart, int end, boolean lineEndsAtEnd) {
        for (int i = lineStart; i < lineStart + indentation.length(); i++) {
            if (i == end ? lineEndsAtEnd : isNewline(i)) {
                return i;
            }
            char c = source.charAt(i);
            if (c != ' ' && c != '\t') {
                String message = "Invalid body indentation level (expecting an indentation level of at least "
                        + indentation.length() + ")";
                throw new SyntaxError(
                        createSpanAt(i), message, "indent every line at least as far as the closing label");
            }
            if (c != indentation.charAt(0)) {
                throw new SyntaxError(
                        createSpanAt(i),
                        MIXED_INDENTATION_MESSAGE,
                        "indent the body the way the closing label is indented");
            }
        }
        return lineStart + indentation.length();
    }

    private boolean isNewline(int offset) {
        return source.charAt(offset) == '\n' || source.charAt(offset) == '\r';
    }

    private Span createSpanAt(int offset) {
        return new Span(tokens.getFile(), offset, offset + 1);
    }
}
