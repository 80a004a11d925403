package phpjvm.packager.discovery;

import phpjvm.frontend.ast.Node;

/**
 * Why a file belongs to a program.
 *
 * @param origin the path of the file that refers to it, or the glob that matches it
 * @param line the line in {@code origin}, or 0
 */
public record InclusionReason(Kind kind, String origin, int line) {
    /** The kinds of reference. {@code namesFile} is false if the file is one of many that a pattern matches. */
    public enum Kind {
        ENTRY("the entry script", true),
        INCLUDE("included by ", true),
        COMPUTED_INCLUDE("matches the include at ", false),
        AUTOLOADER("matches the autoloader at ", false),
        PATH("named at ", true),
        PATH_PATTERN("matches the path at ", false),
        COMPOSER_PACKAGE("installed by Composer, for ", false),
        COMPOSER_FILE("listed in ", true),
        COMPOSER_DIRECTORY("in a directory listed in ", false),
        COMPOSER_MANIFEST("the manifest for ", false),
        INCLUDE_OPTION("--include ", false),
        SOURCE_DIRECTORY("in the source directory ", false);

        private final String description;
        public final boolean namesFile;

        Kind(String description, boolean namesFile) {
            this.description = description;
            this.namesFile = namesFile;
        }
    }

    static InclusionReason of(Kind kind, Node reference) {
        return new InclusionReason(
                kind, reference.span().file().getPath(), reference.span().getLine());
    }

    /** Returns true if the file is PHP source regardless of its extension. */
    boolean impliesSource() {
        return switch (kind) {
            case ENTRY, INCLUDE, COMPUTED_INCLUDE, AUTOLOADER, COMPOSER_FILE -> true;
            default -> false;
        };
    }

    /** Returns true if the program is meant to load the file, so that a compile error in it fails a build. */
    boolean isRequired() {
        return switch (kind) {
            case ENTRY, INCLUDE, COMPOSER_FILE, COMPOSER_DIRECTORY, INCLUDE_OPTION, SOURCE_DIRECTORY -> true;
            default -> false;
        };
    }

    /** Formats the reason with paths relative to {@code root}. */
    public String describe(String root) {
        return kind.description + PathNames.relativizePath(origin, root) + (line == 0 ? "" : ":" + line);
    }
}
