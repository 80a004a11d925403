package phpjvm.regex.syntax;

import org.jspecify.annotations.Nullable;
import phpjvm.regex.charset.CharClass;
import phpjvm.regex.charset.UnicodeProperties;

/** The classes of escapes such as {@code \d} and of POSIX names, which depend on the active options. */
public final class NamedClasses {
    static final CharClass DIGIT = CharClass.ofRanges("09");
    public static final CharClass WORD = CharClass.ofRanges("09AZ__az");
    public static final CharClass SPACE = CharClass.ofRanges("\t\r  ");
    public static final CharClass VERTICAL_SPACE = CharClass.ofRanges("\n\r\u0085\u0085\u2028\u2029");
    private static final CharClass HORIZONTAL_SPACE = CharClass.ofRanges(
            "\t\t  \u00a0\u00a0\u1680\u1680\u180e\u180e\u2000\u200a\u202f\u202f\u205f\u205f\u3000\u3000");

    private NamedClasses() {}

    public static @Nullable CharClass findEscapeClass(int letter, int flags) {
        CharClass set = switch (letter) {
            case 'd', 'D' ->
                Flags.usesUnicodeClasses(flags, Flags.ASCII_DIGIT) ? UnicodeProperties.ofCategories("nd") : DIGIT;
            case 's', 'S' ->
                Flags.usesUnicodeClasses(flags, Flags.ASCII_SPACE) ? UnicodeProperties.getSpaceClass() : SPACE;
            case 'w', 'W' ->
                Flags.usesUnicodeClasses(flags, Flags.ASCII_WORD) ? UnicodeProperties.getWordClass() : WORD;
            case 'h', 'H' -> HORIZONTAL_SPACE;
            case 'v', 'V' -> VERTICAL_SPACE;
            default -> null;
        };
        return set != null && letter < 'a' ? set.complement() : set;
    }

    public static @Nullable CharClass findPosixClass(String name, int flags) {
        int asciiOnly = Flags.ASCII_POSIX | (name.endsWith("digit") ? Flags.ASCII_POSIX_DIGIT : 0);
        if (Flags.usesUnicodeClasses(flags, asciiOnly)) return findUnicodePosixClass(name);
        boolean caseless = (flags & Flags.CASELESS) != 0;
        String bounds = switch (name) {
            case "alpha" -> "AZaz";
            case "lower" -> caseless ? "AZaz" : "az";
            case "upper" -> caseless ? "AZaz" : "AZ";
            case "alnum" -> "09AZaz";
            case "ascii" -> "\0\177";
            case "blank" -> "\t\t  ";
            case "cntrl" -> "\0\37\177\177";
            case "digit" -> "09";
            case "graph" -> "!~";
            case "print" -> " ~";
            case "punct" -> "!/:@[`{~";
            case "space" -> "\t\r  ";
            case "word" -> "09AZ__az";
            case "xdigit" -> "09AFaf";
            default -> null;
        };
        return bounds == null ? null : CharClass.ofRanges(bounds);
    }

    private static @Nullable CharClass findUnicodePosixClass(String name) {
        return switch (name) {
            case "alpha" -> UnicodeProperties.ofCategories("l");
            case "lower" -> UnicodeProperties.ofCategories("ll");
            case "upper" -> UnicodeProperties.ofCategories("lu");
            case "alnum" -> UnicodeProperties.ofCategories("l", "n");
            case "ascii" -> CharClass.ofRange(0, 0x7F);
            case "blank" -> HORIZONTAL_SPACE;
            case "cntrl" -> UnicodeProperties.ofCategories("cc");
            case "digit" -> UnicodeProperties.ofCategories("nd");
            case "graph" -> getVisibleClass().subtract(CharClass.of(0x180E));
            case "print" -> getVisibleClass().union(UnicodeProperties.ofCategories("zs"));
            case "punct" -> UnicodeProperties.ofCategories("p").union(CharClass.ofRanges("!/:@[`{~"));
            case "space" -> UnicodeProperties.getSpaceClass();
            case "word" -> UnicodeProperties.getWordClass();
            case "xdigit" -> UnicodeProperties.getHexDigitClass();
            default -> null;
        };
    }

    private static CharClass getVisibleClass() {
        return UnicodeProperties.ofCategories("l", "m", "n", "p", "s", "cf")
                .subtract(CharClass.of(0x61C).union(CharClass.ofRange(0x2066, 0x2069)));
    }
}
