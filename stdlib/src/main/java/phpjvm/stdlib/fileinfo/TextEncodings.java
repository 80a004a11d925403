package phpjvm.stdlib.fileinfo;

import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;

/** Detects the character encoding of a file. */
final class TextEncodings {
    static final String BINARY = "binary";
    private static final int SAMPLE_LENGTH = 65536;
    private static final char NEXT_LINE = 0x85;
    private static final char ESCAPE = 0x1B;

    private TextEncodings() {}

    static String detectEncoding(String bytes) {
        if (bytes.length() < 2) return BINARY;
        if (bytes.startsWith("\377\376\0\0")) return "utf-32le";
        if (bytes.startsWith("\0\0\376\377")) return "utf-32be";
        if (bytes.startsWith("\377\376")) return "utf-16le";
        if (bytes.startsWith("\376\377")) return "utf-16be";
        String sample = bytes.substring(0, Math.min(bytes.length(), SAMPLE_LENGTH));
        if (sample.chars().anyMatch(c -> Ascii.isControl(c) && (c < 7 || c > '\r') && c != ESCAPE && c != ESCAPE - 1))
            return BINARY;
        if (sample.chars().allMatch(c -> c < 0x80 || c == NEXT_LINE)) return "us-ascii";
        int invalid = Utf8.findFirstInvalid(sample, 0);
        // The sample may end inside a character.
        if (invalid < 0 || (sample.length() == SAMPLE_LENGTH && invalid > SAMPLE_LENGTH - 4)) return "utf-8";
        return sample.chars().anyMatch(c -> c >= 0x80 && c < 0xA0 && c != NEXT_LINE) ? "unknown-8bit" : "iso-8859-1";
    }
}
