package phpjvm.runtime.value;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Byte strings: conversion to and from Java strings, and PHP's ASCII-only case conversion. */
public final class Bytes {
    private static final int LETTERS = 26;
    private static final long EACH_BYTE = 0x0101010101010101L;

    private Bytes() {}

    public static String of(byte[] bytes) {
        return of(bytes, 0, bytes.length);
    }

    @SuppressWarnings("deprecation") // This constructor only copies, and unlike the others is small enough to inline.
    public static String of(byte[] bytes, int from, int count) {
        return new String(bytes, 0, from, count);
    }

    public static byte[] toArray(String bytes) {
        return bytes.getBytes(StandardCharsets.ISO_8859_1);
    }

    public static String fromJava(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    public static String toJava(String bytes) {
        return new String(toArray(bytes), StandardCharsets.UTF_8);
    }

    public static String toLowerCase(String bytes) {
        return flipCase(bytes, 'A');
    }

    public static String toUpperCase(String bytes) {
        return flipCase(bytes, 'a');
    }

    /** Inverts the case of the 26 letters that start at {@code firstLetter}. */
    private static String flipCase(String bytes, char firstLetter) {
        int i = 0;
        while (i < bytes.length() && (char) (bytes.charAt(i) - firstLetter) >= LETTERS) i++;
        if (i == bytes.length()) return bytes;
        byte[] flipped = toArray(bytes);
        if (flipped.length - i >= 4 * Long.BYTES) {
            ByteBuffer words = ByteBuffer.wrap(flipped).order(ByteOrder.nativeOrder());
            for (; i <= flipped.length - Long.BYTES; i += Long.BYTES)
                words.putLong(i, flipCase(words.getLong(i), firstLetter));
        }
        for (; i < flipped.length; i++) flipped[i] = (byte) flipCase(flipped[i], firstLetter);
        return of(flipped);
    }

    /** Converts eight bytes at once. Each addition sets a byte's high bit if that byte is at or above the bound. */
    private static long flipCase(long bytes, char firstLetter) {
        long low = bytes & (0x7f * EACH_BYTE);
        long fromA = low + (0x80 - firstLetter) * EACH_BYTE;
        long pastZ = low + (0x80 - firstLetter - LETTERS) * EACH_BYTE;
        return bytes ^ ((fromA & ~pastZ & ~bytes & (EACH_BYTE << 7)) >>> 2);
    }
}
