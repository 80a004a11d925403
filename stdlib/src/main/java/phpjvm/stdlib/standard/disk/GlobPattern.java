package phpjvm.stdlib.standard.disk;

import java.util.HexFormat;

/** Matches a name against a shell pattern, as fnmatch() does. */
public record GlobPattern(
        String pattern,
        boolean escapes,
        boolean matchesSlashLiterally,
        boolean matchesLeadingDotLiterally,
        boolean ignoresCase) {
    private static final int NO_MATCH = -1;

    /**
     * Returns true if {@code name} matches. Only the last star backtracks, so the time is O(pattern length * name
     * length).
     */
    public boolean matches(String name) {
        int index = 0;
        int afterStar = -1;
        int starEnd = 0;
        for (int i = 0; i < name.length(); ) {
            boolean literalOnly = needsLiteral(name, i);
            if (index < pattern.length() && pattern.charAt(index) == '*' && !(literalOnly && name.charAt(i) == '.')) {
                afterStar = ++index;
                starEnd = i;
                continue;
            }
            int next = index < pattern.length() ? matchElement(index, name.charAt(i), literalOnly) : NO_MATCH;
            if (next != NO_MATCH) {
                // A wildcard consumes a whole surrogate pair of a decoded name.
                i += "?[".indexOf(pattern.charAt(index)) >= 0 ? Character.charCount(name.codePointAt(i)) : 1;
                index = next;
            } else if (afterStar >= 0 && !needsLiteral(name, starEnd)) {
                index = afterStar;
                i = ++starEnd;
            } else {
                return false;
            }
        }
        while (index < pattern.length() && pattern.charAt(index) == '*') index++;
        return index == pattern.length();
    }

    private boolean needsLiteral(String name, int i) {
        if (name.charAt(i) == '/') return matchesSlashLiterally;
        return name.charAt(i) == '.'
                && matchesLeadingDotLiterally
                && (i == 0 || (matchesSlashLiterally && name.charAt(i - 1) == '/'));
    }

    /**
     * Returns the index after the pattern element at {@code index} if it matches {@code actual}, otherwise NO_MATCH.
     */
    private int matchElement(int index, char actual, boolean literalOnly) {
        char element = pattern.charAt(index);
        if (element == '*') return NO_MATCH;
        if (element == '?') return literalOnly ? NO_MATCH : index + 1;
        if (element == '[') return literalOnly ? NO_MATCH : matchBracket(index, actual);
        int literal = element == '\\' && escapes ? index + 1 : index;
        return literal < pattern.length() && foldCase(pattern.charAt(literal)) == foldCase(actual)
                ? literal + 1
                : NO_MATCH;
    }

    private int matchBracket(int open, char actual) {
        boolean negated = pattern.startsWith("!", open + 1) || pattern.startsWith("^", open + 1);
        int first = negated ? open + 2 : open + 1;
        boolean found = false;
        for (int index = first; index < pattern.length(); ) {
            if (pattern.charAt(index) == ']' && index > first) return found != negated ? index + 1 : NO_MATCH;
            int classEnd = pattern.startsWith("[:", index) ? pattern.indexOf(":]", index + 2) : -1;
            if (classEnd >= 0) {
                found |= isInClass(pattern.substring(index + 2, classEnd), actual);
                index = classEnd + 2;
                continue;
            }
            int low = skipEscape(index);
            boolean range =
                    pattern.startsWith("-", low + 1) && low + 2 < pattern.length() && pattern.charAt(low + 2) != ']';
            int high = range ? skipEscape(low + 2) : low;
            found |= foldCase(actual) >= foldCase(pattern.charAt(low))
                    && foldCase(actual) <= foldCase(pattern.charAt(high));
            index = high + 1;
        }
        // An unterminated bracket is a literal.
        return actual == '[' ? open + 1 : NO_MATCH;
    }

    private int skipEscape(int index) {
        return escapes && pattern.charAt(index) == '\\' && index + 1 < pattern.length() ? index + 1 : index;
    }

    private char foldCase(char c) {
        return ignoresCase && c < 0x80 ? Character.toLowerCase(c) : c;
    }

    private static boolean isInClass(String name, char c) {
        return c < 0x80
                && switch (name) {
                    case "alpha" -> Character.isLetter(c);
                    case "digit" -> Character.isDigit(c);
                    case "alnum" -> Character.isLetterOrDigit(c);
                    case "upper" -> Character.isUpperCase(c);
                    case "lower" -> Character.isLowerCase(c);
                    case "xdigit" -> HexFormat.isHexDigit(c);
                    case "space" -> c == ' ' || (c >= '\t' && c <= '\r');
                    case "blank" -> c == ' ' || c == '\t';
                    case "cntrl" -> Character.isISOControl(c);
                    case "print" -> !Character.isISOControl(c);
                    case "graph" -> c > ' ' && c < 0x7f;
                    case "punct" -> c > ' ' && c < 0x7f && !Character.isLetterOrDigit(c);
                    default -> false;
                };
    }
}
