package phpjvm.packager.check;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import phpjvm.runtime.value.Bytes;

/** The names of PHP 8.5's built-ins, whether or not phpjvm implements them. A function or method key ends with "(". */
class PhpNames {
    /** Maps each lower-case function and class name to its extension. */
    private final Map<String, String> extensions = new HashMap<>();

    /** Maps a lower-case name prefix to its extension. */
    private final Map<String, String> prefixes = new TreeMap<>();

    private final Map<String, String> constantExtensions = new HashMap<>();

    /** Each is a lower-case class name, "::", and a constant name or a lower-case method key. */
    private final Set<String> members = new HashSet<>();

    PhpNames() {
        readSections("php-names.txt", (extension, name) -> {
            if (name.endsWith("*")) prefixes.put(name.substring(0, name.length() - 1), extension);
            else extensions.put(name, extension);
        });
        readSections("php-members.txt", (heading, name) -> {
            if (heading.endsWith(":")) members.add(heading + ":" + name);
            else constantExtensions.put(name, heading);
        });
    }

    /** Passes each name in {@code resource} to {@code action}, after its heading without the final colon. */
    private static void readSections(String resource, BiConsumer<String, String> action) {
        try (InputStream in = Objects.requireNonNull(PhpNames.class.getResourceAsStream(resource))) {
            String heading = "";
            for (String token : Bytes.of(in.readAllBytes())
                    .replaceAll("(?m)^#.*", "")
                    .strip()
                    .split("\\s+", -1)) {
                if (token.endsWith(":")) heading = token.substring(0, token.length() - 1);
                else action.accept(heading, token);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the extension of the function or class {@code key}, or an empty string if it is not a built-in. */
    String findExtension(String key) {
        String extension = extensions.get(key);
        if (extension != null || key.contains("\\")) return Objects.requireNonNullElse(extension, "");
        for (Map.Entry<String, String> prefix : prefixes.entrySet())
            if (key.startsWith(prefix.getKey())) return prefix.getValue();
        return "";
    }

    /** The constants of an extension that is known only by prefixes are recognized by its name, as MYSQLI_NUM is. */
    String findExtensionOfConstant(String name) {
        String extension = constantExtensions.get(name);
        if (extension != null) return extension;
        String prefix = Bytes.toLowerCase(name.substring(0, Math.max(0, name.indexOf('_'))));
        return prefixes.containsValue(prefix) ? prefix : "";
    }

    boolean declaresMember(String lowerClassName, String memberKey) {
        return members.contains(lowerClassName + "::" + memberKey);
    }
}
