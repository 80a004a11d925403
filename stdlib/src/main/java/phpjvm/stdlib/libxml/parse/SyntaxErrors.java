package phpjvm.stdlib.libxml.parse;

import java.io.CharConversionException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Node;

/** Translates Woodstox's errors to libxml2's codes and messages. An error without a rule keeps its message. */
final class SyntaxErrors {
    record Diagnosis(int code, String message) {}

    /** In {@code template}, $1 and $2 are the groups of {@code pattern}, and {tag}, {parent} and {line} describe the position. */
    private record Rule(Pattern pattern, int code, String template) {
        Rule(String pattern, int code, String template) {
            this(Pattern.compile("(?s)" + pattern), code, template);
        }
    }

    private static final int INTERNAL_ERROR = 1;
    private static final int ATTRIBUTE_NOT_STARTED = 39;
    private static final int ATTRIBUTE_NOT_FINISHED = 40;
    private static final int SPACE_REQUIRED = 65;
    private static final int GT_REQUIRED = 73;
    private static final int CONTENT_MODEL = 504;
    private static final String EXTRA_CONTENT = "Extra content at the end of the document";
    private static final Pattern TAG_NAME = Pattern.compile("\\s*+<([^\\s/>]*+)");

    private static final List<Rule> SYNTAX_RULES = List.of(
            new Rule(
                    "Unexpected close tag </(.*?)>; expected",
                    76,
                    "Opening and ending tag mismatch: {parent} line {line} and $1"),
            new Rule("Unbalanced close tag|Unexpected close tag", 85, "chunk is not well balanced"),
            new Rule("was expecting a close tag", 77, "Premature end of data in tag {parent} line {line}"),
            new Rule("in epilog|multiple roots", 5, EXTRA_CONTENT),
            new Rule("after '<'|malformed start element", 68, "StartTag: invalid element name"),
            new Rule("in prolog", 4, "Start tag expected, '<' not found"),
            new Rule("Illegal character entity.*code 0x(\\w+)", 9, "xmlParseCharRef: invalid xmlChar value {hex}"),
            new Rule("Invalid character reference: null", 9, "xmlParseCharRef: invalid xmlChar value 0"),
            new Rule("Illegal character \\(NULL", 9, "Char 0x0 out of allowed range"),
            new Rule("Illegal character.*code (\\d+)", 9, "PCDATA invalid Char value $1"),
            new Rule("Duplicate attribute '(.*?)'", 42, "Attribute $1 redefined"),
            new Rule("'<' .*in attribute value", 38, "Unescaped '<' not allowed in attributes values"),
            new Rule("Expected a quote", ATTRIBUTE_NOT_STARTED, "AttValue: \" or ' expected"),
            new Rule(
                    "EOF in attribute value|end of input block in attribute value",
                    ATTRIBUTE_NOT_FINISHED,
                    "AttValue: ' expected"),
            new Rule("expected '='", 41, "Specification mandates value for attribute {attribute}"),
            new Rule("ex[cp]+ected space", SPACE_REQUIRED, "attributes construct error"),
            new Rule("in start tag", GT_REQUIRED, "Couldn't find end of Start Tag {tag} line {current}"),
            new Rule("in end tag", GT_REQUIRED, "expected '>'"),
            new Rule("expected a semi-colon|in entity reference", 23, "EntityRef: expecting ';'"),
            new Rule("missing name", 68, "xmlParseEntityRef: no name"),
            new Rule("']]>' not allowed", 62, "Sequence ']]>' not allowed in content"),
            new Rule("'--' not allowed", 80, "Double hyphen within comment"),
            new Rule("in comment", 45, "Comment not terminated"),
            new Rule("in CDATA", 63, "Unregistered error message"),
            new Rule(
                    "Illegal processing instruction target",
                    64,
                    "XML declaration allowed only at the start of the document"),
            new Rule("in processing instruction", 47, "ParsePI: PI not finished"),
            new Rule("Illegal entity expansion", 89, "Detected an entity reference loop"),
            new Rule(
                    "Maximum entity",
                    114,
                    "Maximum entity amplification factor exceeded, see xmlCtxtSetMaxAmplification."),
            new Rule("Maximum attribute size", 114, "AttValue length too long"),
            new Rule("Text size limit", 114, "Resource limit exceeded: Text node too long, try XML_PARSE_HUGE"));

