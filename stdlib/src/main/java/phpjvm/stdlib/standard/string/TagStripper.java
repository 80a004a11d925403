package phpjvm.stdlib.standard.string;

import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.text.Ascii;
import phpjvm.runtime.value.Bytes;
import phpjvm.runtime.value.Values;

/** Implements strip_tags(). An instance scans one string, with one method per kind of markup. */
public final class TagStripper {
    private final String html;
    private final String allowed;
    private final ByteBuilder out;
    private final StringBuilder tag = new StringBuilder();
    private int index;
    private int depth;
    private char quote;
    private boolean inXml;

    private TagStripper(String html, String allowed) {
        this.html = html;
        this.allowed = Bytes.toLowerCase(allowed);
        out = new ByteBuilder(html.length());
    }

    @Builtin("strip_tags")
    public static String stripTags(String string, @Default("null") @PhpType("array|string|null") Object allowedTags) {
        StringBuilder allowed = new StringBuilder(allowedTags instanceof String tags ? tags : "");
        if (allowedTags instanceof PhpArray names) {
            for (int position = names.getFirstPosition(); position >= 0; position = names.getNextPosition(position)) {
                allowed.append('<')
                        .append(Values.toStr(names.getValueAt(position)))
                        .append('>');
            }
        }
        return new TagStripper(string, allowed.toString()).stripMarkup();
    }

    private String stripMarkup() {
        for (; index < html.length(); index++) {
            char c = html.charAt(index);
            if (c == '<' && !isFollowedBySpace()) readTag();
            else if (c == '>' && depth > 0) depth--;
            else if (c != 0) out.append(c);
        }
        return out.toString();
    }

    private boolean isFollowedBySpace() {
        return Ascii.isSpace(Ascii.getCharOrNul(html, index + 1));
    }

    /** Returns true if {@code text} immediately precedes the current byte, ignoring case. */
    private boolean isPrecededBy(String text) {
        return html.regionMatches(true, index - text.length(), text, 0, text.length());
    }

    private void toggleQuote(char c) {
        if (quote == 0) quote = c;
        else if (quote == c) quote = 0;
    }

    /** Returns true if a "&gt;" ends the markup, rather than a nested tag or a quoted string. */
    private boolean canCloseTag() {
        if (depth == 0) return quote == 0;
        depth--;
        return false;
    }

    private void readTag() {
        tag.setLength(0);
        tag.append('<');
        while (++index < html.length()) {
            char c = html.charAt(index);
            if (c == '>') {
                if (!canCloseTag() || (inXml && isPrecededBy("-"))) continue;
                inXml = false;
                if (!allowed.isEmpty() && allowed.contains(normalizeTag(tag.append(c)))) out.append(tag.toString());
                return;
            } else if (c == '<' && (quote != 0 || !isFollowedBySpace())) {
                if (quote == 0) depth++;
            } else if (c == '!' && isPrecededBy("<")) {
                if (!readDeclaration()) return;
            } else if (c == '?' && isPrecededBy("<")) {
                if (!readCode()) return;
            } else if (c != 0) {
                if (c == '"' || c == '\'') toggleQuote(c);
                tag.append(c);
            }
        }
    }

    /** Scans the text after "&lt;?". Returns true if it is an XML declaration, which continues as a tag. */
    private boolean readCode() {
        int parentheses = 0;
        char lastQuote = 0;
        while (++index < html.length()) {
            char c = html.charAt(index);
            if (c == '(' || c == ')') {
                if (lastQuote == 0) parentheses += c == '(' ? 1 : -1;
            } else if (c == '>') {
                if (canCloseTag() && parentheses == 0 && lastQuote != '"' && isPrecededBy("?")) return false;
            } else if (c == '"' || c == '\'') {
                if (isPrecededBy("\\")) continue;
                lastQuote = lastQuote == c ? 0 : c;
                toggleQuote(c);
            } else if (Ascii.toLowerCase(c) == 'l' && index > 4 && isPrecededBy("<?xm")) {
                inXml = true;
                return true;
            }
        }
        return false;
    }

    /** Scans the text after "&lt;!". Returns true if it is a doctype, which continues as a tag. */
    private boolean readDeclaration() {
        while (++index < html.length()) {
            char c = html.charAt(index);
            if (c == '>' && canCloseTag()) return false;
            if ((c == '"' || c == '\'') && !isPrecededBy("\\")) toggleQuote(c);
            if (Ascii.toLowerCase(c) == 'e' && isPrecededBy("doctyp")) return true;
            if (c == '-' && isPrecededBy("!-")) {
                int end = quote == 0 ? html.indexOf("-->", index - 1) : -1;
                index = end < 0 ? html.length() : end + 2;
                return false;
            }
        }
        return false;
    }

    /** Returns {@code <a>} for {@code <A href=x>}, {@code </a>} and {@code <a/>}. */
    private static String normalizeTag(StringBuilder tag) {
        StringBuilder name = new StringBuilder();
        boolean started = false;
        for (int i = 0; tag.charAt(i) != '>'; i++) {
            char c = tag.charAt(i);
            if (Ascii.isSpace(c)) {
                if (started) break;
                continue;
            }
            started |= c != '<';
            if (c != '/' || (tag.charAt(i - 1) != '<' && tag.charAt(i + 1) != '>')) name.append(Ascii.toLowerCase(c));
        }
        return name.append('>').toString();
    }
}
