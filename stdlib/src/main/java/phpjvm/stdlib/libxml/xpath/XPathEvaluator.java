package phpjvm.stdlib.libxml.xpath;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jaxen.ContextSupport;
import org.jaxen.FunctionCallException;
import org.jaxen.FunctionContext;
import org.jaxen.JaxenHandler;
import org.jaxen.JaxenRuntimeException;
import org.jaxen.NamespaceContext;
import org.jaxen.UnresolvableException;
import org.jaxen.VariableContext;
import org.jaxen.XPathFunctionContext;
import org.jaxen.expr.Expr;
import org.jaxen.function.StringFunction;
import org.jaxen.saxpath.SAXPathException;
import org.jaxen.saxpath.base.XPathReader;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;

/** Evaluates expressions with a set of registered namespaces and extension functions. */
public final class XPathEvaluator {
    private static final int MAX_CACHED_EXPRESSIONS = 256;
    private static final int UNDEFINED_VARIABLE = 1205;
    private static final int INVALID_EXPRESSION = 1207;
    private static final int UNKNOWN_FUNCTION = 1209;
    private static final int INVALID_TYPE = 1211;
    private static final int INVALID_ARITY = 1212;
    private static final int UNDEFINED_PREFIX = 1219;

    /** The functions of XPath 1.0, without Jaxen's extensions, one of which loads documents. */
    private static final FunctionContext CORE_FUNCTIONS = new XPathFunctionContext(false);

    /** A node-set in document order. The other XPath values are byte strings, Doubles and Booleans. */
    public record NodeSet(List<Node> nodes) {}

    /** Looks up extension functions, which take and return XPath values. */
    public interface ExtensionFunctions {
        @Nullable
        Function<List<Object>, Object> findFunction(String namespaceUri, String name);
    }

    private final Consumer<XmlError> errors;
    private final ExtensionFunctions extensions;
    private final Map<String, String> namespaces = new HashMap<>(Map.of("xml", Namespaces.XML));
    private final Map<String, Expr> expressions = new HashMap<>();

    public XPathEvaluator(Consumer<XmlError> errors) {
        this(errors, (_, _) -> null);
    }

    public XPathEvaluator(Consumer<XmlError> errors, ExtensionFunctions extensions) {
        this.errors = errors;
        this.extensions = extensions;
    }

    /** Binds {@code prefix} for later expressions. Returns false if it is empty. */
    public boolean registerNamespace(String prefix, String uri) {
        if (!prefix.isEmpty()) namespaces.put(prefix, uri);
        return !prefix.isEmpty();
    }

    /** Returns the string-value of an XPath value. */
    public static String toStringValue(Object value) {
        return Bytes.fromJava(StringFunction.evaluate(toJaxen(value), TreeNavigator.INSTANCE));
    }

    /** Returns the value of {@code expression}, or null after reporting an error. {@code scopeNamespaces} override the registered ones. */
    public @Nullable Object evaluate(String expression, Node contextNode, Map<String, String> scopeNamespaces) {
        NamespaceContext prefixes = prefix -> {
            String name = Bytes.fromJava(prefix);
            String uri = name.isEmpty() ? "" : scopeNamespaces.getOrDefault(name, namespaces.get(name));
            if (uri == null) throw new EvaluationException(UNDEFINED_PREFIX, "Undefined namespace prefix: " + name);
            return Bytes.toJava(uri);
        };
        VariableContext variables = (_, _, name) -> {
            throw new EvaluationException(UNDEFINED_VARIABLE, "Undefined variable: " + Bytes.fromJava(name));
        };
        org.jaxen.Context context = new org.jaxen.Context(
                new ContextSupport(prefixes, this::findFunction, variables, TreeNavigator.INSTANCE));
        context.setNodeSet(List.of(contextNode));
        try {
            return fromJaxen(compile(expression).evaluate(context));
        } catch (EvaluationException e) {
            errors.accept(XmlError.of(e.code, String.valueOf(e.getMessage())));
        } catch (FunctionCallException e) {
            boolean isArity = String.valueOf(e.getMessage()).matches(".*(requires|takes).* (argument|arguments)\\b.*");
            errors.accept(
                    isArity
                            ? XmlError.of(INVALID_ARITY, "Invalid number of arguments")
                            : XmlError.of(INVALID_TYPE, "Invalid type"));
        } catch (SAXPathException | JaxenRuntimeException _) {
            errors.accept(XmlError.of(INVALID_EXPRESSION, "Invalid expression"));
        }
        return null;
    }

