package phpjvm.stdlib.dom.modern;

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

/** Dom\XPath. */
@BuiltinClass(
        value = "Dom\\XPath",
        instances = XPathObject.class,
        flags = Flags.FINAL | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE,
        properties = {
            @BuiltinClass.Prop(name = "document", type = "Dom\\Document", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "registerNodeNamespaces", type = "bool", flags = VIRTUAL)
        })
public final class ModernXPath {
    private ModernXPath() {}

    @Builtin("__construct")
    public static void construct(
            @This XPathObject self,
            @PhpType("Dom\\Document") NodeObject document,
            @Default("true") boolean registerNodeNS) {
        self.initialize(document, registerNodeNS);
    }

    @Builtin("evaluate")
    @PhpType("Dom\\NodeList|string|float|bool|null")
    public static Object evaluate(
            @This XPathObject self,
            String expression,
            @Default("null") @PhpType("?Dom\\Node") @Nullable NodeObject contextNode,
            @Default("true") @PhpType("bool") @Nullable Boolean registerNodeNS) {
        return self.evaluate(expression, contextNode, registerNodeNS, false);
    }

    @Builtin("query")
    @PhpType("Dom\\NodeList")
    public static Object query(
            @This XPathObject self,
            String expression,
            @Default("null") @PhpType("?Dom\\Node") @Nullable NodeObject contextNode,
            @Default("true") @PhpType("bool") @Nullable Boolean registerNodeNS) {
        return self.evaluate(expression, contextNode, registerNodeNS, true);
    }

    @Builtin("registerNamespace")
    public static boolean registerNamespace(@This XPathObject self, String prefix, String namespace) {
        return self.registerNamespace(prefix, namespace);
    }

    @Builtin("registerPhpFunctions")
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
