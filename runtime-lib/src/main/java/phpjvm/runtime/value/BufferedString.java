package phpjvm.runtime.value;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.annotation.OutOfLine;

/**
 * The second representation of a PHP string, which makes {@code .=} and {@code $s[$i] = $c} amortized constant time. It
 * is immutable and not reference-counted: it is a view of a buffer that only the newest view may write. Appending does
 * not affect older views, and replacing a byte records an undo entry for them.
 *
 * <p>A built-in receives one only for a CharSequence parameter.
 */
public final class BufferedString implements CharSequence {
    /** Shorter strings are cheaper to copy. */
    private static final int MIN_LENGTH = 96;

    private static final String[] SINGLE_BYTE_STRINGS = createSingleByteStrings();

    private Buffer buffer;
    private final int length;
    private @Nullable String flat;
    private @Nullable Undo undo;

    private static final class Buffer {
        byte[] bytes;
        int used;
        int replacementCount;

        /** The undo entry that the next replacement fills in. All views created since the last replacement share it. */
        @Nullable
        Undo nextUndo;

        Buffer(int capacity) {
            bytes = new byte[capacity];
        }
    }

    private static final class Undo {
        int index;
        byte oldByte;

        @Nullable
        Undo next;
    }

    private BufferedString(Buffer buffer, int length) {
        this.buffer = buffer;
        this.length = length;
        if (buffer.nextUndo == null) buffer.nextUndo = new Undo();
        this.undo = buffer.nextUndo;
    }

    /** Returns {@code value}, with a BufferedString converted to a String. */
    public static Object flatten(Object value) {
        return value instanceof BufferedString text ? text.toString() : value;
    }

    /** Converts a String or BufferedString to a String. */
    public static String toFlatString(Object string) {
        return string instanceof String flatString ? flatString : ((BufferedString) string).toString();
    }

    public static boolean isString(@Nullable Object value) {
        return value instanceof String || value instanceof BufferedString;
    }

    public static int getLength(Object string) {
        return string instanceof String flatString ? flatString.length() : ((BufferedString) string).length;
    }

    public static char getCharAt(Object string, int index) {
        return string instanceof String flatString ? flatString.charAt(index) : ((BufferedString) string).charAt(index);
    }

    /** Returns the interned single-byte string for {@code unsignedByte}. */
    public static String of(int unsignedByte) {
        return SINGLE_BYTE_STRINGS[unsignedByte & 0xff];
    }

    @SuppressWarnings("deprecation") // This getBytes() copies the low bytes, which is all that a PHP string has.
    @OutOfLine
    public static Object append(Object string, String suffix) {
        if (suffix.isEmpty()) return string;
        int length = getLength(string);
        int total = Math.addExact(length, suffix.length());
        if (length == 0) return suffix;
        if (string instanceof String flatString && total < MIN_LENGTH) return flatString.concat(suffix);
        Buffer buffer = string instanceof BufferedString text && text.isNewest()
                ? text.buffer
                : copyToBuffer(string, computeCapacity(total));
        if (total > buffer.bytes.length) buffer.bytes = Arrays.copyOf(buffer.bytes, computeCapacity(total));
        suffix.getBytes(0, suffix.length(), buffer.bytes, length);
        buffer.used = total;
        return new BufferedString(buffer, total);
    }

    public static Object replaceByte(Object string, int index, char replacement) {
        int length = getLength(string);
        // A periodic copy bounds the undo entries that an old view retains, at amortized constant cost per write.
        boolean inPlace =
                string instanceof BufferedString text && text.isNewest() && text.buffer.replacementCount < length;
        Buffer buffer = inPlace ? ((BufferedString) string).buffer : copyToBuffer(string, length);
        Undo entry = buffer.nextUndo;
        if (entry != null) {
            entry.index = index;
            entry.oldByte = buffer.bytes[index];
            buffer.nextUndo = new Undo();
            entry.next = buffer.nextUndo;
        }
        buffer.bytes[index] = (byte) replacement;
        buffer.replacementCount++;
        return new BufferedString(buffer, length);
    }

    @Override
    public int length() {
        return length;
    }

    @Override
    public char charAt(int index) {
        return (char) (getBytes()[index] & 0xff);
    }

    @Override
    public String subSequence(int start, int end) {
        return Bytes.of(getBytes(), start, end - start);
    }

    @Override
    public String toString() {
        if (flat == null) flat = subSequence(0, length);
        return flat;
    }

    /** Returns an object that is the same for this view and for the String that {@link #toString} has made of it. */
    public Object getIdentity() {
        return flat != null ? flat : this;
    }

    private boolean isNewest() {
        return buffer.used == length && undo == buffer.nextUndo;
    }

    private byte[] getBytes() {
        if (undo != buffer.nextUndo) detachBuffer();
        return buffer.bytes;
    }

    /** Copies the bytes to a private buffer and undoes the replacements made by newer views. */
    @OutOfLine
    private void detachBuffer() {
        Buffer newBuffer = new Buffer(length);
        System.arraycopy(buffer.bytes, 0, newBuffer.bytes, 0, length);
        List<Undo> entries = new ArrayList<>();
        for (Undo entry = undo; entry != null && entry.next != null; entry = entry.next) entries.add(entry);
        for (int i = entries.size() - 1; i >= 0; i--) {
            if (entries.get(i).index < length) newBuffer.bytes[entries.get(i).index] = entries.get(i).oldByte;
        }
        newBuffer.used = length;
        newBuffer.nextUndo = new Undo();
        undo = newBuffer.nextUndo;
        buffer = newBuffer;
    }

    @SuppressWarnings("deprecation") // This getBytes() copies the low byte of each char.
    private static Buffer copyToBuffer(Object string, int capacity) {
        Buffer buffer = new Buffer(capacity);
        buffer.used = getLength(string);
        if (string instanceof String flatString) flatString.getBytes(0, buffer.used, buffer.bytes, 0);
        else System.arraycopy(((BufferedString) string).getBytes(), 0, buffer.bytes, 0, buffer.used);
        return buffer;
    }

    private static int computeCapacity(int length) {
        MemoryLimit.checkGrowth(length);
        return (int) Math.min(Integer.MAX_VALUE - 8L, length + (length >> 1) + 32L);
    }

    private static String[] createSingleByteStrings() {
        String[] strings = new String[256];
        // Interned, so that a comparison with a literal succeeds on the identity test.
        for (int i = 0; i < strings.length; i++)
            strings[i] = String.valueOf((char) i).intern();
        return strings;
    }
}
