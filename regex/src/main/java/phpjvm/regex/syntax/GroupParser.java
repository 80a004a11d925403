package phpjvm.regex.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;
import phpjvm.regex.syntax.Node.VerbKind;
import phpjvm.runtime.text.Ascii;

/** Parses the constructs that start with a parenthesis: groups, lookarounds, conditionals, calls, options and verbs. */
final class GroupParser {
    static final String INVALID_VERB = "(*VERB) not recognized or malformed";
    private static final String UNCLOSED = "missing closing parenthesis";
    private static final String UNCLOSED_CONDITION = "missing closing parenthesis for condition";
    private static final int MAX_NESTING_DEPTH = 250;
    private static final int MAX_MARK_LENGTH = 255;

    /** The emulated PCRE2 version, as tested by {@code (?(VERSION>=10.47)}. */
    private static final int VERSION = 1047;

    private final PatternCursor cursor;
    private final ParsedPattern syntax;
    private final GroupTable groups;
    private final Parser parser;
    private int depth;
    private int lookaroundDepth;

    GroupParser(PatternCursor cursor, ParsedPattern syntax, Parser parser) {
        this.cursor = cursor;
        this.syntax = syntax;
        this.groups = syntax.groups;
        this.parser = parser;
    }

    /** Parses a construct after its opening parenthesis. Returns null if it only sets options. */
    @Nullable
    Node parseParenthesized() throws RegexSyntaxException {
        int start = cursor.pos - 1;
        if (cursor.peek() == '*' && cursor.peek(1) != ')' && cursor.peek(1) != PatternCursor.END) {
            cursor.pos++;
            return Ascii.isLower(cursor.peek()) ? parseAlphaAssertion(start) : parseVerb();
        }
        if (!cursor.consumeIf('?')) return cursor.hasFlag(Flags.NO_AUTO_CAPTURE) ? parseBody() : parseCapture(null);
        if (cursor.isAtGroupNumber()) return parseCall(cursor.parseGroupNumber(groups.current, -1));
        int afterMark = cursor.pos;
        return switch (cursor.readCharacter()) {
            case PatternCursor.END -> throw cursor.createError(UNCLOSED);
            case '|' -> parser.buildAlternation(parseBranches(true));
            case '>' -> new Node.Atomic(parseBody());
            case '=' -> parseLookaround(false, false, true, start);
            case '!' -> parseLookaround(false, true, true, start);
            case '*' -> parseLookaround(false, false, false, start);
            case '<' -> {
                if (cursor.consumeIf('=')) yield parseLookaround(true, false, true, start);
                if (cursor.consumeIf('!')) yield parseLookaround(true, true, true, start);
                yield cursor.consumeIf('*')
                        ? parseLookaround(true, false, false, start)
                        : parseCapture(cursor.parseGroupName('>'));
            }
            case '\'' -> parseCapture(cursor.parseGroupName('\''));
            case 'P' -> parsePythonGroup();
            case '&' -> new Node.Call(parser.parseNamedReference(')'));
            case 'R' -> {
                if (cursor.peek() == ')' || cursor.peek() == '(') yield parseCall(0);
                throw cursor.createError("(?R (recursive pattern call) must be followed by a closing parenthesis");
            }
            case '+' -> throw cursor.createErrorAfterNext(cursor.isAtEnd() ? UNCLOSED : "digit expected after (?+");
            case '(' -> parseConditional();
            case '[' -> new Node.Chars(new ClassParser(cursor).parseExtendedClass());
            case 'C' -> {
                skipCallout();
                yield null;
            }
            default -> {
                cursor.pos = afterMark;
                yield parseInlineOptions();
            }
        };
    }

    /** Returns the number of open groups. */
    int getDepth() {
        return depth;
    }

    Node parseKeep() throws RegexSyntaxException {
        if (lookaroundDepth > 0) {
            throw new RegexSyntaxException(
                    "\\K is not allowed in lookarounds (but see PCRE2_EXTRA_ALLOW_LOOKAROUND_BSK)",
                    cursor.text.length());
        }
        syntax.hasPersistentEffect = true;
        return new Node.Keep();
    }

