package phpjvm.stdlib.dom;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.CallableResolver;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.error.UnwindException;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.gc.Traceable;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.tree.XmlNames;
import phpjvm.stdlib.libxml.xpath.XPathEvaluator;

/** The PHP functions that XPath expressions may call. None is callable until the program registers it. */
public final class XPathCallbacks implements XPathEvaluator.ExtensionFunctions, Traceable {
    private static final String PHP_NAMESPACE = "http://php.net/xpath";

    private record FunctionName(String namespaceUri, String name) {}

    private final Context context;

    /** Owned references. */
    private final Map<FunctionName, Callback> callbacks = new LinkedHashMap<>();

    /** The node objects that callbacks have returned during the current evaluation. Owned references. */
    private final List<Object> returnedNodes = new ArrayList<>();

    private int evaluationDepth;
    private boolean enabled;
    private boolean allowsAll;

    XPathCallbacks(Context context) {
        this.context = context;
    }

    /** Implements {@code registerPhpFunctions()}. {@code restriction} is PHP null, a name, or an array of callables. */
    public void registerPhpFunctions(Caller caller, Object restriction) {
        enabled = true;
        allowsAll = restriction == Null.NULL;
        if (restriction instanceof String name) {
            if (name.isEmpty() || name.indexOf('\0') >= 0)
                throw BuiltinErrors.newArgumentValueError(1, "must be a valid callback name");
            putCallback(PHP_NAMESPACE, name, resolveArgument(caller, name, "must be a callable, "));
        }
        if (!(restriction instanceof PhpArray entries)) return;
        for (int position = entries.getFirstPosition(); position >= 0; position = entries.getNextPosition(position)) {
            Object callable = entries.getValueAt(position);
            Callback callback = RefCounts.retainAndGet(
                    resolveArgument(caller, callable, "must be an array with valid callbacks as values, "));
            try {
                String name = entries.getKeyAt(position) instanceof String key ? key : Values.toStr(callable);
                if (name.isEmpty() || name.indexOf('\0') >= 0)
                    throw BuiltinErrors.newArgumentValueError(1, "must be an array containing valid callback names");
                putCallback(PHP_NAMESPACE, name, callback);
            } finally {
                callback.release();
            }
        }
    }

    /** Implements {@code registerPhpFunctionNS()}. */
    public void registerFunction(String namespaceUri, String name, Callback callback) {
        XmlArguments.checkNoNul(namespaceUri, 1);
        XmlArguments.checkNoNul(name, 2);
        if (namespaceUri.equals(PHP_NAMESPACE))
            throw BuiltinErrors.newArgumentValueError(
                    1, "must not be \"" + PHP_NAMESPACE + "\" because it is reserved by PHP");
        if (!XmlNames.isNcName(name)) throw BuiltinErrors.newArgumentValueError(2, "must be a valid callback name");
        putCallback(namespaceUri, name, callback);
    }

    private static Callback resolveArgument(Caller caller, Object callable, String errorPrefix) {
        Object resolved = CallableResolver.resolveCallable(callable, caller);
        if (resolved instanceof Callback callback) return callback;
        throw BuiltinErrors.newArgumentTypeError(1, errorPrefix + resolved);
    }

    private void putCallback(String namespaceUri, String name, Callback callback) {
        RefCounts.release(callbacks.put(new FunctionName(namespaceUri, name), RefCounts.retainAndGet(callback)));
    }

    void clear() {
        Object[] released = callbacks.values().toArray();
        callbacks.clear();
        enabled = false;
        allowsAll = false;
        UnwindException.throwIfPending(RefCounts.releaseAll(null, released, 0, released.length));
    }

    void beginEvaluation() {
        evaluationDepth++;
    }

    void endEvaluation() {
        if (--evaluationDepth > 0) return;
        while (!returnedNodes.isEmpty()) RefCounts.release(returnedNodes.removeLast());
    }

    @Override
    public @Nullable Function<List<Object>, Object> findFunction(String namespaceUri, String name) {
        if (namespaceUri.equals(PHP_NAMESPACE)) {
            boolean passesStrings = name.equals("functionString");
            return passesStrings || name.equals("function") ? arguments -> callByName(arguments, passesStrings) : null;
        }
        FunctionName key = new FunctionName(namespaceUri, name);
        return callbacks.containsKey(key)
                ? arguments -> invokeCallback(Objects.requireNonNull(callbacks.get(key)), arguments, false)
                : null;
    }

    private Object callByName(List<Object> arguments, boolean passesStrings) {
        if (arguments.isEmpty()) throw Errors.newError("Function name must be passed as the first argument");
        if (!(arguments.getFirst() instanceof String name)) throw Errors.newTypeError("Handler name must be a string");
        if (!enabled) throw Errors.newError("No callbacks were registered");
        Object callback = callbacks.get(new FunctionName(PHP_NAMESPACE, name));
        if (callback == null && !allowsAll) throw Errors.newError("No callback handler \"" + name + "\" registered");
        if (callback == null) callback = CallableResolver.resolveCallable(name, Caller.fromStack(context));
        if (!(callback instanceof Callback resolved))
            throw Errors.newError("Invalid callback " + name + ", " + callback);
        return invokeCallback(resolved, arguments.subList(1, arguments.size()), passesStrings);
    }

    private Object invokeCallback(Callback callback, List<Object> arguments, boolean passesStrings) {
        PhpArray values = RefCounts.retainAndGet(new PhpArray());
        RefCounts.retain(callback);
        Object result = null;
        try {
            for (Object argument : arguments) {
                if (!(argument instanceof XPathEvaluator.NodeSet set)) values.append(argument);
                else
                    values.append(
                            passesStrings
                                    ? XPathEvaluator.toStringValue(set)
                                    : NodeListObject.wrapAll(context, set.nodes()));
            }
            result = RefCounts.retainAndGet(callback.callWith(values));
            if (result instanceof NodeObject object) {
                returnedNodes.add(RefCounts.retainAndGet(object));
                return new XPathEvaluator.NodeSet(List.of(object.getNode()));
            }
            if (result instanceof PhpObject)
                throw Errors.newTypeError(
                        "Only objects that are instances of DOM nodes can be converted to an XPath expression");
            return result instanceof Boolean ? result : Values.toStr(result);
        } finally {
            UnwindException.throwIfPending(RefCounts.releaseAll(null, new Object[] {values, result, callback}, 0, 3));
        }
    }

    @Override
    public void forEachOwned(ReferenceVisitor visitor) {
        callbacks.values().forEach(visitor::visit);
        returnedNodes.forEach(visitor::visit);
    }
}
