package phpjvm.stdlib.standard.html;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.array.PhpArray;
import phpjvm.stdlib.standard.string.ByteBuilder;

/** Encodes and decodes entities for one combination of flags and charset. */
final class Escaper {
    private static final long SINGLE_QUOTES = 1;

    private final long flags;
    private final Doctype doctype;
    private final HtmlCharset charset;

    /** True to convert all named entities, false for only those of the reserved characters. */
    private final boolean allEntities;

    Escaper(long flags, HtmlCharset charset, boolean allEntities) {
        this.flags = flags;
        this.doctype = Doctype.of(flags);
        this.charset = charset;
        this.allEntities = allEntities;
    }

    private boolean hasFlag(long flag) {
        return (flags & flag) != 0;
    }

    private boolean isExemptQuote(int c) {
        return (c == '\'' && !hasFlag(SINGLE_QUOTES)) || (c == '"' && !hasFlag(HtmlFunctions.ENT_COMPAT));
    }

    private boolean encodesAllEntities() {
        return allEntities && doctype != Doctype.XML1 && !charset.isEastAsian();
    }

    /** Returns the index of the first reserved or non-ASCII byte at or after {@code start}. */
    static int skipUnreservedAscii(String string, int start) {
        final long reserved = 1L << '&' | 1L << '<' | 1L << '>' | 1L << '"' | 1L << '\'';
        int offset = start;
        for (; offset < string.length(); offset++) {
            char c = string.charAt(offset);
            if (c >= 0x80 || (c < 64 && (reserved >>> c & 1) != 0)) break;
        }
        return offset;
    }

    String escapeText(String string, boolean doubleEncode) {
        boolean readsAscii = hasFlag(HtmlFunctions.ENT_DISALLOWED) || (allEntities && doctype == Doctype.HTML5);
        ByteBuilder out = null;
        int copied = 0;
        for (int offset = 0; (offset = readsAscii ? offset : skipUnreservedAscii(string, offset)) < string.length(); ) {
            int length = charset.getCharacterLength(string, offset);
            String replacement;
            if (length < 0) {
                if (!hasFlag(HtmlFunctions.ENT_IGNORE | HtmlFunctions.ENT_SUBSTITUTE)) return "";
                replacement = hasFlag(HtmlFunctions.ENT_IGNORE) ? "" : getReplacementCharacter();
                length = -length;
            } else if (!doubleEncode && string.charAt(offset) == '&' && startsReference(string, offset)) {
                replacement = null;
                length = string.indexOf(';', offset) + 1 - offset;
            } else {
                int c = charset.decodeCharacter(string, offset, length);
                replacement = findPairEntity(c, string, offset + length);
                if (replacement != null) length += charset.getCharacterLength(string, offset + length);
                else replacement = encodeCharacter(c);
            }
            if (replacement != null) {
                if (out == null) out = new ByteBuilder(string.length() + 32);
                out.append(string, copied, offset).append(replacement);
                copied = offset + length;
            }
            offset += length;
        }
        return out == null
                ? string
                : out.append(string, copied, string.length()).toString();
    }

    private String getReplacementCharacter() {
        return charset == HtmlCharset.UTF_8 ? "\u00ef\u00bf\u00bd" : "&#xFFFD;";
    }

    private boolean startsReference(String string, int offset) {
        CharacterReference reference = CharacterReference.parseAt(string, offset);
        if (reference == null) return false;
        String name = reference.name();
        if (name != null) return Entities.findValue(name, doctype, true) != null;
        return !hasFlag(HtmlFunctions.ENT_DISALLOWED) || doctype.allowsReference(reference.number());
    }

    /** HTML 5 has entities for some pairs of characters. */
    private @Nullable String findPairEntity(int first, String string, int next) {
        if (doctype != Doctype.HTML5 || !encodesAllEntities() || next == string.length()) return null;
        int length = charset.getCharacterLength(string, next);
        if (length < 0) return null;
        return findEntity(
                Character.toString(first) + Character.toString(charset.decodeCharacter(string, next, length)));
    }

    private @Nullable String findEntity(String text) {
        String name = Entities.getNames(doctype).get(text);
        return name == null ? null : "&" + name + ";";
    }

    /** Returns the replacement for {@code c}, or null to leave it unchanged. */
    private @Nullable String encodeCharacter(int c) {
        if (isExemptQuote(c)) return null;
        String entity = Entities.getBasicEntity(
                c, encodesAllEntities() && doctype == Doctype.XHTML ? Doctype.HTML401 : doctype);
        if (entity == null && encodesAllEntities()) entity = findEntity(Character.toString(c));
        if (entity != null || !hasFlag(HtmlFunctions.ENT_DISALLOWED)) return entity;
        boolean known =
                c < '~' || encodesAllEntities() || charset == HtmlCharset.UTF_8 || charset == HtmlCharset.LATIN_1;
        return known && !doctype.allowsCodePoint(c) ? getReplacementCharacter() : null;
    }

    /** Returns a map from each character that has an entity to that entity. */
    PhpArray buildTranslationTable() {
        Map<String, String> entities = new TreeMap<>();
        Set<String> texts = new HashSet<>(List.of("\"", "&", "'", "<", ">"));
        if (encodesAllEntities()) texts.addAll(Entities.getNames(doctype).keySet());
        for (String text : texts) {
            String bytes = charset.encodeText(text);
            String entity = text.length() == 1 ? encodeCharacter(text.charAt(0)) : findEntity(text);
            if (bytes != null && entity != null) entities.put(bytes, entity);
        }
        PhpArray table = new PhpArray();
        for (Map.Entry<String, String> entry : entities.entrySet()) table.put(entry.getKey(), entry.getValue());
        return table;
    }

    String unescapeText(String html) {
        int offset = html.indexOf('&');
        if (offset < 0) return html;
        ByteBuilder out = new ByteBuilder(html.length());
        int copied = 0;
        for (; offset >= 0; offset = html.indexOf('&', offset + 1)) {
            CharacterReference reference = CharacterReference.parseAt(html, offset);
            String bytes = reference == null ? null : resolveReference(reference);
            if (reference == null || bytes == null) continue;
            out.append(html, copied, offset).append(bytes);
            copied = reference.end();
        }
        return out.append(html, copied, html.length()).toString();
    }

    private @Nullable String resolveReference(CharacterReference reference) {
        String name = reference.name();
        int c = reference.number();
        String text = null;
        if (name != null) text = Entities.findValue(name, doctype, allEntities);
        else if (doctype.allowsCodePoint(c)
                && doctype.allowsReference(c)
                && (allEntities || Entities.getBasicEntity(c, doctype) != null)) {
            text = Character.toString(c);
        }
        return text == null || isExemptQuote(text.charAt(0)) ? null : charset.encodeText(text);
    }
}