    private Node parseBody() throws RegexSyntaxException {
        return parser.buildAlternation(parseBranches(false));
    }

    /** Parses branches and the closing parenthesis, then restores the outer options. */
    private List<Node> parseBranches(boolean resetNumbers) throws RegexSyntaxException {
        enterGroup();
        int outerFlags = cursor.flags;
        List<Node> branches = parser.parseBranches(resetNumbers);
        cursor.expectCharacter(')', UNCLOSED);
        cursor.flags = outerFlags;
        depth--;
        return branches;
    }

    private void enterGroup() throws RegexSyntaxException {
        if (++depth > MAX_NESTING_DEPTH) throw cursor.createError("parentheses are too deeply nested");
    }

    private Node parseCapture(@Nullable String name) throws RegexSyntaxException {
        int group = groups.openGroup();
        if (group > PatternCursor.MAX_NUMBER) throw cursor.createError("too many capturing groups (maximum 65535)");
        if (name != null) groups.addName(group, name, cursor.hasFlag(Flags.DUPLICATE_NAMES), cursor.pos);
        Node body = parseBody();
        groups.defineGroup(group, body);
        return new Node.Capture(group, body);
    }

    private Node parseLookaround(boolean behind, boolean negated, boolean atomic, int start)
            throws RegexSyntaxException {
        lookaroundDepth++;
        Node.Lookaround look = new Node.Lookaround(parseBranches(false), behind, negated, atomic, start);
        lookaroundDepth--;
        if (behind) syntax.lookbehinds.add(look);
        return look;
    }

    private Node parseCall(int group) throws RegexSyntaxException {
        GroupReference target = groups.addReference(group, cursor.pos);
        if (cursor.peek() == '(') throw cursor.createUnsupportedError("returning captures from a call");
        cursor.expectCharacter(')', UNCLOSED);
        return new Node.Call(target);
    }

    private Node parsePythonGroup() throws RegexSyntaxException {
        return switch (cursor.readCharacter()) {
            case PatternCursor.END -> throw cursor.createError(UNCLOSED);
            case '<' -> parseCapture(cursor.parseGroupName('>'));
            case '=' -> parser.buildBackreference(parser.parseNamedReference(')'));
            case '>' -> new Node.Call(parser.parseNamedReference(')'));
            default -> throw cursor.createError("unrecognized character after (?P");
        };
    }

    /** Skips a callout, which has no effect because PHP installs no callout function. */
    private void skipCallout() throws RegexSyntaxException {
        if (cursor.isAtEnd()) throw cursor.createError(UNCLOSED);
        if (cursor.peek() == ')' || Ascii.isDigit(cursor.peek())) {
            if (cursor.parseDigits(10, Integer.MAX_VALUE) > 255)
                throw cursor.createError("number after (?C is greater than 255");
        } else {
            int start = cursor.pos;
            int opener = cursor.readCharacter();
            if ("`'\"^%#${".indexOf(opener) < 0) throw cursor.createError("unrecognized string delimiter follows (?C");
            char closer = opener == '{' ? '}' : (char) opener;
            do {
                cursor.pos = cursor.text.indexOf(closer, cursor.pos) + 1;
                if (cursor.pos == 0) {
                    throw new RegexSyntaxException(
                            "missing terminating delimiter for callout with string argument", start);
                }
            } while (cursor.consumeIf(closer));
        }
        cursor.expectCharacter(')', "closing parenthesis for (?C expected");
    }

