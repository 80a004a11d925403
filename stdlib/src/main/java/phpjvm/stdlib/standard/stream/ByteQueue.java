package phpjvm.stdlib.standard.stream;

import java.util.Arrays;
import phpjvm.runtime.value.BufferedString;
import phpjvm.runtime.value.Bytes;

/** A FIFO byte buffer. */
final class ByteQueue {
    /** The JVM's maximum array length, which also limits strings. */
    static final int MAX_CAPACITY = Integer.MAX_VALUE - 8;

    private static final int MAX_RETAINED_CAPACITY = 1 << 18;

    private byte[] bytes = new byte[0];
    private int start;
    private int end;

    int size() {
        return end - start;
    }

    void clear() {
        start = 0;
        end = 0;
        if (bytes.length > MAX_RETAINED_CAPACITY) bytes = new byte[0];
    }

    /** Ensures capacity for {@code count} more bytes. */
    void ensureCapacity(long count) {
        if (count <= bytes.length - end) return;
        int size = size();
        if (count > MAX_CAPACITY - size) throw new OutOfMemoryError();
        boolean fits = size + count <= bytes.length && size <= start;
        byte[] target = fits ? bytes : new byte[(int) Math.min(MAX_CAPACITY, Math.max(size + count, 2L * size))];
        System.arraycopy(bytes, start, target, 0, size);
        bytes = target;
        start = 0;
        end = size;
    }

    int readFrom(StreamBackend backend, int count) {
        ensureCapacity(count);
        byte[] target = bytes;
        int offset = end;
        int read = backend.read(target, offset, count);
        // A user-space wrapper may have modified this queue re-entrantly during the read.
        if (read > 0 && (target != bytes || offset != end)) appendBytes(Bytes.of(target, offset, read));
        else if (read > 0) end += read;
        return read;
    }

    void appendBytes(String data) {
        ensureCapacity(data.length());
        end += copyBytes(data, bytes, end);
    }

    @SuppressWarnings("deprecation") // This getBytes() copies the low bytes, which is all that a PHP string has.
    static int copyBytes(String source, byte[] target, int offset) {
        source.getBytes(0, source.length(), target, offset);
        return source.length();
    }

    String removeBytes(int count) {
        String removed = count == 1 ? BufferedString.of(bytes[start] & 0xff) : Bytes.of(bytes, start, count);
        start += count;
        if (start == end) clear();
        return removed;
    }

    String peekBytes(int from) {
        return Bytes.of(bytes, start + from, size() - from);
    }

    int indexOf(char expected, int from, int to) {
        for (int i = start + from; i < start + to; i++) if (bytes[i] == (byte) expected) return i - start;
        return -1;
    }

    int indexOf(String expected, int from, int to) {
        byte[] needle = Bytes.toArray(expected);
        int last = to - needle.length + 1;
        for (int i = indexOf(expected.charAt(0), from, last); i >= 0; i = indexOf(expected.charAt(0), i + 1, last)) {
            if (Arrays.equals(bytes, start + i, start + i + needle.length, needle, 0, needle.length)) return i;
        }
        return -1;
    }
}
