package phpjvm.stdlib.dom;

import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.libxml.NodeHandle;
import phpjvm.stdlib.libxml.tree.Attribute;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;

/** The functions that give a SimpleXMLElement's node a DOM object. */
public final class DomFunctions {
    private DomFunctions() {}

    @Builtin("dom_import_simplexml")
    @PhpType("DOMAttr|DOMElement")
    public static PhpObject importLegacy(Context context, PhpObject node) {
        Node imported = requireImportable(node);
        if (imported.document.isModern)
            throw BuiltinErrors.newArgumentTypeError(1, "must not be already imported as a Dom\\Node");
        imported.document.hasLegacyObjects = true;
        return NodeObject.of(context, imported);
    }

    @Builtin("Dom\\import_simplexml")
    @PhpType("Dom\\Attr|Dom\\Element")
    public static PhpObject importModern(Context context, PhpObject node) {
        Node imported = requireImportable(node);
        Document document = imported.document;
        if (document.hasLegacyObjects)
            throw BuiltinErrors.newArgumentTypeError(1, "must not be already imported as a DOMNode");
        if (!document.isModern) {
            document.isModern = true;
            Namespaces.convertToAttributes(document);
        }
        return NodeObject.of(context, imported);
    }

    private static Node requireImportable(PhpObject object) {
        Node node = object instanceof NodeHandle handle ? handle.findNode() : null;
        if (node instanceof Element || node instanceof Attribute) return node;
        throw BuiltinErrors.newArgumentTypeError(1, "is not a valid node type");
    }
}
