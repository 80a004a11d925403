package phpjvm.regex.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.regex.charset.CaseFolding;
import phpjvm.regex.charset.CharClass;
import phpjvm.regex.charset.UnicodeProperties;
import phpjvm.regex.syntax.Node.QuantifierMode;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.text.Utf8;

/** Parses a pattern by recursive descent: branches, quantifiers and atoms here, parentheses in {@link GroupParser}. */
public final class Parser {
    private static final String INVALID_G_ESCAPE =
            "\\g is not followed by a braced, angle-bracketed, or quoted name/number or by a plain number";
    private static final int MAX_FACTORING_DEPTH = 10;

    private final PatternCursor cursor;
    private final ParsedPattern syntax = new ParsedPattern();
    private final GroupTable groups = syntax.groups;
    private final GroupParser groupParser;

    /** The bounds that {@link #parseQuantifier} read. */
    private int min;

    private int max;

    private Parser(String pattern, int flags) {
        cursor = new PatternCursor(pattern, flags);
        groupParser = new GroupParser(cursor, syntax, this);
    }

    public static ParsedPattern parse(String pattern, int flags) throws RegexSyntaxException {
        return new Parser(pattern, flags).parsePattern();
    }

    private ParsedPattern parsePattern() throws RegexSyntaxException {
        LeadingOptions.parseOptions(cursor, syntax);
        syntax.flags = cursor.flags;
        int invalid = cursor.hasFlag(Flags.UTF) ? Utf8.findFirstInvalid(cursor.text, 0) : -1;
        if (invalid >= 0)
            throw new RegexSyntaxException("UTF-8 error: " + Utf8Errors.describeError(cursor.text, invalid), invalid);
        Node root = buildAlternation(parseBranches(false));
        if (!cursor.isAtEnd()) throw cursor.createErrorAfterNext("unmatched closing parenthesis");
        groups.defineGroup(0, root);
        groups.resolveReferences();
        for (Node.Lookaround lookbehind : syntax.lookbehinds) new LengthAnalysis(groups).checkLookbehind(lookbehind);
        syntax.root = syntax.containsCrOrLf ? root : syntax.newline.excludeStartInsideCrlf(root);
        return syntax;
    }

    Node buildAlternation(List<Node> branches) {
        // (*THEN) depends on the original branch order, and factoring deepens a tree that later passes traverse
        // recursively.
        boolean skipFactoring = branches.size() == 1 || syntax.hasThen || groupParser.getDepth() > MAX_FACTORING_DEPTH;
        return Node.ofBranches(skipFactoring ? branches : PrefixFactoring.factorBranches(branches));
    }

    /** Parses branches up to a closing parenthesis or the end of the pattern. */
    List<Node> parseBranches(boolean resetNumbers) throws RegexSyntaxException {
        List<Node> branches = new ArrayList<>();
        int first = groups.current;
        int maxGroup = first;
        do {
            if (resetNumbers) groups.current = first;
            branches.add(parseBranch());
            maxGroup = Math.max(maxGroup, groups.current);
        } while (cursor.consumeIf('|'));
        groups.current = maxGroup;
        return branches;
    }

    private Node parseBranch() throws RegexSyntaxException {
        List<Node> items = new ArrayList<>();
        boolean repeatable = false;
        for (skipIgnored(); !cursor.isAtEnd(); skipIgnored()) {
            if (cursor.quoting) {
                items.add(buildLiteral(cursor.readCharacter()));
                repeatable = true;
            } else if (cursor.peek() == '|' || cursor.peek() == ')') {
                break;
            } else if (parseQuantifier()) {
                if (!repeatable) throw cursor.createError("quantifier does not follow a repeatable item");
                items.add(new Node.Repeat(items.removeLast(), min, max, parseQuantifierMode()));
                repeatable = false;
            } else {
                repeatable = !isAtAnchorOrVerb();
                Node atom = parseAtom();
                if (atom == null) repeatable = false;
                else items.add(atom);
            }
        }
        return items.isEmpty() ? Node.EMPTY : items.size() == 1 ? items.get(0) : new Node.Sequence(items);
    }

    private boolean isAtAnchorOrVerb() {
        return switch (cursor.peek()) {
            case '^', '$' -> true;
            case '\\' -> "AbBGKZz".indexOf(cursor.peek(1)) >= 0;
            case '(' ->
                cursor.peek(1) == '*' && cursor.peek(2) < 'a' && !cursor.text.startsWith("(*ACCEPT", cursor.pos);
            default -> false;
        };
    }

    /** Skips comments, quote marks and, in extended mode, white space. */
    void skipIgnored() throws RegexSyntaxException {
        while (!cursor.isAtEnd()) {
            if (cursor.consumeQuoteMark()) continue;
            if (cursor.quoting) return;
            if (cursor.peek() == '(' && cursor.consumeIf("(?#")) {
                int close = cursor.text.indexOf(')', cursor.pos);
                if (close < 0) throw new RegexSyntaxException("missing ) after (?# comment", cursor.text.length());
                cursor.pos = close + 1;
            } else if (!cursor.hasFlag(Flags.EXTENDED) || !skipWhitespaceOrComment()) {
                return;
            }
        }
    }

