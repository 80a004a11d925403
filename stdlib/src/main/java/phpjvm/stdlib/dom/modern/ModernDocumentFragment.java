package phpjvm.stdlib.dom.modern;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.dom.DocumentOperations;
import phpjvm.stdlib.dom.NodeListObject;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.TreeMutations;

/** Dom\DocumentFragment. */
@BuiltinClass(
        value = "Dom\\DocumentFragment",
        parent = "Dom\\Node",
        interfaces = "Dom\\ParentNode",
        properties = {
            @BuiltinClass.Prop(name = "children", type = "Dom\\HTMLCollection", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "firstElementChild", type = "?Dom\\Element", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "lastElementChild", type = "?Dom\\Element", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "childElementCount", type = "int", flags = VIRTUAL)
        })
public final class ModernDocumentFragment {
    private ModernDocumentFragment() {}

    @Builtin("appendXml")
    public static boolean appendXml(@This NodeObject self, String data) {
        return DocumentOperations.appendXml(self, data);
    }

    @Builtin("append")
    public static void append(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.append(self.getNode(), nodes);
    }

    @Builtin("prepend")
    public static void prepend(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.prepend(self.getNode(), nodes);
    }

    @Builtin("replaceChildren")
    public static void replaceChildren(@This NodeObject self, @PhpType("Dom\\Node|string") Object... nodes) {
        TreeMutations.replaceChildren(self.getNode(), nodes);
    }

    @Builtin("querySelector")
    @PhpType("?Dom\\Element")
    public static Object querySelector(@This NodeObject self, String selectors) {
        return self.wrap(ModernElement.selectDescendants(self, selectors).getItem(0));
    }

    @Builtin("querySelectorAll")
    @PhpType("Dom\\NodeList")
    public static PhpObject querySelectorAll(@This NodeObject self, String selectors) {
        return NodeListObject.createStatic(
                self.getContext(),
                true,
                ModernElement.selectDescendants(self, selectors).toList());
    }
}
