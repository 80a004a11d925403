package phpjvm.regex.syntax;

import phpjvm.runtime.text.Ascii;

/** Parses the options, such as {@code (*UTF8)}, at the start of a pattern. */
final class LeadingOptions {
    private LeadingOptions() {}

    static void parseOptions(PatternCursor cursor, ParsedPattern syntax) throws RegexSyntaxException {
        int start = 0;
        while (cursor.consumeIf("(*")) {
            int nameStart = cursor.pos;
            while (Ascii.isLetter(cursor.peek()) || cursor.peek() == '_' || cursor.peek() == '8') cursor.pos++;
            String name = cursor.text.substring(nameStart, cursor.pos);
            if (!(cursor.consumeIf('=')
                    ? parseLimit(name, cursor, syntax)
                    : cursor.consumeIf(')') && applySetting(name, cursor, syntax))) break;
            start = cursor.pos;
        }
        cursor.pos = start;
    }

    /** Parses a limit option. The depth and heap limits are ignored, as in PCRE2's JIT. */
    private static boolean parseLimit(String name, PatternCursor cursor, ParsedPattern syntax)
            throws RegexSyntaxException {
        return switch (name) {
            case "LIMIT_MATCH", "LIMIT_DEPTH", "LIMIT_RECURSION", "LIMIT_HEAP" -> {
                int limit = cursor.parseDigits(10, Integer.MAX_VALUE);
                if (limit < 0 || !cursor.consumeIf(')')) throw cursor.createError(GroupParser.INVALID_VERB);
                if (name.equals("LIMIT_MATCH")) syntax.backtrackLimit = limit;
                yield true;
            }
            default -> false;
        };
    }

    private static boolean applySetting(String name, PatternCursor cursor, ParsedPattern syntax)
            throws RegexSyntaxException {
        switch (name) {
            case "UTF", "UTF8" -> cursor.flags |= Flags.UTF;
            case "UCP" -> cursor.flags |= Flags.UCP;
            case "NOTEMPTY" -> cursor.flags |= Flags.NOT_EMPTY;
            case "NOTEMPTY_ATSTART" -> cursor.flags |= Flags.NOT_EMPTY_AT_START;
            case "NO_START_OPT" -> cursor.flags |= Flags.NO_START_OPTIMIZATION;
            case "CASELESS_RESTRICT" -> cursor.flags |= Flags.CASELESS_RESTRICT;
            case "BSR_ANYCRLF" -> cursor.flags |= Flags.BREAK_IS_CR_OR_LF;
            case "BSR_UNICODE" -> cursor.flags &= ~Flags.BREAK_IS_CR_OR_LF;
            case "CR", "LF", "CRLF", "ANY", "ANYCRLF", "NUL" -> syntax.newline = Newline.valueOf(name);
            case "TURKISH_CASING" -> throw cursor.createUnsupportedError("(*TURKISH_CASING)");
            case "NO_AUTO_POSSESS", "NO_DOTSTAR_ANCHOR", "NO_JIT" -> {
                // These options select PCRE2 optimizations and do not affect results.
            }
            default -> {
                return false;
            }
        }
        return true;
    }
}
