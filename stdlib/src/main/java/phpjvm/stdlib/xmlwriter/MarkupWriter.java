package phpjvm.stdlib.xmlwriter;

import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.libxml.Encodings;
import phpjvm.stdlib.libxml.write.XmlEscapes;

/** Writes XML constructs to a buffer. A method returns false, and writes nothing, if its construct is not allowed at that point. */
final class MarkupWriter {
    /** The kinds of open construct, with their closing delimiters. */
    enum Construct {
        ELEMENT(""),
        COMMENT("-->"),
        PROCESSING_INSTRUCTION("?>"),
        CDATA("]]>"),
        DOCTYPE(">"),
        ELEMENT_DECLARATION(">"),
        ATTRIBUTE_LIST(">"),
        ENTITY(">");

        private final String terminator;

        Construct(String terminator) {
            this.terminator = terminator;
        }
    }

    private static final class Frame {
        final Construct construct;
        final String name;

        /** True once the construct's content has started, which for an element means that its start tag is closed. */
        boolean hasContent;

        Frame(Construct construct, String name) {
            this.construct = construct;
            this.name = name;
        }
    }

    private final StringBuilder out = new StringBuilder();
    private final Deque<Frame> frames = new ArrayDeque<>();

    /** The namespace declarations of the open start tag, by attribute name. They are written last, in reverse order. */
    private final SequencedMap<String, String> pendingDeclarations = new LinkedHashMap<>();

    private @Nullable Charset charset;
    private boolean inAttribute;
    private boolean indents;
    private boolean indentsEndTag = true;
    private String indentation = " ";

    int getBufferedLength() {
        return out.length();
    }

    /** Returns the buffered output in the document's encoding. */
    String readOutput(boolean clears) {
        String output = charset == null ? out.toString() : Encodings.encode(out.toString(), charset);
        if (clears) out.setLength(0);
        return output;
    }

    void setIndent(boolean enabled) {
        indents = enabled;
        indentsEndTag = true;
    }

    void setIndentation(String text) {
        indentation = text;
    }

    private boolean isIn(Construct construct) {
        return !frames.isEmpty() && frames.element().construct == construct;
    }

    private void writeIndentation() {
        if (indents) out.repeat(indentation, frames.size() - 1);
    }

    private void writeLineBreak() {
        if (indents) out.append('\n');
    }

    boolean startDocument(@Nullable String version, @Nullable String encoding, @Nullable String standalone) {
        if (!frames.isEmpty() || (encoding != null && Encodings.findCharset(encoding) == null)) return false;
        charset = encoding == null ? null : Encodings.findCharset(encoding);
        out.append("<?xml version=\"")
                .append(Objects.requireNonNullElse(version, "1.0"))
                .append('"');
        if (charset != null)
            out.append(" encoding=\"")
                    .append(charset.equals(StandardCharsets.UTF_8) ? "UTF-8" : encoding)
                    .append('"');
        if (standalone != null) out.append(" standalone=\"").append(standalone).append('"');
        out.append("?>\n");
        return true;
    }

    boolean endDocument() {
        while (!frames.isEmpty()) {
            if (isIn(Construct.ELEMENT)) endElement(false);
            else endConstruct(frames.element().construct);
        }
        if (!indents) out.append('\n');
        return true;
    }

    /** Ends the open attribute, and writes the pending namespace declarations. */
    private void finishAttributes() {
        endAttribute();
        while (!pendingDeclarations.isEmpty()) {
            Map.Entry<String, String> declaration = pendingDeclarations.pollLastEntry();
            out.append(' ').append(declaration.getKey()).append("=\"");
            XmlEscapes.appendAttributeValue(out, declaration.getValue(), charset == null);
            out.append('"');
        }
    }

    /** Writes what separates the innermost construct from its content, unless that has been written. */
    private void startContent(boolean breaksLine) {
        Frame frame = frames.peek();
        if (frame == null || frame.hasContent) return;
        if (frame.construct == Construct.ELEMENT) finishAttributes();
        frame.hasContent = true;
        out.append(
                switch (frame.construct) {
                    case ELEMENT -> ">";
                    case DOCTYPE -> " [";
                    case ENTITY -> " \"";
                    case PROCESSING_INSTRUCTION, ELEMENT_DECLARATION, ATTRIBUTE_LIST -> " ";
                    case COMMENT, CDATA -> "";
                });
        if (breaksLine) writeLineBreak();
    }

    private void startConstruct(Construct construct, String opening, String name, boolean onOwnLine) {
        startContent(onOwnLine);
        frames.push(new Frame(construct, name));
        if (onOwnLine) writeIndentation();
        out.append(opening).append(name);
    }

    /** Ends the innermost construct if it is a {@code construct}, which must not be an element. */
    boolean endConstruct(Construct construct) {
        if (!isIn(construct)) return false;
        if (frames.pop().hasContent)
            out.append(construct == Construct.DOCTYPE ? "]" : construct == Construct.ENTITY ? "\"" : "");
        out.append(construct.terminator);
        if (construct != Construct.CDATA) writeLineBreak();
        return true;
    }

