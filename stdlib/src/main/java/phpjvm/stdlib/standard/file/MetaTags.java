package phpjvm.stdlib.standard.file;

import java.util.HashMap;
import java.util.Map;
import phpjvm.runtime.Context;
import phpjvm.runtime.annotation.Builtin;
import phpjvm.runtime.annotation.Default;
import phpjvm.runtime.annotation.PhpType;
import phpjvm.runtime.array.PhpArray;
import phpjvm.runtime.value.Bytes;

/** get_meta_tags(). */
public final class MetaTags {
    private static final String UNSAFE_IN_NAMES = ".\\+*?[^]$() ";

    private final String html;
    private final PhpArray tags = new PhpArray();
    private int position;

    private MetaTags(String html) {
        this.html = html;
    }

    @Builtin("get_meta_tags")
    @PhpType("array|false")
    public static Object getMetaTags(Context context, String filename, @Default("false") boolean useIncludePath) {
        if (!(ContentFunctions.fileGetContents(context, filename, useIncludePath, null, 0, null)
                instanceof String html)) return false;
        MetaTags tags = new MetaTags(html);
        tags.readHead();
        return tags.tags;
    }

    private void readHead() {
        while ((position = html.indexOf('<', position) + 1) > 0) {
            boolean closing = html.startsWith("/", position);
            if (closing) position++;
            String tag = Bytes.toLowerCase(readWord());
            if (closing && tag.equals("head")) return;
            if (!closing && tag.equals("meta")) readAttributes();
        }
    }

    /** Reads the attributes of a meta tag. A tag that contains another {@code <} is ignored. */
    private void readAttributes() {
        Map<String, String> attributes = new HashMap<>();
        while (position < html.length() && html.charAt(position) != '<' && html.charAt(position) != '>') {
            String name = Bytes.toLowerCase(isAtQuote() ? readQuoted() : readWord());
            if (name.isEmpty()) {
                position++;
            } else if (html.startsWith("=", position)) {
                position++;
                attributes.put(name, isAtQuote() ? readQuoted() : readWord());
            }
        }
        String name = attributes.get("name");
        if (name == null || !html.startsWith(">", position)) return;
        for (int i = 0; i < UNSAFE_IN_NAMES.length(); i++) name = name.replace(UNSAFE_IN_NAMES.charAt(i), '_');
        tags.put(Bytes.toLowerCase(name), attributes.getOrDefault("content", ""));
    }

    private boolean isAtQuote() {
        return html.startsWith("\"", position) || html.startsWith("'", position);
    }

    /** Reads a quoted value. An angle bracket also terminates it, because the quote may be an apostrophe in text. */
    private String readQuoted() {
        char quote = html.charAt(position++);
        int start = position;
        while (position < html.length()
                && html.charAt(position) != quote
                && html.charAt(position) != '<'
                && html.charAt(position) != '>') position++;
        String text = html.substring(start, position);
        if (position < html.length() && html.charAt(position) == quote) position++;
        return text;
    }

    private String readWord() {
        int start = position;
        while (position < html.length() && isWordCharacter(html.charAt(position), position == start)) position++;
        return html.substring(start, position);
    }

    private static boolean isWordCharacter(char c, boolean first) {
        return (c < 0x80 && Character.isLetterOrDigit(c)) || (!first && "-_.:".indexOf(c) >= 0);
    }
}
