package phpjvm.stdlib.standard.string;

import java.util.Arrays;
import phpjvm.runtime.MemoryLimit;
import phpjvm.runtime.text.Utf8;
import phpjvm.runtime.value.Bytes;

/** Builds a PHP string in a byte array. Unlike StringBuilder, it appends substrings with a bulk copy. */
public final class ByteBuilder {
    private static final int MAX_DIGITS = 19;

    private byte[] bytes;
    private int length;

    public ByteBuilder(int capacity) {
        bytes = new byte[Math.max(capacity, 16)];
    }

    public ByteBuilder append(int unsignedByte) {
        if (length == bytes.length) growBuffer(1);
        bytes[length++] = (byte) unsignedByte;
        return this;
    }

    public ByteBuilder append(String string) {
        return append(string, 0, string.length());
    }

    @SuppressWarnings(
            "deprecation") // The deprecated getBytes() copies the low byte of each char, which is the whole content of
    // a PHP string.
    public ByteBuilder append(String string, int start, int end) {
        if (end - start > bytes.length - length) growBuffer(end - start);
        string.getBytes(start, end, bytes, length);
        length += end - start;
        return this;
    }

    /** Appends bytes of {@code string} up to the first one marked in {@code stops}, and returns its index. */
    public int appendUntil(String string, int from, boolean[] stops) {
        if (string.length() - from > bytes.length - length) growBuffer(string.length() - from);
        byte[] target = bytes;
        int to = length;
        int index = from;
        while (index < string.length()) {
            int next = string.charAt(index) & 0xFF;
            if (stops[next]) break;
            target[to++] = (byte) next;
            index++;
        }
        length = to;
        return index;
    }

    /** Appends the UTF-8 encoding of {@code codePoint}. */
    public void appendCodePoint(int codePoint) {
        if (bytes.length - length < 4) growBuffer(4);
        length = Utf8.encodeCodePoint(codePoint, bytes, length);
    }

    public void appendRepeated(int unsignedByte, int count) {
        if (count > bytes.length - length) growBuffer(count);
        Arrays.fill(bytes, length, length + count, (byte) unsignedByte);
        length += count;
    }

    /** Appends {@code number} in decimal without allocating a string. */
    public void appendDecimal(long number) {
        if (number < 0) {
            append(Long.toString(number));
            return;
        }
        int count = 1;
        for (long bound = 10; count < MAX_DIGITS && number >= bound; bound *= 10) count++;
        if (count > bytes.length - length) growBuffer(count);
        long rest = number;
        for (int index = length + count - 1; index >= length; index--, rest /= 10)
            bytes[index] = (byte) ('0' + rest % 10);
        length += count;
    }

    public void truncate(int newLength) {
        length = newLength;
    }

    private void growBuffer(int extraCapacity) {
        MemoryLimit.checkGrowth((long) length + extraCapacity);
        int needed = Sizes.checkCapacity((long) length + extraCapacity);
        bytes = Arrays.copyOf(bytes, Math.max(needed, bytes.length * 2));
    }

    public int length() {
        return length;
    }

    @Override
    public String toString() {
        return Bytes.of(bytes, 0, length);
    }
}
