package phpjvm.regex.syntax;

import org.jspecify.annotations.Nullable;
import phpjvm.regex.charset.CharClass;
import phpjvm.regex.charset.UnicodeProperties;
import phpjvm.runtime.text.Ascii;

/** Parses the escapes that are valid both inside and outside a class. The cursor must be after the escape letter. */
final class CharacterEscapes {
    static final String UNSUPPORTED = "PCRE2 does not support \\F, \\L, \\l, \\N{name}, \\U, or \\u";
    private static final String DIGITS_MISSING = "digits missing after \\x or in \\x{} or \\o{} or \\N{U+}";
    private static final String MALFORMED_PROPERTY = "malformed \\P or \\p sequence";

    private CharacterEscapes() {}

    /** Returns the class of an escape such as {@code \d} or {@code \pL}, or null for any other escape. */
    static @Nullable CharClass parseClassEscape(PatternCursor cursor, int letter) throws RegexSyntaxException {
        return letter == 'p' || letter == 'P'
                ? parseProperty(cursor, letter == 'P')
                : NamedClasses.findEscapeClass(letter, cursor.flags);
    }

    static int parseCharacterEscape(PatternCursor cursor, int letter) throws RegexSyntaxException {
        return switch (letter) {
            case PatternCursor.END -> throw cursor.createError("\\ at end of pattern");
            case 'a' -> 7;
            case 'e' -> 27;
            case 'f' -> '\f';
            case 'n' -> '\n';
            case 'r' -> '\r';
            case 't' -> '\t';
            case 'c' -> parseControl(cursor);
            case 'x' -> parseHexadecimal(cursor);
            case 'o' -> {
                cursor.expectCharacter('{', "missing opening brace after \\o");
                yield parseBracedCodePoint(cursor, 8);
            }
            case 'N' -> {
                cursor.consumeIf("{U+");
                int c = parseBracedCodePoint(cursor, 16, Character.MAX_CODE_POINT);
                if (!cursor.hasFlag(Flags.UTF))
                    throw cursor.createError("\\N{U+dddd} is supported only in Unicode (UTF) mode");
                yield c;
            }
            case '0', '1', '2', '3', '4', '5', '6', '7' -> parseOctal(cursor);
            case 'F', 'L', 'l', 'U', 'u' -> throw cursor.createError(UNSUPPORTED);
            default -> {
                if (Ascii.isLetter(letter)) throw cursor.createError("unrecognized character follows \\");
                yield letter;
            }
        };
    }

    /** Returns true if a code point follows {@code \N}. */
    static boolean isAtCodePoint(PatternCursor cursor) {
        return cursor.text.startsWith("{U+", cursor.pos);
    }

    private static int parseControl(PatternCursor cursor) throws RegexSyntaxException {
        if (cursor.isAtEnd()) throw cursor.createError("\\c at end of pattern");
        int c = cursor.readCharacter();
        if (c < ' ' || c > '~') throw cursor.createError("\\c must be followed by a printable ASCII character");
        return Character.toUpperCase(c) ^ 0x40;
    }

    private static int parseHexadecimal(PatternCursor cursor) throws RegexSyntaxException {
        if (cursor.consumeIf('{')) return parseBracedCodePoint(cursor, 16);
        int c = cursor.parseDigits(16, 2);
        if (c < 0) throw cursor.createError(DIGITS_MISSING);
        return c;
    }

    private static int parseOctal(PatternCursor cursor) throws RegexSyntaxException {
        cursor.pos--;
        int c = cursor.parseDigits(8, 3);
        if (c > 0xFF && !cursor.hasFlag(Flags.UTF))
            throw cursor.createError("octal value is greater than \\377 in 8-bit non-UTF-8 mode");
        return c;
    }

    private static int parseBracedCodePoint(PatternCursor cursor, int radix) throws RegexSyntaxException {
        return parseBracedCodePoint(cursor, radix, cursor.hasFlag(Flags.UTF) ? Character.MAX_CODE_POINT : 0xFF);
    }

    private static int parseBracedCodePoint(PatternCursor cursor, int radix, int maxValue) throws RegexSyntaxException {
        cursor.skipBlanks();
        if (cursor.isAtEnd() || cursor.peek() == '}') throw cursor.createError(DIGITS_MISSING);
        int c = cursor.parseDigits(radix, Integer.MAX_VALUE);
        if (c > maxValue) throw cursor.createError("character code point value in \\x{} or \\o{} is too large");
        cursor.skipBlanks();
        if (cursor.peek() != '}') {
            String message = radix == 8 ? "non-octal character in \\o{}" : "non-hex character in \\x{}";
            throw cursor.createErrorAfterNext(message + " (closing brace missing?)");
        }
        if (c >= 0xD800 && c <= 0xDFFF)
            throw cursor.createError("disallowed Unicode code point (>= 0xd800 && <= 0xdfff)");
        cursor.pos++;
        return c;
    }

    private static CharClass parseProperty(PatternCursor cursor, boolean negatedByLetter) throws RegexSyntaxException {
        boolean negated = negatedByLetter;
        StringBuilder name = new StringBuilder();
        if (cursor.consumeIf('{')) {
            cursor.skipBlanks();
            negated ^= cursor.consumeIf('^');
            for (int c = cursor.readCharacter(); c != '}'; c = cursor.readCharacter()) {
                if (c == '_' || c == '-' || (c >= 0 && NamedClasses.SPACE.contains(c))) continue;
                if (c < '&' || c > 'z') throw cursor.createError(MALFORMED_PROPERTY);
                name.append((char) Character.toLowerCase(c));
            }
        } else {
            int c = cursor.readCharacter();
            if (!Ascii.isLetter(c)) throw cursor.createError(MALFORMED_PROPERTY);
            name.append((char) Character.toLowerCase(c));
        }
        CharClass set = UnicodeProperties.findByName(name.toString(), cursor.hasFlag(Flags.CASELESS));
        if (set == null) throw cursor.createError("unknown property after \\P or \\p");
        return negated ? set.complement() : set;
    }
}
