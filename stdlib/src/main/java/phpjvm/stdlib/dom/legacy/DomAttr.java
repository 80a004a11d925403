package phpjvm.stdlib.dom.legacy;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.decl.Flags;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.QualifiedName;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Document;

/** DOMAttr. */
@BuiltinClass(
        value = "DOMAttr",
        parent = "DOMNode",
        properties = {
            @BuiltinClass.Prop(name = "name", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "specified", type = "bool", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "value", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "ownerElement", type = "?DOMElement", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "schemaTypeInfo", type = "mixed", flags = VIRTUAL)
        })
public final class DomAttr {
    private DomAttr() {}

    /** Creates an attribute without a value, which HTML output writes as a bare name. */
    static Attribute createEmpty(Document document, String name) {
        Attribute attribute = new Attribute(document, "", "", name, "");
        attribute.hasValue = false;
        return attribute;
    }

    @Builtin("__construct")
    public static void construct(@This NodeObject self, String name, @Default("\"\"") String value) {
        Attribute attribute = createEmpty(Document.createPlaceholder(), QualifiedName.requireName(name));
        if (!value.isEmpty()) attribute.setTextContent(value);
        self.attach(attribute);
    }

    @Builtin(value = "isId", flags = Flags.TENTATIVE)
    public static boolean isId(@This NodeObject self) {
        return self.getNode() instanceof Attribute attribute && attribute.isId;
    }
}
