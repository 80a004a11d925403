package phpjvm.frontend.desugar;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import phpjvm.frontend.source.Span;

/**
 * Edits to a range of source text, by offset. Insertions at the same offset keep their order, so text added before and
 * after a node's children nests correctly.
 */
final class Edits {
    private record Edit(int start, int end, Supplier<String> text) {}

    private final List<Edit> edits = new ArrayList<>();

    void insertText(int offset, String text) {
        replaceText(offset, offset, text);
    }

    /** Inserts text that is computed when the edits are applied. */
    void insertDeferredText(int offset, Supplier<String> text) {
        edits.add(new Edit(offset, offset, text));
    }

    void replaceText(int start, int end, String text) {
        edits.add(new Edit(start, end, () -> text));
    }

    String applyTo(Span span) {
        edits.sort(Comparator.comparingInt(Edit::start).thenComparingInt(Edit::end));
        String source = span.file().getText();
        StringBuilder out = new StringBuilder();
        int copied = span.start();
        for (Edit edit : edits) {
            out.append(source, copied, edit.start()).append(edit.text().get());
            copied = edit.end();
        }
        return out.append(source, copied, span.end()).toString();
    }
}