    private @Nullable Node parseInlineOptions() throws RegexSyntaxException {
        int outerFlags = cursor.flags;
        boolean hyphenAllowed = !cursor.consumeIf('^');
        if (!hyphenAllowed) {
            cursor.flags &= ~(Flags.CASELESS | Flags.MULTILINE | Flags.NO_AUTO_CAPTURE | Flags.DOT_ALL);
            cursor.flags &= ~(Flags.EXTENDED | Flags.EXTENDED_MORE | Flags.CASELESS_RESTRICT);
        }
        boolean setting = true;
        for (int c = cursor.readCharacter(); c != ':'; c = cursor.readCharacter()) {
            if (c == ')') return null;
            if (c == PatternCursor.END) throw cursor.createError(UNCLOSED);
            if (c == '-') {
                if (!hyphenAllowed) throw cursor.createError("invalid hyphen in option setting");
                hyphenAllowed = false;
                setting = false;
                continue;
            }
            int bits = c == 'a' ? parseAsciiOption() : Flags.ofInlineLetter(c);
            if (bits < 0) throw cursor.createError("unrecognized character after (? or (?-");
            if (c == 'x') {
                cursor.flags &= ~Flags.EXTENDED_MORE;
                if (cursor.consumeIf('x')) bits |= Flags.EXTENDED_MORE;
            }
            cursor.flags = setting ? cursor.flags | bits : cursor.flags & ~bits;
        }
        Node body = parseBody();
        cursor.flags = outerFlags;
        return body;
    }

    private int parseAsciiOption() {
        if (cursor.consumeIf('D')) return Flags.ASCII_DIGIT;
        if (cursor.consumeIf('S')) return Flags.ASCII_SPACE;
        if (cursor.consumeIf('W')) return Flags.ASCII_WORD;
        if (cursor.consumeIf('T')) return Flags.ASCII_POSIX_DIGIT;
        int posix = Flags.ASCII_POSIX | Flags.ASCII_POSIX_DIGIT;
        return cursor.consumeIf('P') ? posix : posix | Flags.ASCII_DIGIT | Flags.ASCII_SPACE | Flags.ASCII_WORD;
    }

    private Node parseConditional() throws RegexSyntaxException {
        if (cursor.isAtEnd()) throw cursor.createError(UNCLOSED);
        int conditionStart = cursor.pos;
        boolean isDefine = cursor.consumeIf("DEFINE)");
        Node condition = isDefine ? Node.NEVER : parseCondition();
        List<Node> branches = parseBranches(false);
        if (isDefine && branches.size() > 1) {
            throw new RegexSyntaxException("DEFINE subpattern contains more than one branch", conditionStart);
        }
        if (branches.size() > 2) {
            // PCRE2 reports an offset near the group number or name, or 0 if the condition is an assertion.
            int errorOffset = condition instanceof Node.IsSet test
                    ? test.target().offset - (test.target().name == null ? 2 : 0)
                    : 0;
            throw new RegexSyntaxException("conditional subpattern contains more than two branches", errorOffset);
        }
        return new Node.Conditional(condition, branches.get(0), branches.size() > 1 ? branches.get(1) : Node.EMPTY);
    }

    private Node parseCondition() throws RegexSyntaxException {
        if (cursor.peek() == '?' || cursor.peek() == '*') return parseAssertionCondition();
        if (cursor.consumeIf("VERSION>=")) return VERSION >= parseVersion() ? Node.EMPTY : Node.NEVER;
        if (cursor.consumeIf("VERSION=")) return VERSION == parseVersion() ? Node.EMPTY : Node.NEVER;
        if (cursor.consumeIf("R&")) return new Node.InCall(parser.parseNamedReference(')'));
        syntax.readsCaptures = true;
        GroupReference target;
        if (cursor.isAtGroupNumber()) {
            int group = cursor.parseGroupNumber(groups.current, -1);
            if (group == 0) throw cursor.createError(GroupTable.MISSING);
            target = groups.addReference(group, cursor.pos - 2);
        } else if (cursor.consumeIf('<')) {
            target = parser.parseNamedReference('>');
        } else if (cursor.consumeIf('\'')) {
            target = parser.parseNamedReference('\'');
        } else {
            target = parser.parseNamedReference(')');
            target.mayMeanRecursion = true;
            return new Node.IsSet(target);
        }
        cursor.expectCharacter(')', UNCLOSED_CONDITION);
        return new Node.IsSet(target);
    }

