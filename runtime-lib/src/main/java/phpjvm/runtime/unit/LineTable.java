package phpjvm.runtime.unit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Maps the PHP line numbers of one generated class to the class file's 16-bit ones. A line below {@link #FIRST_INDEXED}
 * is stored as it is. Any other is stored as an index into a list that follows the file name in the class's SourceFile
 * attribute, which every stack trace element includes.
 */
public final class LineTable {
    /** Leaves more indexes than a class has lines, because its methods are limited to 8,000 bytes. */
    private static final int FIRST_INDEXED = 60_000;

    /** The longest file name stored. Only that of nested eval code can exceed it. */
    private static final int MAX_FILE_NAME_LENGTH = 1000;

    private static final String SEPARATOR = "#";

    private final List<Integer> indexedLines = new ArrayList<>();

    public int encodeLine(int line) {
        if (line < FIRST_INDEXED) return line;
        if (!indexedLines.contains(line)) indexedLines.add(line);
        return FIRST_INDEXED + indexedLines.indexOf(line);
    }

    /** Returns the SourceFile attribute, after all lines have been encoded. */
    public String encodeSourceFile(String fileName) {
        StringBuilder attribute =
                new StringBuilder().append(fileName, 0, Math.min(fileName.length(), MAX_FILE_NAME_LENGTH));
        for (int line : indexedLines.reversed()) attribute.append(SEPARATOR).append(line);
        return attribute.toString();
    }

    /** Returns the PHP line of a {@code frame} of a generated class. */
    public static int decodeLine(StackTraceElement frame) {
        if (frame.getLineNumber() < FIRST_INDEXED) return frame.getLineNumber();
        String[] fields = Objects.requireNonNull(frame.getFileName()).split(SEPARATOR, -1);
        return Integer.parseInt(fields[fields.length - 1 - (frame.getLineNumber() - FIRST_INDEXED)]);
    }
}