    private Expr compile(String expression) throws SAXPathException {
        Expr compiled = expressions.get(expression);
        if (compiled != null) return compiled;
        JaxenHandler handler = new JaxenHandler();
        handler.setXPathFactory(new OrderedExpressionFactory());
        XPathReader reader = new XPathReader();
        reader.setXPathHandler(handler);
        reader.parse(Bytes.toJava(expression));
        compiled = handler.getXPathExpr().getRootExpr();
        if (expressions.size() >= MAX_CACHED_EXPRESSIONS) expressions.clear();
        expressions.put(expression, compiled);
        return compiled;
    }

    private org.jaxen.Function findFunction(@Nullable String namespaceUri, @Nullable String prefix, String name) {
        Function<List<Object>, Object> extension = namespaceUri == null || namespaceUri.isEmpty()
                ? null
                : extensions.findFunction(Bytes.fromJava(namespaceUri), Bytes.fromJava(name));
        if (extension != null) return (_, arguments) -> callExtension(extension, arguments);
        try {
            org.jaxen.Function function = CORE_FUNCTIONS.getFunction(
                    namespaceUri == null || namespaceUri.isEmpty() ? null : namespaceUri, prefix, name);
            boolean formatsNumbers = name.equals("string") || name.equals("concat");
            return formatsNumbers ? (context, arguments) -> function.call(context, formatNumbers(arguments)) : function;
        } catch (UnresolvableException _) {
            throw new EvaluationException(UNKNOWN_FUNCTION, "Unregistered function: " + Bytes.fromJava(name));
        }
    }

    private static List<Object> formatNumbers(List<?> arguments) {
        return arguments.stream()
                .<Object>map(argument -> argument instanceof Double number ? formatNumber(number) : argument)
                .toList();
    }

    /** Formats {@code number} as libxml2 does: with 15 significant digits, and an exponent if it is very large or small. */
    private static String formatNumber(double number) {
        if (number == (int) number) return Integer.toString((int) number);
        if (!Double.isFinite(number)) return Double.toString(number);
        if (Math.abs(number) > 1e9 || Math.abs(number) < 1e-5)
            return String.format(Locale.ROOT, "%.14e", number).replaceFirst("\\.?0*e", "e");
        return new BigDecimal(number)
                .round(new MathContext(15))
                .stripTrailingZeros()
                .toPlainString();
    }

    private static Object callExtension(Function<List<Object>, Object> extension, List<?> arguments) {
        return toJaxen(extension.apply(
                arguments.stream().map(XPathEvaluator::fromJaxen).toList()));
    }

    private static Object fromJaxen(Object value) {
        return switch (value) {
            case List<?> nodes -> new NodeSet(toNodes(nodes));
            case String text -> Bytes.fromJava(text);
            case Number number -> number.doubleValue();
            default -> value;
        };
    }

    private static Object toJaxen(Object value) {
        return switch (value) {
            case NodeSet set -> set.nodes();
            case String text -> Bytes.toJava(text);
            default -> value;
        };
    }

    /** Converts a Jaxen node-set. Jaxen wraps other values in lists too, where XPath has a type error. */
    static List<Node> toNodes(Object value) {
        if (!(value instanceof List<?> items)) throw new EvaluationException(INVALID_TYPE, "Invalid type");
        List<Node> nodes = new ArrayList<>(items.size());
        for (Object item : items) {
            if (!(item instanceof Node node)) throw new EvaluationException(INVALID_TYPE, "Invalid type");
            nodes.add(node);
        }
        return nodes;
    }

    /** Carries a libxml2 error out of Jaxen's callbacks. */
    @SuppressWarnings("serial") // Never serialized.
    private static final class EvaluationException extends RuntimeException {
        final int code;

        EvaluationException(int code, String message) {
            super(message, null, false, false);
            this.code = code;
        }
    }
}
