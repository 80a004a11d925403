package phpjvm.worker;

import phpjvm.runtime.NativePaths;
import phpjvm.stdlib.standard.url.PercentEncoding;

/**
 * The target of a request line. All components are byte strings.
 *
 * @param raw the path and query as the client sent them
 * @param path the percent-decoded path, which starts with a slash and has no empty, "." or ".." segment
 */
record RequestTarget(String raw, String path, String query) {
    static RequestTarget parseTarget(String raw) {
        int end = raw.contains("#") ? raw.indexOf('#') : raw.length();
        int question = raw.indexOf('?', 0, end);
        String decoded = PercentEncoding.rawurldecode(raw.substring(0, question < 0 ? end : question));
        String path = NativePaths.normalizePath("/" + decoded);
        boolean hasTrailingSlash = decoded.endsWith("/") || decoded.endsWith("/.") || decoded.endsWith("/..");
        return new RequestTarget(
                raw,
                hasTrailingSlash && !path.endsWith("/") ? path + "/" : path,
                question < 0 ? "" : raw.substring(question + 1, end));
    }
}
