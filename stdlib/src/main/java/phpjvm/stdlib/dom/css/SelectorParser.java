package phpjvm.stdlib.dom.css;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.dom.DomError;
import phpjvm.stdlib.dom.TokenList;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;

/** Compiles a list of selectors to a predicate. */
public final class SelectorParser {
    private static final int MAX_NESTING_DEPTH = 256;
    private static final Pattern ATTRIBUTE_OPERATOR = Pattern.compile("[~|^$*]?=");
    private static final Pattern NAMESPACE_SEPARATOR = Pattern.compile("\\|(?!=)");
    private static final Pattern NTH =
            Pattern.compile("(?i)(odd)|(even)|([+-]?)(\\d{0,9})n(?:\\s*([+-])\\s*(\\d{1,9}))?|([+-]?\\d{1,9})");

    /** The attributes whose values the HTML standard compares without case. */
    private static final Set<String> CASE_INSENSITIVE_ATTRIBUTES =
            Set.of(("accept accept-charset align alink axis bgcolor charset checked clear codetype color"
                            + " compact declare defer dir direction disabled enctype face frame hreflang http-equiv lang language link media method"
                            + " multiple nohref noresize noshade nowrap readonly rel rev rules scope scrolling selected shape target text type"
                            + " valign valuetype vlink")
                    .split(" ", -1));

    private final SelectorScanner scanner;
    private final Node scope;
    private int depth;

    private SelectorParser(String source, Node scope) {
        this.scanner = new SelectorScanner(source);
        this.scope = scope;
    }

    /** Compiles {@code source} for a query on {@code scope}. Throws DOMException if it is invalid. */
    public static Predicate<Element> parseSelectors(String source, Node scope) {
        SelectorParser parser = new SelectorParser(source, scope);
        Predicate<Element> selector = parser.parseList(null);
        if (!parser.scanner.isAtEnd()) throw parser.scanner.createUnexpectedTokenError();
        return selector;
    }

    /** Parses comma-separated selectors. If {@code anchor} is not null, they are relative to the element that it matches. */
    private Predicate<Element> parseList(@Nullable Predicate<Element> anchor) {
        if (++depth > MAX_NESTING_DEPTH) throw scanner.createUnexpectedTokenError();
        List<Predicate<Element>> alternatives = new ArrayList<>();
        do {
            scanner.skipWhitespace();
            alternatives.add(parseComplex(anchor));
        } while (scanner.acceptText(","));
        depth--;
        return alternatives.size() == 1
                ? alternatives.getFirst()
                : element -> alternatives.stream().anyMatch(alternative -> alternative.test(element));
    }

    private Predicate<Element> parseComplex(@Nullable Predicate<Element> anchor) {
        Predicate<Element> selector = anchor != null ? anchor : parseCompound();
        for (boolean combinatorImplied = anchor != null; ; combinatorImplied = false) {
            boolean separated = scanner.skipWhitespace();
            if (!combinatorImplied && (scanner.isAtEnd() || scanner.isAtAnyOf(",)"))) return selector;
            Combinator combinator = scanner.acceptText(">")
                    ? Combinator.CHILD
                    : scanner.acceptText("+")
                            ? Combinator.NEXT_SIBLING
                            : scanner.acceptText("~") ? Combinator.SUBSEQUENT_SIBLING : Combinator.DESCENDANT;
            if (combinator == Combinator.DESCENDANT && !separated && !combinatorImplied)
                throw scanner.createUnexpectedTokenError();
            scanner.skipWhitespace();
            selector = parseCompound().and(combinator.relateTo(selector));
        }
    }

    private Predicate<Element> parseCompound() {
        Predicate<Element> selector = parseType();
        while (scanner.isAtAnyOf("#.[:")) {
            Predicate<Element> simple = parseSubclass();
            selector = selector == null ? simple : selector.and(simple);
        }
        if (selector == null) throw scanner.createUnexpectedTokenError();
        return selector;
    }

    /** Parses a type selector, if there is one. As in PHP, a namespace prefix does not restrict it. */
    private @Nullable Predicate<Element> parseType() {
        String name = scanner.acceptText("*") ? "*" : scanner.acceptIdentifier();
        if (scanner.acceptPattern(NAMESPACE_SEPARATOR) != null)
            name = scanner.acceptText("*") ? "*" : scanner.expectIdentifier();
        if (name == null) return null;
        String exactName = name;
        String lowerName = Bytes.toLowerCase(name);
        return element ->
                exactName.equals("*") || element.localName.equals(element.isCaseInsensitive() ? lowerName : exactName);
    }

    private Predicate<Element> parseSubclass() {
        boolean ignoresCase = scope.document.quirksMode;
        if (scanner.acceptText("#")) return matchAttribute("id", "=", scanner.expectIdentifier(), ignoresCase);
        if (scanner.acceptText(".")) return matchAttribute("class", "~=", scanner.expectIdentifier(), ignoresCase);
        return scanner.acceptText("[") ? parseAttribute() : parsePseudoClass();
    }

