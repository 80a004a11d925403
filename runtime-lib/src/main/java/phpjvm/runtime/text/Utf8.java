package phpjvm.runtime.text;

import java.nio.charset.StandardCharsets;

/** UTF-8 (RFC 3629) in byte strings, which hold one byte per char. */
public final class Utf8 {
    private Utf8() {}

    public static boolean isContinuation(int b) {
        return (b & 0xC0) == 0x80;
    }

    /** Returns the sequence length that the byte {@code lead} indicates, or 1 if it is not a lead byte. */
    public static int getSequenceLength(int lead) {
        return lead < 0xC2 || lead > 0xF7 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    }

    private static boolean isValidLead(int b) {
        return b >= 0xC2 && b <= 0xF4;
    }

    /**
     * Returns the length of the sequence at {@code index}. If it is ill-formed, returns minus the length of its
     * well-formed prefix.
     */
    public static int measureSequence(String bytes, int index) {
        int lead = bytes.charAt(index);
        if (lead < 0x80) return 1;
        if (!isValidLead(lead)) return -1;
        int second = Ascii.getCharOrNul(bytes, index + 1);
        int minSecond = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
        int maxSecond = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
        if (second < minSecond || second > maxSecond) return -1;
        int length = getSequenceLength(lead);
        for (int i = 2; i < length; i++) if (!isContinuation(Ascii.getCharOrNul(bytes, index + i))) return -i;
        return length;
    }

    /**
     * Returns the end of the ill-formed sequence at {@code index}, as JSON and HTML escaping delimit it: after the
     * length that its lead byte indicates, or at the next byte that can start a character.
     */
    public static int skipIllFormed(String bytes, int index) {
        int lead = bytes.charAt(index);
        int limit = Math.min(index + (isValidLead(lead) ? getSequenceLength(lead) : 1), bytes.length());
        int end = index + 1;
        while (end < limit && bytes.charAt(end) >= 0x7F && !isValidLead(bytes.charAt(end))) end++;
        return end;
    }

    /** Returns the index of the first ill-formed sequence at or after {@code start}, or -1. */
    public static int findFirstInvalid(String bytes, int start) {
        int index = start;
        while ((index = Ascii.skipAscii(bytes, index, bytes.length())) < bytes.length()) {
            int length = measureSequence(bytes, index);
            if (length < 0) return index;
            index += length;
        }
        return -1;
    }

    /** Returns true if {@code bytes} is well-formed from {@code start} on. */
    public static boolean isValid(String bytes, int start) {
        return findFirstInvalid(bytes, start) < 0;
    }

    /** Decodes the sequence of {@code length} bytes at {@code index} without validating it. */
    public static int decodeCodePoint(String bytes, int index, int length) {
        int c = length == 1 ? bytes.charAt(index) : bytes.charAt(index) & (0x7F >> length);
        for (int i = 1; i < length; i++) c = c << 6 | (bytes.charAt(index + i) & 0x3F);
        return c;
    }

    /** Decodes the sequence at {@code index} without validating it. The result is always a valid code point. */
    public static int decodeCodePoint(byte[] bytes, int index) {
        int lead = bytes[index] & 0xFF;
        if (lead < 0xC0) return lead;
        int two = (lead & 0x1F) << 6 | (bytes[index + 1] & 0x3F);
        if (lead < 0xE0) return two;
        int three = two << 6 | (bytes[index + 2] & 0x3F);
        if (lead < 0xF0) return three;
        return Math.min((three & 0x7FFF) << 6 | (bytes[index + 3] & 0x3F), Character.MAX_CODE_POINT);
    }

    /** Returns the start of the character that ends at {@code end}, which must be positive. */
    public static int findPreviousStart(byte[] bytes, int end) {
        int index = end - 1;
        while (index > 0 && isContinuation(bytes[index])) index--;
        return index;
    }

    /** Returns the byte index {@code count} characters after {@code start}, or the end of {@code bytes}. */
    public static int skipCharacters(String bytes, int start, long count) {
        int index = Ascii.skipAscii(bytes, start, start + (int) Math.min(count, bytes.length() - start));
        for (long remaining = count - (index - start); remaining > 0 && index < bytes.length(); remaining--)
            index += Math.abs(measureSequence(bytes, index));
        return index;
    }

    /** Counts characters. An ill-formed sequence counts as one. */
    public static int countCharacters(String bytes) {
        int count = Ascii.skipAscii(bytes, 0, bytes.length());
        for (int index = count; index < bytes.length(); count++) index += Math.abs(measureSequence(bytes, index));
        return count;
    }

    /**
     * Writes up to four bytes at {@code index} and returns their end. Unlike the JDK's encoder, this also encodes
     * surrogates, as PHP does.
     */
    public static int encodeCodePoint(int codePoint, byte[] target, int index) {
        int continuationCount = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
        int leadBits = continuationCount == 0 ? 0 : 0xFF80 >> continuationCount;
        int end = index;
        target[end++] = (byte) (leadBits | codePoint >> (6 * continuationCount));
        while (continuationCount-- > 0) target[end++] = (byte) (0x80 | (codePoint >> (6 * continuationCount) & 0x3F));
        return end;
    }

    public static String encodeCodePoint(int codePoint) {
        byte[] bytes = new byte[4];
        return new String(bytes, 0, encodeCodePoint(codePoint, bytes, 0), StandardCharsets.ISO_8859_1);
    }
}
