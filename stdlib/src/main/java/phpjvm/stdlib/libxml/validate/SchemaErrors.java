package phpjvm.stdlib.libxml.validate;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.tree.Node;

/** Collects the JDK validator's errors, with libxml2's code and message for the common ones. */
final class SchemaErrors extends DefaultHandler {
    private static final Pattern ARGUMENT = Pattern.compile("(?s)(?<=\\s)'(.*?)'(?=[.,]?(?:\\s|$))");
    private static final Pattern EXPECTED_NAME = Pattern.compile("(?:\"([^\"]*)\":)?([^\\s,{}\"]+)");
    private static final int MAX_EXPECTED_NAMES = 10;
    private static final int INVALID_VALUE = 1824;
    private static final int UNEXPECTED_CONTENT = 1871;

    private final SaxEmitter emitter;
    private final List<XmlError> errors = new ArrayList<>();

    /** The JDK reports an invalid value twice: first the reason, then its attribute or element. This is the reason. */
    private @Nullable XmlError pendingReason;

    /** The last element that was not expected. libxml2 reports no further errors in its parent. */
    private @Nullable Node unexpectedElement;

    SchemaErrors(SaxEmitter emitter) {
        this.emitter = emitter;
    }

    List<XmlError> getErrors() {
        flushReason("");
        return errors;
    }

    @Override
    public void error(SAXParseException exception) {
        if (unexpectedElement != null
                && unexpectedElement.parent != null
                && unexpectedElement.parent.contains(emitter.getCurrentElement())) return;
        String message = Bytes.fromJava(String.valueOf(exception.getMessage()));
        String key = message.split(":", 2)[0];
        List<String> arguments = ARGUMENT.matcher(message)
                .results()
                .map(argument -> argument.group(1))
                .toList();
        String first = arguments.isEmpty() ? "" : arguments.getFirst();
        String last = arguments.isEmpty() ? "" : arguments.getLast();
        switch (key) {
            case "cvc-datatype-valid.1.2.1" ->
                setReason(INVALID_VALUE, "'" + first + "' is not a valid value of the atomic type 'xs:" + last + "'.");
            case "cvc-enumeration-valid" ->
                setReason(
                        1840,
                        "[facet 'enumeration'] The value '" + first + "' is not an element of the set {'"
                                + last.replaceAll("^\\[|]$", "").replace(", ", "', '") + "'}.");
            case "cvc-pattern-valid" ->
                setReason(
                        1839,
                        "[facet 'pattern'] The value '" + first + "' is not accepted by the pattern '"
                                + arguments.get(1) + "'.");
            case "cvc-attribute.3" -> flushReason(", attribute '" + arguments.get(1) + "'");
            case "cvc-type.3.1.3", "cvc-complex-type.2.2" -> flushReason("");
            case "cvc-elt.1.a" ->
                addError(1845, "", "No matching global declaration available for the validation root.");
            case "cvc-complex-type.3.2.2" ->
                addError(1866, ", attribute '" + first + "'", "The attribute '" + first + "' is not allowed.");
            case "cvc-complex-type.4" -> addError(1868, "", "The attribute '" + first + "' is required but missing.");
            case "cvc-complex-type.2.3" ->
                addError(
                        1843,
                        "",
                        "Character content other than whitespace is not allowed because the content type is 'element-only'.");
            case "cvc-complex-type.2.4.b" ->
                addError(UNEXPECTED_CONTENT, "", "Missing child element(s)." + formatExpected(last));
            case "cvc-complex-type.2.4.a",
                    "cvc-complex-type.2.4.d",
                    "cvc-complex-type.2.4.e",
                    "cvc-complex-type.2.4.f" -> {
                addError(
                        UNEXPECTED_CONTENT,
                        "",
                        "This element is not expected." + (key.endsWith("a") ? formatExpected(last) : ""));
                unexpectedElement = emitter.getCurrentElement();
            }
            case "cvc-complex-type.2.4.c" ->
                addError(
                        1845,
                        "",
                        "No matching global element declaration available, but demanded by the strict wildcard.");
            default -> {
                if (key.contains("-valid")) setReason(INVALID_VALUE, message);
                else addError(UNEXPECTED_CONTENT, "", message);
            }
        }
    }

    private void setReason(int code, String message) {
        flushReason("");
        pendingReason = XmlError.of(code, message);
    }

    private void flushReason(String attribute) {
        if (pendingReason != null) addError(pendingReason.code(), attribute, pendingReason.message());
        pendingReason = null;
    }

    private void addError(int code, String attribute, String message) {
        Node element = emitter.getCurrentElement();
        errors.add(XmlError.of(
                code,
                "Element '" + formatName(element.namespaceUri, element.localName) + "'" + attribute + ": " + message,
                element));
    }

    private static String formatName(@Nullable String uri, String localName) {
        return uri == null || uri.isEmpty() ? localName : "{" + uri + "}" + localName;
    }

    private static String formatExpected(String names) {
        List<String> expected = EXPECTED_NAME
                .matcher(names)
                .results()
                .limit(MAX_EXPECTED_NAMES)
                .map(name -> formatName(name.group(1), name.group(2)))
                .toList();
        return " Expected is " + (expected.size() > 1 ? "one of " : "") + "( " + String.join(", ", expected) + " ).";
    }
}
