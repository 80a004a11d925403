package phpjvm.regex.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.regex.charset.CharClass;
import phpjvm.regex.charset.CodePointPredicate;

/** Parses bracketed classes, and the set expressions of {@code (?[...])}. */
final class ClassParser {
    private static final String INVALID_RANGE = "invalid range in character class";
    private static final String UNTERMINATED = "missing terminating ] for character class";
    private static final String COLLATING = "POSIX collating elements are not supported";
    private static final String UNEXPECTED_IN_EXPRESSION = "unexpected character in (?[...]) extended character class";
    private static final int MAX_EXPRESSION_DEPTH = 15;
    private static final int MAX_OPERANDS = 1000;

    private final PatternCursor cursor;

    /** The character that {@link #parseMember} read when it returned null. */
    private int character;

    private int operandCount;

    ClassParser(PatternCursor cursor) {
        this.cursor = cursor;
    }

    /** Parses a class; the cursor must be after the opening bracket. */
    CharClass parseBracketed() throws RegexSyntaxException {
        int posixEnd = findPosixNameEnd();
        if (posixEnd >= 0) {
            String reason = cursor.peek() == ':' ? "POSIX named classes are supported only within a class" : COLLATING;
            throw new RegexSyntaxException(reason, posixEnd + 2);
        }
        skipIgnored();
        boolean negated = !cursor.quoting && cursor.consumeIf('^');
        List<CharClass> parts = new ArrayList<>();
        skipIgnored();
        do {
            parts.add(parseMemberOrRange(parts));
            skipIgnored();
        } while (cursor.quoting || !cursor.consumeIf(']'));
        CharClass set = CharClass.ofUnion(parts);
        return negated ? set.complement() : set;
    }

    private CharClass parseMemberOrRange(List<CharClass> parts) throws RegexSyntaxException {
        CharClass set = parseMember();
        if (set != null) {
            if (isAtRangeHyphen()) throw cursor.createErrorAfterNext(INVALID_RANGE);
            return set;
        }
        int first = character;
        skipIgnored();
        if (isAtRangeHyphen()) {
            cursor.pos++;
            skipIgnored();
            if (!cursor.quoting && cursor.peek() == ']') parts.add(CharClass.of('-'));
            else if (parseMember() != null) throw cursor.createError(INVALID_RANGE);
            if (character < first) throw cursor.createError("range out of order in character class");
        }
        return Flags.getCaseFolding(cursor.flags).expandRange(first, character);
    }

    private boolean isAtRangeHyphen() {
        return !cursor.quoting && cursor.peek() == '-' && cursor.peek(1) != ']' && cursor.peek(1) != PatternCursor.END;
    }

    private void skipIgnored() {
        do {
            if (!cursor.quoting && cursor.hasFlag(Flags.EXTENDED_MORE)) cursor.skipBlanks();
        } while (cursor.consumeQuoteMark());
    }

    /** Parses a member and returns its set, or returns null and stores a single character in {@link #character}. */
    private @Nullable CharClass parseMember() throws RegexSyntaxException {
        if (cursor.isAtEnd()) throw cursor.createError(UNTERMINATED);
        character = cursor.readCharacter();
        if (cursor.quoting) return null;
        if (character == '[' && findPosixNameEnd() >= 0) return parsePosixClass();
        if (character != '\\') return null;
        int letter = cursor.readCharacter();
        CharClass set = CharacterEscapes.parseClassEscape(cursor, letter);
        if (set != null) return set;
        if (letter == 'N' && !CharacterEscapes.isAtCodePoint(cursor))
            throw cursor.createError("\\N is not supported in a class");
        character = switch (letter) {
            case 'b' -> '\b';
            case 'g', 'k' -> letter;
            case 'A', 'B', 'C', 'G', 'K', 'R', 'X', 'Z', 'z' ->
                throw cursor.createError("escape sequence is invalid in character class");
            default -> CharacterEscapes.parseCharacterEscape(cursor, letter);
        };
        return null;
    }

