package phpjvm.regex.syntax;

import phpjvm.runtime.text.Utf8;

/** The messages for ill-formed UTF-8 in a pattern. */
final class Utf8Errors {
    private Utf8Errors() {}

    /** Returns PCRE2's error message for the ill-formed sequence at {@code offset}. */
    static String describeError(String bytes, int offset) {
        int lead = bytes.charAt(offset);
        if (lead < 0xC0) return "isolated byte with 0x80 bit set";
        if (lead >= 0xFE) return "illegal byte (0xfe or 0xff)";
        int width = Integer.numberOfLeadingZeros(~lead << 24);
        int missing = offset + width - bytes.length();
        if (missing > 0) return missing + (missing == 1 ? " byte" : " bytes") + " missing at end";
        for (int i = 1; i < width; i++) {
            if (!Utf8.isContinuation(bytes.charAt(offset + i))) return "byte " + (i + 1) + " top bits not 0x80";
        }
        int c = Utf8.decodeCodePoint(bytes, offset, width);
        int minCodePoint = width == 2 ? 0x80 : 1 << (5 * width - 4);
        if (c < minCodePoint) return "overlong " + width + "-byte sequence";
        if (width > 4) return width + "-byte character is not allowed (RFC 3629)";
        if (c > Character.MAX_CODE_POINT) return "code points greater than 0x10ffff are not defined";
        return "code points 0xd800-0xdfff are not defined";
    }
}
