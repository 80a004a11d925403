package phpjvm.stdlib.dom.modern;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.dom.DomError;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.QualifiedName;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.html.StandardHtmlParser;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.libxml.tree.XmlNames;

/** Dom\Implementation. */
@BuiltinClass(
        value = "Dom\\Implementation",
        flags = Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE)
public final class ModernImplementation {
    private ModernImplementation() {}

    @Builtin("createDocumentType")
    @PhpType("Dom\\DocumentType")
    public static PhpObject createDocumentType(
            @This PhpObject self, String qualifiedName, String publicId, String systemId) {
        XmlArguments.checkNoNul(qualifiedName, 1);
        XmlArguments.checkNoNul(publicId, 2);
        XmlArguments.checkNoNul(systemId, 3);
        if (!XmlNames.isQualifiedName(qualifiedName)) throw DomError.NAMESPACE.toException();
        Document owner = Document.createPlaceholder();
        owner.isModern = true;
        return NodeObject.of(
                self.getContext(),
                new Declaration(
                        NodeType.DOCUMENT_TYPE,
                        owner,
                        qualifiedName,
                        publicId.isEmpty() ? null : publicId,
                        systemId.isEmpty() ? null : systemId));
    }

    @Builtin("createDocument")
    @PhpType("Dom\\XMLDocument")
    public static PhpObject createDocument(
            @This PhpObject self,
            @Nullable String namespace,
            String qualifiedName,
            @Default("null") @PhpType("?Dom\\DocumentType") @Nullable NodeObject doctype) {
        Document document = ModernXmlDocument.createDocument("1.0", "UTF-8");
        Element root = qualifiedName.isEmpty()
                ? null
                : QualifiedName.parse(namespace, qualifiedName).createElement(document);
        if (doctype != null) {
            doctype.getNode().moveToDocument(document);
            document.appendChild(doctype.getNode());
        }
        if (root != null) document.appendChild(root);
        return NodeObject.of(self.getContext(), document);
    }

    @Builtin("createHTMLDocument")
    @PhpType("Dom\\HTMLDocument")
    public static PhpObject createHtmlDocument(@This PhpObject self, @Default("null") @Nullable String title) {
        Document document = StandardHtmlParser.createDocument("UTF-8");
        document.appendChild(new Declaration(NodeType.DOCUMENT_TYPE, document, "html", null, null));
        Node html = appendHtmlElement(document, "html");
        Node head = appendHtmlElement(html, "head");
        if (title != null) appendHtmlElement(head, "title").appendText(title);
        appendHtmlElement(html, "body");
        return NodeObject.of(self.getContext(), document);
    }

    private static Node appendHtmlElement(Node parent, String name) {
        Element element = new Element(parent.document, Namespaces.HTML, "", name);
        parent.appendChild(element);
        return element;
    }
}
