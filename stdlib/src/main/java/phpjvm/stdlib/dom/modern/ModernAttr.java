package phpjvm.stdlib.dom.modern;

import static phpjvm.stdlib.libxml.VirtualPropertyObject.VIRTUAL;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.This;
import phpjvm.stdlib.dom.DomError;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.QualifiedName;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Element;

/** Dom\Attr. */
@BuiltinClass(
        value = "Dom\\Attr",
        parent = "Dom\\Node",
        properties = {
            @BuiltinClass.Prop(name = "namespaceURI", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "prefix", type = "?string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "localName", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "name", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "value", type = "string", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "ownerElement", type = "?Dom\\Element", flags = VIRTUAL),
            @BuiltinClass.Prop(name = "specified", type = "bool", flags = VIRTUAL)
        })
public final class ModernAttr {
    private ModernAttr() {}

    @Builtin("isId")
    public static boolean isId(@This NodeObject self) {
        return self.getNode() instanceof Attribute attribute && attribute.isId;
    }

    @Builtin("rename")
    public static void rename(@This NodeObject self, @Nullable String namespaceURI, String qualifiedName) {
        QualifiedName name = QualifiedName.parse(namespaceURI, qualifiedName);
        Attribute attribute = (Attribute) self.getNode();
        Attribute existing = attribute.parent instanceof Element owner
                ? owner.findAttribute(name.namespaceUri(), name.localName())
                : null;
        if (existing != null && existing != attribute)
            throw DomError.INVALID_MODIFICATION.toException(
                    "An attribute with the given name in the given namespace already exists");
        name.assignTo(attribute);
        attribute.isId = name.namespaceUri().isEmpty() && name.localName().equals("id");
    }
}
