package phpjvm.stdlib.simplexml;

import org.jspecify.annotations.Nullable;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.builtin.BuiltinErrors;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Null;
import phpjvm.stdlib.libxml.ErrorReporter;
import phpjvm.stdlib.libxml.NodeHandle;
import phpjvm.stdlib.libxml.XmlArguments;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;
import phpjvm.stdlib.libxml.tree.Node;

/** The functions that create SimpleXMLElements. */
public final class SimpleXmlFunctions {
    private SimpleXmlFunctions() {}

    @Builtin("simplexml_load_file")
    @PhpType("SimpleXMLElement|false")
    public static Object loadFile(
            Context context,
            String filename,
            @Default("\"SimpleXMLElement\"") @Nullable String className,
            @Default("0") long options,
            @Default("\"\"") String namespaceOrPrefix,
            @Default("false") boolean isPrefix) {
        XmlArguments.checkNoNul(filename, 1);
        return wrapView(
                requireClass(context, className),
                loadView(context, filename, true, checkOptions(options, 3), namespaceOrPrefix, isPrefix));
    }

    @Builtin("simplexml_load_string")
    @PhpType("SimpleXMLElement|false")
    public static Object loadString(
            Context context,
            String data,
            @Default("\"SimpleXMLElement\"") @Nullable String className,
            @Default("0") long options,
            @Default("\"\"") String namespaceOrPrefix,
            @Default("false") boolean isPrefix) {
        return wrapView(
                requireClass(context, className),
                loadView(context, data, false, checkOptions(options, 3), namespaceOrPrefix, isPrefix));
    }

    @Builtin("simplexml_import_dom")
    @PhpType("?SimpleXMLElement")
    public static Object importDom(
            Context context, PhpObject node, @Default("\"SimpleXMLElement\"") @Nullable String className) {
        PhpClass cls = requireClass(context, className);
        Node source = node instanceof NodeHandle handle ? handle.findNode() : null;
        if (source == null) throw BuiltinErrors.newArgumentTypeError(1, "must be a valid XML node");
        if (source.document.isPlaceholder) {
            BuiltinErrors.raiseWarning("Imported Node must have associated Document");
            return Null.NULL;
        }
        if (!((source instanceof Document document ? document.getDocumentElement() : source)
                instanceof Element element)) {
            BuiltinErrors.raiseWarning("Invalid Nodetype to import");
            return Null.NULL;
        }
        element.sharedWithSimpleXml = true;
        return XmlValue.create(cls, new NodeView(element, NodeView.Kind.NODE, null, "", false));
    }

    static long checkOptions(long options, int argumentNumber) {
        if (options != (int) options) throw BuiltinErrors.newArgumentValueError(argumentNumber, "is too large");
        return options;
    }

    private static PhpClass requireClass(Context context, @Nullable String name) {
        PhpClass cls = context.classes.findClass(name == null ? "SimpleXMLElement" : name);
        if (cls != null && cls.isSubtypeOf("SimpleXMLElement")) return cls;
        throw BuiltinErrors.newArgumentTypeError(
                2, "must be a class name derived from SimpleXMLElement or null, " + name + " given");
    }

    private static Object wrapView(PhpClass cls, @Nullable NodeView view) {
        return view == null ? false : XmlValue.create(cls, view);
    }

    /** Returns a view of the document element, or null after reporting why {@code source} cannot be parsed. */
    static @Nullable NodeView loadView(
            Context context, String source, boolean isFile, long options, String namespace, boolean isPrefix) {
        if (source.isEmpty() && !isFile) return null;
        ErrorReporter errors = new ErrorReporter(context, ErrorReporter.Style.VERBOSE, options);
        Document document = isFile
                ? XmlParser.loadDocument(context, source, options, null, errors)
                : XmlParser.parseDocument(context, source, "", options, null, errors);
        Element root = document == null ? null : document.getDocumentElement();
        if (root == null) return null;
        if (!isFile) root.document.url = null;
        return new NodeView(root, NodeView.Kind.NODE, null, namespace, isPrefix);
    }
}
