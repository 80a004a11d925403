package phpjvm.frontend.printer;

import java.util.List;
import java.util.function.Consumer;
import phpjvm.frontend.ast.Name;
import phpjvm.frontend.source.Span;

/** A builder for indented PHP source. */
final class SourceWriter {
    /** True if the output must parse back to the same tree; false for PHP's lossy format. */
    final boolean roundTrip;

    private final StringBuilder text = new StringBuilder();
    private int depth;

    SourceWriter(boolean roundTrip) {
        this.roundTrip = roundTrip;
    }

    String getText() {
        return text.toString();
    }

    SourceWriter append(String fragment) {
        text.append(fragment);
        return this;
    }

    SourceWriter appendIf(boolean condition, String fragment) {
        return condition ? append(fragment) : this;
    }

    <T> SourceWriter appendJoined(List<T> items, String separator, Consumer<T> print) {
        for (int i = 0; i < items.size(); i++) {
            appendIf(i > 0, separator);
            print.accept(items.get(i));
        }
        return this;
    }

    SourceWriter startLine() {
        return append("    ".repeat(depth));
    }

    SourceWriter appendIndented(Runnable lines) {
        depth++;
        lines.run();
        depth--;
        return this;
    }

    SourceWriter appendBlock(Runnable lines) {
        return append(" {\n").appendIndented(lines).startLine().append("}");
    }

    /** Appends a list of class names. PHP's format omits a leading backslash or {@code namespace\}. */
    SourceWriter appendNames(List<Name> names, String separator) {
        return appendJoined(
                names,
                separator,
                name -> append(roundTrip ? name.text() : name.text().replaceFirst("^(?i:namespace)?\\\\", "")));
    }

    /** Appends a keyword. PHP's format keeps the letter case of the source. */
    SourceWriter appendKeyword(String keyword, Span span) {
        return append(roundTrip ? keyword : span.file().getText().substring(span.start(), span.end()));
    }
}
