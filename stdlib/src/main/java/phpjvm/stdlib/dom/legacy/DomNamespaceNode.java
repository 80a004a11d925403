package phpjvm.stdlib.dom.legacy;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.array.PhpArray;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.NodeOperations;

/** DOMNameSpaceNode. */
@BuiltinClass(
        value = "DOMNameSpaceNode",
        instances = NodeObject.class,
        properties = {
            @BuiltinClass.Prop(name = "nodeName", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nodeValue", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "nodeType", type = "int", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "prefix", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "localName", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "namespaceURI", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "isConnected", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "ownerDocument", type = "?DOMDocument", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "parentNode", type = "?DOMNode", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "parentElement", type = "?DOMElement", flags = VIRTUAL)
        })
public final class DomNamespaceNode {
    private DomNamespaceNode() {}

    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it.
    @Builtin("__sleep")
    public static PhpArray sleep(@This NodeObject self) {
        throw NodeOperations.createSerializationError(self, "Serialization");
    }

    @SuppressWarnings("DoNotCallSuggester") // PHP code calls it.
    @Builtin("__wakeup")
    public static void wakeUp(@This NodeObject self) {
        throw NodeOperations.createSerializationError(self, "Unserialization");
    }
}
