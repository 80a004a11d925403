package phpjvm.stdlib.standard.file;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.value.Values;

/** The three special characters of a CSV dialect. */
public record CsvFormat(char separator, char enclosure, int escape) {
    public static final int NO_ESCAPE = -1;
    public static final CsvFormat DEFAULT = new CsvFormat(',', '"', '\\');

    /**
     * Returns this format with the non-null arguments substituted; {@code firstArgument} is the position of the first,
     * for errors.
     */
    public CsvFormat with(
            int firstArgument,
            @Nullable String newSeparator,
            @Nullable String newEnclosure,
            @Nullable String newEscape) {
        if (newSeparator != null && newSeparator.length() != 1)
            throw BuiltinErrors.newArgumentValueError(firstArgument, "must be a single character");
        if (newEnclosure != null && newEnclosure.length() != 1)
            throw BuiltinErrors.newArgumentValueError(firstArgument + 1, "must be a single character");
        if (newEscape != null && newEscape.length() > 1)
            throw BuiltinErrors.newArgumentValueError(firstArgument + 2, "must be empty or a single character");
        return new CsvFormat(
                newSeparator == null ? separator : newSeparator.charAt(0),
                newEnclosure == null ? enclosure : newEnclosure.charAt(0),
                newEscape == null ? escape : newEscape.isEmpty() ? NO_ESCAPE : newEscape.charAt(0));
    }

    public String formatRecord(PhpArray fields, String lineEnd) {
        StringBuilder line = new StringBuilder();
        for (int index = fields.getFirstPosition(); index >= 0; index = fields.getNextPosition(index)) {
            if (index != fields.getFirstPosition()) line.append(separator);
            String field = Values.toStr(fields.getValueAt(index));
            if (needsEnclosure(field)) appendEnclosed(field, line);
            else line.append(field);
        }
        return line.append(lineEnd).toString();
    }

    private boolean needsEnclosure(String field) {
        for (int i = 0; i < field.length(); i++) {
            char c = field.charAt(i);
            if (c == separator || c == enclosure || c == escape || c == '\n' || c == '\r' || c == '\t' || c == ' ')
                return true;
        }
        return false;
    }

    private void appendEnclosed(String field, StringBuilder line) {
        line.append(enclosure);
        boolean escaped = false;
        for (int i = 0; i < field.length(); i++) {
            char c = field.charAt(i);
            if (c == enclosure && c != escape && !escaped) line.append(enclosure);
            escaped = c == escape;
            line.append(c);
        }
        line.append(enclosure);
    }
}
