package phpjvm.stdlib.dom.legacy;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.annotation.This;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.object.PhpObject;
import phpjvm.stdlib.dom.DomError;
import phpjvm.stdlib.dom.NodeObject;
import phpjvm.stdlib.dom.QualifiedName;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.NodeType;
import phpjvm.stdlib.libxml.tree.XmlNames;

/** DOMImplementation. */
@BuiltinClass(value = "DOMImplementation", flags = Flags.NOT_CLONEABLE)
public final class DomImplementation {
    private DomImplementation() {}

    @Builtin(value = "hasFeature", flags = Flags.TENTATIVE)
    public static boolean hasFeature(@This PhpObject self, String feature, String version) {
        boolean isXml = feature.equalsIgnoreCase("XML")
                && (version.isEmpty() || version.equals("1.0") || version.equals("2.0"));
        return isXml || (feature.equalsIgnoreCase("Core") && version.equals("1.0"));
    }

    @Builtin("createDocumentType")
    @PhpType("")
    public static Object createDocumentType(
            @This PhpObject self,
            String qualifiedName,
            @Default("\"\"") String publicId,
            @Default("\"\"") String systemId) {
        XmlArguments.checkNotEmpty(qualifiedName, 1);
        if (qualifiedName.contains("%00")) {
            BuiltinErrors.raiseWarning("URI must not contain percent-encoded NUL bytes");
            return false;
        }
        return NodeObject.of(
                self.getContext(),
                new Declaration(
                        NodeType.DOCUMENT_TYPE,
                        Document.createPlaceholder(),
                        XmlNames.getLocalName(qualifiedName),
                        publicId.isEmpty() ? null : publicId,
                        systemId.isEmpty() ? null : systemId));
    }

    @Builtin(value = "createDocument", flags = Flags.TENTATIVE)
    @PhpType("DOMDocument")
    public static Object createDocument(
            @This PhpObject self,
            @Default("null") @Nullable String namespace,
            @Default("\"\"") String qualifiedName,
            @Default("null") @PhpType("?DOMDocumentType") @Nullable NodeObject doctype) {
        if (doctype != null && !doctype.getDocument().isPlaceholder) throw DomError.WRONG_DOCUMENT.toException();
        QualifiedName name = qualifiedName.isEmpty() ? null : QualifiedName.parseLegacy(namespace, qualifiedName);
        if (name == null && !qualifiedName.isEmpty()) throw DomError.NAMESPACE.toException();
        Document document = new Document();
        document.hasLegacyObjects = true;
        if (doctype != null) {
            doctype.getNode().moveToDocument(document);
            document.appendChild(doctype.getNode());
        }
        if (name != null) document.appendChild(name.createElement(document));
        return NodeObject.of(self.getContext(), document);
    }
}
