package phpjvm.packager.discovery;

import phpjvm.runtime.NativePaths;

/** Operations on absolute, normalized paths as byte strings. */
public final class PathNames {
    private PathNames() {}

    public static String getParent(String path) {
        return path.substring(0, Math.max(1, path.lastIndexOf('/')));
    }

    public static String getFileName(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    public static String resolvePath(String directory, String relative) {
        return NativePaths.normalizePath(relative.startsWith("/") ? relative : directory + "/" + relative);
    }

    /** Returns true if {@code path} is {@code directory} or a descendant of it. */
    public static boolean isWithin(String path, String directory) {
        return directory.equals("/")
                || path.equals(directory)
                || (path.startsWith(directory) && path.charAt(directory.length()) == '/');
    }

    /** Returns {@code path} relative to {@code directory} if it is a descendant, and otherwise unchanged. */
    public static String relativizePath(String path, String directory) {
        return isWithin(path, directory) && !path.equals(directory)
                ? path.substring(directory.equals("/") ? 1 : directory.length() + 1)
                : path;
    }

    public static boolean hasPhpExtension(String path) {
        return path.endsWith(".php") || path.endsWith(".inc") || path.endsWith(".phtml");
    }
}
