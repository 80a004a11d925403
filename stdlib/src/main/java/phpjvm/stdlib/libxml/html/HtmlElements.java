package phpjvm.stdlib.libxml.html;

import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import phpjvm.runtime.value.Bytes;

/** The categories of HTML elements and attributes that the parsers and serializers need. */
public final class HtmlElements {
    private static final Set<String> VOID =
            toSet("area base basefont bgsound br col embed frame hr img input keygen link meta param source track wbr");
    private static final Set<String> RAW_TEXT = toSet("style script xmp iframe noembed noframes plaintext");
    private static final Set<String> BOOLEAN_ATTRIBUTES = toSet(
            "checked compact declare defer disabled ismap multiple nohref noresize noshade nowrap readonly selected");

    /** The HTML 4 elements around which formatted output has line breaks. */
    private static final Set<String> BLOCK = toSet(
            "address area base blockquote body caption center col colgroup dd dir div dl dt fieldset form frame frameset"
                    + " h1 h2 h3 h4 h5 h6 head hr html isindex legend li link menu meta noframes noscript ol optgroup option p param pre"
                    + " style table tbody td tfoot th thead title tr ul");

    /** For each element, the start tags that end it in libxml2 while it is the innermost open one. */
    private static final Map<String, Set<String>> CLOSING_START_TAGS = parseTable("""
            a: a fieldset table td th
            address: dd dl dt form li ul
            b i: center p td th
            big s small strike tt: p
            caption: col colgroup tbody tfoot thead tr
            colgroup: colgroup tbody tfoot thead tr
            dd: dt
            dir menu: dd dl dt form ul
            dl: form li
            dt: dd dl
            font: center td th
            form ol: form
            h1 h2 h3 h4 h5 h6: fieldset form li p table
            head: a abbr acronym address b bdo big blockquote body br center cite code dd dfn dir div dl dt em fieldset \
            font form frameset h1 h2 h3 h4 h5 h6 hr i iframe img kbd li listing map menu ol p pre q s samp small span \
            strike strong sub sup table tt u ul var xmp
            legend: fieldset
            li: li
            listing pre: dd dl dt fieldset form li table ul
            option: optgroup option
            p: address blockquote body caption center col colgroup dd dir div dl dt fieldset form frameset h1 h2 h3 h4 \
            h5 h6 head hr li listing menu ol p pre table tbody td tfoot th title tr ul xmp
            span: td th
            tbody thead: tbody tfoot
            td th: tbody td tfoot th tr
            tfoot: tbody
            tr: tbody tfoot tr
            u: p td th
            ul: address form menu pre
            """);

    private HtmlElements() {}

    private static Set<String> toSet(String names) {
        return Set.of(names.split(" ", -1));
    }

    private static Map<String, Set<String>> parseTable(String table) {
        Map<String, Set<String>> entries = new HashMap<>();
        for (String line : table.lines().toList()) {
            String[] columns = line.split(": ", 2);
            for (String name : toSet(columns[0])) entries.put(name, toSet(columns[1]));
        }
        return Map.copyOf(entries);
    }

    /** Returns true if the element {@code name} has no content and no end tag. */
    public static boolean isVoid(String name) {
        return VOID.contains(name);
    }

    /** As {@link #isVoid}, for libxml2. */
    public static boolean isLegacyVoid(String name) {
        return isVoid(name) || name.equals("isindex");
    }

    /** Returns true if the content of the element {@code name} is text without character references. */
    public static boolean isRawText(String name) {
        return RAW_TEXT.contains(name);
    }

    public static boolean isBlock(String name) {
        return BLOCK.contains(name);
    }

    public static boolean isBooleanAttribute(String name) {
        return BOOLEAN_ATTRIBUTES.contains(Bytes.toLowerCase(name));
    }

    /** Returns true if the start tag {@code name} implies the end of the open element {@code openName}. */
    static boolean isClosedBy(String openName, String name) {
        return CLOSING_START_TAGS.getOrDefault(openName, Set.of()).contains(name);
    }

    /** Returns the rank of an element for libxml2. An end tag does not close an open element of a higher rank. */
    static int getEndTagRank(String name) {
        return switch (name) {
            case "div" -> 1;
            case "td", "th" -> 2;
            case "tr" -> 3;
            case "thead", "tbody", "tfoot" -> 4;
            case "table" -> 5;
            case "head", "body" -> 6;
            case "html" -> 7;
            default -> 0;
        };
    }
}
