package phpjvm.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import phpjvm.stdlib.standard.url.PercentEncoding;

/** Maps request paths to the front controller, or to the files of a document root. */
final class Router {
    private static final Route NOT_FOUND = new Route.NotFound();

    /** A name such as "a.inc" or "config.php.bak" indicates source code, which is never sent as a static file. */
    private static final Pattern SOURCE_NAME =
            Pattern.compile("(?i)\\.(?:php\\d?|phtml|phar|phps|inc)(?![a-z0-9])[^/]*+\\z");

    private final String entry;
    private final @Nullable DocumentRoot root;
    private final String rootPath;
    private final String entryName;

    /** If {@code root} is null, {@code entry} handles every path. */
    Router(String entry, @Nullable DocumentRoot root) {
        this.entry = entry;
        this.root = root;
        this.rootPath = root == null ? entry.substring(0, entry.lastIndexOf('/')) : root.path;
        this.entryName = entry.substring(entry.startsWith(rootPath + "/") ? rootPath.length() : entry.lastIndexOf('/'));
    }

    /** Returns the route of the front controller for a request to {@code path}. */
    Route.Script routeToEntry(String path) {
        String pathInfo = path.equals("/")
                ? ""
                : (path + "/").startsWith(entryName + "/") ? path.substring(entryName.length()) : path;
        return new Route.Script(rootPath, entry, entryName, pathInfo);
    }

    Route routeRequest(RequestTarget target) {
        String path = target.path();
        if (root == null) return routeToEntry(path);
        if (path.contains("\0")) return NOT_FOUND;
        // Applications handle well-known URIs (RFC 8615), but no file is served for them.
        if (path.contains("/.")) return path.startsWith("/.well-known/") ? routeToExistingEntry(root, path) : NOT_FOUND;
        List<String> directories = new ArrayList<>();
        for (int start = 1, end; start < path.length(); start = end + 1) {
            end = path.indexOf('/', start) < 0 ? path.length() : path.indexOf('/', start);
            String name = path.substring(0, end);
            DocumentRoot.Entry found = root.findEntry(name);
            if (found == null) break;
            if (!found.isAccessible()) return NOT_FOUND;
            if (found.isDirectory()) directories.add(name);
            else if (isScript(name) || end == path.length()) return routeToFile(found, name, path.substring(end));
            else break;
        }
        for (String directory : directories.reversed()) {
            String remainder = path.substring(directory.length());
            Route index = routeToIndex(root, directory, remainder);
            if (index == null) continue;
            // Relative links in the index require the trailing slash.
            return remainder.isEmpty() ? createSlashRedirect(target) : index;
        }
        if (root.isExistingFile(entry)) return routeToEntry(path);
        return Objects.requireNonNullElse(routeToIndex(root, "", path), NOT_FOUND);
    }

    private Route routeToExistingEntry(DocumentRoot documentRoot, String path) {
        return documentRoot.isExistingFile(entry) ? routeToEntry(path) : NOT_FOUND;
    }

    private static boolean isScript(String name) {
        return name.endsWith(".php");
    }

    private Route routeToFile(DocumentRoot.Entry file, String name, String pathInfo) {
        if (isScript(name)) return new Route.Script(rootPath, file.path(), name, pathInfo);
        boolean isSource = SOURCE_NAME.matcher(name).find()
                || SOURCE_NAME.matcher(file.path()).find();
        return isSource ? NOT_FOUND : new Route.StaticFile(file.path(), file.isBundled());
    }

    /** Returns the index of {@code directory}, or null. Only index.php handles a {@code remainder} below the directory. */
    private @Nullable Route routeToIndex(DocumentRoot documentRoot, String directory, String remainder) {
        boolean isDirectoryRequest = remainder.length() <= 1;
        for (String index : isDirectoryRequest ? List.of("/index.php", "/index.html") : List.of("/index.php")) {
            DocumentRoot.Entry found = documentRoot.findEntry(directory + index);
            if (found != null && found.isAccessible() && !found.isDirectory())
                return routeToFile(found, directory + index, isDirectoryRequest ? "" : remainder);
        }
        return null;
    }

    private static Route createSlashRedirect(RequestTarget target) {
        String encodedPath = PercentEncoding.rawurlencode(target.path()).replace("%2F", "/");
        return new Route.Redirect(encodedPath + "/" + (target.query().isEmpty() ? "" : "?" + target.query()));
    }
}
