package phpjvm.stdlib.libxml.tree;

import java.util.Objects;

/** Copies nodes and subtrees, within a document or into another. */
public final class NodeCopier {
    private NodeCopier() {}

    /** Returns a detached copy that {@code target} owns and that declares the namespaces it uses. */
    public static Node copyNode(Node source, Document target, boolean deep) {
        Node copy = copySubtree(source, target, deep);
        if (target.isModern) {
            Namespaces.convertToAttributes(copy);
        } else if (copy instanceof Element element) {
            Namespaces.declareMissing(element);
        } else if (copy.type == NodeType.FRAGMENT) {
            for (Node child = copy.firstChild; child != null; child = child.next)
                if (child instanceof Element element) Namespaces.declareMissing(element);
        }
        return copy;
    }

    public static Document copyDocument(Document source, boolean deep) {
        Document copy = new Document();
        copy.isHtml = source.isHtml;
        copy.isModern = source.isModern;
        copy.quirksMode = source.quirksMode;
        copy.version = source.version;
        copy.encoding = source.encoding;
        copy.standalone = source.standalone;
        copy.url = source.url;
        copy.settings = source.settings.copy();
        if (deep) copyChildren(source, copy);
        return copy;
    }

    /** Appends deep copies of the children of {@code source} to {@code destination}. */
    public static void copyChildren(Node source, Node destination) {
        Node parent = destination;
        Node node = source.firstChild;
        while (node != null) {
            Node copy = copyShallow(node, destination.document, true);
            parent.appendChild(copy);
            if (node.firstChild != null) {
                parent = copy;
                node = node.firstChild;
                continue;
            }
            while (node.next == null && node.parent != source) {
                node = Objects.requireNonNull(node.parent);
                parent = Objects.requireNonNull(parent.parent);
            }
            node = node.next;
        }
    }

    /** Returns a detached copy without adding namespace declarations. */
    public static Node copySubtree(Node source, Document target, boolean deep) {
        Node copy = copyShallow(source, target, deep);
        if (deep && source.type != NodeType.ATTRIBUTE) copyChildren(source, copy);
        return copy;
    }

    private static Node copyShallow(Node source, Document target, boolean withTemplateContent) {
        Node copy = switch (source) {
            case Element element -> copyElement(element, target, withTemplateContent);
            case Attribute attribute -> copyAttribute(attribute, target);
            case Declaration declaration -> copyDeclaration(declaration, target);
            default -> new Node(source.type, target, source.localName);
        };
        if (source.type != NodeType.ATTRIBUTE) copy.data = source.data;
        copy.line = source.line;
        return copy;
    }

    private static Element copyElement(Element source, Document target, boolean withTemplateContent) {
        Element copy = new Element(target, source.namespaceUri, source.prefix, source.localName);
        copy.selfClosing = source.selfClosing;
        source.getDeclarations().forEach(copy::declareNamespace);
        for (Attribute item = source.firstAttribute; item != null; item = item.getNextAttribute()) {
            if (item.isNamespaceDeclaration() && source.document.isModern && !target.isModern) {
                copy.declareNamespace(item.getDeclaredPrefix(), item.getTextContent());
                continue;
            }
            Attribute attribute = copyAttribute(item, target);
            attribute.isId = item.isId;
            copy.insertAttribute(attribute, null);
        }
        if (withTemplateContent && source.templateContent != null)
            copyChildren(source.templateContent, copy.getContentRoot());
        return copy;
    }

    private static Attribute copyAttribute(Attribute source, Document target) {
        Attribute copy = new Attribute(target, source.namespaceUri, source.prefix, source.localName, source.data);
        if (source.firstChild != null) {
            copy.removeChildren();
            copyChildren(source, copy);
        }
        copy.hasValue = source.hasValue;
        return copy;
    }

    private static Declaration copyDeclaration(Declaration source, Document target) {
        Declaration copy = new Declaration(source.type, target, source.localName, source.publicId, source.systemId);
        copy.notationName = source.notationName;
        copy.expandedSize = source.expandedSize;
        source.notations.forEach((name, notation) -> copy.notations.put(name, copyDeclaration(notation, target)));
        source.entities.forEach((name, entity) -> {
            Declaration entityCopy = (Declaration) copySubtree(entity, target, true);
            entityCopy.parent = copy;
            copy.entities.put(name, entityCopy);
        });
        return copy;
    }
}
