package phpjvm.stdlib.dom;

import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.libxml.Encodings;
import phpjvm.stdlib.libxml.ErrorReporter;
import phpjvm.stdlib.libxml.ResourceLoader;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.parse.XIncludeProcessor;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Namespaces;
import phpjvm.stdlib.libxml.tree.Node;
import phpjvm.stdlib.libxml.validate.DtdValidator;
import phpjvm.stdlib.libxml.validate.Schema;
import phpjvm.stdlib.libxml.validate.Schemas;
import phpjvm.stdlib.libxml.write.Canonicalizer;
import phpjvm.stdlib.libxml.write.XmlSerializer;
import phpjvm.stdlib.libxml.xpath.XPathEvaluator;

/** Saves, canonicalizes and validates documents, for both families of classes. */
public final class DocumentOperations {
    private DocumentOperations() {}

    /** Implements {@code saveXML()}: returns a string, or false after a warning. */
    public static Object saveXml(Document document, @Nullable Node node, long options) {
        if (node != null && node.document != document) return DomError.WRONG_DOCUMENT.raise(document);
        String xml = XmlSerializer.serialize(node != null ? node : document, document.settings.formatOutput, options);
        Charset charset = document.isModern && node != null && node != document && document.encoding != null
                ? Encodings.findCharset(document.encoding)
                : null;
        if (xml != null) return charset == null ? xml : Encodings.encode(xml, charset);
        BuiltinErrors.raiseWarning("Could not save document");
        return false;
    }

    /** Writes {@code content} to {@code path} if it is a string. Returns the byte count, or false. */
    public static Object saveFile(Context context, String path, Object content) {
        return content instanceof String bytes ? ResourceLoader.save(context, path, bytes) : false;
    }

    /** Implements {@code C14N()}. {@code xpathArgument} is the argument number of {@code xpath}. */
    public static String canonicalize(
            NodeObject self,
            boolean exclusive,
            boolean withComments,
            @Nullable PhpArray xpath,
            @Nullable PhpArray prefixes,
            int xpathArgument) {
        Node node = self.getNode();
        if (node.document.isPlaceholder) throw Errors.newError("Node must be associated with a document");
        boolean connected = node.getRoot() == node.document;
        if (!connected && node.document.isModern)
            throw DomError.HIERARCHY_REQUEST.toException(
                    "Canonicalization can only happen on nodes attached to a document.");
        List<Node> nodeSet = xpath == null ? null : selectNodes(self, xpath, xpathArgument);
        Set<String> inclusivePrefixes = new HashSet<>();
        if (prefixes != null && !exclusive)
            BuiltinErrors.raiseNotice("Inclusive namespace prefixes only allowed in exclusive mode.");
        if (prefixes != null)
            for (int position = prefixes.getFirstPosition();
                    position >= 0;
                    position = prefixes.getNextPosition(position))
                if (prefixes.getValueAt(position) instanceof String prefix)
                    inclusivePrefixes.add(prefix.equals("#default") ? "" : prefix);
        Canonicalizer canonicalizer = new Canonicalizer(exclusive, withComments, inclusivePrefixes);
        if (nodeSet != null) return canonicalizer.canonicalizeNodeSet(node.document, nodeSet);
        return connected ? canonicalizer.canonicalizeSubtree(node) : "";
    }

    private static List<Node> selectNodes(NodeObject self, PhpArray xpath, int argumentNumber) {
        Object query = xpath.get("query");
        if (query == null) throw BuiltinErrors.newArgumentValueError(argumentNumber, "must have a \"query\" key");
        if (!(query instanceof String expression))
            throw BuiltinErrors.newArgumentTypeError(
                    argumentNumber, "\"query\" option must be a string, " + Values.getValueName(query) + " given");
        XPathEvaluator evaluator = new XPathEvaluator(ErrorReporter.createPlain(self.getContext()));
        if (xpath.get("namespaces") instanceof PhpArray namespaces) {
            for (int position = namespaces.getFirstPosition();
                    position >= 0;
                    position = namespaces.getNextPosition(position))
                if (namespaces.getKeyAt(position) instanceof String prefix
                        && namespaces.getValueAt(position) instanceof String uri)
                    evaluator.registerNamespace(prefix, uri);
        }
        if (evaluator.evaluate(expression, self.getNode(), Map.of()) instanceof XPathEvaluator.NodeSet set)
            return set.nodes();
        throw Errors.newError("XPath query did not return a nodeset");
    }

    /** Validates the document of {@code self} against the schema at the path {@code source} or, if not {@code isFile}, in it. */
    public static boolean validate(
            NodeObject self, Schemas.Language language, String source, boolean isFile, long flags) {
        XmlArguments.checkNotEmpty(source, 1);
        if (isFile) XmlArguments.checkNoNul(source, 1);
        Document document = self.getDocument();
        Schema schema = Schemas.load(self.getContext(), language, source, isFile, flags);
        if (schema != null) return schema.validate(document, ErrorReporter.createPlain(self.getContext()));
        BuiltinErrors.raiseWarning(language == Schemas.Language.RELAX_NG ? "Invalid RelaxNG" : "Invalid Schema");
        return false;
    }

    public static boolean validateDtd(NodeObject self) {
        return DtdValidator.validate(
                self.getContext(), self.getDocument(), ErrorReporter.createPlain(self.getContext()));
    }

    /** Returns the number of substitutions, or -1 if one failed. */
    public static long processXIncludes(NodeObject self, long options) {
        int count = XIncludeProcessor.process(
                self.getContext(), self.getDocument(), options, ErrorReporter.createPlain(self.getContext()));
        if (self.getDocument().isModern) Namespaces.convertToAttributes(self.getDocument());
        return count;
    }

    /** Implements {@code appendXML()}. */
    public static boolean appendXml(NodeObject self, String xml) {
        Node fragment = self.getNode();
        if (TreeMutations.isReadOnly(fragment)) return DomError.NO_MODIFICATION_ALLOWED.raise(fragment);
        Node parsed = XmlParser.parseFragment(
                self.getContext(), xml, fragment, new ErrorReporter(self.getContext(), ErrorReporter.Style.VERBOSE, 0));
        if (parsed == null) return false;
        for (Node child = parsed.firstChild; child != null; child = parsed.firstChild) fragment.appendChild(child);
        return true;
    }

    /** Implements {@code registerNodeClass()}. {@code rootClass} is the base class of all nodes in the family. */
    public static void registerNodeClass(
            NodeObject self, String rootClass, String baseName, @Nullable String extendedName) {
        PhpClass base = self.getContext().classes.findClass(baseName);
        if (base == null || !base.isSubtypeOf(rootClass))
            throw BuiltinErrors.newArgumentTypeError(
                    1, "must be a class name derived from " + rootClass + ", " + baseName + " given");
        PhpClass extended =
                extendedName == null ? base : self.getContext().classes.findClass(extendedName);
        if (extended == null)
            throw BuiltinErrors.newArgumentTypeError(
                    2, "must be a valid class name or null, " + extendedName + " given");
        if (base.hasFlag(Flags.ABSTRACT)) throw BuiltinErrors.newArgumentValueError(1, "must not be an abstract class");
        if (!extended.isSubtypeOf(base))
            throw BuiltinErrors.newArgumentError(
                    "Error",
                    2,
                    "must be a class name derived from " + base.name + " or null, " + extended.name + " given");
        if (extended.hasFlag(Flags.ABSTRACT))
            throw BuiltinErrors.newArgumentValueError(2, "must not be an abstract class");
        self.getDocument().settings.nodeClasses.put(base, extended);
    }
}
