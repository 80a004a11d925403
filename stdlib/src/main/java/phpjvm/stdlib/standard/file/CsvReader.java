package phpjvm.stdlib.standard.file;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.standard.stream.PhpStream;

/** Splits one CSV record into fields. */
public final class CsvReader {
    private final CsvFormat format;
    private final @Nullable PhpStream source;
    private String line;
    /** The offset of the line terminator. */
    private int end;

    private int position;

    private CsvReader(CsvFormat format, String line, @Nullable PhpStream source) {
        this.format = format;
        this.source = source;
        this.line = line;
        end = findContentEnd(line, 0, line.length());
    }

    /** Parses {@code line}. An enclosed field may continue in further lines, which are read from {@code source}. */
    public static PhpArray parseRecord(CsvFormat format, String line, @Nullable PhpStream source) {
        CsvReader reader = new CsvReader(format, line, source);
        if (reader.end == 0) return PhpArray.of(Null.NULL);
        PhpArray fields = new PhpArray();
        do {
            fields.append(reader.parseField());
        } while (reader.position++ < reader.end);
        return fields;
    }

    private static int findContentEnd(String text, int from, int to) {
        int end = to > from && text.charAt(to - 1) == '\n' ? to - 1 : to;
        return end > from && text.charAt(end - 1) == '\r' ? end - 1 : end;
    }

    private String parseField() {
        int start = position;
        int first = position;
        while (first < end && line.charAt(first) != format.separator() && Ascii.isSpace(line.charAt(first))) first++;
        if (first < end && line.charAt(first) == format.enclosure()) {
            position = first + 1;
            StringBuilder field = parseEnclosedField();
            // Text between the closing enclosure and the separator is part of the field.
            int rest = position;
            skipToSeparator();
            return field.append(line, rest, position).toString();
        }
        skipToSeparator();
        return line.substring(start, findContentEnd(line, start, position));
    }

    private void skipToSeparator() {
        int separator = line.indexOf(format.separator(), position);
        position = separator < 0 ? end : Math.min(separator, end);
    }

    private StringBuilder parseEnclosedField() {
        StringBuilder field = new StringBuilder();
        while (position < end || continueInNextLine(field)) {
            char c = line.charAt(position++);
            if (c == format.enclosure()) {
                if (position == end || line.charAt(position) != c) break;
                position++;
            }
            field.append(c);
            // The escape character is kept in the field, and makes the next character literal.
            if (c == format.escape() && c != format.enclosure() && position < end)
                field.append(line.charAt(position++));
        }
        return field;
    }

    private boolean continueInNextLine(StringBuilder field) {
        while (position == end) {
            field.append(line, end, line.length());
            String next = source == null ? null : source.readLine(Long.MAX_VALUE);
            if (next == null) return false;
            line = next;
            end = findContentEnd(line, 0, line.length());
            position = 0;
        }
        return true;
    }
}
