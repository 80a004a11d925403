package phpjvm.packager.discovery;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import phpjvm.stdlib.standard.disk.BraceExpansion;
import phpjvm.stdlib.standard.disk.GlobPattern;

/**
 * The globs of {@code --include} and {@code --exclude}. A glob is a byte string, relative to the base directory.
 *
 * @param sourceDirectories absolute directories whose files are all added, subject to the {@link InclusionPolicy}
 */
public record IncludeExcludeFilter(List<String> included, List<String> excluded, List<String> sourceDirectories) {
    public static final IncludeExcludeFilter NONE = new IncludeExcludeFilter(List.of(), List.of(), List.of());

    /**
     * Returns a predicate that matches absolute paths and all descendants of a matching directory. Unless
     * {@code matchesDotFiles} is true, a wildcard does not match a leading dot.
     */
    static Predicate<String> compileGlob(String glob, String root, boolean matchesDotFiles) {
        String path = PathNames.resolvePath("/", glob.startsWith("/") ? glob : quoteGlob(root) + "/" + glob);
        // Brackets are literal, and a ** that does not end its segment spans either no directory or several.
        String normalized =
                path.replaceAll("(?<!\\\\)\\[", "\\\\[").replaceAll("(?<![/{,])\\*\\*|\\*\\*(?!/)", "{*,*/**/*}");
        List<List<GlobPattern>> alternatives = new ArrayList<>();
        BraceExpansion.forEachExpansion(
                normalized,
                true,
                expanded -> alternatives.add(Arrays.stream(expanded.split("/", 0))
                        .map(segment -> new GlobPattern(segment, true, true, !matchesDotFiles, false))
                        .toList()));
        GlobPattern anyName = new GlobPattern("*", true, true, !matchesDotFiles, false);
        return candidate -> {
            List<String> names = List.of(candidate.split("/", 0));
            return alternatives.stream().anyMatch(segments -> matchesSegments(segments, names, anyName));
        };
    }

    private static boolean matchesSegments(List<GlobPattern> segments, List<String> names, GlobPattern anyName) {
        if (segments.isEmpty()) return names.stream().allMatch(name -> name.isEmpty() || anyName.matches(name));
        boolean recursive = segments.getFirst().pattern().equals("**");
        List<GlobPattern> rest = segments.subList(1, segments.size());
        if (recursive && matchesSegments(rest, names, anyName)) return true;
        return !names.isEmpty()
                && segments.getFirst().matches(names.getFirst())
                && matchesSegments(recursive ? segments : rest, names.subList(1, names.size()), anyName);
    }

    /** Returns the glob that matches only {@code path}. */
    public static String quoteGlob(String path) {
        return path.replaceAll("[*?{}\\\\]", "\\\\$0");
    }

    /** Returns the file or directory that contains all matches of {@code glob}. */
    static String getBasePath(String glob, String root) {
        return PathNames.resolvePath(root, glob.replaceFirst("(?s)[^/]*[*?{].*", ""));
    }
}
