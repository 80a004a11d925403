package phpjvm.stdlib.dom.legacy;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.This;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.QualifiedName;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;

/** The node classes for declarations, entity references and processing instructions. */
public final class DomLeafNodes {
    private DomLeafNodes() {}

    @BuiltinClass(
            value = "DOMDocumentType",
            parent = "DOMNode",
            properties = {
                @BuiltinClass.Prop(name = "name", type = "string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "entities", type = "DOMNamedNodeMap", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "notations", type = "DOMNamedNodeMap", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "publicId", type = "string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "systemId", type = "string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "internalSubset", type = "?string", flags = VIRTUAL)
            })
    public static final class DomDocumentType {}

    @BuiltinClass(
            value = "DOMNotation",
            parent = "DOMNode",
            properties = {
                @BuiltinClass.Prop(name = "publicId", type = "string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "systemId", type = "string", flags = VIRTUAL)
            })
    public static final class DomNotation {}

    @BuiltinClass(
            value = "DOMEntity",
            parent = "DOMNode",
            properties = {
                @BuiltinClass.Prop(name = "publicId", type = "?string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "systemId", type = "?string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "notationName", type = "?string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "actualEncoding", type = "?string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "encoding", type = "?string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "version", type = "?string", flags = VIRTUAL)
            })
    public static final class DomEntity {}

    @BuiltinClass(value = "DOMEntityReference", parent = "DOMNode")
    public static final class DomEntityReference {
        private DomEntityReference() {}

        @Builtin("__construct")
        public static void construct(@This NodeObject self, String name) {
            self.attach(
                    new Node(NodeType.ENTITY_REFERENCE, Document.createPlaceholder(), QualifiedName.requireName(name)));
        }
    }

    @BuiltinClass(
            value = "DOMProcessingInstruction",
            parent = "DOMNode",
            properties = {
                @BuiltinClass.Prop(name = "target", type = "string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "data", type = "string", flags = VIRTUAL)
            })
    public static final class DomProcessingInstruction {
        private DomProcessingInstruction() {}

        @Builtin("__construct")
        public static void construct(@This NodeObject self, String name, @Default("\"\"") String value) {
            self.attach(
                    Document.createPlaceholder().createProcessingInstruction(QualifiedName.requireName(name), value));
        }
    }
}
