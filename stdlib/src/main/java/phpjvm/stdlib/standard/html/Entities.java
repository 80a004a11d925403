package phpjvm.stdlib.standard.html;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import phpjvm.runtime.value.Bytes;

/** A table of named character references, from the W3C's HTML 4.01 or the WHATWG's HTML Living Standard. Each value is a Java string of one or two code points. */
final class Entities {
    private final Map<String, String> values = new HashMap<>();
    private final Map<String, String> names = new HashMap<>();

    private static final class Html4 {
        static final Entities TABLE = new Entities("html4.txt");
    }

    private static final class Html5 {
        static final Entities TABLE = new Entities("html5.txt");
    }

    /**
     * Loads {@code resource}. Each line has hexadecimal code points, a colon and entity names; encoding uses the first
     * name.
     */
    private Entities(String resource) {
        try (InputStream in = Objects.requireNonNull(Entities.class.getResourceAsStream(resource))) {
            for (String line : Bytes.of(in.readAllBytes()).split("\n", -1)) {
                if (!line.isEmpty() && !line.startsWith("#")) addEntry(line.strip());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void addEntry(String line) {
        int colon = line.indexOf(':');
        StringBuilder text = new StringBuilder();
        for (String hex : line.substring(0, colon).split(" ", -1)) text.appendCodePoint(Integer.parseInt(hex, 16));
        String[] aliases = line.substring(colon + 2).split(" ", -1);
        names.put(text.toString(), aliases[0]);
        for (String alias : aliases) values.put(alias, text.toString());
    }

    private static Entities of(Doctype doctype) {
        return doctype == Doctype.HTML5 ? Html5.TABLE : Html4.TABLE;
    }

    /** Returns the entity name for each value. */
    static Map<String, String> getNames(Doctype doctype) {
        return of(doctype).names;
    }

    /** Returns the entity for {@code c} if it is a reserved markup character, otherwise null. */
    static @Nullable String getBasicEntity(int c, Doctype doctype) {
        return switch (c) {
            case '&' -> "&amp;";
            case '<' -> "&lt;";
            case '>' -> "&gt;";
            case '"' -> "&quot;";
            case '\'' -> doctype == Doctype.HTML401 ? "&#039;" : "&apos;";
            default -> null;
        };
    }

    static @Nullable String findValue(String name, Doctype doctype, boolean allEntities) {
        return switch (name) {
            case "amp" -> "&";
            case "lt" -> "<";
            case "gt" -> ">";
            case "quot" -> "\"";
            case "apos" -> doctype == Doctype.HTML401 ? null : "'";
            default ->
                allEntities && doctype != Doctype.XML1 ? of(doctype).values.get(name) : null;
        };
    }
}
