package phpjvm.regex.syntax;

import phpjvm.regex.charset.CaseFolding;

/** Pattern option bits. Callers derive them from PHP's modifier letters. */
public final class Flags {
    public static final int CASELESS = 1;
    public static final int MULTILINE = 1 << 1;
    public static final int DOT_ALL = 1 << 2;
    public static final int EXTENDED = 1 << 3;
    public static final int EXTENDED_MORE = 1 << 4;
    public static final int ANCHORED = 1 << 5;
    public static final int DOLLAR_END_ONLY = 1 << 6;
    public static final int UNGREEDY = 1 << 7;
    public static final int DUPLICATE_NAMES = 1 << 8;
    public static final int NO_AUTO_CAPTURE = 1 << 9;
    public static final int CASELESS_RESTRICT = 1 << 10;
    public static final int UTF = 1 << 11;
    public static final int UCP = 1 << 12;
    public static final int ASCII_DIGIT = 1 << 13;
    public static final int ASCII_SPACE = 1 << 14;
    public static final int ASCII_WORD = 1 << 15;
    public static final int ASCII_POSIX = 1 << 16;
    public static final int ASCII_POSIX_DIGIT = 1 << 17;
    public static final int NO_START_OPTIMIZATION = 1 << 18;
    public static final int NOT_EMPTY = 1 << 19;
    public static final int NOT_EMPTY_AT_START = 1 << 20;
    public static final int BREAK_IS_CR_OR_LF = 1 << 21;

    private Flags() {}

    /** Returns the bits of a modifier that follows the closing delimiter, or -1 if PHP has no such modifier. */
    public static int ofModifier(char modifier) {
        return switch (modifier) {
            case 'A' -> ANCHORED;
            case 'D' -> DOLLAR_END_ONLY;
            case 'u' -> UTF | UCP;
            case 'S', 'X', ' ', '\n', '\r' -> 0;
            default -> ofInlineLetter(modifier);
        };
    }

    /** Returns the bit of a letter that is also valid in {@code (?i)}, or -1. */
    public static int ofInlineLetter(int letter) {
        return switch (letter) {
            case 'i' -> CASELESS;
            case 'm' -> MULTILINE;
            case 's' -> DOT_ALL;
            case 'x' -> EXTENDED;
            case 'U' -> UNGREEDY;
            case 'J' -> DUPLICATE_NAMES;
            case 'n' -> NO_AUTO_CAPTURE;
            case 'r' -> CASELESS_RESTRICT;
            default -> -1;
        };
    }

    /** Returns true if UCP is set and none of the bits in {@code asciiOnly} is. */
    public static boolean usesUnicodeClasses(int flags, int asciiOnly) {
        return (flags & (UCP | asciiOnly)) == UCP;
    }

    public static CaseFolding getCaseFolding(int flags) {
        if ((flags & CASELESS) == 0) return CaseFolding.EXACT;
        if ((flags & (UTF | UCP)) == 0) return CaseFolding.ASCII;
        return (flags & CASELESS_RESTRICT) == 0 ? CaseFolding.UNICODE : CaseFolding.RESTRICTED;
    }
}