    private Node parseAssertionCondition() throws RegexSyntaxException {
        if (cursor.consumeIf("?C")) {
            skipCallout();
            cursor.consumeIf('(');
        }
        int start = cursor.pos;
        enterGroup();
        int kind = cursor.peek(cursor.peek(1) == '<' ? 2 : 1);
        boolean mayBeAssertion =
                cursor.peek() == '*' ? cursor.peek(1) >= 'a' : cursor.peek() == '?' && (kind == '=' || kind == '!');
        Node condition = mayBeAssertion ? parseParenthesized() : null;
        depth--;
        if (condition instanceof Node.Lookaround look && look.atomic()) return look;
        throw new RegexSyntaxException("atomic assertion expected after (?( or (?(?C)", start);
    }

    private int parseVersion() throws RegexSyntaxException {
        int major = cursor.parseDigits(10, 4);
        int minor = cursor.consumeIf('.') ? cursor.parseDigits(10, 2) : 0;
        if (major < 0 || minor < 0 || !cursor.consumeIf(')'))
            throw cursor.createError("syntax error or number too big in (?(VERSION condition");
        return major * 100 + minor;
    }

    /** Parses an alphabetic assertion such as {@code (*atomic:...)}. */
    private Node parseAlphaAssertion(int start) throws RegexSyntaxException {
        String name = cursor.parseWord();
        if (cursor.isAtEnd()) throw cursor.createError(UNCLOSED);
        boolean hasColon = cursor.consumeIf(':');
        int errorOffset = hasColon ? cursor.pos - 1 : cursor.pos + 1;
        return switch (hasColon ? name : "") {
            case "atomic" -> new Node.Atomic(parseBody());
            case "pla", "positive_lookahead" -> parseLookaround(false, false, true, start);
            case "nla", "negative_lookahead" -> parseLookaround(false, true, true, start);
            case "plb", "positive_lookbehind" -> parseLookaround(true, false, true, cursor.pos - 4);
            case "nlb", "negative_lookbehind" -> parseLookaround(true, true, true, cursor.pos - 4);
            case "napla", "non_atomic_positive_lookahead" -> parseLookaround(false, false, false, start);
            case "naplb", "non_atomic_positive_lookbehind" -> parseLookaround(true, false, false, cursor.pos - 4);
            case "sr", "script_run", "asr", "atomic_script_run", "scs", "scan_substring" ->
                throw cursor.createUnsupportedError("(*" + name + ":");
            default -> throw new RegexSyntaxException("(*alpha_assertion) not recognized", errorOffset);
        };
    }

    private Node parseVerb() throws RegexSyntaxException {
        String word = cursor.parseWord();
        if (cursor.peek() != ':' && cursor.peek() != ')') throw cursor.createError(INVALID_VERB);
        VerbKind kind = switch (word) {
            case "" -> VerbKind.MARK;
            case "F" -> VerbKind.FAIL;
            case "ACCEPT", "FAIL", "MARK", "COMMIT", "PRUNE", "SKIP", "THEN" -> VerbKind.valueOf(word);
            default -> throw cursor.createError(INVALID_VERB);
        };
        cursor.consumeIf(':');
        int close = cursor.text.indexOf(')', cursor.pos);
        if (close < 0) throw new RegexSyntaxException(INVALID_VERB, cursor.text.length());
        String name = close > cursor.pos ? cursor.text.substring(cursor.pos, close) : null;
        cursor.pos = close;
        if (name == null && kind == VerbKind.MARK) throw cursor.createError("(*MARK) must have an argument");
        if (name != null && name.length() > MAX_MARK_LENGTH) {
            throw cursor.createError("name is too long in (*MARK), (*PRUNE), (*SKIP), or (*THEN)");
        }
        cursor.pos++;
        syntax.hasAccept |= kind == VerbKind.ACCEPT;
        syntax.hasThen |= kind == VerbKind.THEN;
        syntax.hasCutVerb |= kind != VerbKind.ACCEPT && kind != VerbKind.FAIL && kind != VerbKind.MARK;
        syntax.hasNamedSkip |= kind == VerbKind.SKIP && name != null;
        syntax.hasPersistentEffect |= name != null;
        return new Node.Verb(kind, name);
    }
}