    private boolean skipWhitespaceOrComment() {
        int start = cursor.pos;
        int c = cursor.readCharacter();
        if (c == '#') syntax.newline.skipLine(cursor);
        else if (c != ' ' && c != '\t' && (c | 1) != 0x200F && !NamedClasses.VERTICAL_SPACE.contains(c))
            cursor.pos = start;
        return cursor.pos > start;
    }

    private boolean parseQuantifier() throws RegexSyntaxException {
        int c = cursor.peek();
        if (c == '{') return parseBracedQuantifier();
        if (c != '*' && c != '+' && c != '?') return false;
        cursor.pos++;
        min = c == '+' ? 1 : 0;
        max = c == '?' ? 1 : Node.UNBOUNDED;
        return true;
    }

    /** Parses a {min,max} quantifier. Returns false if it is malformed, in which case the brace is a literal. */
    private boolean parseBracedQuantifier() throws RegexSyntaxException {
        int start = cursor.pos++;
        cursor.skipBlanks();
        int low = cursor.parseDigits(10, Integer.MAX_VALUE);
        int afterLow = cursor.pos;
        cursor.skipBlanks();
        boolean isRange = cursor.consumeIf(',');
        cursor.skipBlanks();
        int high = isRange ? cursor.parseDigits(10, Integer.MAX_VALUE) : low;
        int afterHigh = cursor.pos;
        cursor.skipBlanks();
        if ((low < 0 && high < 0) || !cursor.consumeIf('}')) {
            cursor.pos = start;
            return false;
        }
        if (Math.max(low, high) > PatternCursor.MAX_NUMBER) {
            int errorOffset = low > PatternCursor.MAX_NUMBER ? afterLow : afterHigh;
            throw new RegexSyntaxException("number too big in {} quantifier", errorOffset);
        }
        min = Math.max(low, 0);
        max = high < 0 ? Node.UNBOUNDED : high;
        if (max < min) throw new RegexSyntaxException("numbers out of order in {} quantifier", afterHigh);
        return true;
    }

    private QuantifierMode parseQuantifierMode() throws RegexSyntaxException {
        skipIgnored();
        if (!cursor.quoting && cursor.consumeIf('+')) return QuantifierMode.POSSESSIVE;
        boolean inverted = !cursor.quoting && cursor.consumeIf('?');
        return inverted == cursor.hasFlag(Flags.UNGREEDY) ? QuantifierMode.GREEDY : QuantifierMode.LAZY;
    }

    /** Parses an atom. Returns null if it only sets options. */
    private @Nullable Node parseAtom() throws RegexSyntaxException {
        int c = cursor.readCharacter();
        return switch (c) {
            case '(' -> groupParser.parseParenthesized();
            case '[' -> parseCharacterClass();
            case '\\' -> parseEscape();
            case '.' -> cursor.hasFlag(Flags.DOT_ALL) ? new Node.Chars(CharClass.ALL) : syntax.newline.buildDot();
            case '^' ->
                cursor.hasFlag(Flags.MULTILINE) ? syntax.newline.buildLineStart() : new Node.Assertion(Anchor.START);
            case '$' -> {
                if (cursor.hasFlag(Flags.MULTILINE)) yield syntax.newline.buildLineEnd();
                yield cursor.hasFlag(Flags.DOLLAR_END_ONLY)
                        ? new Node.Assertion(Anchor.END)
                        : syntax.newline.buildLastLineEnd();
            }
            default -> buildLiteral(c);
        };
    }

    private Node buildLiteral(int c) {
        syntax.containsCrOrLf |= c == '\r' || c == '\n';
        CaseFolding folding = Flags.getCaseFolding(cursor.flags);
        boolean caseless = folding != CaseFolding.EXACT && (c >= 0x80 || Ascii.isLetter(c));
        return caseless ? new Node.Chars(folding.expandRange(c, c)) : new Node.Literal(c);
    }

    private Node parseCharacterClass() throws RegexSyntaxException {
        boolean wordStart = cursor.consumeIf("[:<:]]");
        if (wordStart || cursor.consumeIf("[:>:]]")) {
            CharClass word = Flags.usesUnicodeClasses(cursor.flags, Flags.ASCII_WORD)
                    ? UnicodeProperties.getWordClass()
                    : NamedClasses.WORD;
            return Node.ofSequence(buildWordBoundary(true), Node.ofLookahead(new Node.Chars(word), !wordStart));
        }
        int start = cursor.pos;
        CharClass set = new ClassParser(cursor).parseBracketed();
        if (syntax.newline != Newline.LF) {
            String text = cursor.text.substring(start, cursor.pos);
            for (String literalForm : List.of("\r", "\n", "\\r", "\\n"))
                syntax.containsCrOrLf |= text.contains(literalForm);
        }
        return new Node.Chars(set);
    }