    boolean startElement(@Nullable String prefix, String localName, @Nullable String namespace) {
        if (isIn(Construct.PROCESSING_INSTRUCTION)) return false;
        startConstruct(Construct.ELEMENT, "<", qualifyName(prefix, localName), true);
        if (namespace != null) pendingDeclarations.put(prefix == null ? "xmlns" : "xmlns:" + prefix, namespace);
        return true;
    }

    private static String qualifyName(@Nullable String prefix, String localName) {
        return prefix == null ? localName : prefix + ":" + localName;
    }

    /** Ends an element. If {@code full} is true, an empty one gets an end tag too. */
    boolean endElement(boolean full) {
        if (!isIn(Construct.ELEMENT)) return false;
        Frame frame = frames.element();
        finishAttributes();
        if (frame.hasContent && indentsEndTag) writeIndentation();
        out.append(frame.hasContent ? "</" + frame.name + ">" : full ? "></" + frame.name + ">" : "/>");
        frames.pop();
        indentsEndTag = true;
        writeLineBreak();
        return true;
    }

    boolean startAttribute(@Nullable String prefix, String localName, @Nullable String namespace) {
        if (!isIn(Construct.ELEMENT) || frames.element().hasContent) return false;
        if (namespace != null) {
            String declared = pendingDeclarations.putIfAbsent(prefix == null ? "xmlns" : "xmlns:" + prefix, namespace);
            if (declared != null && !declared.equals(namespace)) return false;
        }
        endAttribute();
        out.append(' ').append(qualifyName(prefix, localName)).append("=\"");
        inAttribute = true;
        return true;
    }

    boolean endAttribute() {
        if (!inAttribute) return false;
        out.append('"');
        inAttribute = false;
        return true;
    }

    /** Writes {@code text}, escaped if it is the content of an element or an attribute. */
    boolean writeText(String text) {
        if (inAttribute) {
            XmlEscapes.appendAttributeValue(out, text, charset == null);
            return true;
        }
        if (!isIn(Construct.ELEMENT)) return writeRaw(text);
        StringBuilder escaped = new StringBuilder();
        XmlEscapes.appendText(escaped, text, false);
        return writeRaw(escaped.toString().replace("\"", "&quot;"));
    }

    boolean writeRaw(String text) {
        if (!inAttribute) startContent(false);
        if (indents) indentsEndTag = false;
        out.append(text);
        return true;
    }

    boolean startComment() {
        if (!frames.isEmpty() && !isIn(Construct.ELEMENT)) return false;
        startConstruct(Construct.COMMENT, "<!--", "", true);
        return true;
    }

    boolean startProcessingInstruction(String target) {
        if (target.equalsIgnoreCase("xml") || !(frames.isEmpty() || isIn(Construct.ELEMENT) || isIn(Construct.DOCTYPE)))
            return false;
        startConstruct(Construct.PROCESSING_INSTRUCTION, "<?", target, false);
        return true;
    }

    boolean endProcessingInstruction() {
        return frames.isEmpty() || endConstruct(Construct.PROCESSING_INSTRUCTION);
    }

    boolean startCdata() {
        if (!(frames.isEmpty() || isIn(Construct.ELEMENT) || isIn(Construct.PROCESSING_INSTRUCTION))) return false;
        startConstruct(Construct.CDATA, "<![CDATA[", "", false);
        return true;
    }

    boolean startDoctype(String name, @Nullable String publicId, @Nullable String systemId) {
        if (name.isEmpty() || !frames.isEmpty() || (publicId != null && systemId == null)) return false;
        startConstruct(Construct.DOCTYPE, "<!DOCTYPE ", name, false);
        if (systemId == null) return true;
        out.append(indents ? '\n' : ' ');
        if (publicId == null) out.append("SYSTEM ");
        else out.append("PUBLIC \"").append(publicId).append(indents ? "\"\n       " : "\" ");
        out.append('"').append(systemId).append('"');
        return true;
    }

    boolean endDoctype() {
        while (!frames.isEmpty() && !isIn(Construct.ELEMENT)) endConstruct(frames.element().construct);
        return true;
    }

    /** Starts a markup declaration, where {@code opening} is its text before {@code name}. */
    boolean startDeclaration(Construct construct, String opening, String name) {
        if (!isIn(Construct.DOCTYPE) && !frames.isEmpty()) return false;
        startConstruct(construct, opening, name, true);
        return true;
    }

    /** Writes the identifiers of the external entity whose declaration is open. */
    void writeExternalId(@Nullable String publicId, String systemId, @Nullable String notation) {
        out.append(publicId == null ? " SYSTEM" : " PUBLIC \"" + publicId + '"')
                .append(" \"")
                .append(systemId)
                .append('"');
        if (notation != null) out.append(" NDATA ").append(notation);
    }
}
