package phpjvm.stdlib.libxml.parse;

import com.ctc.wstx.dtd.DTDSubset;
import com.ctc.wstx.ent.EntityDecl;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.events.NotationDeclaration;
import org.codehaus.stax2.DTDInfo;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;
import phpjvm.stdlib.libxml.tree.Declaration;
import phpjvm.stdlib.libxml.tree.Document;
import phpjvm.stdlib.libxml.tree.NodeType;

/** Builds a document type node, with its internal subset in the normalized form that libxml2 writes. */
final class DoctypeBuilder {
    private static final String QUOTED = "\"[^\"]*+\"|'[^']*+'";
    private static final Pattern MARKUP =
            Pattern.compile("(?s)<!--.*?-->|<\\?.*?\\?>|<!(\\w+)((?:[^>\"']++|" + QUOTED + ")*+)>");
    private static final Pattern TOKEN = Pattern.compile(QUOTED + "|\\([^)]*+\\)|[^\\s\"'(]++");

    private DoctypeBuilder() {}

    static Declaration buildDoctype(Document document, DTDInfo info) {
        Declaration doctype = createDeclaration(
                NodeType.DOCUMENT_TYPE, document, info.getDTDRootName(), info.getDTDPublicId(), info.getDTDSystemId());
        doctype.data = Bytes.fromJava(normalizeSubset(Objects.requireNonNullElse(info.getDTDInternalSubset(), "")));
        if (!(info.getProcessedDTD() instanceof DTDSubset subset)) return doctype;
        for (EntityDecl source : subset.getGeneralEntityList()) {
            Declaration entity = createDeclaration(
                    NodeType.ENTITY, document, source.getName(), source.getPublicId(), source.getSystemId());
            entity.data = Bytes.fromJava(Objects.requireNonNullElse(source.getReplacementText(), ""));
            entity.notationName = toBytesOrNull(source.getNotationName());
            entity.parent = doctype;
            doctype.entities.put(entity.localName, entity);
        }
        for (NotationDeclaration source : subset.getNotationList()) {
            Declaration notation = createDeclaration(
                    NodeType.NOTATION, document, source.getName(), source.getPublicId(), source.getSystemId());
            doctype.notations.put(notation.localName, notation);
        }
        return doctype;
    }

    private static Declaration createDeclaration(
            NodeType type, Document document, String name, @Nullable String publicId, @Nullable String systemId) {
        return new Declaration(type, document, Bytes.fromJava(name), toBytesOrNull(publicId), toBytesOrNull(systemId));
    }

    private static @Nullable String toBytesOrNull(@Nullable String text) {
        return text == null ? null : Bytes.fromJava(text);
    }

    private static String normalizeSubset(String subset) {
        StringBuilder out = new StringBuilder();
        Matcher markup = MARKUP.matcher(subset);
        while (markup.find()) {
            switch (Objects.requireNonNullElse(markup.group(1), "")) {
                case "ELEMENT" -> {
                    String[] parts = markup.group(2).strip().split("\\s+|(?=\\()", 2);
                    out.append("<!ELEMENT " + parts[0] + " " + normalizeGroup(parts[1]) + ">\n");
                }
                case "ATTLIST" -> appendAttributeList(out, splitTokens(markup.group(2)));
                case "ENTITY" -> out.append("<!ENTITY " + String.join(" ", splitTokens(markup.group(2))) + ">\n");
                case "NOTATION" -> {}
                default -> out.append(markup.group());
            }
        }
        return out.toString();
    }

    /** Splits a declaration into names, groups and literals. Literals get double quotes unless they contain one. */
    private static List<String> splitTokens(String declaration) {
        return TOKEN.matcher(declaration)
                .results()
                .map(MatchResult::group)
                .map(token -> {
                    if (token.startsWith("(")) return normalizeGroup(token);
                    return token.startsWith("'") && !token.contains("\"")
                            ? '"' + token.substring(1, token.length() - 1) + '"'
                            : token;
                })
                .toList();
    }

    private static String normalizeGroup(String group) {
        return group.replaceAll("\\s+", "").replaceAll("[,|]", " $0 ");
    }

    /** Appends one declaration for each attribute. */
    private static void appendAttributeList(StringBuilder out, List<String> tokens) {
        for (int start = 1; start + 2 < tokens.size(); ) {
            int end = start + (tokens.get(start + 1).equals("NOTATION") ? 4 : 3);
            if (end <= tokens.size() && tokens.get(end - 1).equals("#FIXED")) end++;
            out.append("<!ATTLIST " + tokens.getFirst() + " "
                    + String.join(" ", tokens.subList(start, Math.min(end, tokens.size()))) + ">\n");
            start = end;
        }
    }
}
