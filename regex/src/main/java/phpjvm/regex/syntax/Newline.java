package phpjvm.regex.syntax;

import java.util.List;
import phpjvm.regex.charset.CharClass;

/** The newline conventions. The matcher implements only LF, the default; the others are expanded to lookarounds. */
enum Newline {
    LF("\n\n", false),
    CR("\r\r", false),
    NUL("\0\0", false),
    CRLF("", true),
    ANYCRLF("\n\n\r\r", true),
    ANY("\n\r\u0085\u0085\u2028\u2029", true);

    private final String singleCharacters;
    private final boolean includesCrlf;

    Newline(String singleCharacters, boolean includesCrlf) {
        this.singleCharacters = singleCharacters;
        this.includesCrlf = includesCrlf;
    }

    /** Returns a node that matches one line break, as {@code \R} does. */
    Node buildLineBreak() {
        return includesCrlf
                ? new Node.Atomic(Node.ofAlternation(buildCrlf(), buildSingleCharacter()))
                : buildSingleCharacter();
    }

    /** Returns a node that matches any character that does not start a line break. */
    Node buildDot() {
        Node other = new Node.Chars(CharClass.ofRanges(singleCharacters).complement());
        return this == CRLF ? Node.ofSequence(Node.ofLookahead(buildCrlf(), true), other) : other;
    }

    Node buildLineStart() {
        if (this == LF) return new Node.Assertion(Anchor.LINE_START);
        Node afterEnding =
                new Node.Lookaround(List.of(this == CRLF ? buildCrlf() : buildSingleCharacter()), true, false, true, 0);
        Node notAtEnd = Node.ofLookahead(new Node.Assertion(Anchor.END), true);
        return Node.ofLookahead(
                Node.ofAlternation(new Node.Assertion(Anchor.START), Node.ofSequence(afterEnding, notAtEnd)), false);
    }

    Node buildLineEnd() {
        if (this == LF) return new Node.Assertion(Anchor.LINE_END);
        return Node.ofLookahead(Node.ofAlternation(buildLineBreak(), new Node.Assertion(Anchor.END)), false);
    }

    /** Returns a node that matches at the end of the subject or before a final line break. */
    Node buildLastLineEnd() {
        if (this == LF) return new Node.Assertion(Anchor.LAST_LINE_END);
        Node end = new Node.Assertion(Anchor.END);
        return Node.ofLookahead(Node.ofAlternation(end, Node.ofSequence(buildLineBreak(), end)), false);
    }

    /** Prevents a search from advancing to the position between the two bytes of a CRLF. */
    Node excludeStartInsideCrlf(Node pattern) {
        if (!includesCrlf) return pattern;
        Node afterCr = new Node.Lookaround(List.of(new Node.Literal('\r')), true, false, true, 0);
        Node notAtSearchStart = Node.ofLookahead(new Node.Assertion(Anchor.SEARCH_START), true);
        return Node.ofSequence(
                Node.ofLookahead(Node.ofSequence(afterCr, notAtSearchStart, new Node.Literal('\n')), true), pattern);
    }

    /** Advances {@code cursor} past the end of a {@code #} comment. */
    void skipLine(PatternCursor cursor) {
        CharClass singles = CharClass.ofRanges(singleCharacters);
        while (!cursor.isAtEnd()) {
            if ((includesCrlf && cursor.consumeIf("\r\n")) || singles.contains(cursor.readCharacter())) return;
        }
    }

    private Node buildSingleCharacter() {
        return new Node.Chars(CharClass.ofRanges(singleCharacters));
    }

    private static Node buildCrlf() {
        return Node.ofSequence(new Node.Literal('\r'), new Node.Literal('\n'));
    }
}