    private static final List<Rule> VALIDITY_RULES = List.of(
            new Rule("Undefined element <(.*?)>", 534, "No declaration for element $1"),
            new Rule(
                    "Element <(.*?)> has no attribute \"(.*?)\"", 533, "No declaration for attribute $2 of element $1"),
            new Rule(
                    "Required attribute \"(.*?)\" missing from element <(.*?)>",
                    518,
                    "Element $2 does not carry attribute $1"),
            new Rule("Duplicate id '(.*?)'", 513, "ID $1 already defined"));

    private SyntaxErrors() {}

    /**
     * Returns the errors that libxml2 reports where Woodstox throws {@code exception}.
     *
     * @param token the source text from the start of the failing token
     * @param parent the innermost open element, or the root of the tree
     */
    static List<Diagnosis> translate(
            XMLStreamException exception, String token, Node parent, @Nullable String unsupportedEncoding, int line) {
        if (unsupportedEncoding != null)
            return List.of(new Diagnosis(32, "Unsupported encoding: " + unsupportedEncoding));
        if (exception.getCause() instanceof CharConversionException)
            return List.of(new Diagnosis(81, "Invalid bytes in character encoding"));
        if (parent instanceof Document document
                && document.getDocumentElement() != null
                && !token.stripLeading().startsWith("<")) return List.of(new Diagnosis(5, EXTRA_CONTENT));
        if (parent instanceof Document && token.startsWith("</"))
            return List.of(new Diagnosis(68, "StartTag: invalid element name"));
        Matcher tagName = TAG_NAME.matcher(token);
        String tag = tagName.lookingAt() ? Bytes.fromJava(tagName.group(1)) : "";
        Diagnosis found = applyRules(SYNTAX_RULES, String.valueOf(exception.getMessage()), parent, INTERNAL_ERROR);
        String message = found.message().replace("{tag}", tag).replace("{current}", Integer.toString(line));
        if (message.contains("{attribute}")) message = message.replace("{attribute}", findAttributeWithoutValue(token));
        List<Diagnosis> errors = new ArrayList<>(List.of(new Diagnosis(found.code(), message)));
        if (found.code() == ATTRIBUTE_NOT_STARTED || found.code() == ATTRIBUTE_NOT_FINISHED)
            errors.add(new Diagnosis(SPACE_REQUIRED, "attributes construct error"));
        if (errors.getLast().code() == SPACE_REQUIRED)
            errors.add(new Diagnosis(GT_REQUIRED, "Couldn't find end of Start Tag " + tag + " line " + line));
        return List.copyOf(errors);
    }

    static Diagnosis translateValidityError(String message, Node parent) {
        return applyRules(VALIDITY_RULES, message, parent, CONTENT_MODEL);
    }

    private static String findAttributeWithoutValue(String tag) {
        Matcher matcher = Pattern.compile(
                        "\\s*+<\\S++(?:\\s++[^\\s=/>]++\\s*+=\\s*+(?:\"[^\"]*+\"|'[^']*+'))*+\\s*+([^\\s=/>]*+)")
                .matcher(tag);
        return matcher.lookingAt() ? Bytes.fromJava(matcher.group(1)) : "";
    }

    private static Diagnosis applyRules(List<Rule> rules, String message, Node parent, int defaultCode) {
        // Woodstox appends the location on a second line.
        String summary = Bytes.fromJava(message.replaceFirst("(?s)\\R at \\[row.*", ""));
        for (Rule rule : rules) {
            Matcher matcher = rule.pattern().matcher(summary);
            if (!matcher.find()) continue;
            String text = rule.template().replace("{line}", Integer.toString(parent.line));
            if (text.contains("{hex}"))
                text = text.replace("{hex}", Long.toString(Long.parseLong(matcher.group(1), 16)));
            for (int group = 1; group <= matcher.groupCount(); group++)
                text = text.replace("$" + group, matcher.group(group));
            return new Diagnosis(rule.code(), text.replace("{parent}", parent.localName));
        }
        return new Diagnosis(defaultCode, summary);
    }
}