    private Node parseEscape() throws RegexSyntaxException {
        int letter = cursor.readCharacter();
        CharClass set = CharacterEscapes.parseClassEscape(cursor, letter);
        if (set != null) return new Node.Chars(set);
        return switch (letter) {
            case 'A' -> new Node.Assertion(Anchor.START);
            case 'G' -> new Node.Assertion(Anchor.SEARCH_START);
            case 'Z' -> syntax.newline.buildLastLineEnd();
            case 'z' -> new Node.Assertion(Anchor.END);
            case 'b', 'B' -> buildWordBoundary(letter == 'b');
            case 'R' -> (cursor.hasFlag(Flags.BREAK_IS_CR_OR_LF) ? Newline.ANYCRLF : Newline.ANY).buildLineBreak();
            case 'X' -> new Node.Grapheme();
            case 'C' -> {
                if (cursor.hasFlag(Flags.UTF)) throw cursor.createUnsupportedError("\\C in UTF-8 mode");
                yield new Node.Chars(CharClass.ALL);
            }
            case 'K' -> groupParser.parseKeep();
            case 'N' ->
                CharacterEscapes.isAtCodePoint(cursor)
                        ? buildLiteral(CharacterEscapes.parseCharacterEscape(cursor, 'N'))
                        : parseNotNewline();
            case 'g' -> parseGReference();
            case 'k' -> parseKReference();
            case '1', '2', '3', '4', '5', '6', '7', '8', '9' -> parseReferenceOrOctal(letter);
            default -> buildLiteral(CharacterEscapes.parseCharacterEscape(cursor, letter));
        };
    }

    private Node buildWordBoundary(boolean isBoundary) {
        if (!Flags.usesUnicodeClasses(cursor.flags, Flags.ASCII_WORD)) {
            return new Node.Assertion(isBoundary ? Anchor.BOUNDARY : Anchor.NO_BOUNDARY);
        }
        return new Node.Assertion(isBoundary ? Anchor.UNICODE_BOUNDARY : Anchor.NO_UNICODE_BOUNDARY);
    }

    private Node parseNotNewline() throws RegexSyntaxException {
        int start = cursor.pos;
        if (cursor.peek() == '{' && !parseBracedQuantifier())
            throw cursor.createErrorAfterNext(CharacterEscapes.UNSUPPORTED);
        cursor.pos = start;
        return syntax.newline.buildDot();
    }

    private Node parseReferenceOrOctal(int firstDigit) throws RegexSyntaxException {
        int afterFirst = cursor.pos--;
        int number = cursor.parseDigits(10, Integer.MAX_VALUE);
        if (number < 10 || firstDigit >= '8' || number <= groups.current) {
            if (number > PatternCursor.MAX_NUMBER) throw cursor.createError("subpattern number is too big");
            return buildBackreference(groups.addReference(number, cursor.pos));
        }
        cursor.pos = afterFirst;
        return buildLiteral(CharacterEscapes.parseCharacterEscape(cursor, firstDigit));
    }

    private Node parseGReference() throws RegexSyntaxException {
        int start = cursor.pos;
        char terminator = parseOpeningDelimiter();
        GroupReference target;
        if (cursor.isAtGroupNumber()) {
            int number = cursor.parseGroupNumber(groups.current, terminator == 0 ? -1 : start);
            if (terminator == '}') cursor.skipBlanks();
            if (terminator != 0)
                cursor.expectCharacter(terminator, "syntax error in subpattern number (missing terminator?)");
            if (number == 0 && (terminator == 0 || terminator == '}')) throw cursor.createError(GroupTable.MISSING);
            target = groups.addReference(number, cursor.pos);
        } else if (terminator != 0) {
            target = parseNamedReference(terminator);
        } else {
            throw cursor.createError(INVALID_G_ESCAPE);
        }
        return terminator == 0 || terminator == '}' ? buildBackreference(target) : new Node.Call(target);
    }

    private Node parseKReference() throws RegexSyntaxException {
        char terminator = parseOpeningDelimiter();
        if (terminator == 0)
            throw cursor.createError("\\k is not followed by a braced, angle-bracketed, or quoted name");
        return buildBackreference(parseNamedReference(terminator));
    }

    /** Consumes the opening delimiter of a name and returns the closing one, or 0 if there is none. */
    private char parseOpeningDelimiter() {
        if (cursor.consumeIf('<')) return '>';
        if (cursor.consumeIf('\'')) return '\'';
        if (!cursor.consumeIf('{')) return 0;
        cursor.skipBlanks();
        return '}';
    }

    GroupReference parseNamedReference(char terminator) throws RegexSyntaxException {
        int start = cursor.pos;
        return groups.addReference(cursor.parseGroupName(terminator), start);
    }

    Node buildBackreference(GroupReference target) {
        syntax.readsCaptures = true;
        return new Node.Backreference(target, Flags.getCaseFolding(cursor.flags));
    }
}
