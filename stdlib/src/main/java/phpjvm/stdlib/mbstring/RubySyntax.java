package phpjvm.stdlib.mbstring;

import phpjvm.runtime.text.Ascii;

/** Translates a UTF-8 pattern from Oniguruma's Ruby syntax, the default of the mb_ereg functions, to PCRE2's. */
final class RubySyntax {
    private static final int MAX_CLASS_DEPTH = 250;

    private final String source;
    private int index;

    private RubySyntax(String source) {
        this.source = source;
    }

    static String translatePattern(String source) {
        RubySyntax translator = new RubySyntax(source);
        StringBuilder out = new StringBuilder();
        while (translator.index < source.length()) out.append(translator.translateItem());
        return out.toString();
    }

    private String translateItem() {
        char c = source.charAt(index++);
        if (c == '\\') return translateEscape(false);
        if (c == '[') return translateClass(0);
        if (c != '(' || !source.startsWith("?", index)) return String.valueOf(c);
        // In an inline option list, Ruby's m is PCRE2's s.
        int start = index++;
        while ("imx-".indexOf(Ascii.getCharOrNul(source, index)) >= 0) index++;
        return "(" + source.substring(start, index).replace('m', 's');
    }

    private String translateEscape(boolean inClass) {
        if (index == source.length()) return "\\";
        char c = source.charAt(index++);
        if (c == 'u' && Ascii.parseHexByte(source, index) >= 0 && Ascii.parseHexByte(source, index + 2) >= 0) {
            index += 4;
            return "\\x{" + source.substring(index - 4, index) + "}";
        }
        return switch (c) {
            case 'h' -> "\\p{AHex}";
            case 'H' -> "\\P{AHex}";
            case 'v' -> "\\x0b";
            case 'O' -> inClass ? "O" : "(?s:.)";
            default -> "\\" + c;
        };
    }

    /** Translates the class after a "[". Nested classes and {@code &&} become alternations and lookaheads. */
    private String translateClass(int depth) {
        boolean isNegated = source.startsWith("^", index);
        if (isNegated) index++;
        int start = index;
        StringBuilder conditions = new StringBuilder();
        StringBuilder nested = new StringBuilder();
        StringBuilder members = new StringBuilder();
        while (index < source.length() && (source.charAt(index) != ']' || index == start)) {
            char c = source.charAt(index++);
            int posixEnd = c == '[' ? findPosixClassEnd() : -1;
            if (posixEnd >= 0) {
                members.append(source, index - 1, posixEnd);
                index = posixEnd;
            } else if (c == '[' && depth < MAX_CLASS_DEPTH) {
                nested.append('|').append(translateClass(depth + 1));
            } else if (c == '&' && source.startsWith("&", index)) {
                index++;
                conditions.append("(?=").append(formatUnion(members, nested)).append(')');
                members.setLength(0);
                nested.setLength(0);
            } else {
                members.append(c == '\\' ? translateEscape(true) : c == '^' ? "\\^" : String.valueOf(c));
            }
        }
        // An unterminated class stays unterminated, so that compiling reports it.
        if (index == source.length()) return "[" + members;
        index++;
        if (conditions.isEmpty() && nested.isEmpty()) return (isNegated ? "[^" : "[") + members + "]";
        String atom = "(?:" + conditions + formatUnion(members, nested) + ")";
        return isNegated ? "(?:(?!" + atom + ")(?s:.))" : atom;
    }

    private static String formatUnion(StringBuilder members, StringBuilder nested) {
        return "(?:" + (members.isEmpty() ? "(?!)" : "[" + members + "]") + nested + ")";
    }

    /** Returns the end of a class such as {@code [:alpha:]} whose "[" has been read, or -1. */
    private int findPosixClassEnd() {
        if (!source.startsWith(":", index)) return -1;
        int end = index + (source.startsWith(":^", index) ? 2 : 1);
        while (Ascii.isLower(Ascii.getCharOrNul(source, end))) end++;
        return source.startsWith(":]", end) ? end + 2 : -1;
    }
}
