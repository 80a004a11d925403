package phpjvm.stdlib.xml;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.annotation.BuiltinClass;
import phpjvm.runtime.call.Callback;
import phpjvm.runtime.classes.PhpClass;
import phpjvm.runtime.decl.Flags;
import phpjvm.runtime.error.Errors;
import phpjvm.runtime.gc.RefCounts;
import phpjvm.runtime.object.PhpObject;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;
import phpjvm.stdlib.libxml.ErrorReporter;
import phpjvm.stdlib.libxml.LibxmlConstants;
import phpjvm.stdlib.libxml.XmlError;
import phpjvm.stdlib.libxml.parse.XmlParser;
import phpjvm.stdlib.libxml.parse.XmlSource;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.Element;

/** XMLParser: the options and handlers of a parser, and its input. */
@BuiltinClass(
        value = "XMLParser",
        flags = Flags.FINAL | Flags.NO_DYNAMIC_PROPERTIES | Flags.NOT_SERIALIZABLE | Flags.NOT_CLONEABLE,
        instantiationError =
                "Cannot directly construct XMLParser, use xml_parser_create() or xml_parser_create_ns() instead")
public final class ParserObject extends PhpObject {
    /** The events that can have a handler. */
    enum Handler {
        START_ELEMENT,
        END_ELEMENT,
        CHARACTER_DATA,
        PROCESSING_INSTRUCTION,
        DEFAULT,
        UNPARSED_ENTITY,
        NOTATION,
        EXTERNAL_ENTITY,
        START_NAMESPACE,
        END_NAMESPACE
    }

    /** Owned references. */
    private final Map<Handler, Callback> handlers = new EnumMap<>(Handler.class);

    /** The names of the handlers that are methods of {@link #handlerObject}. */
    final Map<Handler, String> methodNames = new EnumMap<>(Handler.class);

    /** The object of {@code xml_set_object()}. An owned reference. */
    @Nullable
    PhpObject handlerObject;

    /** What separates a namespace URI from a local name, or null if namespaces are not processed. */
    @Nullable
    String namespaceSeparator;

    Charset targetCharset = StandardCharsets.UTF_8;
    boolean foldsCase = true;
    boolean skipsWhitespace;
    boolean allowsHuge;
    int skippedTagLength;
    int errorCode;
    boolean parsing;

    /** Receives the events during {@code xml_parse_into_struct()}. */
    @Nullable
    StructBuilder structBuilder;

    private final XmlSource source = new XmlSource(null, null);
    private final MarkupBoundaryScanner scanner = new MarkupBoundaryScanner(source);
    private @Nullable XmlParser parser;
    private long byteIndex;
    private long countedOffset;

    public ParserObject(PhpClass cls) {
        super(cls);
    }

    void setHandler(Handler event, @Nullable Callback callback) {
        RefCounts.retain(callback);
        RefCounts.release(callback == null ? handlers.remove(event) : handlers.put(event, callback));
    }

    boolean hasHandler(Handler event) {
        return handlers.containsKey(event);
    }

    /** Calls the handler of {@code event}, if there is one, with this parser and {@code arguments}. Returns its result as an int. */
    long callHandler(Handler event, Object... arguments) {
        Callback callback = handlers.get(event);
        if (callback == null) return 0;
        Object[] all = new Object[arguments.length + 1];
        all[0] = this;
        System.arraycopy(arguments, 0, all, 1, arguments.length);
        RefCounts.retain(callback);
        try {
            Object result = callback.call(all);
            long status = event == Handler.EXTERNAL_ENTITY ? Values.toInt(result) : 0;
            RefCounts.freeIfUnowned(result);
            return status;
        } finally {
            callback.release();
        }
    }

    long getLine() {
        return parser == null ? 1 : parser.getLine();
    }

    long getColumn() {
        return parser == null ? 1 : parser.getColumn();
    }

    /** During a start tag's handler, libxml2 has not yet consumed the tag's closing delimiter. */
    long getByteIndex() {
        return byteIndex
                - (parsing && parser != null && parser.getNode() instanceof Element element && parser.isOpen(element)
                        ? element.selfClosing ? 2 : 1
                        : 0);
    }

    /** Parses as much as possible after appending {@code data}. Returns false if the document is not well-formed. */
    boolean parse(String data, boolean isFinal) {
        if (parsing) throw Errors.newError("Parser must not be called recursively");
        XmlParser active = parser != null ? parser : createParser();
        source.append(data, isFinal);
        long limit = isFinal || source.isMalformed() ? Long.MAX_VALUE : scanner.findBoundary();
        source.setReadLimit(limit);
        EventDispatcher dispatcher = new EventDispatcher(this);
        parsing = true;
        try {
            while (!dispatcher.isStopped()
                    && (active.getEndOffset() < limit
                            || (active.getNode() instanceof Element element
                                    && element.selfClosing
                                    && active.isOpen(element)))) {
                XmlParser.Event event = active.parseNext();
                byteIndex += Bytes.fromJava(source.getText(countedOffset, active.getEndOffset()))
                        .length();
                countedOffset = active.getEndOffset();
                if (event == XmlParser.Event.END) break;
                dispatcher.dispatchEvent(
                        event,
                        active.getNode(),
                        Bytes.fromJava(source.getText(active.getStartOffset(), active.getEndOffset())));
            }
        } finally {
            parsing = false;
        }
        return errorCode == 0;
    }

    private XmlParser createParser() {
        ErrorReporter reporter = new ErrorReporter(getContext(), ErrorReporter.Style.SILENT, 0);
        parser = new XmlParser(
                getContext(),
                source,
                new Document(),
                "",
                LibxmlConstants.LIBXML_NO_XXE
                        | LibxmlConstants.LIBXML_DTDATTR
                        | (allowsHuge ? LibxmlConstants.LIBXML_PARSEHUGE : 0),
                error -> {
                    boolean counts = error.level() == XmlError.Level.FATAL
                            || (error.level() == XmlError.Level.ERROR && namespaceSeparator != null);
                    if (!counts) return;
                    if (errorCode == 0) errorCode = error.code();
                    reporter.accept(error);
                });
        return parser;
    }

    @Override
    protected void forEachOwnedInState(ReferenceVisitor visitor) {
        visitor.visit(handlerObject);
        handlers.values().forEach(visitor::visit);
    }
}
