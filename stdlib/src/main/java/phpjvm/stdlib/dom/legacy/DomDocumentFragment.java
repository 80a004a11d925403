package phpjvm.stdlib.dom.legacy;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.decl.Flags;
import phpjvm.stdlib.dom.DocumentOperations;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.TreeMutations;
import phpjvm.stdlib.libxml.tree.Document;

/** DOMDocumentFragment. */
@BuiltinClass(
        value = "DOMDocumentFragment",
        parent = "DOMNode",
        interfaces = "DOMParentNode",
        properties = {
            @BuiltinClass.Prop(name = "firstElementChild", type = "?DOMElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "lastElementChild", type = "?DOMElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "childElementCount", type = "int", flags = VIRTUAL)
        })
public final class DomDocumentFragment {
    private DomDocumentFragment() {}

    @Builtin("__construct")
    public static void construct(@This NodeObject self) {
        self.attach(Document.createPlaceholder().createFragment());
    }

    @Builtin(value = "appendXML", flags = Flags.TENTATIVE)
    public static boolean appendXml(@This NodeObject self, String data) {
        return DocumentOperations.appendXml(self, data);
    }

    @Builtin("append")
    public static void append(@This NodeObject self, @PhpType("") Object... nodes) {
        TreeMutations.append(self.getNode(), nodes);
    }

    @Builtin("prepend")
    public static void prepend(@This NodeObject self, @PhpType("") Object... nodes) {
        TreeMutations.prepend(self.getNode(), nodes);
    }

    @Builtin("replaceChildren")
    public static void replaceChildren(@This NodeObject self, @PhpType("") Object... nodes) {
        TreeMutations.replaceChildren(self.getNode(), nodes);
    }
}