    /** Returns the offset of the ":]" that closes a POSIX class name, or -1 if no such name follows the bracket. */
    private int findPosixNameEnd() {
        int kind = cursor.peek();
        if (kind != ':' && kind != '.' && kind != '=') return -1;
        for (int i = 1; cursor.peek(i + 1) != PatternCursor.END; i++) {
            int c = cursor.peek(i);
            int next = cursor.peek(i + 1);
            if (c == '\\' && (next == ']' || next == '\\')) i++;
            else if (c == ']' || (c == '[' && next == kind)) break;
            else if (c == kind && next == ']') return cursor.pos + i;
        }
        return -1;
    }

    private CharClass parsePosixClass() throws RegexSyntaxException {
        int end = findPosixNameEnd();
        if (!cursor.consumeIf(':')) throw new RegexSyntaxException(COLLATING, end + 2);
        boolean negated = cursor.consumeIf('^');
        CharClass set = NamedClasses.findPosixClass(cursor.text.substring(cursor.pos, end), cursor.flags);
        cursor.pos = end + 2;
        if (set == null) throw cursor.createError("unknown POSIX class name");
        return negated ? set.complement() : set;
    }

    /** Parses an extended class; the cursor must be after {@code (?[}. */
    CharClass parseExtendedClass() throws RegexSyntaxException {
        int outerFlags = cursor.flags;
        cursor.flags |= Flags.EXTENDED_MORE;
        CharClass set = parseExpression(0, ']');
        cursor.flags = outerFlags;
        cursor.expectCharacter(')', "terminating ] with no following closing parenthesis in (?[...]");
        return set;
    }

    private CharClass parseExpression(int depth, char terminator) throws RegexSyntaxException {
        if (depth >= MAX_EXPRESSION_DEPTH) throw cursor.createError("extended character class nesting is too deep");
        skipIgnored();
        if (cursor.consumeIf(terminator)) throw cursor.createError("empty expression in extended character class");
        CharClass set = parseIntersection(depth);
        while (!cursor.consumeIf(terminator)) {
            if (cursor.isAtEnd()) throw cursor.createError(UNTERMINATED);
            set = switch (cursor.readCharacter()) {
                case '+', '|' -> set.union(parseIntersection(depth));
                case '-' -> set.subtract(parseIntersection(depth));
                case '^' -> computeSymmetricDifference(set, parseIntersection(depth));
                case '\\', '[', '(', '!' ->
                    throw cursor.createError(
                            "unexpected expression in extended character class (no preceding operator)");
                case ')' -> throw cursor.createError("unmatched closing parenthesis");
                default -> throw cursor.createError(UNEXPECTED_IN_EXPRESSION);
            };
        }
        return set;
    }

    private static CharClass computeSymmetricDifference(CharClass left, CharClass right) {
        return CharClass.ofPredicate(new SymmetricDifference(left, right));
    }

    private record SymmetricDifference(CharClass left, CharClass right) implements CodePointPredicate {
        @Override
        public boolean contains(int c) {
            return left.contains(c) != right.contains(c);
        }
    }

    private CharClass parseIntersection(int depth) throws RegexSyntaxException {
        CharClass set = parseOperand(depth);
        for (skipIgnored(); cursor.consumeIf('&'); skipIgnored()) {
            set = set.subtract(parseOperand(depth).complement());
        }
        return set;
    }

    private CharClass parseOperand(int depth) throws RegexSyntaxException {
        if (++operandCount > MAX_OPERANDS) throw cursor.createError("regular expression is too large");
        skipIgnored();
        if (cursor.consumeIf('!')) return parseOperand(depth).complement();
        if (cursor.consumeIf('(')) return parseExpression(depth + 1, ')');
        if (cursor.consumeIf('[')) return findPosixNameEnd() >= 0 ? parsePosixClass() : parseBracketed();
        if (cursor.peek() == '\\' || cursor.isAtEnd()) {
            CharClass set = parseMember();
            return set != null ? set : Flags.getCaseFolding(cursor.flags).expandRange(character, character);
        }
        throw cursor.createError(
                switch (cursor.readCharacter()) {
                    case '+', '|', '-', '^', '&' ->
                        "unexpected operator in extended character class (no preceding operand)";
                    case ']', ')' -> "expected operand after operator in extended character class";
                    default -> UNEXPECTED_IN_EXPRESSION;
                });
    }
}
