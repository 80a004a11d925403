package phpjvm.packager.discovery;

/**
 * The files that a path with unknown parts may name.
 *
 * @param directory the longest known directory; relative if the path is
 * @param prefix the start of each match, relative to {@code directory}
 * @param suffix the end of each match
 * @param depth the number of directories between {@code directory} and a match, if no unknown part contains a slash
 */
record PathPattern(String directory, String prefix, String suffix, long depth) {
    static PathPattern of(PartialPath path, FileSet files) {
        String known = path.getKnownPrefix();
        // In __DIR__ . $name, the unknown part supplies the slash.
        int end = known.startsWith("/") && files.isDirectory(known) ? known.length() : known.lastIndexOf('/') + 1;
        long depth = path.text().substring(end).chars().filter(c -> c == '/').count();
        return new PathPattern(known.substring(0, end), known.substring(end), path.getKnownSuffix(), depth);
    }

    boolean matches(String relativePath) {
        return relativePath.startsWith(prefix) && ("/" + relativePath).endsWith(suffix);
    }

    /** Returns true if the pattern determines the extension of its matches. */
    boolean hasExtension() {
        return PathNames.getFileName(suffix).contains(".");
    }
}
