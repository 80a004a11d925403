package phpjvm.packager.jar;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import phpjvm.runtime.value.Bytes;

/** Merges the Java libraries that a program calls into its jar. */
public final class JavaLibraries {
    /** What describes one library's jar, and would be wrong for the merged one. Signatures would make it invalid. */
    private static final Pattern OMITTED = Pattern.compile(
            "(?i)META-INF/(MANIFEST\\.MF|INDEX\\.LIST|[^/]+\\.(SF|RSA|DSA|EC))|(.*/)?module-info\\.class|phpjvm/.*");

    /** Files that several libraries may have, and whose contents all count: service providers and licences. */
    private static final Pattern CONCATENATED = Pattern.compile("(?i)META-INF/(services/.+|(LICEN[CS]E|NOTICE)[^/]*)");

    private JavaLibraries() {}

    /** Adds {@code libraries} to {@code entries}. For any other duplicate the first library wins, even over phpjvm's own. */
    public static void addLibraries(List<Path> libraries, Map<String, byte[]> entries) throws IOException {
        Set<String> added = new HashSet<>();
        ClassPath.forEachEntry(libraries, OMITTED.asMatchPredicate().negate(), (name, bytes) -> {
            if (CONCATENATED.matcher(name).matches())
                entries.merge(name, bytes, (first, second) -> Bytes.toArray(Bytes.of(first) + "\n" + Bytes.of(second)));
            else if (added.add(name)) entries.put(name, bytes);
        });
    }
}
