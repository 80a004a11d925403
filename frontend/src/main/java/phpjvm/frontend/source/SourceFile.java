package phpjvm.frontend.source;

import java.util.Arrays;

/** A PHP file. The text holds one byte per char, as every PHP string does. */
public final class SourceFile {
    private final String path;
    private final String text;
    private final int[] lineStarts;

    public SourceFile(String path, String text) {
        this.path = path;
        this.text = text;
        this.lineStarts = findLineStarts(text);
    }

    public String getPath() {
        return path;
    }

    public String getText() {
        return text;
    }

    /** Returns the 1-based line number of the byte at {@code offset}. */
    public int getLine(int offset) {
        int index = Arrays.binarySearch(lineStarts, offset);
        return index >= 0 ? index + 1 : -index - 1;
    }

    public int getLineStart(int line) {
        return lineStarts[line - 1];
    }

    /** Returns the offset of each line. A line ends at LF, CRLF or a lone CR, as in PHP. */
    private static int[] findLineStarts(String text) {
        int[] starts = new int[64];
        int count = 1;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                if (count == starts.length) {
                    starts = Arrays.copyOf(starts, count * 2);
                }
                starts[count++] = i + 1;
            }
        }
        return Arrays.copyOf(starts, count);
    }
}
