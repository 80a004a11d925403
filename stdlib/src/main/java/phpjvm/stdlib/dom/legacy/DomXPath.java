package phpjvm.stdlib.dom.legacy;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.builtin.Caller;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.decl.Flags;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.XPathObject;

/** DOMXPath. */
@BuiltinClass(
        value = "DOMXPath",
        instances = XPathObject.class,
        flags = Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE,
        properties = {
            @BuiltinClass.Prop(name = "document", type = "DOMDocument", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "registerNodeNamespaces", type = "bool", flags = VIRTUAL)
        })
public final class DomXPath {
    private DomXPath() {}

    @Builtin("__construct")
    public static void construct(
            @This XPathObject self,
            @PhpType("DOMDocument") NodeObject document,
            @Default("true") boolean registerNodeNS) {
        self.initialize(document, registerNodeNS);
    }

    @Builtin(value = "evaluate", flags = Flags.TENTATIVE)
    public static Object evaluate(
            @This XPathObject self,
            String expression,
            @Default("null") @PhpType("?DOMNode") @Nullable NodeObject contextNode,
            @Default("true") @PhpType("bool") @Nullable Boolean registerNodeNS) {
        return self.evaluate(expression, contextNode, registerNodeNS, false);
    }

    @Builtin(value = "query", flags = Flags.TENTATIVE)
    public static Object query(
            @This XPathObject self,
            String expression,
            @Default("null") @PhpType("?DOMNode") @Nullable NodeObject contextNode,
            @Default("true") @PhpType("bool") @Nullable Boolean registerNodeNS) {
        return self.evaluate(expression, contextNode, registerNodeNS, true);
    }

    @Builtin(value = "registerNamespace", flags = Flags.TENTATIVE)
    public static boolean registerNamespace(@This XPathObject self, String prefix, String namespace) {
        return self.registerNamespace(prefix, namespace);
    }

    @Builtin(value = "registerPhpFunctions", flags = Flags.TENTATIVE)
    public static void registerPhpFunctions(
            Caller caller, @This XPathObject self, @Default("null") @PhpType("array|string|null") Object restrict) {
        self.getCallbacks().registerPhpFunctions(caller, restrict);
    }

    @Builtin("registerPhpFunctionNS")
    public static void registerPhpFunctionNs(
            @This XPathObject self, String namespaceURI, String name, Callback callable) {
        self.getCallbacks().registerFunction(namespaceURI, name, callable);
    }

    @Builtin("quote")
    public static String quote(String str) {
        return XPathObject.quoteString(str);
    }
}
