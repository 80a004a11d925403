package phpjvm.regex.vm;

import java.util.Arrays;

/**
 * Copies subjects into byte arrays, which engines read faster than strings. Caches the last two subjects of each size
 * class, so a lexer that repeatedly matches one long subject copies it once.
 */
public final class SubjectCache {
    private static final int PADDING = 3;
    private static final int SIZE_CLASSES = 8;
    private static final int MAX_SHORT_LENGTH = 256;

    private final String[] subjects = new String[2 * SIZE_CLASSES];
    private final byte[][] copies = new byte[2 * SIZE_CLASSES][];
    private final byte[] shortCopy = new byte[MAX_SHORT_LENGTH + PADDING];
    private int lastUsed;

    public SubjectCache() {
        Arrays.fill(subjects, "");
        Arrays.fill(copies, new byte[0]);
    }

    /** Returns the bytes of {@code subject} followed by padding. The array is valid until the next call. */
    public byte[] getBytes(String subject) {
        int length = subject.length();
        if (length <= MAX_SHORT_LENGTH) return copyBytes(subject, shortCopy);
        int sizeClass = Math.min((31 - Integer.numberOfLeadingZeros(length / MAX_SHORT_LENGTH)) / 2, SIZE_CLASSES - 1);
        int slot = 2 * sizeClass;
        if (subjects[slot] != subject && (subjects[slot + 1] == subject || (lastUsed >> sizeClass & 1) == 0)) slot++;
        lastUsed = (lastUsed & ~(1 << sizeClass)) | (slot & 1) << sizeClass;
        if (subjects[slot] != subject) {
            if (copies[slot].length - PADDING < length) copies[slot] = new byte[computeCapacity(length)];
            subjects[slot] = subject;
            copyBytes(subject, copies[slot]);
        }
        return copies[slot];
    }

    /** Adds 12.5% spare capacity, so that a growing subject does not need a new array on each call. */
    private static int computeCapacity(int length) {
        return (int) Math.min((long) length + length / 8 + PADDING, Integer.MAX_VALUE - 8);
    }

    @SuppressWarnings("deprecation") // This getBytes drops each char's high byte, which is just what byte strings need.
    private static byte[] copyBytes(String subject, byte[] target) {
        subject.getBytes(0, subject.length(), target, 0);
        return target;
    }
}