    private Predicate<Element> parseAttribute() {
        scanner.skipWhitespace();
        String name = scanner.isAtAnyOf("|") ? "" : scanner.expectIdentifier();
        if (scanner.acceptPattern(NAMESPACE_SEPARATOR) != null) name = scanner.expectIdentifier();
        scanner.skipWhitespace();
        MatchResult operator = scanner.acceptPattern(ATTRIBUTE_OPERATOR);
        scanner.skipWhitespace();
        String value = operator == null ? "" : scanner.expectValue();
        scanner.skipWhitespace();
        Boolean ignoresCase = operator == null
                ? null
                : scanner.acceptText("i") ? Boolean.TRUE : scanner.acceptText("s") ? Boolean.FALSE : null;
        scanner.skipWhitespace();
        scanner.expectText("]");
        return matchAttribute(name, operator == null ? "" : operator.group(), value, ignoresCase);
    }

    /** If {@code ignoresCase} is null, the attribute's name decides whether case matters. */
    private static Predicate<Element> matchAttribute(
            String name, String operator, String operand, @Nullable Boolean ignoresCase) {
        String lowerName = Bytes.toLowerCase(name);
        return element -> {
            String value = element.getAttributeValue(element.isCaseInsensitive() ? lowerName : name);
            if (value == null) return false;
            boolean folds = ignoresCase != null
                    ? ignoresCase
                    : element.isCaseInsensitive() && CASE_INSENSITIVE_ATTRIBUTES.contains(lowerName);
            return folds
                    ? compareValue(Bytes.toLowerCase(value), operator, Bytes.toLowerCase(operand))
                    : compareValue(value, operator, operand);
        };
    }

    private static boolean compareValue(String value, String operator, String operand) {
        return switch (operator) {
            case "=" -> value.equals(operand);
            case "~=" -> value.contains(operand) && TokenList.parseTokens(value).contains(operand);
            case "|=" -> value.equals(operand) || value.startsWith(operand + "-");
            case "^=" -> !operand.isEmpty() && value.startsWith(operand);
            case "$=" -> !operand.isEmpty() && value.endsWith(operand);
            case "*=" -> !operand.isEmpty() && value.contains(operand);
            default -> true;
        };
    }

    private Predicate<Element> parsePseudoClass() {
        scanner.expectText(":");
        boolean isPseudoElement = scanner.acceptText(":");
        String name = Bytes.toLowerCase(scanner.expectIdentifier());
        Predicate<Element> selector = isPseudoElement
                ? null
                : scanner.acceptText("(") ? parseFunction(name) : PseudoClasses.findPseudoClass(name, scope);
        if (selector == null)
            throw DomError.SYNTAX.toException("Invalid selector (Selectors. Not supported: " + name + ")");
        return selector;
    }

    private @Nullable Predicate<Element> parseFunction(String name) {
        scanner.skipWhitespace();
        Predicate<Element> selector = switch (name) {
            case "is", "where" -> scanner.isAtAnyOf(")") ? _ -> false : parseList(null);
            case "not" -> parseList(null).negate();
            case "has" -> parseHas();
            case "nth-child", "nth-last-child", "nth-of-type", "nth-last-of-type" ->
                parseNth(name.contains("last"), name.endsWith("type"));
            default -> null;
        };
        if (selector == null) return null;
        scanner.skipWhitespace();
        scanner.expectText(")");
        return selector;
    }

    private Predicate<Element> parseHas() {
        Deque<Element> anchors = new ArrayDeque<>();
        Predicate<Element> relative = parseList(element -> element == anchors.peek());
        return element -> {
            anchors.push(element);
            // The candidates are the descendants, and the following siblings with theirs.
            Node candidate = element.getNextInTree(element.parent);
            while (candidate != null && !(candidate instanceof Element other && relative.test(other)))
                candidate = candidate.getNextInTree(element.parent);
            anchors.pop();
            return candidate != null;
        };
    }

    private Predicate<Element> parseNth(boolean fromEnd, boolean ofType) {
        MatchResult match = scanner.acceptPattern(NTH);
        if (match == null) throw scanner.createUnexpectedTokenError();
        int step = 2;
        int offset = match.group(1) != null ? 1 : 0;
        if (match.group(7) != null) {
            step = 0;
            offset = Integer.parseInt(match.group(7));
        } else if (match.group(4) != null) {
            step = Integer.parseInt(match.group(3) + (match.group(4).isEmpty() ? "1" : match.group(4)));
            offset = match.group(6) == null ? 0 : Integer.parseInt(match.group(5) + match.group(6));
        }
        scanner.skipWhitespace();
        Predicate<Element> filter = !ofType && scanner.acceptText("of") ? parseList(null) : _ -> true;
        return PseudoClasses.matchNth(step, offset, fromEnd, ofType, filter);
    }
}
