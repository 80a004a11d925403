package phpjvm.stdlib.dom.modern;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.TreeMutations;

/** Dom\DocumentType, and the classes for entities and notations. */
@BuiltinClass(
        value = "Dom\\DocumentType",
        parent = "Dom\\Node",
        interfaces = "Dom\\ChildNode",
        properties = {
            @BuiltinClass.Prop(name = "name", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "entities", type = "Dom\\DtdNamedNodeMap", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "notations", type = "Dom\\DtdNamedNodeMap", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "publicId", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "systemId", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "internalSubset", type = "?string", flags = VIRTUAL)
        })
public final class ModernDocumentType {
    private ModernDocumentType() {}

    @Builtin("remove")
    public static void remove(@This NodeObject self) {
        TreeMutations.removeNode(self.getNode());
    }

    @Builtin("before")
    public static void before(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.insertBeforeNode(self.getNode(), nodes);
    }

    @Builtin("after")
    public static void after(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.insertAfterNode(self.getNode(), nodes);
    }

    @Builtin("replaceWith")
    public static void replaceWith(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.replaceWith(self.getNode(), nodes);
    }

    @BuiltinClass(
            value = "Dom\\Notation",
            parent = "Dom\\Node",
            properties = {
                @BuiltinClass.Prop(name = "publicId", type = "string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "systemId", type = "string", flags = VIRTUAL)
            })
    public static final class ModernNotation {}

    @BuiltinClass(
            value = "Dom\\Entity",
            parent = "Dom\\Node",
            properties = {
                @BuiltinClass.Prop(name = "publicId", type = "?string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "systemId", type = "?string", flags = VIRTUAL),
                @BuiltinClass.Prop(name = "notationName", type = "?string", flags = VIRTUAL)
            })
    public static final class ModernEntity {}

    @BuiltinClass(value = "Dom\\EntityReference", parent = "Dom\\Node")
    public static final class ModernEntityReference {}
}
